"""Playing a tournament on several processes, none of which outlives it."""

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
MOST_ON_WINDOWS = 61
# This many games wait for each worker, so that none is idle and memory stays flat.
QUEUED_PER_JOB = 4
# A worker is sent its tournament once, so that what it caches about the cards stays useful.
_workers_tournament: list[Tournament] = []


@contextmanager
def playing(tournament: Tournament, games: int, jobs: int) -> Iterator[Iterator[GameResult]]:
    """Play the games on up to `jobs` processes, and give their results in order."""
    if min(games, jobs) == 1:
        yield map(tournament.play, range(games))
        return
    pool = ProcessPoolExecutor(
        workers(games, jobs), initializer=_start_worker, initargs=(tournament,)
    )
    # SIGTERM would skip the clean-up below. The exit status is the one that a shell would give.
    old_handler = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield _results(pool, games, jobs)
        pool.shutdown()
    except BrokenExecutor:
        raise ZooError(Message("A worker process was stopped, so there is no result.")) from None
    finally:
        # After an error or a signal, nobody waits for the games that are under way.
        with _uninterrupted():
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()
        signal.signal(signal.SIGTERM, old_handler)


def workers(games: int, jobs: int) -> int:
    """How many processes to start."""
    return min(games, jobs, MOST_ON_WINDOWS if sys.platform == "win32" else jobs)


def _results(pool: ProcessPoolExecutor, games: int, jobs: int) -> Iterator[GameResult]:
    waiting: deque[Future[GameResult]] = deque()
    for number in range(games):
        with _uninterrupted():
            waiting.append(pool.submit(_play, number))
        if len(waiting) > QUEUED_PER_JOB * jobs:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back SIGINT and SIGTERM. A worker started meanwhile does too, even while it imports."""
    if sys.platform == "win32":
        yield
        return
    old_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, old_mask)


def _start_worker(tournament: Tournament) -> None:
    """Run first in each worker, which leaves Ctrl-C to its parent and ends when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _workers_tournament.append(tournament)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(number: int) -> GameResult:
    return _workers_tournament[0].play(number)
