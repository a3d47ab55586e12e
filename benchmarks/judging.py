"""In solo: how often hard wins, how true its chance to win is, and how often the solver wins."""

import argparse
import os
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

import zooon
from zooon.bots.strategy import Thought
from zooon.bots.totals import wilson
from zooon.bots.zoo_on.judge import Judge
from zooon.bots.zoo_on.solver import winning_line
from zooon.engine.core.generator import Rng, derive

# No bot was trained or tuned on games from this seed.
SEED = 902_117
LEVELS = ("beginner", "intermediate", "pro", "expert")
THOUGHT = Thought(Rng(0), lambda: False)


def play(deal):
    """The chance that hard gave itself at each decision, whether it won, and the CPU for a turn."""
    game, chances, began = zooon.new_game("solo", **deal), [], time.process_time()
    while not game.is_over:
        best = Judge(game.view(game.turn), THOUGHT).options()[0]
        chances.append(best.chance)
        game.play(best.move)
    return chances, bool(game.winners), (time.process_time() - began) / game.state.round


def solve(deal):
    game, began = zooon.new_game("solo", **deal), time.process_time()
    line = winning_line(game.state.copy(), THOUGHT)
    seconds = time.process_time() - began
    for move in line or ():
        game.play(move)
    return bool(game.winners), seconds


def deals(level, count):
    return [{"seed": derive(SEED, number), "level": level} for number in range(count)]


def judge(pool, games):
    by_tenth = defaultdict(list)
    for level in LEVELS:
        results = list(pool.map(play, deals(level, games), chunksize=10))
        wins, seconds = sum(r[1] for r in results), fmean(r[2] for r in results)
        low, high = wilson(wins, games)
        print(f"{level}: {wins / games:.1%} ({low:.0%} to {high:.0%}), {seconds:.4f} s a turn")
        for chances, has_won, _ in results:
            for chance in chances:
                by_tenth[min(int(chance * 10), 9)].append((chance, has_won))
    for _, decisions in sorted(by_tenth.items()):
        said, real = map(fmean, zip(*decisions, strict=True))
        print(f"said {said:.1%}, won {real:.1%}, in {len(decisions):,} decisions")


def solver(pool, games):
    every = [deal for level in LEVELS for deal in deals(level, games)]
    wins, seconds = zip(*pool.map(solve, every, chunksize=10), strict=True)
    print(f"won {sum(wins)} of {len(wins)}")
    print(f"{fmean(seconds):.2f} s a deal, and at most {max(seconds):.1f} s")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("judge", "solver"))
    parser.add_argument("--games", type=int, default=1000, help="at each level")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        {"judge": judge, "solver": solver}[arguments.part](pool, arguments.games)
