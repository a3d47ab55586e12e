"""One net's training. Two schools each play a few games, and then their weights are averaged."""

import ctypes
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from zooon.bots.zoo_on.columns import COLUMNS, HIDDEN, WIDTH
from zooon.engine.core.generator import derive_seed

from .compiled import Row

Weights = NDArray[np.float32]

SCHOOLS, GAMES_A_LESSON, TERMS = 2, 100, 20
# Both fall to nothing by the end.
RATE, NOISE = 1e-3, 0.04
# In the order of net.hpp, each with the spread of its first weights.
LAYERS = {
    "inputs": ((2 * COLUMNS, WIDTH), 0.025),
    "middle": ((WIDTH, HIDDEN), 0.06),
    "bias": ((HIDDEN,), 0.1),
    "output": ((HIDDEN,), 0.1),
}


def first_weights(seed: int) -> Weights:
    normal = np.random.default_rng(seed).normal
    layers = [normal(0, spread, math.prod(shape)) for shape, spread in LAYERS.values()]
    return np.concatenate(layers).astype(np.float32)


def aligned(values: Weights) -> Weights:
    """On a cache line, where they are read twice as fast."""
    room = np.empty(len(values) + 16, np.float32)
    weights = room[-room.ctypes.data % 64 // 4 :][: len(values)]
    weights[:] = values
    return weights


def learn(
    library: ctypes.CDLL, tables: Row, games: int, seed: int, term: int, known: Weights
) -> tuple[Weights, float]:
    """One term of a run of so many games: the weights after it, and their last error."""
    schools = [
        library.open_school(derive_seed(seed, term * SCHOOLS + n), tables) for n in range(SCHOOLS)
    ]
    lessons = -(-games // (TERMS * SCHOOLS * GAMES_A_LESSON))
    with ThreadPoolExecutor(SCHOOLS) as threads:
        for lesson in range(lessons):
            left, copies = 1 - (term + lesson / lessons) / TERMS, [aligned(known) for _ in schools]
            jobs = [
                threads.submit(
                    library.train, school, own, GAMES_A_LESSON, RATE * left, NOISE * left
                )
                for school, own in zip(schools, copies, strict=True)
            ]
            error = sum(job.result() for job in jobs) / SCHOOLS
            known = np.mean(copies, axis=0)
    for school in schools:
        library.close_school(school)
    return known, error


def save(weights: Weights, seed: int, path: Path) -> None:
    shapes = [shape for shape, _ in LAYERS.values()]
    ends = np.cumsum([math.prod(shape) for shape in shapes])[:-1]
    # An input that never came up says nothing, and then takes no room.
    parts = np.split(np.where(weights == first_weights(seed), 0, weights).astype(np.float16), ends)
    layers = zip(LAYERS, parts, shapes, strict=True)
    np.savez_compressed(
        path, allow_pickle=False, **{name: part.reshape(shape) for name, part, shape in layers}
    )
