"""Finding the saved games."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from ..shell import zooon_command
from .disk import is_macos_metadata_file, real_path, user_data_folder, write_atomically
from .saves import Record, read_record, summary_of

# The suffix of a pointer: a file in the saves folder that holds the path of a save kept elsewhere.
POINTER_SUFFIX = ".elsewhere"


class SavedGame(NamedTuple):
    """A save that has been found, but not yet read."""

    path: Path
    saved_at: datetime
    # The pointer files that hold this path.
    pointers: list[Path]

    def read_without_history(self) -> Record | Message:
        """The saved game without its history, or the error message if it cannot be read."""
        try:
            return read_record(self.path, with_history=False)
        except ZooError as error:
            return error.message

    def is_file_safe_to_delete(self) -> bool:
        """Whether the file is safe to delete.

        A save outside the saves folder may have been overwritten by an unrelated file. So a file
        that was found through a pointer is safe to delete only if it can still be read as a save.
        """
        return not self.pointers or isinstance(self.read_without_history(), Record)


def saves_folder() -> Path:
    return user_data_folder() / "saves"


def is_in_saves_folder(path: Path) -> bool:
    """Whether the file is in the saves folder and named like a save. It then needs no pointer."""
    return _is_save_name(path.name) and real_path(path.parent) == real_path(saves_folder())


def _is_save_name(name: str) -> bool:
    return name.endswith(".json") and not is_macos_metadata_file(name)


def write_pointer_file(game_id: str, save_path: Path) -> None:
    saves_folder().mkdir(parents=True, exist_ok=True)
    write_atomically(
        saves_folder() / f"{game_id}{POINTER_SUFFIX}", os.fsencode(real_path(save_path))
    )


def daily_save_prefix(day: date, level: str | None) -> str:
    """The file name prefix for saves of this day's daily deal, at this solo level."""
    return f"{day.isoformat()}-daily-{level}-"


def saved_games() -> Iterator[SavedGame]:
    """Yield every save, newest first. No save file is read.

    There may be thousands of saves and a Path is slow to build, so paths stay strings until they
    are yielded.
    """
    timestamp_by_path: dict[str, float] = {}
    pointers_by_path: dict[str, list[Path]] = {}
    with suppress(OSError), os.scandir(saves_folder()) as entries:
        for entry in entries:
            with suppress(OSError, ValueError):
                if _is_save_name(entry.name) and entry.is_file():
                    timestamp_by_path[entry.path] = entry.stat().st_mtime
                elif entry.name.endswith(POINTER_SUFFIX) and not is_macos_metadata_file(entry.name):
                    path = os.fsdecode(Path(entry).read_bytes())
                    timestamp_by_path[path] = Path(path).stat().st_mtime
                    pointers_by_path.setdefault(path, []).append(Path(entry))
    for path in sorted(timestamp_by_path, key=timestamp_by_path.__getitem__, reverse=True):
        saved_at = datetime.fromtimestamp(timestamp_by_path[path]).astimezone()
        yield SavedGame(Path(path), saved_at, pointers_by_path.get(path, []))


def unfinished_save_paths() -> Iterator[Path]:
    """The unfinished saves, newest first. The result can include damaged saves."""
    return (saved.path for saved in saved_games() if not summary_of(saved.path).is_over)


def latest_finished_record() -> Record:
    """The most recent finished game whose save can be read."""
    for saved in saved_games():
        with suppress(ZooError):
            if summary_of(saved.path).is_over:
                return read_record(saved.path)
    problem = Message("There is no finished game yet. See: {command}")
    raise ZooError(problem.fill(command=zooon_command("games")))


def every_daily_save() -> list[Path]:
    """The saves of all the daily deals, newest first."""
    return [saved.path for saved in saved_games() if "-daily-" in saved.path.name]


def daily_saves(day: date, level: str) -> list[Path]:
    """The saves of every attempt at one daily deal, newest first."""
    return [
        path for path in every_daily_save() if path.name.startswith(daily_save_prefix(day, level))
    ]
