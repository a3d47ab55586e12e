"""Where games are saved as they are played, and finding them again."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..engine.core.errors import ZooError
from .disk import FilePath, home, locked, naming
from .saves import Record, is_finished, read_record, write_record

# A file in the saves folder that holds the path of a save kept elsewhere.
_POINTER = ".elsewhere"


class Autosave:
    """Writes one game to its file, and never over anything that it did not write or read."""

    def __init__(self, path: Path, seen: object = None) -> None:
        self.path = path
        self.problem: str | None = None
        self._seen = seen
        self._has_pointer = False

    @classmethod
    def for_new(cls, record: Record, path: FilePath | None = None) -> "Autosave":
        if path is None:
            name = f"{time.strftime('%Y-%m-%d')}-{record.game.options.mode}-{record.id}.json"
            return cls(home() / "saves" / name)
        with naming(path) as file:
            if _fingerprint(file):
                raise ZooError("it exists already. Choose another file, or use: zooon resume FILE")
            return cls(file)

    @classmethod
    def resume(cls, path: FilePath) -> tuple[Record, "Autosave"]:
        with naming(path) as file:
            seen = _fingerprint(file)
        return read_record(file), cls(file, seen)

    def write(self, record: Record) -> str | None:
        """Save, and return anything to tell the players. A run of failures is told once."""
        try:
            news = self._write(record)
        except ZooError as error:
            is_new, self.problem = self.problem is None, str(error)
            return f"The game cannot be saved, but play goes on. {error}" if is_new else None
        self.problem = None
        return news

    def _write(self, record: Record) -> str | None:
        news = None
        with naming(self.path.parent) as folder:
            folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            if _fingerprint(self.path) not in (None, self._seen):
                record.id = os.urandom(4).hex()
                self.path = self.path.with_name(f"{self.path.stem[:60]}-{record.id}.json")
                self._has_pointer = False
                news = f"Something else changed this game's save, so it goes on in {self.path}"
            write_record(self.path, record)
            self._seen = _fingerprint(self.path)
        if not self._has_pointer:
            self._leave_pointer(record)
        return news

    def _leave_pointer(self, record: Record) -> None:
        self._has_pointer, saves = True, home() / "saves"
        with suppress(OSError):
            if self.path.resolve().parent != saves.resolve():
                saves.mkdir(parents=True, exist_ok=True)
                (saves / f"{record.id}{_POINTER}").write_bytes(os.fsencode(self.path.resolve()))


def _fingerprint(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def unfinished() -> Iterator[Path]:
    """The saves that are not known to be finished, latest first. Some may be damaged."""
    changed: dict[Path, float] = {}
    with suppress(OSError):
        for file in (home() / "saves").iterdir():
            with suppress(OSError, ValueError):
                if file.suffix == _POINTER:
                    file = Path(os.fsdecode(file.read_bytes()))
                elif file.suffix != ".json":
                    continue
                changed[file] = file.stat().st_mtime
    for file in sorted(changed, key=changed.__getitem__, reverse=True):
        with suppress(ZooError):
            if not is_finished(file):
                yield file
