"""What a person waits for: starting up and saving. And the memory that a simulation takes."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import zooon
from zooon.files.autosave import Autosave
from zooon.files.saves import Record, Seat

ZOOON = [sys.executable, "-m", "zooon"]
# Ten times a usual two-player game between `normal` bots.
LONG_GAME = 1300


def run(command):
    """Seconds, and peak memory in MB, of a process and the workers that it waited for."""
    began = time.perf_counter()
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def start_up():
    imports = [sys.executable, "-c", "import rich, prompt_toolkit"]
    pairs = [(run([*ZOOON, "play", "solo"])[0], run(imports)[0]) for _ in range(21)]
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"start-up {ours * 1e3:.0f} ms, imports {theirs * 1e3:.0f} ms: {ours / theirs:.2f}x")


def saving(folder):
    rng = random.Random(1)
    game = zooon.new_game("family", ["Ann", "Ben"], seed=0)
    while len(game.steps) < LONG_GAME:
        game.play(rng.choice(game.legal_moves()))
        if game.is_over:
            game = zooon.new_game("family", ["Ann", "Ben"], seed=rng.randrange(1 << 32))
    record = Record(game, [Seat(), Seat()])
    autosave = Autosave.for_new(record, folder / "long.json")
    times = timeit.repeat(lambda: autosave.write(record), number=1, repeat=51)
    size = autosave.path.stat().st_size // 1024
    print(f"saving move {LONG_GAME}: {statistics.median(times) * 1e3:.1f} ms, {size} kB")


def memory():
    for games in (100, 1000):
        command = ["simulate", "advanced", "bot:normal", "bot:easy", f"--games={games}"]
        print(f"simulate, {games} games: {run([*ZOOON, *command])[1]:.0f} MB at most a process")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZOOON_HOME"] = home
        start_up()
        saving(Path(home))
        if "--memory" in sys.argv:
            memory()
