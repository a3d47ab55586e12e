"""Card sets and check files: the two kinds of file that people write."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import zooon
from tests.playing import each_decision

ROOT = Path(__file__).parent.parent.parent
CARDS = (ROOT / "data/cards.toml").read_text()
CHECK = """[[check]]
name = "a draw"
mode = "family"
players = ["Ann", "Ben"]
position.hands.Ann = "lion"
position.deck = "meat ..."
steps = ["draw deck", STEP]
"""
AS_PEOPLE_SAVE = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no-break spaces": lambda text: text.replace(" = ", "\u3000=\xa0").encode(),
    "capitals": lambda text: text.upper().encode(),
    "stray spaces": lambda text: re.sub(r'"([^"\n]*)"', r'" \1  "', text).encode(),
}
reuses_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def deal(cards=None, mode="advanced"):
    return zooon.new_game(mode, ["Ann"] if mode == "solo" else ["Ann", "Ben"], 1, cards=cards)


def test_the_export_is_the_usual_set(file, zooon_cli):
    path = file(zooon_cli("cards", "--export")[1])
    assert zooon_cli("cards", "--validate", path)[0] == 0
    assert deal(path).position() == deal().position()


def test_a_released_card_set_still_opens():
    assert len(deal(ROOT / "tests/fixtures/v1/cards.toml").components.projects) == 25


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE)
def test_a_file_as_people_save_it_gives_the_same_result(form, file):
    assert deal(file(AS_PEOPLE_SAVE[form](CARDS))).position() == deal().position()
    check = CHECK.replace("STEP", '{ hands.Ann = "meat lion", turn = "Ann", phase = "action" }')
    assert [r.passed for r in zooon.run_checks(file(AS_PEOPLE_SAVE[form](check)))] == [True]


@pytest.mark.parametrize("mode", ["advanced", "solo"])
def test_the_order_of_entries_changes_no_game(mode, file):
    pattern = r"(?:  \{ name .*\},\n)+"
    turned = re.sub(pattern, lambda rows: "".join(reversed(rows[0].splitlines(True))), CARDS)
    assert turned != CARDS
    assert deal(file(turned), mode).position() == deal(None, mode).position()


def test_a_set_can_rename_rescore_and_copy_and_a_save_carries_it(file, tmp_path):
    text = CARDS.replace('"lion"', '"ライオン", copies = 3').replace('"savanna"', '"Great Plains"')
    path = file(text.replace('"hunters", points = 6', '"hunters", points = 20'))
    zoo = ["enclosure great-plains meat ライオン"] * 2 + ["enclosure great-plains meat"]
    position = {"phase": "action", "hands": {"Ann": "ライオン"}, "zoos": {"Ann": zoo}}
    zooon.save(
        zooon.new_game("advanced", ["Ann", "Ben"], cards=path, position=position), tmp_path / "s"
    )
    path.unlink()
    game = zooon.load(tmp_path / "s")
    game.play("play ライオン")
    assert (game.scores["Ann"], game.components.projects["hunters"].points) == (30, 20)
    *_, finished = each_decision(game)
    assert finished.is_over


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"lion", habitat', '"lion", habbitat', r'animals\["lion"\]: unknown key.*mean "habitat"'),
        ('"lion", habitat = "savanna"', '"lion", habitat = "savana"', r'"lion".*mean "savanna"'),
        ('"elephant"', '"Lion"', "used twice. Rename"),
        ('"elephant"', '"m1"', "from a place"),
        ("points = 10", 'points = "ten"', "whole number"),
        ("meat = 22", "meat = 4999", "at most 5,000"),
        ("meat = 22", "meat = 22\nmeat = 23", "line.*given twice"),
        ('"elephant"', "0x" + "f" * 5000, "100 digits"),
        ("version = 1", "version = 2\nnovelty = 1", "newer zooon"),
        ("version = 1", "version = " + "[" * 5000, "nests"),
        ("version = 1", "a." * 50_000 + "a = 1", "nests"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_names_the_file_the_entry_and_the_fix(old, new, message, file):
    with pytest.raises(zooon.ZooError, match=f"mine.toml: .*{message}"):
        deal(file(CARDS.replace(old, new, 1)))


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{ scores.Ann = 3 }", "step 2: scores.Ann: expected 3, found 0"),
        ('{ hands.Ann = "lion" }', 'expected "lion", found "lion meat"'),
        ('{ deck = "meat" }', "deck: expected"),
        ('{ turn = "none" }', 'expected none, found "Ann"'),
        ('{ winners = ["Ann"] }', r'expected \["Ann"\], found \[\]'),
        ('{ refuse = "discard lion m1" }', "found that it is legal"),
        ('{ refuse = "play lino 1" }', 'Did you mean "lion"'),
        ('{ refuse = "play lion 1", code = "lives-alone" }', 'found "needs-habitat"'),
        ('{ legal = ["discard lion m1"] }', "legal: expected"),
        ('"draw deck", { over = false }', 'step 2: expected "draw deck" to be played'),
    ],
)
def test_a_failed_check_says_what_was_expected_and_found(step, message, file, zooon_cli):
    status, output = zooon_cli("check", file(CHECK.replace("STEP", step)))
    assert status == 1
    assert re.search(f"mine.toml: a draw: .*{message}", output)


@pytest.mark.parametrize(
    "step",
    [
        '"discard lion m1"',
        "{}",
        "{ scores = {} }",
        "{ score.Ann = 0 }",
        "{ scores.Zed = 0 }",
        '{ hands.Ann = "lino" }',
        '{ code = "x" }',
        "7",
    ],
)
def test_a_faulty_check_file_is_an_error_and_not_a_failure(step, file, zooon_cli):
    assert zooon_cli("check", file(CHECK.replace("STEP", step)))[0] == 2


def test_a_file_or_folder_with_no_checks_is_an_error(file, tmp_path, zooon_cli):
    assert zooon_cli("check", tmp_path)[0] == 2
    assert zooon_cli("check", file("# nothing yet"))[0] == 2


SOURCES = [
    CARDS,
    *((ROOT / f"tests/checks/{name}.toml").read_text() for name in ("zoo-on-advanced", "new-york")),
]
ODD_VALUES = [
    "0",
    "-1",
    "99999",
    "1.5",
    "true",
    '""',
    '"x y"',
    "[]",
    "[[1]]",
    "{}",
    "{ a = 1 }",
    "1979-05-27",
]


@reuses_fixtures
@pytest.mark.parametrize("source", range(len(SOURCES)))
@given(data=st.data())
def test_a_damaged_file_gives_only_a_zoo_error(source, file, data):
    text = SOURCES[source]
    values = list(re.finditer(r'(?<== )(?:"[^"]*"|\d+|\[[^\[\]\n]*\])', text))
    start, end = data.draw(st.sampled_from(values)).span()
    path = file(text[:start] + data.draw(st.sampled_from(ODD_VALUES)) + text[end:])
    try:
        assert zooon.run_checks(path) if source else deal(path, "solo").legal_moves()
    except zooon.ZooError as error:
        assert "mine.toml" in str(error) or "card set" in str(error)
