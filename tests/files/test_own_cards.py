"""An owner's card set: one that is not whole, its mistakes, and its names."""

import re
import tomllib

import pytest

import zooon
from tests.playing import FIRST_CARDS
from zooon.files import card_sets
from zooon.files.toml_lines import LineIndex

CARDS = FIRST_CARDS.read_text()
FAMILY = re.sub(r"(?s)projects = \[.*?\n\]\n", "", CARDS).partition("\n[boosts]")[0]


@pytest.fixture
def cards(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return tmp_path / "mine.toml"

    return write


def test_the_family_cards_alone_play_the_family_game(cards, zooon_cli):
    status, output = zooon_cli("cards", "--validate", cards(FAMILY))
    assert (status, re.findall(r"Not for (\w+)", output)) == (0, ["advanced", "solo"])
    own, usual = (
        zooon.new_game("family", [*"AB"], 1, cards=c) for c in (cards(FAMILY), FIRST_CARDS)
    )
    assert own.position() == usual.position()


@pytest.mark.parametrize(
    ("text", "refused", "played", "missing"),
    [
        (FAMILY, "advanced A B", "family A B", "no boosts.* 0 projects, and the deal takes 7"),
        (FAMILY, "solo", "family A B", "no solo deck"),
        (CARDS.partition("[solo.expert]")[0], "solo --level expert", "solo", "no solo deck"),
        (
            CARDS.replace('"jaguar", habitat = "jungle"', '"jaguar", habitat = "polar"'),
            "solo --level expert",
            "solo --level pro",
            r"lacks 1 jungle animal of 8 points \(no omnivore\)",
        ),
        (CARDS.replace("meat = 22", "meat = 2"), "solo", "family A B", "7 more of Meat"),
        (CARDS.replace("chef = 3", ""), "solo", "solo --level pro", "1 more of Chef"),
        (
            CARDS.replace("meat = 9\nvegetables = 11", "meat = 1\nvegetables = 1"),
            "solo",
            "solo --goal 20",
            "can score only 20 of 50",
        ),
        (
            CARDS.replace("enclosure = 45", "enclosure = 2"),
            "family A B C",
            "family A B",
            "2 enclosures, and the deal takes 3",
        ),
    ],
    ids=range(8),
)
def test_a_mode_is_refused_with_what_is_missing(text, refused, played, missing, cards, zooon_cli):
    status, output = zooon_cli("play", *refused.split(), "--cards", cards(text))
    assert (status, bool(re.search(missing, output))) == (2, True), output
    assert zooon_cli("play", *played.split(), "--cards", cards(text))[0] == 0


def test_a_set_with_which_nothing_can_be_played_is_not_valid(cards, zooon_cli):
    path = cards(CARDS.replace("enclosure = 45", "enclosure = 0"))
    status, output = zooon_cli("cards", "--validate", path)
    assert (status, "0 enclosures" in output) == (2, True)


TYPOS = [
    ('"jungle", copies = 9', '"jungle", copies = 0', "The nearest is 1"),
    ('"lion", habitat', '"lion", habbitat', 'mean "habitat"'),
    ('"zebra", habitat = "savanna"', '"zebra", habitat = "savana"', 'mean "savanna"'),
    ('"omnivore", points = 4', '"omnivor", points = 4', 'mean "omnivore"'),
    (
        '"forest", diet = "herbivore", points = 10',
        '"forest", diet = "herbivore", points = "10"',
        "mean 10",
    ),
    ('name = "moose"', 'name = "Wolf"', "used twice"),
    ("{ aviaries = 2 }", "{ aviarys = 2 }", 'mean "aviaries"'),
    ("flea = 3", "flee = 3", 'mean "flea"'),
    ('"enchanted-land", "chef"]', '"enchanted-land", "chief"]', 'mean "chef"'),
    ("[solo.pro]", "[solo.pros]", 'mean "pro"'),
]


def test_every_mistake_is_told_at_once_with_its_line_and_the_nearest_value(cards, zooon_cli):
    text = CARDS
    for old, new, _ in TYPOS:
        text = text.replace(old, new, 1)
    status, output = zooon_cli("cards", "--validate", cards(text))
    assert status == 2
    for told, (old, _, advice) in zip(output.splitlines(), TYPOS, strict=True):
        line = CARDS[: CARDS.index(old)].count("\n") + 1
        assert re.search(f"mine.toml: line {line}: .*{advice}", told)


def test_a_line_is_found_however_the_toml_is_written():
    text = "\n".join(
        [
            "# [not] a = table",
            'a.\'b.c\' = """',
            'x = "]\\"" # ',
            '"""',
            "list = [ # [",
            "  [1.5, 1979-05-27 07:32:00],",
            "  { d = '#}', 'e=' = [], f = {} },",
            "]",
            "[[many]]",
            "[[ many ]]",
            "g = 1",
            "[many.inner]",
            "h = true",
        ]
    )
    assert tomllib.loads(text)
    expected = {
        ("a", "b.c"): 2,
        ("list", 0, 1): 6,
        ("list", 1, "e="): 7,
        ("many", 0): 9,
        ("many", 1, "g"): 11,
        ("many", 1, "inner", "h"): 13,
        ("x",): None,
    }
    assert {keys: LineIndex(text).line_of(keys) for keys in expected} == expected


def test_a_set_that_is_far_too_long_is_refused_unparsed(cards, monkeypatch):
    monkeypatch.setattr(card_sets, "MAX_CHARACTERS", len(CARDS))
    assert zooon.new_game("solo", cards=cards(CARDS + "# a comment\n" * 1000)).legal_moves()
    with pytest.raises(zooon.ZooError, match="too long for a card set"):
        zooon.new_game("solo", cards=cards(CARDS * 2))


NAMED = (
    CARDS.replace('"lion"', '"ライオン"')
    .replace('"elephant"', '"Éléphant d’Asie"')
    .replace('"zebra"', '"zèbre"')
    .replace('"hyena"', '"pâte"')
    .replace('"meerkat"', '"pâté"')
    .replace('"savanna"', '"Great Plains"')
)


def test_names_are_shown_as_they_were_written(cards, zooon_cli):
    output = zooon_cli("cards", "--cards", cards(NAMED))[1]
    for said in ("Éléphant d’Asie: A", "zèbre: A", "needs Great Plains and", "3 Great Plains ani"):
        assert said in output
    assert "Éléphant d’Asie" in zooon_cli("cards", "--cards", cards(NAMED), "elephant d'a")[1]


@pytest.mark.parametrize(
    ("typed", "housed"),
    [
        ("play らいおん 1", "ライオン"),
        ("らい", "ライオン"),
        ("ﾗｲｵﾝ", "ライオン"),
        ("elephant d'asie 2", "éléphant-d’asie"),
        ("zeb", "zèbre"),
        ("pâte", "pâte"),
        ("play pate 1", None),
    ],
)
def test_a_name_is_found_without_accents_or_in_either_kana_where_only_one_fits(
    typed, housed, cards, zooon_cli, tmp_path
):
    position = {
        "phase": "action",
        "hands": {"zoe": "らいおん elephant-d'asie zebre pâte pâté"},
        "zoos": {"Zoé": ["enclosure great-plains meat", "enclosure great-plains vegetables"]},
    }
    game = zooon.new_game("family", ["Zoé", "Ben"], cards=cards(NAMED), position=position)
    zooon.save(game, path := tmp_path / "game.json")
    assert "Zoé: 5 cards in hand" in zooon_cli("resume", path, typed=f"zoo zoe\n{typed}")[1]
    placed = [event.card for event in zooon.load(path).events() if event.kind == "placed"]
    assert placed == [housed] * bool(housed)


def test_an_exact_name_is_never_taken_for_one_like_it():
    game = zooon.new_game("family", ["Zoé", "Zoe"], head_start={"zoe": 1, "ZOÉ": 2})
    assert game.scores == {"Zoé": 2, "Zoe": 1}
