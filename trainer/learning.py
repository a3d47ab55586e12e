"""Trains one neural net. Training is divided into epochs, and each epoch into rounds.

In a round, each worker thread trains its own copy of the weights on a few games, and the copies
are then averaged. The code that plays the games and updates the weights is in self_play.hpp.
"""

import ctypes
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from zooon.bots.zoo_on.columns import COLUMN_COUNT, FIRST_LAYER_UNITS, SECOND_LAYER_UNITS
from zooon.engine.core.generator import derive_seed

from .compiled import Encoded

# The weights of all the layers, concatenated into one flat array.
Weights = NDArray[np.float32]

EPOCHS = 20
WORKERS = 2
GAMES_PER_WORKER_PER_ROUND = 100
LEARNING_RATE = 1e-3
# The size of the random noise that is added to each move's log odds, so that the games vary.
EXPLORATION_NOISE = 0.04
# Each layer's shape, and the standard deviation of its initial weights, in the order of net.hpp.
LAYERS = {
    "inputs": ((2 * COLUMN_COUNT, FIRST_LAYER_UNITS), 0.025),
    "middle": ((FIRST_LAYER_UNITS, SECOND_LAYER_UNITS), 0.06),
    "bias": ((SECOND_LAYER_UNITS,), 0.1),
    "output": ((SECOND_LAYER_UNITS,), 0.1),
}
_CACHE_LINE_BYTES = 64


def initial_weights(seed: int) -> Weights:
    normal = np.random.default_rng(seed).normal
    layers = [normal(0, deviation, math.prod(shape)) for shape, deviation in LAYERS.values()]
    return np.concatenate(layers).astype(np.float32)


def cache_aligned_copy(weights: Weights) -> Weights:
    """Copy the weights to an address that is a multiple of 64, which makes reads twice as fast."""
    buffer = np.empty(len(weights) + _CACHE_LINE_BYTES // weights.itemsize, np.float32)
    bytes_to_next_cache_line = -buffer.ctypes.data % _CACHE_LINE_BYTES
    start = bytes_to_next_cache_line // weights.itemsize
    copy = buffer[start : start + len(weights)]
    copy[:] = weights
    return copy


def train_epoch(
    library: ctypes.CDLL,
    encoded_setups: Encoded,
    total_games: int,
    seed: int,
    epoch: int,
    weights: Weights,
) -> tuple[Weights, float]:
    """Return the weights after this epoch, and the mean squared error of its last round.

    `library` is the compiled C++ trainer. `encoded_setups` holds the setups of the games to train
    on, as an array of integers. `total_games` is the number of games in all the epochs together.
    """
    workers = [
        library.new_worker(derive_seed(seed, epoch * WORKERS + index), encoded_setups)
        for index in range(WORKERS)
    ]
    round_count = math.ceil(total_games / (EPOCHS * WORKERS * GAMES_PER_WORKER_PER_ROUND))
    with ThreadPoolExecutor(WORKERS) as threads:
        for rounds_done in range(round_count):
            fraction_of_training_left = 1 - (epoch + rounds_done / round_count) / EPOCHS
            rate = LEARNING_RATE * fraction_of_training_left
            noise = EXPLORATION_NOISE * fraction_of_training_left
            copies = [cache_aligned_copy(weights) for _ in workers]
            error_futures = [
                threads.submit(library.train, worker, copy, GAMES_PER_WORKER_PER_ROUND, rate, noise)
                for worker, copy in zip(workers, copies, strict=True)
            ]
            mean_squared_error = sum(future.result() for future in error_futures) / WORKERS
            weights = np.mean(copies, axis=0)
    for worker in workers:
        library.delete_worker(worker)
    return weights, mean_squared_error


def save(weights: Weights, seed: int, path: Path) -> None:
    """Write the layers at half precision, in the format that the bot loads."""
    # To shrink the file, zero the weights that never changed: their inputs never occurred.
    weights_to_save = np.where(weights == initial_weights(seed), 0, weights).astype(np.float16)
    layers = {}
    start = 0
    for name, (shape, _) in LAYERS.items():
        end = start + math.prod(shape)
        layers[name] = weights_to_save[start:end].reshape(shape)
        start = end
    np.savez_compressed(path, allow_pickle=False, **layers)
