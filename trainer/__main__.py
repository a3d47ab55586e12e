"""Trains the solo net and the multiplayer net, and puts them in the package."""

import argparse
import ctypes
import random
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from zooon.bots.zoo_on.net import WEIGHTS_FOLDER
from zooon.engine.zoo_on.options import LEVEL
from zooon.engine.zoo_on.state import Setup

from . import comparison, game_kinds, recording
from .compiled import Encoder, as_array, build
from .learning import EPOCHS, Weights, cache_aligned_copy, initial_weights, save, train_epoch


class Curriculum(NamedTuple):
    """What one net is trained on."""

    sample_setups: Callable[[random.Random, int], list[Setup]]
    game_count: int


# The "table" net is for multiplayer games.
CURRICULUM_BY_NET_NAME = {
    "solo": Curriculum(game_kinds.solo_setups, 600_000),
    "table": Curriculum(game_kinds.multiplayer_setups, 150_000),
}
SETUPS_PER_NET = 3000
EVALUATION_GAMES = 2500


def train(
    library: ctypes.CDLL, net_name: str, game_count: int, seed: int, checkpoint_folder: Path
) -> Weights:
    """Train one net. Resume from the latest checkpoint, if there is one."""
    setups = CURRICULUM_BY_NET_NAME[net_name].sample_setups(random.Random(seed), SETUPS_PER_NET)
    encoded_values = [value for setup in setups for value in Encoder(setup).encode_setup()]
    encoded_setups = as_array([len(setups), *encoded_values])
    checkpoint_paths = [
        checkpoint_folder / f"{net_name}-{game_count}-{seed}-{epoch}.npy" for epoch in range(EPOCHS)
    ]
    epochs_done = max(
        (epoch + 1 for epoch, path in enumerate(checkpoint_paths) if path.exists()), default=0
    )
    weights: Weights = (
        np.load(checkpoint_paths[epochs_done - 1]) if epochs_done else initial_weights(seed)
    )
    for epoch in range(epochs_done, EPOCHS):
        start_time = time.monotonic()
        weights, error = train_epoch(library, encoded_setups, game_count, seed, epoch, weights)
        np.save(checkpoint_paths[epoch], weights)
        seconds = time.monotonic() - start_time
        print(f"{(epoch + 1) / EPOCHS:4.0%} {seconds:4.0f} s, error {error:.4f}", flush=True)
    return weights


def print_solo_win_rates(library: ctypes.CDLL, weights: Weights) -> None:
    for level in LEVEL.choices:
        setup = game_kinds.GameKind("solo", level=level).setup()
        encoded_setup = as_array(Encoder(setup).encode_setup())
        win_rate = library.win_rate(encoded_setup, cache_aligned_copy(weights), EVALUATION_GAMES)
        print(f"{level}: {win_rate:.1%}")


def compare_or_exit(library: ctypes.CDLL) -> list[comparison.Trace]:
    """Run sample games in both C++ and Python. Return their traces, or exit on a difference."""
    traces = []
    for game_kind in game_kinds.COMPARED_KINDS:
        trace = comparison.trace_game(game_kind)
        if difference := next(comparison.differences(library, trace), None):
            sys.exit(
                f"The trainer's C++ differs from the Python.\n{difference}\n"
                "Nothing was trained or written. Make the same change in trainer/*.hpp first."
            )
        traces.append(trace)
    print(f"The C++ agrees with the Python in all {len(traces)} sample games.", flush=True)
    return traces


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("--only", choices=CURRICULUM_BY_NET_NAME)
    parser.add_argument("--games", type=int, help="for each net, in place of the usual number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FOLDER, help="a folder")
    parser.add_argument(
        "--keep", type=Path, help="a folder to save progress in, and to resume from"
    )
    without_training = parser.add_mutually_exclusive_group()
    without_training.add_argument(
        "--compare", action="store_true", help="only compare the C++ with the Python"
    )
    without_training.add_argument(
        "--record", action="store_true", help="compare, then rewrite the tests' recording"
    )
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    with tempfile.TemporaryDirectory() as temporary_folder:
        library = build(Path(temporary_folder))
        traces = compare_or_exit(library)
        if arguments.record:
            recording.write(traces, recording.PATH)
            print(f"Wrote {recording.PATH}.")
        if arguments.compare or arguments.record:
            return
        checkpoint_folder = arguments.keep or Path(temporary_folder)
        for folder in (arguments.out, checkpoint_folder):
            folder.mkdir(parents=True, exist_ok=True)
        net_names = [arguments.only] if arguments.only else list(CURRICULUM_BY_NET_NAME)
        for net_name in net_names:
            print(net_name)
            game_count = arguments.games or CURRICULUM_BY_NET_NAME[net_name].game_count
            weights = train(library, net_name, game_count, arguments.seed, checkpoint_folder)
            save(weights, arguments.seed, arguments.out / f"{net_name}.npz")
            if net_name == "solo":
                print_solo_win_rates(library, weights)
        if arguments.out == WEIGHTS_FOLDER:
            print(
                "The weights changed, so the tests' recording is out of date: "
                "run python -m trainer --record"
            )


if __name__ == "__main__":
    main()
