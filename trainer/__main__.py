"""Trains a net for solo and one for the table, each on one core, and writes them to data/."""

import argparse
import ctypes
import math
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from zooon.bots.zoo_on.columns import COLUMNS, HIDDEN, WIDTH
from zooon.engine.zoo_on.options import LEVEL

from . import tables
from .compiled import Numbering, as_row, build

GAMES = {"solo": 600_000, "table": 400_000}
LESSONS, TABLES_EACH = 100, 200
RATE, NOISE = 1e-3, 0.04
# In the order of net.hpp, each with the spread of its first weights.
LAYERS = {
    "inputs": ((2 * COLUMNS, WIDTH), 0.02),
    "middle": ((WIDTH, HIDDEN), 0.06),
    "bias": ((HIDDEN,), 0.1),
    "output": ((HIDDEN,), 0.1),
}


def layers_of(weights: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
    shapes = [shape for shape, _ in LAYERS.values()]
    parts = np.split(weights, np.cumsum([math.prod(shape) for shape in shapes])[:-1])
    return {name: part.reshape(shape) for name, part, shape in zip(LAYERS, parts, shapes, strict=True)}


def aligned(values: NDArray[np.float64]) -> NDArray[np.float32]:
    """On a cache line, where they are read twice as fast."""
    room = np.empty(len(values) + 16, np.float32)
    weights = room[-room.ctypes.data % 64 // 4 :][: len(values)]
    weights[:] = values
    return weights


def train(library: ctypes.CDLL, name: str, games: int, seed: int, folder: Path) -> None:
    rng, normal = random.Random(seed), np.random.default_rng(seed).normal
    first = np.concatenate([normal(0, spread, math.prod(shape)) for shape, spread in LAYERS.values()])
    weights, school, began = aligned(first), library.open_school(seed), time.monotonic()
    for lesson in range(LESSONS):
        setups = (tables.solo if name == "solo" else tables.together)(rng, TABLES_EACH)
        row = [len(setups), *(n for setup in setups for n in Numbering(setup).of_setup())]
        left = 1 - lesson / LESSONS
        error = library.train(school, as_row(row), weights, games // LESSONS, RATE * left, NOISE * left)
        if lesson % 10 == 9:
            print(f"{name}: {lesson + 1}%, {time.monotonic() - began:.0f} s, error {error:.5f}", flush=True)
    layers = layers_of(weights)
    # An input that never came up says nothing, and then takes no room.
    layers["inputs"][np.isclose(layers["inputs"], layers_of(first.astype(np.float32))["inputs"]).all(1)] = 0
    halved = {layer: values.astype(np.float16) for layer, values in layers.items()}
    np.savez_compressed(folder / f"{name}.npz", allow_pickle=False, **halved)
    for level in LEVEL.rungs if name == "solo" else ():
        row = Numbering(tables.usual("solo", 1, level=level)).of_setup()
        print(f"solo {level}: {library.win_rate(as_row(row), weights, 2500):.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--games", type=int, help=f"for each net, in place of {GAMES}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "data/weights")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        library = build(Path(folder))
        jobs = [
            threads.submit(train, library, name, given.games or games, given.seed, given.out)
            for name, games in GAMES.items()
            if given.only in (None, name)
        ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
