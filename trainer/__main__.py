"""Trains the net for solo and the one for the table, and puts them in the package."""

import argparse
import random
import tempfile
from pathlib import Path

from zooon.bots.zoo_on.net import WEIGHTS
from zooon.engine.zoo_on.options import LEVEL

from . import tables
from .compiled import Numbering, as_row, build
from .learning import aligned, learn, save

# For each net: its tables, and how many games it plays at them.
NETS = {"solo": (tables.solo, 1_000_000), "table": (tables.together, 250_000)}
TABLES, TRIAL_GAMES = 3000, 2500


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("--only", choices=NETS)
    parser.add_argument("--games", type=int, help="for each net, in place of the usual number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="a folder")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        library = build(Path(folder))
    for name in [given.only] if given.only else NETS:
        print(name)
        make_tables, games = NETS[name]
        setups = make_tables(random.Random(given.seed), TABLES)
        weights = learn(library, setups, given.games or games, given.seed)
        save(weights, given.seed, given.out / f"{name}.npz")
        for level in LEVEL.rungs if name == "solo" else ():
            row = as_row(Numbering(tables.usual("solo", 1, level=level)).of_setup())
            print(
                f"{level}: {library.win_rate(row, aligned(weights), TRIAL_GAMES):.1%}", flush=True
            )


if __name__ == "__main__":
    main()
