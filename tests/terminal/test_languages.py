"""Choosing a language, typing in it, and what stays the same in all of them."""

import json
import re
import shutil
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import zooon
from tests.playing import at
from zooon.engine.core.message import Message, all_of
from zooon.engine.core.text import fold_ignoring_accents, slug
from zooon.terminal import language
from zooon.terminal.flow.playing import commands
from zooon.terminal.language import say
from zooon.terminal.language.choosing import use_language
from zooon.terminal.table.names import short_names

from .tables import decision_in, screen, session_of
from .terminals import DOWN, ENTER, saved

DRAW = {"en": "Draw a card", "fr": "Pige une carte", "ja": "カードを1枚引きましょう"}
VARIABLES = "ZOOON_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"


@pytest.fixture
def locale(monkeypatch):
    def set_only(**variables):
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_only


@pytest.mark.parametrize(
    ("variables", "command", "code"),
    [
        ({"LANG": "C"}, "--lang fr play solo", "fr"),
        ({"LANG": "C"}, "play solo --lang ja", "ja"),
        ({"LANG": "C"}, "--lang=fr --plain play --lang JA solo", "ja"),
        ({"ZOOON_LANG": "ja"}, "play solo --lang en", "en"),
        ({"ZOOON_LANG": "ja", "LANGUAGE": "fr"}, "play solo", "ja"),
        ({"ZOOON_LANG": "de", "LANG": "fr_FR"}, "play solo", "en"),
        ({"LANG": "fr_CA.UTF-8"}, "play solo", "fr"),
        ({"LANG": "fr_CA.UTF-8", "LC_ALL": "C"}, "play solo", "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "ja_JP.eucJP"}, "play solo", "ja"),
        ({"LANGUAGE": "br:fr:en", "LANG": "en_US"}, "play solo", "fr"),
        ({"LANGUAGE": "fr", "LC_ALL": "C"}, "play solo", "en"),
        ({"LANG": "de_DE.UTF-8"}, "play solo", "en"),
        ({"LANG": "../fr"}, "play solo", "en"),
    ],
)
def test_the_flag_comes_before_the_variable_and_that_before_the_system(
    variables, command, code, locale, zooon_cli
):
    locale(**variables)
    assert DRAW[code] in zooon_cli(*command.split())[1]


@pytest.mark.parametrize("word", ["de", "", "français"])
def test_an_unknown_language_is_an_error_that_lists_the_known(word, zooon_cli):
    told = f'zooon: zooon does not speak "{word}". Use --lang with en, fr or ja.\n'
    assert zooon_cli("play", "solo", "--lang", word) == (2, told)


@pytest.mark.parametrize("command", ["play solo", "daily", "simulate solo bot:easy --games 1"])
def test_lang_takes_no_abbreviation_from_level(command, zooon_cli):
    assert zooon_cli(*command.split(), "--l", "pro")[0] == 0
    assert "unknown level" in zooon_cli(*command.split(), "--l", "fr")[1]


def test_a_language_chosen_on_the_start_screen_is_used_at_once_and_kept(launch, locale, zooon_cli):
    locale(LANG="en_GB.UTF-8")
    terminal = launch()
    terminal.expect("Walrus")
    terminal.type("12", "2  Français")
    terminal.type(DOWN, "Nouvelle partie")
    assert ("Morse" in terminal.text, "Walrus" in terminal.text) == (True, False)
    terminal.send("quitter" + ENTER)
    assert terminal.finish() == 0
    assert "La pioche" in zooon_cli("rules", "solo")[1]
    locale(ZOOON_LANG="en")
    assert "The deck" in zooon_cli("rules", "solo")[1]


def test_a_choice_that_a_release_kept_is_heeded(home, locale, zooon_cli):
    locale(LANG="en_GB.UTF-8")
    home.mkdir()
    shutil.copy(Path(__file__).parent.parent / "fixtures/v1/language", home)
    assert DRAW["ja"] in zooon_cli("play", "solo")[1]


@pytest.mark.parametrize(
    ("code", "phase", "typed", "meant"),
    [
        ("fr", "draw", "pioche", "draw deck"),
        ("fr", "draw", "tigre", "draw m2"),
        ("fr", "draw", "tig", "draw m2"),
        ("fr", "draw", "draw enclos", "draw enclosure"),
        ("fr", "action", "Ours polaire", "play polar-bear 1"),
        ("fr", "action", "polar-bear", "play polar-bear 1"),
        ("fr", "action", "construire ours m3", "build polar-bear m3"),
        ("fr", "action", "bebe elephant@ben.1", "play baby elephant@p2.1"),
        ("fr", "draw", "piger tigre", "draw m2"),
        ("fr", "draw", "pig pioch", "draw deck"),
        ("fr", "action", "pose ours", "play polar-bear 1"),
        ("en", "action", "develop polar bear", "play polar-bear 1"),
        ("ja", "action", "開発 シロクマ", "play polar-bear 1"),
        ("ja", "action", "動物の赤 ゾウ＠ｐ２。１", "play baby elephant@p2.1"),
        ("ja", "draw", "でっき", "draw deck"),
        ("ja", "draw", "ﾄﾗ", "draw m2"),
        ("ja", "action", "シロクマ１", "play polar-bear 1"),
        ("ja", "action", "建設　しろくま　ｍ２", "build polar-bear m2"),
        ("ja", "action", "動物の赤 ゾウ", "play baby elephant@p2.1"),
    ],
)
def test_a_card_can_be_typed_as_it_is_shown(code, phase, typed, meant):
    zoos = {"Ann": ["enclosure polar meat"], "Ben": ["enclosure savanna vegetables elephant"]}
    hands, market = {"Ann": "polar-bear baby"}, ["fox", "tiger", "meat"]
    game = at(phase=phase, hands=hands, zoos=zoos, market=market)
    use_language(code)
    assert str(decision_in(game).line_parser.interpret(typed)) == meant


@pytest.mark.parametrize("code", ["fr", "ja"])
def test_no_shown_name_is_another_cards(code):
    use_language(code)
    cards = at().components
    things = {**cards.card_by_name, **cards.projects}
    shown = {fold_ignoring_accents(slug(say(thing))): name for name, thing in things.items()}
    assert len(shown) == len(things)
    assert all(word == name for word, name in shown.items() if word in things)
    assert not [word for word in shown if re.search(r"[@.\d]", word)]


@pytest.mark.parametrize(
    ("code", "typed", "said"),
    [
        ("fr", "main", "Main d'Ann"),
        ("fr", "marche", "Marché"),
        ("fr", "maint", "Refusé"),
        ("fr", "dev", "Refusé"),
        ("fr", "piger", "Refusé"),
        ("ja", "手札", "Annの手札"),
        ("ja", "開発", "カードの名前が必要です"),
        ("en", "develop", "only the start of a move"),
        ("en", "hint play maintenance", "takes nothing after it"),
        ("en", "quit now", "takes nothing after it"),
    ],
)
def test_a_word_never_plays_a_card_that_it_only_resembles(code, typed, said, zooon_cli, tmp_path):
    position = {"hands": {"Ann": "maintenance developer"}, "market": ["polar", "fox", "meat"]}
    path = saved(tmp_path / "game.json", "advanced", ["Ann", "Ben"], phase="action", **position)
    answer = zooon_cli("resume", path, "--lang", code, typed=typed)[1].split("Ann> ")[1]
    assert (said in answer, "tiger" in answer, zooon.load(path).steps) == (True, False, [])


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
@pytest.mark.parametrize("mode", ["advanced", "new-york"])
def test_no_word_of_a_language_has_two_meanings(mode, code):
    use_language(code)
    session = session_of(at(mode))
    table, view = session.table, session.view(0)
    meanings = [(slug(say(thing)), word) for word, thing in table.display_names(view).items()]
    meanings += [(own, verb) for verb in table.verbs for own in language.spellings_of(verb)]
    meanings += [(own, word) for word in table.synonyms for own in language.spellings_of(word)]
    meanings += [(word, word) for word in (*table.vocabulary(view), *table.verbs)]
    meanings += commands.commands_by_spelling(session).items()
    loosely = {(fold_ignoring_accents(word), meaning) for word, meaning in meanings}
    assert [word for word, count in Counter(w for w, _ in loosely).items() if count > 1] == []


def test_typing_narrows_and_completes_by_shown_names():
    use_language("fr")
    decision = decision_in(at(market=["fox", "tiger", "meat"]))
    moves = decision.view.legal_moves()
    assert [*map(str, decision.line_parser.matching_moves("rena", moves))] == ["draw m1"]
    assert decision.line_parser.completions("ti", (), ()) == ["tigre"]
    assert decision.line_parser.completions("fo", (), ()) == ["fox"]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("fr", "libre|manchot maison|non|indice|annuler|resign|oui"),
        ("ja", "フリー|ぺんぎん 家|いいえ|ヒント|取り消し|resign|はい"),
    ],
)
def test_new_york_and_the_buttons_can_be_typed_too(code, lines, zooon_cli, tmp_path):
    path = saved(tmp_path / "game.json", "new-york", ["Ann"], houses={"Ann": ""})
    assert zooon_cli("resume", path, "--lang", code, typed=lines.replace("|", "\n"))[0] == 0
    moves = [str(step.move) for step in zooon.load(path).steps]
    assert moves == ["move free", "take penguin house", "resign"]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("--lang fr cards ours polaire", "Ours polaire [polar-bear]\xa0: Un carnivore"),
        ("--lang ja cards ぶーすと", "密猟者"),
        ("--lang ja cards tiger", "トラ"),
        ("--lang fr rules equipes", "face à"),
        ("--lang fr rules teams", "face à"),
        ("--lang ja rules ニューヨーク・ズー 繁殖", "繁殖ライン"),
        (
            "--lang fr resume nowhere.json",
            "nowhere.json\xa0: Ce fichier ou ce dossier n'existe pas.",
        ),
        ("--lang ja play", "モードが必要です"),
        ("--lang fr play --help", "afficher cette aide"),
    ],
)
def test_pages_help_and_errors_are_in_the_language(command, expected, zooon_cli, capsys):
    try:
        output = zooon_cli(*command.split())[1]
    except SystemExit:
        output = capsys.readouterr().out
    assert expected in output


def test_what_programs_read_is_the_same_in_every_language(zooon_cli, tmp_path):
    def everything(code, typed):
        path = tmp_path / f"{code}.json"
        zooon_cli("--lang", code, "play", "solo", "--seed", 1, "--save", path, typed=typed)
        save = json.loads(path.read_text("utf-8")) | {"id": "", "checksum": ""}
        simulate = "simulate solo bot:easy --games 1 --seed 1 --json"
        cards = tomllib.loads(zooon_cli("--lang", code, "cards", "--export")[1])
        printed = zooon_cli("--lang", code, *simulate.split()), cards
        return save, printed, zooon_cli("--lang", code, "check", "--from", path)

    english = everything("en", "enclosure\nenclosure\ndeck")
    assert len(english[0]["steps"]) == 3
    assert everything("ja", "囲い\n囲い\nデッキ") == english
    assert "Tu as pris un enclos." in zooon_cli("resume", tmp_path / "ja.json", "--lang", "fr")[1]
    with pytest.raises(zooon.IllegalMove, match=r"^Draw a card first"):
        at().play("build meat m1")


def test_a_failed_check_is_told_in_the_language_but_not_by_the_api(zooon_cli, tmp_path):
    check = '[[check]]\nname = "x"\nmode = "solo"\nplayers = ["A"]\nsteps = [{ over = true }]'
    (path := tmp_path / "a.toml").write_text(check)
    assert "attendu true, trouvé false" in zooon_cli("check", path, "--lang", "fr")[1]
    assert str(*zooon.run_checks(path)).endswith("line 5: step 1: over: expected true, found false")


def test_french_has_its_articles_its_elisions_and_its_figures():
    use_language("fr")
    card = at().components.card_by_name
    cards = all_of(card[name] for name in ("lion", "hyena", "elephant", "vegetables"))
    told = [
        Message("{player} discarded {cards}.", player="You", cards=cards),
        Message("Take the {take}, and give your {give}.", take=card["owl"], give=card["flea"]),
        Message("Pass to {player}", player="Émile"),
        Message("{player} resigned.", player="le Ami"),
        Message("{low:.1%} to {high:.1%}", low=0.125, high=1),
    ]
    assert [*map(say, told)] == [
        "Tu as défaussé le Lion, la Hyène, l'Éléphant et les Légumes.",
        "Prends le Hibou, et donne ta Puce.",
        "Au tour d'Émile",
        "le Ami a abandonné.",
        "12,5\xa0% à 100,0\xa0%",
    ]


def test_a_name_that_an_owner_wrote_is_not_translated(zooon_cli, tmp_path):
    cards = zooon_cli("cards", "--export")[1].replace('"tiger"', '"Tiger"')
    (path := tmp_path / "own.toml").write_text(cards, "utf-8")
    game = zooon.new_game("solo", cards=path, position={"hands": {"You": "tiger lion"}})
    use_language("ja")
    assert ("Tiger" in screen(game), "ライオン" in screen(game)) == (True, True)


def test_you_is_translated_even_where_names_are_cut_alike():
    use_language("fr")
    assert short_names(("You", "Toi"), 4) == ["Toi1", "Toi2"]
