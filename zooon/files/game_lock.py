"""A lock that lets only one window (one zooon process) have a game open.

The operating system releases the file lock when the process ends.
"""

import hashlib
import sys
from contextlib import suppress
from io import FileIO

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from .disk import user_data_folder
from .saves import Record

# The `filelock` package is not used, because importing it would slow start-up by about 10%.
if sys.platform == "win32":
    import msvcrt

    def _lock_or_raise(file: FileIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock_or_raise(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


LOCK_FOLDER_NAME = "holds"
_ALREADY_LOCKED_ERRORS = (BlockingIOError, PermissionError)


class GameOpenElsewhere(ZooError):
    """Another window has the game open."""


class GameLock:
    """An exclusive lock on one game, needed to change or delete its save.

    Raises GameOpenElsewhere if another window has the lock. If locking is not possible, for example
    on a disk without lock support, the game is played unlocked.
    """

    def __init__(self, record: Record) -> None:
        self._lock_file: FileIO | None = None
        with suppress(OSError, ZooError):
            folder = user_data_folder() / LOCK_FOLDER_NAME
            folder.mkdir(parents=True, exist_ok=True)
            self._lock_file = FileIO(folder / _lock_file_name(record), "a")
        with suppress(OSError):
            try:
                if self._lock_file:
                    _lock_or_raise(self._lock_file)
            except _ALREADY_LOCKED_ERRORS:
                self.release()
                raise GameOpenElsewhere(
                    Message("This game is open in another window. Leave it there first.")
                ) from None

    def release(self) -> None:
        # The lock file is not deleted: another window may have opened it and be about to lock it.
        if self._lock_file:
            self._lock_file.close()


def _lock_file_name(record: Record) -> str:
    # Only the first attempt at a daily deal goes into the results, and later ones are practice.
    # Lock the first attempt by its deal, so that two windows cannot each start one. Any other game
    # is locked by its id.
    is_first_attempt = record.daily and not record.started_as_practice
    lock_key = f"{record.daily} {record.game.options.seed}" if is_first_attempt else str(record.id)
    return hashlib.sha256(lock_key.encode()).hexdigest()[:16]
