"""Checks made from real games, and files in which some check is at fault."""

import random
import re
import tomllib

import pytest

import zooon
from tests.playing import NEW_YORK, ONE_OF_EACH, after, each_decision, start, table_id
from zooon.files.disk import shipped_path

HOUSE_RULES = {"goal": 25, "head_start": {"Ben": 7}, "without": ["flea", "hunters"], "first": "Ben"}
TABLES = [*ONE_OF_EACH, NEW_YORK[2], ("advanced", 2, HOUSE_RULES), ("solo", 1, {"level": "expert"})]


def printed(zooon_cli, game, folder, *flags):
    zooon.save(game, folder / "game.json")
    status, text = zooon_cli("check", "--from", folder / "game.json", *flags)
    assert status == 0, text
    (folder / "made.toml").write_text(text, "utf-8")
    assert zooon_cli("check", folder / "made.toml") == (0, "1 passed, 0 failed\n")
    return text


def game_of(text):
    [check] = tomllib.loads(text)["check"]
    steps = check.pop("steps")
    game = zooon.new_game(**{key: value for key, value in check.items() if key != "name"})
    for move in (step for step in steps if isinstance(step, str)):
        game.play(move)
    return game


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_a_check_from_any_moment_passes_and_plays_on_to_the_same_end(table, zooon_cli, tmp_path):
    moments = {}
    for game in each_decision(start(table, 11), 11):
        moments.setdefault(game.view(None).phase, []).append(len(game.steps))
    rng = random.Random(11)
    for moves in (0, *map(rng.choice, moments.values())):
        twin = game_of(printed(zooon_cli, game, tmp_path, "--move", moves))
        for step in game.steps[moves:]:
            assert tuple(twin.play(str(step.move))) == step.events
        assert (twin.is_over, twin.position(), twin.winners) == (
            True,
            game.position(),
            game.winners,
        )


def test_a_check_carries_an_owners_cards_odd_names_and_a_resignation(zooon_cli, tmp_path):
    cards = shipped_path("data", "cards.toml").read_text()
    (tmp_path / "cards.toml").write_text(cards.replace('"lion"', '"ライオン \\"Leo\\""'), "utf-8")
    players = ['Zoé "Z" B.', "花子", "a\\b"]
    game = zooon.new_game("advanced", players, 1, cards=tmp_path / "cards.toml")
    (tmp_path / "cards.toml").unlink()
    for move in ("resign", None, None, None, None):
        game.play(move or game.legal_moves()[0])
    text = printed(zooon_cli, game, tmp_path)
    assert ("[check.cards]" in text, "position.resigned" in text) == (True, True)


def test_a_check_from_an_old_save_repeats_its_cards_only_if_ours_have_changed(zooon_cli, tmp_path):
    game = zooon.load(shipped_path("tests", "fixtures", "v1", "save-advanced.json"))
    todays_cards = zooon.new_game("solo").components
    have_cards_changed = game.components.gameplay_key != todays_cards.gameplay_key
    text = printed(zooon_cli, game, tmp_path, "--move", 3)
    assert ("[check.cards]" in text) == have_cards_changed


def test_a_check_does_not_repeat_cards_that_differ_from_ours_only_in_looks(zooon_cli, tmp_path):
    cards = shipped_path("data", "cards.toml").read_text()
    (tmp_path / "cards.toml").write_text(re.sub(', emoji = ".*?"', "", cards))
    game = after(("advanced", 2, {"cards": tmp_path / "cards.toml"}), 5)
    assert "[check.cards]" not in printed(zooon_cli, game, tmp_path, "--move", 3)


def test_a_printed_check_can_fail(zooon_cli, tmp_path):
    text = printed(zooon_cli, after(ONE_OF_EACH[0], 3), tmp_path)
    (tmp_path / "made.toml").write_text(text.replace("Ann = 0", "Ann = 1"))
    assert zooon_cli("check", tmp_path / "made.toml")[0] == 1


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--from SAVE --move 4", "The nearest is 3"),
        ("--from SAVE --move -1", "The nearest is 0"),
        ("--from SAVE other.toml", "or else --from"),
        ("", "or else --from"),
        ("other.toml --move 1", "go with --from"),
        ("--from nothing.json", "nothing.json"),
    ],
)
def test_a_check_that_cannot_be_made_is_refused(flags, said, zooon_cli, tmp_path):
    zooon.save(after(ONE_OF_EACH[0], 3), path := tmp_path / "game.json")
    status, output = zooon_cli("check", *(path if f == "SAVE" else f for f in flags.split()))
    assert (status, said in output) == (2, True)


def test_a_position_within_a_turn_of_new_york_zoo_is_refused():
    game = zooon.new_game("new-york", ["Ann", "Ben"], 3)
    game.play("move 1")
    with pytest.raises(zooon.ZooError, match="under way"):
        zooon.new_game("new-york", ["Ann", "Ben"], position=game.position())


GOOD = """[[check]]
name = "NAME"
mode = "family"
players = ["Ann", "Ben"]
position.hands.Ann = "lion"
steps = [
  "draw deck",
  { scores.Ann = 0 },
]
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "said", "status"),
    [
        ('"family"', '"famly"', 3, 'mean "family"', 2),
        ("players", "playrs", 4, 'mean "players"', 2),
        ('"lion"', '"lino"', 5, 'mean "lion"', 2),
        ('"lion"', '"lion', 5, "not valid TOML", 2),
        ('position.hands.Ann = "lion"', "head_start.Ann = 50", 5, "nearest is 49", 2),
        ('position.hands.Ann = "lion"', 'cards = "nothing.toml"', 5, "nothing.toml", 2),
        ('position.hands.Ann = "lion"', 'position.shuffle = "xyz"', 5, "hexadecimal", 2),
        ('"draw deck",', '"draw deck"', 8, "not valid TOML", 2),
        ("scores.Ann", "score.Ann", 8, 'step 2: .*mean "scores"', 2),
        ("scores.Ann = 0", 'refuse = "play lion", code = "not-leader"', 8, '"not-a-leader"', 2),
        ('mode = "family"\n', "", 1, "mode", 2),
        ("scores.Ann = 0", "scores.Ann = 1", 8, "step 2: scores.Ann: expected 1", 1),
        ("draw deck", "draw m4", 7, "step 1: expected", 1),
    ],
)
def test_a_faulty_check_gives_its_file_line_and_name_and_the_others_run(
    old, new, line, said, status, zooon_cli, tmp_path
):
    checks = GOOD, GOOD.replace(old, new).replace("NAME", "the bad one"), GOOD
    (path := tmp_path / "mine.toml").write_text("".join(checks))
    found, output = zooon_cli("check", path)
    [told] = [row for row in output.splitlines() if "mine.toml" in row]
    assert (found, "2 passed" in output, "the bad one" in told) == (status, True, True)
    assert re.search(rf"line {GOOD.count(chr(10)) + line}\b.*{said}", told)


def test_a_faulty_file_keeps_no_other_from_running_and_python_hears_of_all(zooon_cli, tmp_path):
    for name, text in (
        ("a", "= =\n[[check]]"),
        ("b", GOOD),
        ("c", "colour = 1\n" + GOOD),
        ("d", "check = []"),
    ):
        (tmp_path / f"{name}.toml").write_text(text)
    status, output = zooon_cli("check", tmp_path)
    assert (status, "2 passed" in output) == (2, True)
    with pytest.raises(zooon.ZooError, match=r"(?s)a\.toml: line 1.*c\.toml: line 1.*d\.toml"):
        zooon.run_checks(tmp_path)
