"""One net's training. Two schools each play a few games, and then their weights are averaged."""

import ctypes
import math
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from zooon.bots.zoo_on.columns import COLUMNS, HIDDEN, WIDTH
from zooon.engine.core.generator import derive
from zooon.engine.zoo_on.state import Setup

from .compiled import Numbering, as_row

Weights = NDArray[np.float32]

SCHOOLS, GAMES_A_LESSON = 2, 100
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


def learn(library: ctypes.CDLL, setups: Sequence[Setup], games: int, seed: int) -> Weights:
    row = as_row([len(setups), *(n for setup in setups for n in Numbering(setup).of_setup())])
    schools = [library.open_school(derive(seed, number), row) for number in range(SCHOOLS)]
    weights, began = first_weights(seed), time.monotonic()
    lessons = -(-games // (SCHOOLS * GAMES_A_LESSON))
    with ThreadPoolExecutor(SCHOOLS) as threads:
        for lesson in range(lessons):
            left, copies = 1 - lesson / lessons, [aligned(weights) for _ in schools]
            jobs = [
                threads.submit(
                    library.train, school, own, GAMES_A_LESSON, RATE * left, NOISE * left
                )
                for school, own in zip(schools, copies, strict=True)
            ]
            error = sum(job.result() for job in jobs) / SCHOOLS
            weights = np.mean(copies, axis=0)
            if (lesson + 1) * 20 // lessons > lesson * 20 // lessons:
                seconds = time.monotonic() - began
                print(
                    f"{(lesson + 1) / lessons:4.0%} {seconds:5.0f} s, error {error:.4f}", flush=True
                )
    return weights


def save(weights: Weights, seed: int, path: Path) -> None:
    shapes = [shape for shape, _ in LAYERS.values()]
    ends = np.cumsum([math.prod(shape) for shape in shapes])[:-1]
    # An input that never came up says nothing, and then takes no room.
    parts = np.split(np.where(weights == first_weights(seed), 0, weights).astype(np.float16), ends)
    layers = zip(LAYERS, parts, shapes, strict=True)
    np.savez_compressed(
        path, allow_pickle=False, **{name: part.reshape(shape) for name, part, shape in layers}
    )
