"""Win rates of the bots. Name some rows to run only those: python strength.py hard-solo-pro"""

import argparse
import sys
import time

from zooon.bots.totals import Totals
from zooon.bots.tournament import Tournament
from zooon.engine.modes import read_options, rules_of
from zooon.files.card_sets import load_components

# No bot was tuned on games from this seed.
SEED = 902_117
LEVELS = ("beginner", "intermediate", "pro", "expert")

# Each row: the mode, the bots, the number of games, and other options.
ROWS = {
    **{f"easy-{m}": (m, ("easy", "random"), 200, {}) for m in ("family", "advanced")},
    **{f"normal-{m}": (m, ("normal", "easy"), 200, {}) for m in ("family", "advanced")},
    "hard-family": ("family", ("hard", "normal"), 200, {}),
    **{f"normal-solo-{n}": ("solo", ("normal",), 500, {"level": n}) for n in LEVELS},
    **{f"hard-solo-{n}": ("solo", ("hard",), 50, {"level": n}) for n in LEVELS},
    "normal-new-york-small": ("new-york", ("normal",), 100, {"board": "small"}),
    "hard-new-york-large": ("new-york", ("hard",), 30, {"board": "large"}),
    "hard-new-york": ("new-york", ("hard", "normal"), 30, {}),
    "hard-advanced": ("advanced", ("hard", "normal"), 30, {}),
}


def measure(name, games, jobs):
    mode, levels, usual_games, extra = ROWS[name]
    players = ["Ann", "Ben"][: len(levels)]
    options = read_options({"mode": mode, "players": players, "seed": SEED, **extra})
    tournament = Tournament(options, load_components(rules_of(mode)), levels)
    totals, began = Totals(tournament), time.perf_counter()
    for outcome in tournament.outcomes(games or usual_games, jobs):
        totals.add(outcome)
        print(
            f"{name}: {totals.report()['seats'][0]['wins']:g} of {totals.games}",
            end="\r",
            file=sys.stderr,
        )
    # The first bot does nearly all of the thinking, in its share of the turns.
    seconds = (time.perf_counter() - began) * jobs * len(levels) / totals.turns
    seat = totals.report()["seats"][0]
    low, high = seat["win_rate_interval"]
    rate = f"{seat['win_rate']:.1%} ({low:.0%} to {high:.0%})"
    print(f"{name}: {rate} of {totals.games} games, {seconds:.3f} s a turn", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for row in arguments.rows or ROWS:
        measure(row, arguments.games, arguments.jobs)
