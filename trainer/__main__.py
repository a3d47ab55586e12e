"""Trains the net for solo and the one for the table, and puts them in the package."""

import argparse
import ctypes
import random
import tempfile
import time
from pathlib import Path

import numpy as np

from zooon.bots.zoo_on.net import WEIGHTS
from zooon.engine.zoo_on.options import LEVEL

from . import tables
from .compiled import Numbering, as_row, build
from .learning import TERMS, Weights, aligned, first_weights, learn, save

# For each net: its tables, and how many games it plays at them.
NETS = {"solo": (tables.solo, 600_000), "table": (tables.together, 150_000)}
TABLES, TRIAL_GAMES = 3000, 2500


def train(library: ctypes.CDLL, name: str, games: int, seed: int, kept: Path) -> Weights:
    setups, weights = NETS[name][0](random.Random(seed), TABLES), first_weights(seed)
    row = as_row([len(setups), *(n for setup in setups for n in Numbering(setup).of_setup())])
    paths = [kept / f"{name}-{games}-{seed}-{term}.npy" for term in range(TERMS)]
    done = max((term + 1 for term, path in enumerate(paths) if path.exists()), default=0)
    if done:
        weights = np.load(paths[done - 1])
    for term in range(done, TERMS):
        began = time.monotonic()
        weights, error = learn(library, row, games, seed, term, weights)
        np.save(paths[term], weights)
        seconds = time.monotonic() - began
        print(f"{(term + 1) / TERMS:4.0%} {seconds:4.0f} s, error {error:.4f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("--only", choices=NETS)
    parser.add_argument("--games", type=int, help="for each net, in place of the usual number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="a folder")
    parser.add_argument("--keep", type=Path, help="a folder from which a stopped run carries on")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        library, kept = build(Path(folder)), given.keep or Path(folder)
        for each in (given.out, kept):
            each.mkdir(parents=True, exist_ok=True)
        for name in [given.only] if given.only else NETS:
            print(name)
            weights = train(library, name, given.games or NETS[name][1], given.seed, kept)
            save(weights, given.seed, given.out / f"{name}.npz")
            for level in LEVEL.rungs if name == "solo" else ():
                row = as_row(Numbering(tables.usual("solo", 1, level=level)).of_setup())
                print(f"{level}: {library.win_rate(row, aligned(weights), TRIAL_GAMES):.1%}")


if __name__ == "__main__":
    main()
