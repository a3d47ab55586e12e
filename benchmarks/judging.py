"""In solo: how often hard wins, how true its judgement is, and how often the solver wins."""

import argparse
import os
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from statistics import fmean, median
from typing import NamedTuple

import zooon
from zooon.bots.bot import advise
from zooon.bots.strategy import SearchContext
from zooon.bots.totals import wilson_interval
from zooon.bots.tournament import play_out
from zooon.bots.zoo_on.counting.schemes import cards_within_reach, points_needed
from zooon.bots.zoo_on.review import review
from zooon.bots.zoo_on.solver import winning_line
from zooon.engine.core.generator import Rng, derive_seed

# No bot was trained or tuned on games from this seed.
SEED = 902_117
LEVELS = ("beginner", "intermediate", "pro", "expert")
SEARCH_CONTEXT = SearchContext(Rng(0), lambda: False)
MISTAKES, PLAYOUTS = 40, 100


class Played(NamedTuple):
    has_won: bool
    had_sure_win: bool
    # For each decision: the chance that hard gave itself, and the CPU that it took.
    chances: list[float]
    seconds: list[float]


def play(deal):
    """A game in which every move is the hint."""
    game, chances, seconds, views = zooon.new_game("solo", **deal), [], [], []
    while not game.is_over:
        views.append(view := game.view(game.turn))
        began = time.process_time()
        advice = advise(view, lambda: False)
        seconds.append(time.process_time() - began)
        chances.append(advice.chance)
        game.play(advice.move)
    had_sure_win = 1 in chances or (not game.winners and any(map(solver_sees_a_win, views)))
    return Played(bool(game.winners), had_sure_win, chances, seconds)


def solver_sees_a_win(view):
    """A second opinion, in case the judge missed one: the solver, with a deck of useless owls."""
    state = view.state.copy()
    if state.phase != "draw" or sum(c.points for c in cards_within_reach(state)) < points_needed(
        state
    ):
        return False
    state.deck = (state.card("owl"),) * len(state.deck)
    return winning_line(state, SEARCH_CONTEXT, widths=(3,)) is not None


def solve(deal):
    game, began = zooon.new_game("solo", **deal), time.process_time()
    line = winning_line(game.state.copy(), SEARCH_CONTEXT)
    seconds = time.process_time() - began
    for move in line or ():
        game.play(move)
    return bool(game.winners), seconds


def deals(level, games):
    return [{"seed": derive_seed(SEED, number), "level": level} for number in range(games)]


def judge(pool, games):
    by_tenth, seconds = defaultdict(list), []
    for level in LEVELS:
        results = list(pool.map(play, deals(level, games), chunksize=10))
        wins, sure = sum(it.has_won for it in results), [it for it in results if it.had_sure_win]
        low, high = wilson_interval(wins, games)
        print(f"{level}: {wins / games:.1%} ({low:.0%} to {high:.0%})", end=", ")
        print(f"threw away {sum(not it.has_won for it in sure)} of {len(sure)}", flush=True)
        for result in results:
            seconds += result.seconds
            for chance in result.chances:
                by_tenth[min(int(chance * 10), 9)].append((chance, result.has_won))
                assert chance > 0 or not result.has_won, "a game that was called lost was won"
    print(f"a hint: {median(seconds):.3f} s, and at most {max(seconds):.2f} s")
    for _, decisions in sorted(by_tenth.items()):
        said, real = map(fmean, zip(*decisions, strict=True))
        print(f"said {said:.1%}, won {real:.1%}, in {len(decisions):,} decisions")


def solver(pool, games):
    every = [deal for level in LEVELS for deal in deals(level, games)]
    wins, seconds = zip(*pool.map(solve, every, chunksize=10), strict=True)
    print(f"won {sum(wins)} of {len(wins)}")
    print(f"{fmean(seconds):.2f} s a deal, and at most {max(seconds):.1f} s")


def reported_mistakes():
    """Those that the review lists, in games of normal at each level in turn."""
    for number in count():
        deal = {"seed": derive_seed(SEED, number), "level": LEVELS[number % len(LEVELS)]}
        game = zooon.new_game("solo", **deal)
        play_out(game, [zooon.make_bot("normal")])
        for mistake in review(game, SEARCH_CONTEXT).worst_mistakes:
            past = [str(step.move) for step in game.steps[: mistake.move_index]]
            yield deal, past, str(mistake.better), str(mistake.played), mistake.cost


def real_cost(mistake):
    """Hard plays on from each of the two moves, with the unseen cards dealt in the same ways."""
    deal, past, better, played, _claimed = mistake
    game = zooon.new_game("solo", **deal)
    for move in past:
        game.play(move)

    def wins(move):
        trials = [game.view(game.turn).sample(number) for number in range(PLAYOUTS)]
        for trial in trials:
            trial.play(move)
            play_out(trial, [zooon.make_bot("hard")])
        return fmean(bool(trial.winners) for trial in trials)

    return wins(better) - wins(played)


def mistakes(pool, _games):
    found = list(islice(reported_mistakes(), MISTAKES))
    real = list(pool.map(real_cost, found))
    print(f"claimed {sum(it[-1] for it in found):.2f} in all, and really {sum(real):.2f}")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parts = {"judge": judge, "solver": solver, "mistakes": mistakes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, default=1000, help="at each level")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        parts[arguments.part](pool, arguments.games)
