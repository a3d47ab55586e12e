"""Win rates of the bots. Name some rows to run only those: python strength.py hard-family"""

import argparse
import copy
import os
import sys
import time
from itertools import cycle

from zooon.bots.totals import Totals
from zooon.bots.tournament import Tournament
from zooon.bots.workers import run_games
from zooon.engine.modes import read_options, rules_of
from zooon.files.card_sets import components_from_stored, load_components

# No bot was trained or tuned on games from this seed.
SEED = 902_117
LEVELS = ("beginner", "intermediate", "pro", "expert")
HARD_FIRST = ("hard", "normal", "normal", "normal")

# Each row: the mode, the bots, the number of games, and other options.
ROWS = {
    **{f"easy-{m}": (m, ("easy", "random"), 200, {}) for m in ("family", "advanced")},
    **{f"normal-{m}": (m, ("normal", "easy"), 200, {}) for m in ("family", "advanced")},
    **{f"hard-{m}": (m, HARD_FIRST[:2], 1000, {}) for m in ("family", "advanced")},
    "hard-four": ("family", HARD_FIRST, 1000, {}),
    "hard-teams": ("advanced", HARD_FIRST[:2] * 2, 100, {"teams": True}),
    "hard-other-cards": ("family", HARD_FIRST[:2], 100, {}),
    "normal-other-projects": ("advanced", ("normal", "easy"), 200, {}),
    "hard-other-projects": ("advanced", HARD_FIRST[:2], 300, {}),
    **{f"normal-solo-{n}": ("solo", ("normal",), 500, {"level": n}) for n in LEVELS},
    "normal-new-york-small": ("new-york", ("normal",), 100, {"board": "small"}),
    "hard-new-york-large": ("new-york", ("hard",), 30, {"board": "large"}),
    "hard-new-york": ("new-york", ("hard", "normal"), 30, {}),
}


def other_cards():
    """Unlike any set in training: eight habitats, and animals of up to 23 points."""
    source = copy.deepcopy(load_components(rules_of("family")).source)
    for land in ("reef", "swamp", "cave"):
        source["habitats"].append({"name": land, "copies": 7})
        diets = cycle(("omnivore", "carnivore", "herbivore", "carnivore", "herbivore"))
        for points, diet in zip((1, 4, 6, 8, 10, 15, 23), diets, strict=False):
            facts = {"habitat": land, "diet": diet, "points": points}
            source["animals"].append({"name": f"{land}-beast-{points}", **facts})
    return components_from_stored(rules_of("family"), source)


def other_projects():
    """Our cards, with only projects of the kinds that we have none of and the net never saw."""
    needs = {
        "peaceful": (8, {"animals": "none", "diet": "carnivore"}),
        "two-giants": (8, {"animals": "exactly 2", "points": 10}),
        "nothing-small": (6, {"animals": "at most 1", "points": [2, 4, 6]}),
        "bird-lover": (8, {"animals": "most", "diet": "bird"}),
        "most-pairs": (8, {"pairs": "most"}),
        "big-cats": (4, {"animals": "each", "name": ["lion", "tiger", "jaguar", "cheetah"]}),
        "salad-bar": (2, {"animals": "each", "diet": "herbivore"}),
        "hot-lands": (8, {"animals": 4, "habitat": ["desert", "savanna"]}),
        "specialist": (8, {"animals": 3, "habitat": "same"}),
        "no-vacancies": (6, {"enclosures": "none"}),
        "room-to-grow": (8, {"enclosures": 4}),
        "pantry": (8, {"food": 7}),
    }
    source = copy.deepcopy(load_components(rules_of("family")).source)
    source["projects"] = [
        {"name": name, "points": points, "needs": [need]} for name, (points, need) in needs.items()
    ]
    return components_from_stored(rules_of("family"), source)


def cards_for(row, mode):
    if row.endswith("other-cards"):
        return other_cards()
    return other_projects() if row.endswith("other-projects") else load_components(rules_of(mode))


def measure(name, games, jobs):
    mode, levels, usual_games, extra = ROWS[name]
    players = ["Ann", "Ben", "Cy", "Di"][: len(levels)]
    options = read_options({"mode": mode, "players": players, "seed": SEED, **extra})
    tournament = Tournament(options, cards_for(name, mode), levels)
    totals, began = Totals(tournament), time.perf_counter()
    with run_games(tournament, games or usual_games, jobs) as outcomes:
        for outcome in outcomes:
            totals.add(outcome)
            wins = totals.report()["seats"][0]["wins"]
            print(f"{name}: {wins:g} of {totals.games}", end="\r", file=sys.stderr)
    # The first bot does nearly all of the thinking, in its share of the turns.
    seconds = (time.perf_counter() - began) * jobs * len(levels) / totals.turns
    seat = totals.report()["seats"][0]
    low, high = seat["win_rate_interval"]
    rate = f"{seat['win_rate']:.1%} ({low:.0%} to {high:.0%})"
    print(f"{name}: {rate} of {totals.games} games, {seconds:.3f} s a turn", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for row in arguments.rows or ROWS:
        measure(row, arguments.games, arguments.jobs)
