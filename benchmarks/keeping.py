"""Keeping every game: the start screen beside 2,000 saves, and 100 kills in mid-game."""

import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import pexpect

import zooon
from benchmarks.waiting import ZOOON, run

SAVES, KILLS = 2000, 100
PLAYERS = ["Ann", "Ben"]


def played(seed, moves=None):
    game, bot = zooon.new_game("advanced", PLAYERS, seed), zooon.make_bot("normal")
    while not game.is_over and len(game.steps) != moves:
        game.play(bot.choose(game.view(game.turn)))
    return game


def until_welcome(home):
    """Seconds, on a real terminal."""
    environment = os.environ | {"ZOOON_HOME": str(home), "TERM": "xterm-256color"}
    began = time.perf_counter()
    with pexpect.spawn(ZOOON[0], ZOOON[1:], env=environment) as child:
        child.expect("Welcome")
        return time.perf_counter() - began


def start_screen(folder):
    """Every other save is unfinished, and all are of one company, so none ends the search."""
    (folder / "full/saves").mkdir(parents=True)
    for number in range(2):
        zooon.save(played(1, [None, 80][number]), folder / f"{number}.json")
    for number in range(SAVES):
        shutil.copy(folder / f"{number % 2}.json", folder / f"full/saves/{number}.json")
    pairs = [(until_welcome(folder / "full"), until_welcome(folder / "empty")) for _ in range(21)]
    full, empty = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"start screen: {full * 1e3:.0f} ms, and {empty * 1e3:.0f} ms with no saves")
    os.environ["ZOOON_HOME"] = str(folder / "full")
    print(f"games --json: {run([*ZOOON, 'games', '--json'])[0]:.1f} s")


def moves_lost(folder, seed):
    moves, path = [str(step.move) for step in played(seed).steps], folder / f"killed-{seed}.json"
    (folder / "moves").write_text("\n".join(moves))
    command = [*ZOOON, "play", "advanced", *PLAYERS, f"--seed={seed}", f"--save={path}"]
    rng, echoed = random.Random(seed), 0
    fatal = rng.randrange(3, len(moves) - 10)
    with (
        (folder / "moves").open() as typed,
        subprocess.Popen(command, stdin=typed, stdout=subprocess.PIPE) as child,
    ):
        for line in child.stdout:
            echoed += line.startswith((b"Ann> ", b"Ben> ")) and len(line.split()) > 1
            if echoed == fatal:
                time.sleep(rng.random() / 100)
                child.kill()
    saved = [str(step.move) for step in zooon.load(path).steps]
    if saved != moves[: len(saved)]:
        raise SystemExit(f"the save of seed {seed} is not the game that was played")
    return echoed - len(saved)


def kills(folder):
    os.environ.update(ZOOON_HOME=str(folder / "killed"), PYTHONUNBUFFERED="1")
    lost = [moves_lost(folder, seed) for seed in range(KILLS)]
    print(f"{KILLS} kills: at most {max(lost)} move lost, in {sum(map(bool, lost))} of them")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        start_screen(Path(scratch))
        kills(Path(scratch))
