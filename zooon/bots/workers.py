"""Plays a tournament in worker processes, and stops every worker when the tournament ends."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from .tournament import GameResult, Tournament

# On Windows, Python cannot wait for more processes than this.
MAX_WORKERS_ON_WINDOWS = 61
# Large enough to keep the workers busy, and small enough to limit memory use.
GAMES_QUEUED_PER_WORKER = 4
# A worker receives the tournament once, and keeps it as this list's only item.
# Sending the tournament with each game would create a new card set object each time.
# Caches are keyed by that object, so no game could use what an earlier game had cached.
_tournament_of_this_worker: list[Tournament] = []


@contextmanager
def run_games(tournament: Tournament, game_count: int, jobs: int) -> Iterator[Iterator[GameResult]]:
    """Play the games on up to `jobs` processes. Yields an iterator of the results, in order."""
    if min(game_count, jobs) == 1:
        yield map(tournament.play, range(game_count))
        return
    pool = ProcessPoolExecutor(
        worker_count(game_count, jobs), initializer=_start_worker, initargs=(tournament,)
    )
    # By default SIGTERM would skip the clean-up below, so make the signal raise SystemExit.
    # By shell convention, the exit status is 128 plus the signal number.
    old_handler = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield _play_in_pool(pool, game_count, jobs)
        pool.shutdown()
    except BrokenExecutor:
        raise ZooError(Message("A worker process was stopped, so there is no result.")) from None
    finally:
        # After an error or a signal, kill the workers instead of waiting for their games.
        with _sigint_and_sigterm_blocked():
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()
        signal.signal(signal.SIGTERM, old_handler)


def worker_count(games: int, jobs: int) -> int:
    return min(games, jobs, MAX_WORKERS_ON_WINDOWS if sys.platform == "win32" else jobs)


def _play_in_pool(pool: ProcessPoolExecutor, game_count: int, jobs: int) -> Iterator[GameResult]:
    futures: deque[Future[GameResult]] = deque()
    for game_number in range(game_count):
        with _sigint_and_sigterm_blocked():
            futures.append(pool.submit(_play_in_worker, game_number))
        if len(futures) > GAMES_QUEUED_PER_WORKER * jobs:
            yield futures.popleft().result()
    while futures:
        yield futures.popleft().result()


@contextmanager
def _sigint_and_sigterm_blocked() -> Iterator[None]:
    """Block SIGINT and SIGTERM until the `with` block ends.

    A worker that starts meanwhile inherits the signal mask, so Ctrl-C cannot interrupt its imports.
    """
    if sys.platform == "win32":
        yield
        return
    old_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, old_mask)


def _start_worker(tournament: Tournament) -> None:
    """Initialise a worker: ignore Ctrl-C, which the parent handles, and exit if the parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        # The worker inherited blocked signals from its parent. Unblock them.
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    threading.Thread(target=_exit_when_parent_dies, daemon=True).start()
    _tournament_of_this_worker.append(tournament)


def _exit_when_parent_dies() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(game_number: int) -> GameResult:
    return _tournament_of_this_worker[0].play(game_number)
