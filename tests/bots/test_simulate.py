"""The figures for each card, and how a simulation ends."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.playing import FIRST_CARDS
from zooon.files.disk import shipped_path

SIMULATING = """import multiprocessing, sys, zooon.cli
multiprocessing.set_start_method(sys.argv[1])
sys.exit(zooon.cli.main("simulate family bot:easy bot:easy --games 99999 --jobs 2".split()))"""


def simulate(zooon_cli, *arguments):
    return zooon_cli("simulate", *arguments, "--seed", 1, "--jobs", 1)[1]


def test_a_planted_card_that_is_far_too_strong_comes_out_on_top(zooon_cli, tmp_path):
    cards = shipped_path("data", "cards.toml").read_text()
    planted = '{ name = "dragon", diet = "bird", points = 40, copies = 6 },'
    (tmp_path / "cards.toml").write_text(cards.replace("animals = [\n", f"animals = [{planted}\n"))
    table = "family", *["bot:easy"] * 3, "--goal", 15, "--cards", tmp_path / "cards.toml"
    output = simulate(zooon_cli, *table, "--games", 60)
    name, bar, verdict, *_ = output.partition("When played")[2].splitlines()[1].split()
    assert (name, bar.count("█") > 7, verdict) == ("Dragon", True, "strong")
    assert "too few to tell" in output


def test_the_figures_add_up_to_the_games(zooon_cli):
    table = "advanced", *["bot:easy"] * 4, "--teams", "--goal", 15, "--without", "flea"
    report = json.loads(simulate(zooon_cli, *table, "--cards", FIRST_CARDS, "--games", 1, "--json"))
    cards, projects = report["cards"], report["projects"]
    assert (len(cards), "flea" in cards) == (54 + 18, False)
    assert sum(project["played"] for project in projects.values()) == 2
    played = [card for card in cards.values() if card["played"]]
    assert {card["win_rate_when_played"] for card in played if card["games_played"] == 1} == {0, 1}
    assert all(card["drawn"] >= card["played"] >= card["games_played"] for card in cards.values())
    assert {card["win_rate_when_played"] for card in cards.values() if not card["played"]} == {None}


def workers_of(parent):
    children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split()
    commands = {int(pid): Path(f"/proc/{pid}/cmdline").read_bytes() for pid in children}
    return [pid for pid, command in commands.items() if b"resource_tracker" not in command]


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
@pytest.mark.parametrize(
    ("method", "stop", "status", "said"),
    [
        ("fork", lambda parent, workers: parent.terminate(), 143, ""),
        ("fork", lambda parent, workers: parent.kill(), -9, ""),
        ("fork", lambda parent, workers: os.kill(workers[0], signal.SIGKILL), 2, "zooon: A worker"),
        ("spawn", lambda parent, workers: parent.terminate(), 143, ""),
        ("spawn", lambda parent, workers: os.killpg(parent.pid, signal.SIGINT), 130, ""),
    ],
    ids=["term", "kill", "a killed worker", "term under spawn", "an early Ctrl-C under spawn"],
)
def test_a_signal_ends_every_process_with_no_traceback(method, stop, status, said):
    command = [sys.executable, "-c", SIMULATING, method]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as parent:
        while len(workers := workers_of(parent)) < 2:
            time.sleep(0.01)
        # Under spawn, the workers are then still importing.
        time.sleep(0.1)
        stop(parent, workers)
        # The pipe stays open for as long as any worker lives.
        errors = parent.communicate(timeout=20)[1].decode()
    assert (parent.returncode, errors[:15]) == (status, said)
