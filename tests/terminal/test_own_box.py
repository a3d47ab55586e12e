"""An owner's box: its projects in words and signs, its borrowed looks, and `cards --use`."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

import zooon
from zooon.engine.core.message import Message
from zooon.files.saved_games import saved_games
from zooon.terminal import language
from zooon.terminal.drawing.pictures import SMALL
from zooon.terminal.language.translator import translator_for
from zooon.terminal.zoo_on.drawing.art import Art, built_in_cards
from zooon.terminal.zoo_on.drawing.projects import progress_texts
from zooon.terminal.zoo_on.words.animals import real_animal_fact
from zooon.terminal.zoo_on.words.projects import conditions_and_points_text

from .tables import ASCII, FULL

FIXTURES = Path(__file__).parent.parent / "fixtures/v1"
BOX = FIXTURES / "boite.toml"


def game_with(cards=BOX, **position):
    return zooon.new_game("advanced", ["Ann", "Ben"], 1, cards=cards, position=position)


def edited(folder, old, new):
    text = BOX.read_text()
    assert old in text
    (folder / "edited.toml").write_text(text.replace(old, new, 1))
    return folder / "edited.toml"


@pytest.mark.parametrize(
    ("name", "english", "french", "japanese"),
    [
        ("paisible", "no carnivores", "zéro carnivores", "肉食動物なし"),
        ("ami-des-oiseaux", "the most birds", "la majorité en oiseaux", "鳥類の数がいちばん"),
        ("grands-félins", "+3 each for Lionne or", "+3 pièce pour les cartes", "数ごとに+3点"),
        ("jumeaux", "exactly 2 animals of 8 or 10", "exactement 2 animaux", "2匹ちょうど"),
        ("tout-en-un", "3 animals of any one habitat", "d'un même habitat", "同じ生息地の動物3匹"),
        ("randonnée", "of the Forêt or Montagne", "de la Forêt ou de la Montagne", "Montagneの"),
        ("complet", "at most 1 empty enclosure", "au plus 1 enclos sans", "囲い1つまで"),
        ("garde-manger", "6 food cards and 2 omnivore or bird", "6 aliments et", "エサ6枚"),
    ],
)
def test_each_kind_of_project_has_its_words(name, english, french, japanese):
    project = game_with().view("Ann").project(name)
    for code, words in {"en": english, "fr": french, "ja": japanese}.items():
        language.use(translator_for(code))
        assert words in conditions_and_points_text(project)


@pytest.mark.parametrize(
    ("name", "signs", "progress"),
    [
        ("paisible", "🍖=0✗ +6", (0, 1)),
        ("ami-des-oiseaux", "👑🐦●○○ +8", (1, 3)),
        ("grands-félins", "🦁/🐆×●○ +3 each✅", (1, 1)),
        ("jumeaux", "🐾8/10=2●○ +6", (1, 2)),
        ("tout-en-un", "🌍🐾●●○ +8", (2, 3)),
        ("complet", "🧱≤1● 🧱🐾●●○ +4", (3, 4)),
        ("garde-manger", "🍴●●○○○○ 🍖🥕/🐦●○ +6", (3, 8)),
    ],
)
def test_each_kind_of_project_has_its_signs_and_pips(name, signs, progress):
    exhibits = ["enclosure savane meat lionne", "enclosure savane vegetables zebre"]
    zoos = {"Ann": [*exhibits, "aviary cigogne"], "Ben": ["aviary cigogne cigogne cigogne"]}
    view = game_with(zoos=zoos).view("Ann")
    cards, project = view.components, view.project(name)
    assert progress_texts(view.state, project, 0, Art(cards, FULL))[1] == signs
    assert ASCII.with_supported_symbols(
        progress_texts(view.state, project, 0, Art(cards, ASCII))[-1]
    ).isascii()
    assert view.progress(name, "Ann") == progress


def test_a_card_borrows_by_its_name_or_by_like():
    view, ours = game_with().view("Ann"), Art(built_in_cards(), FULL)
    art = Art(view.components, FULL)
    for name, like in {"zèbre": "zebra", "lionne": "lion", "forêt": "forest"}.items():
        card, original = view.card(name), built_in_cards().card_by_name[like]
        assert art.picture(card, SMALL, 12, None) == ours.picture(original, SMALL, 12, None)
        assert art.emoji(card) == ours.emoji(original)
    assert art.tint(view.card("marmotte")) == ours.tint(built_in_cards().card_by_name["polar"])
    assert not art.has_picture(view.card("marmotte"))


def test_an_animal_gets_our_sentence_by_its_name_and_not_by_like():
    view = game_with().view("Ann")
    our_zebra = real_animal_fact(built_in_cards().card_by_name["zebra"], built_in_cards())
    assert real_animal_fact(view.card("zèbre"), view.components) == our_zebra != ""
    assert real_animal_fact(view.card("lionne"), view.components) == ""


def test_french_sentences_have_their_articles():
    view = game_with().view("Ann")
    cards = [view.card(name) for name in ("zèbre", "lionne", "écureuil")]
    assert translator_for("fr").say(cards, "le") == "le Zèbre, la Lionne, l'Écureuil"
    assert translator_for("en").say(Message("{cards}", cards=cards)) == "Zèbre, Lionne, Écureuil"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('animals = "none"', 'Animals = " NONE "'),
        ('"exactly 2"', '"Exactly   2"'),
        ('"at most 1"', '"AT\tMOST 1"'),
        ('habitat = "same"', 'HABITAT = " Same"'),
        ('name = ["Lionne", "Panthère des neiges"]', 'Name = [" LIONNE", "panthere  des Neiges "]'),
        ('like = "lion", article = "la"', 'LIKE = " ライオン ", Article = "La "'),
        ('article = "l\'"', 'article = "L’"'),
        ("food = 6", 'FOOD = "at least 6"'),
    ],
)
def test_the_keys_are_read_in_any_case_and_spacing(old, new, tmp_path):
    usual, other = (game_with(path).components for path in (BOX, edited(tmp_path, old, new)))
    assert (other.gameplay_key, other.looks_like) == (usual.gameplay_key, usual.looks_like)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"most"', '"mots"', 'line 27: .*"mots" is no amount.*Did you mean "most"'),
        ('"exactly 2"', '"exactly two"', "line 29: .*is no amount"),
        ('"exactly 2"', '"exactly 99999"', "must be from 0 to"),
        ('["Lionne",', '["Lione",', 'line 28: .*unknown animal "lione". Did you mean "lionne"'),
        ('["Forêt", "Montagne"]', '["Forêt", "same"]', "cannot be in a list"),
        ("[8, 10]", "[]", "the list is empty"),
        ("[8, 10]", '[8, "ten"]', "expected a whole number"),
        ("food = 6", 'food = 6, diet = "bird"', 'does not go with "food"'),
        ('like = "lion"', 'like = "lione"', 'line 13: .*none of our animals.*mean "Lion"'),
        ('like = "polar"', 'like = "lion"', "none of our habitats"),
        ('article = "la"', 'article = "die"', 'line 7: .*unknown article "die"'),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, error, tmp_path, zooon_cli):
    status, output = zooon_cli("cards", "--validate", edited(tmp_path, old, new))
    assert (status, bool(re.search(error, output))) == (2, True), output


@pytest.mark.parametrize(("code", "word"), [("en", "rival"), ("fr", "boîte"), ("ja", "生息地")])
def test_the_export_is_our_set_with_comments_in_the_language(code, word, zooon_cli):
    text = zooon_cli("cards", "--export", "--lang", code)[1]
    assert (tomllib.loads(text), word in text) == (built_in_cards().source, True)
    assert len(re.findall(r"(?m)(^#.*\n)+", text)) == 6


@pytest.fixture
def chosen(tmp_path, zooon_cli, monkeypatch):
    """A box that was chosen from another folder than the games are played in."""
    shutil.copy(BOX, tmp_path / "box.toml")
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir(tmp_path)
        assert zooon_cli("cards", "--use", "box.toml")[0] == 0
    return tmp_path / "box.toml"


def is_box_dealt():
    return "lionne" in zooon.load(next(saved_games()).path).components.card_by_name


def test_new_games_have_the_chosen_set_but_the_daily_deal_and_python_have_ours(chosen, zooon_cli):
    zooon_cli("play", "family", "Ann", "Ben", typed="deck")
    assert (is_box_dealt(), "Lionne" in zooon_cli("cards")[1]) == (True, True)
    assert "of 12 animals" in zooon_cli("album")[1]
    zooon_cli("daily", typed="deck")
    assert not is_box_dealt()
    assert "lionne" not in zooon.new_game("family", ["Ann", "Ben"]).components.card_by_name
    assert zooon_cli("cards", "--use", " Ours") == (0, "New games use our cards.\n")
    assert "Lionne" not in zooon_cli("cards")[1]


def test_playing_again_follows_the_choice(chosen, zooon_cli):
    zooon_cli("play", "family", "Ann", "Ben", typed="deck")
    zooon_cli(typed="2\ndeck")
    assert (len([*saved_games()]), is_box_dealt()) == (2, True)
    zooon_cli("cards", "--use", "ours")
    zooon_cli(typed="2\ndeck")
    assert (len([*saved_games()]), is_box_dealt()) == (3, False)


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("version = 1")])
def test_a_set_that_is_gone_or_spoilt_is_told_and_nothing_is_dealt(spoil, chosen, zooon_cli):
    spoil(chosen)
    for command, typed in [("play family Ann Ben", "deck"), ("cards", ""), ("", "3\n1")]:
        output = zooon_cli(*command.split(), typed=typed)[1]
        assert "box.toml" in output and "--use ours" in output
    assert not [*saved_games()]
    assert zooon_cli("play", "new-york")[0] == zooon_cli("stats")[0] == 0


def test_a_faulty_set_is_not_chosen(chosen, zooon_cli, tmp_path):
    assert zooon_cli("cards", "--use", edited(tmp_path, '"most"', '"mots"'))[0] == 2
    assert "Lionne" in zooon_cli("cards")[1]


def test_a_choice_of_version_1_is_read(home, zooon_cli):
    home.mkdir()
    shutil.copy(FIXTURES / "card-set.json", home)
    path = json.loads((FIXTURES / "card-set.json").read_text())["path"]
    assert f"{path}: No such file" in zooon_cli("cards")[1]
