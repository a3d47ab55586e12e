"""Somebody's own bot, in play and in simulate."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import zooon
from zooon.bots import custom

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
GREEDY, SNUG = f"bot:{EXAMPLES}/zoo_on_bot.py:Greedy", f"bot:{EXAMPLES}/new_york_bot.py:Snug"
BOT = """from pathlib import Path
Path(__file__).with_name("has-run").touch()
class First:
    def choose(self, view):
        print("thinking")
        return str(view.legal_moves()[0])
"""
SPAWNING = """import multiprocessing, sys, zooon.cli
multiprocessing.set_start_method("spawn")
sys.exit(zooon.cli.main(sys.argv[1:]))"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def write(text=BOT):
        (tmp_path / "mine.py").write_text(text)
        return f"bot:{tmp_path}/mine.py:First"

    return write


def report(zooon_cli, *arguments):
    status, output = zooon_cli("simulate", *arguments, "--seed", 1, "--jobs", 1, "--json")
    assert status == 0, output
    return json.loads(output.partition("\n")[0])


@pytest.mark.parametrize("mode", ["family", "advanced"])
def test_the_example_for_zoo_on_beats_easy(mode, zooon_cli):
    assert (
        report(zooon_cli, mode, GREEDY, "bot:easy", "--games", 8, "--goal", 20)["seats"][0]["wins"]
        > 4
    )


def test_the_examples_play_alone_and_new_york_zoo(zooon_cli):
    assert report(zooon_cli, "solo", GREEDY, "--games", 1)["seats"][0]["mean_score"] > 0
    assert report(zooon_cli, "new-york", SNUG, "bot:random", "--games", 1)["seats"][0]["wins"] == 1


@pytest.mark.pool
def test_a_module_and_a_file_play_alike_at_any_jobs_and_under_spawn(bot, zooon_cli, tmp_path):
    (tmp_path / "package").mkdir()
    (tmp_path / "package/theirs.py").write_text(BOT)
    table = ["family", "bot:package.theirs:First", bot(), "--goal", "10", "--games", "3"]
    command = [
        sys.executable,
        "-Pc",
        SPAWNING,
        "simulate",
        *table,
        "--seed=1",
        "--jobs=2",
        "--json",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    spawned, table[1] = json.loads(done.stdout), bot()
    alone = report(zooon_cli, *table)
    assert "thinking" in done.stderr
    assert spawned["seats"].pop(0)["bot"] == "package.theirs:First"
    assert spawned == alone | {"seats": alone["seats"][1:]}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("class First", "class Frist", 'Did you mean "Frist"'),
        ("def choose", "def chose", "First has no method choose"),
        ("class First:", "class First", "mine.py: line 3: First failed: SyntaxError"),
        ("from pathlib", "from pathlob", "mine.py: line 1: First failed: ModuleNotFoundError"),
        ('print("thinking")', "view.hnd", "mine.py: line 5: First failed: AttributeError"),
        ('print("thinking")', "view.hands", 'Did you mean "hand"'),
        ('print("thinking")', 'view.card("lino")', "mine.py: line 5: First failed"),
        ('print("thinking")', "raise SystemExit", "mine.py: line 5: First failed: SystemExit"),
        ("str(view.legal_moves()[0])", '"refill"', 'mine.py: line 4: First chose "refill"'),
        ("str(view.legal_moves()[0])", "None", "mine.py: line 4: First returned None"),
        ("First:", "First:\n    def __init__(self, level): ...", "First failed: TypeError"),
    ],
)
def test_a_faulty_bot_is_an_error_with_its_own_line(old, new, said, bot, zooon_cli):
    status, output = zooon_cli("play", "solo", bot(BOT.replace(old, new)))
    assert (status, said in output, "Traceback" in output) == (2, True, False), output


@pytest.mark.parametrize(
    "seat", ["nothing.py:First", "mine.py", "no.such.module:First", ":", "a b:First"]
)
def test_a_bot_that_is_not_there_starts_no_game(seat, zooon_cli, home):
    assert (zooon_cli("play", "family", "Ann", f"bot:{seat}")[0], home.exists()) == (2, False)


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.pool)])
def test_simulate_names_the_seed_of_the_game_that_failed(jobs, bot, zooon_cli):
    seat = bot(BOT.replace('print("thinking")', "1 / (view.round - 2)"))
    status, output = zooon_cli("simulate", "solo", seat, "--seed", 77, "--jobs", jobs)
    assert (status, "line 5" in output, "game 1 of --seed 77" in output) == (2, True, True)


def words_of(command):
    """A backslash is part of a Windows path, and escapes nothing."""
    return shlex.split(command.replace("\\", "\\\\"))


def test_the_command_that_simulate_gives_plays_the_game_that_failed(bot, zooon_cli):
    seat = bot(
        BOT.replace('print("thinking")', "assert view.seat == 0 or view.round < 3, view.hand")
    )
    table = "family", seat, "bot:easy", "--goal", 10
    failure, note = zooon_cli("simulate", *table, "--jobs", 1)[1].splitlines()
    assert "game 2 " in note
    assert failure in zooon_cli(*words_of(note.partition("to: zooon ")[2]), "--goal", 10)[1]


def test_a_game_is_saved_when_its_bot_fails_and_goes_on_once_it_is_mended(bot, zooon_cli):
    seat = bot(BOT.replace('print("thinking")', "1 / (view.round - 3)"))
    status, output = zooon_cli("play", "solo", seat)
    assert (status, "ZeroDivisionError" in output) == (2, True)
    command = words_of(output.partition("To carry on: ")[2].partition("\n")[0])
    bot()
    custom.load.cache_clear()
    status, output = zooon_cli(*command[1:])
    assert (status, "Game over" in output) == (0, True)


def test_opening_a_save_never_runs_the_code_that_it_names(bot, zooon_cli, tmp_path):
    path, seat = tmp_path / "game.json", bot()
    zooon_cli("play", "family", "Ann", seat, "--first", "Ann", "--save", path, typed="deck")
    (tmp_path / "has-run").unlink()
    custom.load.cache_clear()
    zooon.load(path)
    for command in (["games"], ["replay", path], ["check", "--from", path], ["stats"]):
        assert zooon_cli(*command)[0] == 0
    assert "There is no game to play again." in zooon_cli(typed="2\n1")[1]
    status, output = zooon_cli("resume")
    assert (status, f"zooon resume {path} {seat}" in output) == (2, True)
    assert not (tmp_path / "has-run").exists()

    (tmp_path / "mine.py").rename(tmp_path / "moved.py")
    moved = seat.replace("mine.py", "moved.py")
    status, output = zooon_cli("resume", path, moved, typed="resign\nyes")
    assert (status, "First wins" in output) == (0, True)
