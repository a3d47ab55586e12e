"""Steps per CPU second against RLCard's Uno, the cost of a copy, and listing placements."""

import random
import statistics
import time
import timeit

from rlcard.games.uno.game import UnoGame

import zooon
from zooon.engine.new_york import legal, shapes

ROUNDS = 9
STEPS = 60_000


def uno_speed(rng):
    game, steps, spent = UnoGame(), 0, 0.0
    game.np_random.seed(rng.randrange(1 << 32))
    while steps < STEPS:
        state, _ = game.init_game()
        began = time.process_time()
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            steps += 1
        spent += time.process_time() - began
    return steps / spent


def zoo_on_speed(rng):
    steps, spent = 0, 0.0
    while steps < STEPS:
        game = zooon.new_game("family", ["Ann", "Ben"], seed=rng.randrange(1 << 32))
        began = time.process_time()
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            steps += 1
        spent += time.process_time() - began
    return steps / spent


def mid_game(rng):
    game = zooon.new_game("family", ["Ann", "Ben"], seed=1)
    while max(game.scores.values()) < 25:
        game.play(rng.choice(game.legal_moves()))
    return game


def listing_placements():
    game = zooon.new_game("new-york", ["Ann", "Ben"], position={"bays": {2: ["XXX/XX./.XX"]}})
    game.play("move 1")
    shapes.placements.cache_clear()
    legal.cached_place_tile_move.cache_clear()
    view = game.view("Ann")
    cold = timeit.timeit(view.legal_moves, number=1)
    warm = timeit.timeit(view.legal_moves, number=100) / 100
    count = len(view.legal_moves())
    print(f"{count} placements: {cold * 1e3:.2f} ms the first time, then {warm * 1e3:.2f} ms")


def main():
    rng = random.Random(2026)
    pairs = [(zoo_on_speed(rng), uno_speed(rng)) for _ in range(ROUNDS)]
    ours, theirs = (statistics.median(speeds) for speeds in zip(*pairs, strict=True))
    print(f"zooon {ours:,.0f} steps/s, Uno {theirs:,.0f} steps/s: {ours / theirs:.2f}x")
    game = mid_game(rng)
    copy = timeit.timeit(game.copy, number=100_000) / 100_000
    print(f"copy after {len(game.steps)} moves: {copy * 1e6:.1f} us, {copy * ours:.2f} steps")
    listing_placements()


if __name__ == "__main__":
    main()
