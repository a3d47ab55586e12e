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

# Python can wait for no more processes there.
MOST_ON_WINDOWS = 61
# A worker is sent its tournament once, so that what it caches about the cards stays useful.
_joined: list[Tournament] = []


@contextmanager
def playing(tournament: Tournament, games: int, jobs: int) -> Iterator[Iterator[GameResult]]:
    """The outcomes, in order."""
    if min(games, jobs) == 1:
        yield map(tournament.play, range(games))
        return
    pool = ProcessPoolExecutor(workers(games, jobs), initializer=_join, initargs=(tournament,))
    usual = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield _outcomes(pool, games, jobs)
        pool.shutdown()
    except BrokenExecutor:
        raise ZooError(Message("A worker process was stopped, so there is no result.")) from None
    finally:
        # After an error or a signal, nobody waits for the games that are under way.
        with _uninterrupted():
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()
        signal.signal(signal.SIGTERM, usual)


def workers(games: int, jobs: int) -> int:
    return min(games, jobs, MOST_ON_WINDOWS if sys.platform == "win32" else jobs)


def _outcomes(pool: ProcessPoolExecutor, games: int, jobs: int) -> Iterator[GameResult]:
    waiting: deque[Future[GameResult]] = deque()
    for number in range(games):
        with _uninterrupted():
            waiting.append(pool.submit(_play, number))
        if len(waiting) > 4 * jobs:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Signals wait. A worker that is started meanwhile is deaf to them, even while it imports."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _join(tournament: Tournament) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _joined.append(tournament)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(number: int) -> GameResult:
    return _joined[0].play(number)
