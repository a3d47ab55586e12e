"""What each tip of docs/advice.md is worth: normal as it is, beside normal with one bad habit."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import zooon
from zooon.bots.totals import wilson_interval
from zooon.engine.core.generator import derive_seed
from zooon.engine.zoo_on.moves import REFILL, Build, Discard, PlayBoost

SEED = 902_117


def legal(view, start):
    return [move for move in view.legal_moves() if str(move).startswith(start)]


def as_it_is(view, move):
    return move


def ignores_the_marketplace(view, move):
    return next(iter(legal(view, "draw deck")), move)


def never_refreshes_more_than_one(view, move):
    return REFILL if view.state.phase == "refresh" else move


def draws_enclosures(view, move):
    """It takes an enclosure whenever it has no empty one, and never builds."""
    has_none = not any(stack.wants == "habitat" for stack in view.state.zoo)
    if has_none and (wanted := legal(view, "play enclosure") or legal(view, "draw enclosure")):
        return wanted[0]
    return Discard(move.card, move.pile) if isinstance(move, Build) else move


def discards_for_nothing(view, move):
    """It builds only when it has no empty enclosure."""
    has_one = any(stack.wants == "habitat" for stack in view.state.zoo)
    return Discard(move.card, move.pile) if has_one and isinstance(move, Build) else move


def houses_the_first_that_fits(view, move):
    """It plays any animal that fits at once, the cheapest first."""
    animals = [m for m in legal(view, "play") if view.state.card(m.card).kind == "animal"]
    return min(animals, key=lambda it: view.state.card(it.card).points, default=move)


def lays_any_habitat(view, move):
    """Whenever it would score nothing, it lays the first habitat that fits."""
    if move.verb == "play" and view.state.card(move.card).points:
        return move
    lands = [m for m in legal(view, "play") if view.state.card(m.card).kind == "habitat"]
    return next(iter(lands), move)


def saves_boosts(view, move):
    """It plays a boost only when it has nothing else to play."""
    others = [m for m in legal(view, "play") if not isinstance(m, PlayBoost)]
    if isinstance(move, PlayBoost) and others:
        return max(others, key=lambda it: view.state.card(it.card).points)
    return move


HABITS = {
    "family": [
        ignores_the_marketplace,
        never_refreshes_more_than_one,
        draws_enclosures,
        lays_any_habitat,
        houses_the_first_that_fits,
    ],
    "advanced": [saves_boosts],
    "solo": [as_it_is, ignores_the_marketplace, discards_for_nothing, lays_any_habitat],
}


def share_won(mode, habit, number):
    """Ann has the habit. At a table she and a usual normal take turns to begin."""
    names = ["Ann"] if mode == "solo" else ["Ann", "Ben"]
    options = {"level": "intermediate"} if mode == "solo" else {"first": names[number % 2]}
    game, bot = (
        zooon.new_game(mode, names, derive_seed(SEED, number), **options),
        zooon.make_bot("normal"),
    )
    while not game.is_over:
        view = game.view(game.turn)
        move = bot.choose(view)
        game.play(habit(view, move) if game.turn == "Ann" else move)
    return 1 / len(game.winners) if "Ann" in game.winners else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for mode, habits in HABITS.items():
            for habit in habits:
                play, games = partial(share_won, mode, habit), arguments.games
                wins = sum(pool.map(play, range(games), chunksize=50))
                low, high = wilson_interval(wins, games)
                rate = f"{wins / games:.1%} ({low:.0%} to {high:.0%})"
                print(f"{mode}, {habit.__name__}: {rate}", flush=True)
