"""What a person waits for: starting, saving and the cursor. And the memory of a simulation."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from itertools import cycle, islice
from pathlib import Path

import pexpect

import zooon
from zooon.bots.totals import Totals
from zooon.bots.tournament import Tournament, play_out
from zooon.engine.modes import read_options, rules_of, start_game
from zooon.files.autosave import Autosave
from zooon.files.card_sets import load_components
from zooon.files.saves import Occupant, Record, write_record
from zooon.terminal.language.translator import language_codes

ZOOON = [sys.executable, "-m", "zooon"]
# Ten times a usual two-player game between `normal` bots.
LONG_GAME = 1300
ARROWS = {"down": ["\x1b[B"], "right": ["\x1b[C"]}
# Across a large board and back, a cell at a time.
SWEEP = [f"\x1b[<35;{column};12M" for column in (*range(6, 50, 4), *range(50, 6, -4))]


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
    games = {code: [*ZOOON, "play", "solo", "--lang", code] for code in language_codes()}
    rounds = [[run(command)[0] for command in (imports, *games.values())] for _ in range(41)]
    theirs, *ours = (statistics.median(times) for times in zip(*rounds, strict=True))
    for code, seconds in zip(games, ours, strict=True):
        print(f"start-up in {code} {seconds * 1e3:.0f} ms: {seconds / theirs:.2f}x the imports")


def saving(folder):
    rng = random.Random(1)
    game = zooon.new_game("family", ["Ann", "Ben"], seed=0)
    while len(game.steps) < LONG_GAME:
        game.play(rng.choice(game.legal_moves()))
        if game.is_over:
            game = zooon.new_game("family", ["Ann", "Ben"], seed=rng.randrange(1 << 32))
    record = Record(game, [Occupant(), Occupant()])
    autosave = Autosave.for_new_game(record, folder / "long.json")
    times = timeit.repeat(lambda: autosave.write(record), number=1, repeat=51)
    size = autosave.path.stat().st_size // 1024
    print(f"saving move {LONG_GAME}: {statistics.median(times) * 1e3:.1f} ms, {size} kB")


def late_table(folder):
    """A save of four players, late in an advanced game, at the person's action."""
    game = zooon.new_game("advanced", ["Ann", "Ben", "Cy", "Di"], seed=3)
    bot = zooon.make_bot("normal")
    while max(game.scores.values()) < 30 or (game.turn, game.state.phase) != ("Ann", "action"):
        game.play(bot.choose(game.view(game.turn)))
    write_record(folder / "zoo-on.json", Record(game, [Occupant(), *[Occupant("normal")] * 3]))
    return folder / "zoo-on.json"


def late_board(folder):
    """The same for New York Zoo, at the person's move of the elephant."""
    game = zooon.new_game("new-york", ["Ann", "Ben", "Cy", "Di"], seed=3)
    bot = zooon.make_bot("easy")
    while game.state.round < 10 or (game.turn, game.state.tasks[0].job) != ("Ann", "move"):
        game.play(bot.choose(game.view(game.turn)))
    write_record(folder / "new-york.json", Record(game, [Occupant(), *[Occupant("easy")] * 3]))
    return folder / "new-york.json"


def tile_in_hand(folder):
    game = zooon.new_game("new-york", ["Ann", "Ben", "Cy", "Di"], seed=3, position={})
    game.play("move 1")
    write_record(folder / "placing.json", Record(game, [Occupant()] * 4))
    return folder / "placing.json"


def cursor(save, inputs, first=""):
    """CPU of the real program on a 200x55 terminal, by Linux's count."""
    environment = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"}
    arguments = [*ZOOON[1:], "resume", str(save)]
    child = pexpect.spawn(ZOOON[0], arguments, env=environment, dimensions=(55, 200))
    child.delaybeforesend = None

    def spent(keys, quiet_seconds):
        clock = Path(f"/proc/{child.pid}/schedstat")
        before = int(clock.read_text().split()[0])
        child.send(keys)
        while child.expect([".+", pexpect.TIMEOUT], quiet_seconds) == 0:
            pass
        return (int(clock.read_text().split()[0]) - before) / 1e6

    spent("", 3)
    spent(first, 1)
    for name, keys in inputs.items():
        median = statistics.median(spent(key, 0.15) for key in islice(cycle(keys), 61))
        print(f"{save.stem} at 200x55, {name}: {median:.1f} ms of CPU")
    if first:
        print(
            f"{len(SWEEP)} moves of the mouse at once: {spent(''.join(SWEEP), 0.5):.1f} ms of CPU"
        )
    spent("", 2)
    print(f"an idle table: {spent('', 5):.1f} ms of CPU in 5 s")
    child.close(force=True)


def card_figures():
    """With `easy`, which thinks least, so that the figures' share is at its largest."""
    options = read_options({"mode": "advanced", "players": ["Ann", "Ben"], "seed": 1})
    rules = rules_of(options.mode)
    tournament = Tournament(options, load_components(rules), ("easy", "easy"))
    totals, game = Totals(tournament), start_game(options, tournament.components)
    play_out(game, [zooon.make_bot("easy")] * 2)
    outcome, events = tournament.play(0), game.events()

    def figures():
        rules.card_usage(game.start, events)
        totals.add(outcome)

    whole, part = (
        min(timeit.repeat(work, number=1, repeat=21))
        for work in (lambda: tournament.play(0), figures)
    )
    print(f"the figures for cards: {part / whole:.1%} of a game's time")


def memory():
    for bot, games in (("normal", 100), ("normal", 1000), ("hard", 100)):
        command = ["simulate", "advanced", f"bot:{bot}", "bot:easy", f"--games={games}"]
        print(f"simulate {bot}, {games} games: {run([*ZOOON, *command])[1]:.0f} MB a process")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZOOON_HOME"] = home
        start_up()
        saving(Path(home))
        cursor(late_table(Path(home)), ARROWS)
        cursor(late_board(Path(home)), ARROWS)
        cursor(tile_in_hand(Path(home)), {"a tile under the mouse": SWEEP}, first=SWEEP[-1])
        card_figures()
        if "--memory" in sys.argv:
            memory()
