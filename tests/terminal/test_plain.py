"""The commands, with their input piped."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import zooon
from tests.playing import ONE_OF_EACH, sensible_decisions, start, table_id
from zooon.files.puzzles import built_in_puzzles
from zooon.files.saves import read_record

from .terminals import ZOOON, saved

FIXTURES = Path(__file__).parent.parent / "fixtures/v1"
SOLO = {"hands": {"Ann": "savanna meat"}, "market": ["fox wolf", "deer"], "deck": "lion tiger ..."}


@pytest.fixture
def solo(tmp_path):
    return saved(tmp_path / "game.json", "solo", ["Ann"], **SOLO)


def moves_in(path):
    return [str(step.move) for step in zooon.load(path).steps]


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_a_whole_game_can_be_piped_in_and_replayed(table, zooon_cli, tmp_path):
    *_, game = sensible_decisions(start(table))
    flags = [f"--{option}" for option in table[2]]
    script, path = "\n".join(str(step.move) for step in game.steps), tmp_path / "game.json"
    command = ("play", table[0], *game.players, *flags, "--seed", 1, "--save", path)
    status, output = zooon_cli(*command, typed=script)
    assert (status, "Game over" in output) == (0, True)
    assert zooon.load(path).position() == game.position()
    assert len(zooon_cli("replay", path)[1].splitlines()) > 20
    assert "Ann" in zooon_cli("stats")[1]
    assert zooon_cli("resume")[0] == 2


def test_a_refused_line_gets_its_reason_and_play_goes_on(solo, zooon_cli):
    status, output = zooon_cli("resume", solo, typed=f"savanna\n\ndraw\n{'x' * 9999}\ndraw deck")
    assert (status, output.count("Refused"), moves_in(solo)) == (2, 3, ["draw deck"])
    assert "1,000 characters" in output


def test_a_pipe_is_never_answered_for(tmp_path, zooon_cli):
    path = saved(tmp_path / "game.json", "solo", ["Ann"], market=["", ""], enclosures=0)
    assert (zooon_cli("resume", path)[0], moves_in(path)) == (0, [])


def test_resume_takes_the_latest_unfinished_game_wherever_it_is_kept(zooon_cli, tmp_path):
    zooon_cli("play", "solo", "Old")
    zooon_cli("play", "solo", "New", "--save", tmp_path / "mine.json", typed="deck")
    assert "New: What now?" in zooon_cli("resume")[1]
    assert zooon_cli()[1].count("Continue") == 1


def test_undo_is_free_until_a_card_is_revealed(solo, zooon_cli):
    zooon_cli("resume", solo, typed="m1")
    assert zooon_cli("resume", solo, typed="undo")[0] == 0
    assert (moves_in(solo), read_record(solo).assisted) == ([], False)
    zooon_cli("resume", solo, typed="deck\nundo\nno\nundo")
    assert moves_in(solo) == ["draw deck"]
    assert "took a move back" in zooon_cli("resume", solo, typed="undo\nyes")[1]
    assert (moves_in(solo), read_record(solo).assisted) == ([], True)


def test_undo_goes_back_past_a_bots_moves(tmp_path, zooon_cli):
    path = saved(tmp_path / "game.json", "family", ["Ann", "Ben"], bots=["Ben"])
    zooon_cli("resume", path, typed="enclosure\nenclosure\nundo\nyes")
    assert moves_in(path) == ["draw enclosure"]


def test_a_hint_gives_a_move_and_a_reason_and_counts_as_help(solo, zooon_cli):
    output = zooon_cli("resume", solo, typed="deck\nhint")[1]
    assert "Hint: play savanna 1. Your chance to win is" in output
    assert "The plan: Savanna, then Meat, then Lion" in output
    assert (moves_in(solo), read_record(solo).assisted) == (["draw deck"], True)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("help", "undo"),
        ("rules solo", "beginner"),
        ("rules new-york breeding", "breeding line"),
        ("cards poacher", "Swap two animals"),
        ("card hunters", "3 carnivores"),
        ("card polar bear", "needs polar and meat"),
        ("zoo ann", "needs a habitat"),
        ("look m1", "Wolf"),
        ("log", "Nothing has happened"),
        ("save", "game.json"),
        ("look discard", "Look at m1, m2 or deck"),
        ("savanna", "Draw a card first"),
        ("hlep", 'Did you mean "help"'),
    ],
)
def test_commands_at_the_prompt(line, answer, solo, zooon_cli):
    assert answer in zooon_cli("resume", solo, typed=line)[1].partition("Ann> ")[2]
    assert moves_in(solo) == []


def test_an_unfinished_games_replay_shows_no_hand(solo, zooon_cli):
    zooon_cli("resume", solo, typed="deck")
    assert zooon_cli("replay", solo)[1] == "Ann drew from the deck.\n"


def test_the_tutorial_of_new_york_zoo_copes_with_a_learner_who_strays(zooon_cli, home):
    typed = "2,1,place e1 f1 g1 f2,fox house house,free,penguin,kangaroo,3,fox 1,yes,yes,place a9"
    output = zooon_cli("tutorial", "new-york", typed=typed.replace(",", "\n"))[1]
    assert "For this lesson, try" in output
    assert "Well done!" in output
    assert not home.exists()


def test_the_tutorial_of_zoo_on_is_the_first_lessons_and_leads_into_the_others(zooon_cli):
    moves = [
        move
        for puzzle in built_in_puzzles()
        if puzzle.chapter == "First steps"
        for move in puzzle.solution
    ]
    output = zooon_cli("tutorial", typed="\n".join([*moves, "more"]))[1]
    assert "Well done!" in output
    assert "1. First steps (10 of 10 solved)" in output


def test_released_statistics_open_and_keep_assisted_games_apart(home, zooon_cli):
    home.mkdir()
    for name in ("results.jsonl", "last-table.json"):
        shutil.copy(FIXTURES / name, home)
    with (home / "results.jsonl").open("a") as file:
        file.write('\n{"version": 1, "id": "cut sho')
    rows = [" ".join(row.split()) for row in zooon_cli("stats")[1].splitlines() if row]
    assert rows[:10] == [
        "Ann: 5 games, 3 wins, album 0 of 54 animals",
        "Wins in a row: 0 now, and 3 at most.",
        "Fastest win: 52 in 23 turns, solo beginner.",
        "Best game: 52 in 23 turns, solo beginner.",
        "Game Games Wins Best Streak Longest",
        "family 1 1 52 in 29 turns 1 1",
        "solo beginner 3 2 52 in 23 turns 0 2",
        "solo beginner, assisted 1 0 34 in 28 turns 0 0",
        "Against Games Won Lost",
        "Ben 1 1 0",
    ]
    assert rows[-1] == "1 record could not be read: damaged, or newer."
    assert "Play again (Zoo On, family, Ann v Ben)" in zooon_cli()[1]


@pytest.mark.parametrize(
    "arguments",
    [
        "dance", "play", "play family Ann", "play family Ann bot:genius", "play solo --seed x",
        "play solo --cards missing.toml", "play new-york A B --first A", "resume missing.json",
        "resume .", "replay /dev/null", "check missing", "rules zzz", "cards zzz",
        "simulate family Ann bot:easy", "simulate solo bot:easy --games 0", "play solo \udcff",
    ],
    ids=ascii,
)  # fmt: skip
def test_bad_usage_gets_one_line_and_status_2(arguments, zooon_cli):
    status, output = zooon_cli(*arguments.split())
    assert (status, output.startswith("zooon: "), output.count("\n")) == (2, True, 1)


def test_bots_get_names_of_their_own(zooon_cli):
    command = ("play", "family", "Pip", "bot:easy", "--seed", 1, "bot:easy", "--first", "Pip")
    status, output = zooon_cli(*command, typed="zoo Bo")
    assert all(f"Zoo of {name}:" in output for name in ("Pip", "Dot", "Bo"))
    assert (status, "Bo: 5 cards in hand." in output) == (0, True)


def test_many_hints_are_one_line_of_the_log(solo, zooon_cli):
    zooon_cli("resume", solo, typed="hint\n" * 8)
    assert zooon_cli("replay", solo)[1] == "Ann asked for a hint.\n"


def test_a_player_with_no_name_has_your_zoo(zooon_cli):
    output = zooon_cli("play", "solo")[1]
    assert ("Your zoo: 0 points." in output, "of You" in output) == (True, False)


WORDS = """draw play build refresh m1 1 deck meat undo yes
zoo look card rules strip move place a9 take fox"""


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(
    st.sampled_from(["advanced", "new-york"]),
    st.lists(
        st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=3), max_size=25
    ),
)
def test_no_typed_line_gives_a_traceback_or_reaches_the_terminal_raw(zooon_cli, mode, lines):
    typed = "\n".join(["keep", *map(" ".join, lines), "\x1b[2J"])
    status, output = zooon_cli("play", mode, "[/]", "A&B", "--seed", 1, typed=typed)
    assert status == 2
    assert "\x1b" not in output


def run(command, **environment):
    line = command.replace("zooon", " ".join(ZOOON))
    return subprocess.run(line, shell=True, capture_output=True, env=os.environ | environment)


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX shell")
@pytest.mark.parametrize(
    "command",
    [
        "yes help | zooon play solo | head -1",
        "zooon cards | head -1",
        "zooon play solo <&-",
        "zooon play solo </dev/null >&-",
        r"printf '\377\376\n' | zooon play solo",
    ],
)
def test_closed_streams_and_stray_bytes_give_no_traceback(command):
    assert run(command).stderr == b""


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_output_without_emoji_gets_ascii_and_a_pipe_gets_no_colour(encoding):
    command = "echo help | zooon play family 山田 Ben && zooon rules && zooon cards new-york"
    result = run(command, PYTHONIOENCODING=encoding, FORCE_COLOR="1")
    assert (result.returncode, result.stdout.isascii(), b"\x1b" in result.stdout) == (
        0,
        True,
        False,
    )
    assert b"Zoo of ??:" in result.stdout


def test_a_page_has_no_ruled_line_to_be_read_out(zooon_cli, solo):
    assert "──" not in zooon_cli("resume", solo, typed="help\nunseen\n")[1]


def test_help_names_no_key_that_plain_mode_lacks(zooon_cli, solo):
    output = zooon_cli("resume", solo, typed="help\n")[1]
    assert "Type a move" in output
    assert "Tab" not in output


def test_flags_may_stand_anywhere_and_none_is_ignored(zooon_cli):
    assert "Ben" in zooon_cli("--plain", "play", "family", "Ann", "--seed", 1, "Ben")[1]
    assert zooon_cli("--ascii", "play", "solo", typed="unseen")[1].isascii()
    for flags in (["--validate", "nope.toml"], ["--cards", "nope.toml"], ["lion"]):
        assert zooon_cli("cards", *flags, "--export")[0] == 2
    assert "2 games" in zooon_cli("simulate", "solo", "bot:easy", "--g", 2, "--jobs", 1)[1]


def test_rules_boosts_shows_every_boost(zooon_cli):
    output = zooon_cli("rules", "boosts")[1]
    cards = zooon.new_game("advanced", ["Ann", "Ben"]).components.count_by_card
    boosts = [card for card in cards if card.boost]
    assert (len(boosts) > 10, [card for card in boosts if str(card) not in output]) == (True, [])
