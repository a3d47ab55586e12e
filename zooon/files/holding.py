"""A lock that lets only one window (one zooon process) have a game open.

It is an operating system file lock, so it is released automatically when the process ends.
"""

import hashlib
import sys
from contextlib import suppress
from io import FileIO

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from .disk import home
from .saves import Record

# The `filelock` package also locks files, but importing it would slow start-up by about 10%.
if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class HeldElsewhere(ZooError):
    """Another window has the game open."""


class Hold:
    """An exclusive lock on one game, needed to change or delete its save.

    Raises HeldElsewhere if another window has the lock. If locking is not possible, for example on
    a disk without lock support, the game is played unlocked.
    """

    def __init__(self, record: Record) -> None:
        self._file: FileIO | None = None
        with suppress(OSError, ZooError):
            folder = home() / "holds"
            folder.mkdir(parents=True, exist_ok=True)
            self._file = FileIO(folder / _lock_name(record), "a")
        with suppress(OSError):
            try:
                if self._file:
                    _lock(self._file)
            except (BlockingIOError, PermissionError):
                self.release()
                raise HeldElsewhere(
                    Message("This game is open in another window. Leave it there first.")
                ) from None

    def release(self) -> None:
        # The lock file is not deleted: another window may have opened it and be about to lock it.
        if self._file:
            self._file.close()


def _lock_name(record: Record) -> str:
    """The name of a game's lock file.

    All non-practice games of one daily deal share a lock, so only one of them can be open at once.
    """
    shares_lock = record.daily and not record.is_practice
    lock_key = f"{record.daily} {record.game.options.seed}" if shares_lock else str(record.id)
    return hashlib.sha256(lock_key.encode()).hexdigest()[:16]
