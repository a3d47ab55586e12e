"""Saving a game as it is played."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from datetime import date
from pathlib import Path

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, paragraph
from ..engine.modes import challenge
from .disk import FilePath, clear_litter, file_errors, home, real_path
from .saved_games import POINTER, daily_name, saves_folder
from .saves import Record, read_record, write_record

LOCK_SECONDS = 5


class Autosave:
    """Writes one game to its file, and never over anything that it did not write or read."""

    def __init__(self, path: Path, seen: object = None) -> None:
        self.path = path
        self.problem: Message | None = None
        self._seen = seen
        self._has_pointer = False

    @classmethod
    def for_new(cls, record: Record, path: FilePath | None = None) -> "Autosave":
        if path is None:
            options = record.game.options
            name = f"{date.today().isoformat()}-{options.mode}-"
            name = daily_name(record.daily, challenge(options)) if record.daily else name
            return cls(saves_folder() / f"{name}{record.id}.json")
        with file_errors(path) as file:
            if _fingerprint(file):
                raise ZooError(
                    Message("it exists already. Choose another file, or use: zooon resume FILE")
                )
            return cls(file)

    @classmethod
    def resume(cls, path: FilePath) -> tuple[Record, "Autosave"]:
        with file_errors(path) as file:
            seen = _fingerprint(file)
        return read_record(file), cls(file, seen)

    def write(self, record: Record) -> Message | None:
        """Save, and return anything to tell the players. A run of failures is told once."""
        try:
            news = self._write(record)
        except ZooError as error:
            is_new, self.problem = self.problem is None, error.message
            warning = Message("The game cannot be saved, but play goes on.")
            return paragraph(warning, error.message) if is_new else None
        self.problem = None
        return news

    def _write(self, record: Record) -> Message | None:
        news = None
        with file_errors(self.path.parent) as folder:
            folder.mkdir(parents=True, exist_ok=True)
        # Nobody else can know a name that is still to be taken from the game's random id.
        is_unknown = self._seen is None and record.id in self.path.name
        with nullcontext() if is_unknown else _locked():
            if _fingerprint(self.path) not in (None, self._seen):
                record.id = os.urandom(4).hex()
                self.path = self.path.with_name(f"{self.path.stem[:60]}-{record.id}.json")
                self._has_pointer = False
                news = Message(
                    "Something else changed this game's save, so it goes on in {path}",
                    path=str(self.path),
                )
            write_record(self.path, record)
            self._seen = _fingerprint(self.path)
        if not self._has_pointer:
            self._leave_pointer(record)
            with suppress(ZooError):
                for folder in {real_path(self.path).parent, saves_folder(), home()}:
                    clear_litter(folder)
        return news

    def _leave_pointer(self, record: Record) -> None:
        self._has_pointer = True
        with suppress(OSError, ZooError):
            saves, path = saves_folder(), real_path(self.path)
            if path.parent != real_path(saves):
                saves.mkdir(parents=True, exist_ok=True)
                (saves / f"{record.id}{POINTER}").write_bytes(os.fsencode(path))


@contextmanager
def _locked() -> Iterator[None]:
    """Keep other zooon processes from saving. A save is worth more than its lock."""
    from filelock import FileLock  # Slow to import.

    with ExitStack() as held:
        with suppress(OSError, ZooError):
            held.enter_context(FileLock(home() / "saves.lock", timeout=LOCK_SECONDS))
        yield


def _fingerprint(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
