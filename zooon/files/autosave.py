"""Saves the current game after each move, and adds a line about the game to the results file.

The results file can have several lines for one game. A line is added after the first human move,
after a resignation, and when the game ends. Quitting adds one too, so that the results match the
latest save.

A `GameLock` stops other zooon processes from changing the save.
"""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, paragraph
from ..engine.modes import solo_difficulty
from ..shell import zooon_command
from .disk import (
    FilePath,
    real_path,
    remove_old_scratch_files,
    reporting_file_errors,
    user_data_folder,
)
from .game_lock import GameLock
from .results import add_result
from .saved_games import daily_save_prefix, is_in_saves_folder, saves_folder, write_pointer_file
from .saves import Record, checksum_of, read_record, write_record
from .seen_deals import add_to_seen_deals

# A file's inode, modification time and size: a cheap way to detect that it has changed.
Stamp = tuple[int, int, int]


class _GameStatus(NamedTuple):
    """When either field changes, the game needs a new line in the results file."""

    is_over: bool
    resigned_count: int


class Autosave:
    """Writes one game to its save file. A result is recorded only after a successful save."""

    def __init__(self, path: Path, lock: GameLock | None) -> None:
        """`lock` is None for a game that was already over, since its save needs no more writes."""
        self.path = path
        self._lock = lock
        # Why the latest attempt to save failed, or None if it succeeded.
        self.save_problem: Message | None = None
        # Why the latest attempt to add a result failed, or None if it succeeded.
        self.result_problem: Message | None = None
        # Whether `saved_games` can find the save. A save outside the saves folder is found through
        # a pointer file, which holds the save's path.
        self.is_listed_in_saved_games = False
        # The checksums of the saves that this process has read or written. A file with any other
        # checksum was written by another process, and is never overwritten.
        self._known_checksums: set[str] = set()
        self._remember_file()
        self._is_deal_marked_as_seen = False
        self._has_removed_scratch_files = False
        # None until this process adds a line to the results file.
        self._status_at_last_result: _GameStatus | None = None
        # Whether the results file may lack a line for the latest save.
        self._is_result_stale = True

    @classmethod
    def for_new_game(cls, record: Record, path: FilePath | None = None) -> "Autosave":
        """Lock a new game, and choose its save file.

        If `path` is given, it must not exist yet. Otherwise the game is saved in the saves folder.
        """
        if path is None:
            options = record.game.options
            if record.daily:
                prefix = daily_save_prefix(record.daily, solo_difficulty(options))
            else:
                prefix = f"{date.today().isoformat()}-{options.mode}-"
            return cls(saves_folder() / f"{prefix}{record.id}.json", GameLock(record))
        with reporting_file_errors(path) as file:
            file_exists = _stamp_of(file) is not None
            if file_exists:
                already_exists = Message(
                    "it exists already. Choose another file, or use: {command} FILE"
                )
                raise ZooError(already_exists.fill(command=zooon_command("resume")))
        return cls(file, GameLock(record))

    @classmethod
    def resume(cls, path: FilePath) -> tuple[Record, "Autosave"]:
        """Lock a saved game and read it. Raises GameOpenElsewhere if another process holds it."""
        record_without_history = read_record(path, with_history=False)
        lock = None if record_without_history.game.is_over else GameLock(record_without_history)
        with reporting_file_errors(path) as file:
            autosave = cls(file, lock)
        try:
            # Read the save again: another process might have saved a move before we took the lock.
            return read_record(path), autosave
        except ZooError:
            autosave._release_lock()
            raise

    def write(self, record: Record) -> Message | None:
        """Save the game. If that fails, return a warning, unless the previous save also failed."""
        self._mark_deal_as_seen(record)
        try:
            self._write_or_raise(record)
        except ZooError as error:
            is_first_failure = self.save_problem is None
            self.save_problem = error.message
            warning = Message("The game cannot be saved, but play goes on.")
            return paragraph(warning, error.message) if is_first_failure else None
        self.save_problem = None
        self._is_result_stale = True
        if self._status_at_last_result != _game_status_of(record):
            self._add_result(record)
        return None

    def close(self, record: Record) -> None:
        """Write the save and the result if they are missing or stale, and release the lock."""
        if self._lock is None:
            return
        has_file_changed = _stamp_of(self.path) != self._known_stamp
        if self.save_problem or (has_file_changed and not record.game.is_over):
            self.write(record)
        if self._is_result_stale and not self.save_problem:
            self._add_result(record)
        self._release_lock()

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def _write_or_raise(self, record: Record) -> None:
        with reporting_file_errors(self.path.parent) as folder:
            folder.mkdir(parents=True, exist_ok=True)
        if not self.is_listed_in_saved_games:
            # Write the pointer before the save. In the other order, a process killed between the
            # two writes would leave a save that `saved_games` cannot find.
            with suppress(OSError, ZooError):
                if not is_in_saves_folder(self.path):
                    write_pointer_file(record.id, self.path)
                self.is_listed_in_saved_games = True
        has_file_changed = _stamp_of(self.path) not in (None, self._known_stamp)
        if has_file_changed:
            with reporting_file_errors(self.path) as file:
                is_empty = file.stat().st_size == 0
                if not is_empty and checksum_of(file) not in self._known_checksums:
                    raise ZooError(Message("something else has been written there since."))
        write_record(self.path, record)
        self._remember_file()
        if not self._has_removed_scratch_files:
            self._has_removed_scratch_files = True
            with suppress(ZooError):
                for folder in {real_path(self.path).parent, saves_folder(), user_data_folder()}:
                    remove_old_scratch_files(folder)

    def _remember_file(self) -> None:
        """Store the file's current stamp and checksum, so that this process may overwrite it."""
        self._known_stamp = _stamp_of(self.path)
        with suppress(OSError, ZooError):
            if checksum := checksum_of(self.path):
                self._known_checksums.add(checksum)

    def _mark_deal_as_seen(self, record: Record) -> None:
        """Once the game has begun, remember that its players have seen its starting position."""
        if record.has_begun and not self._is_deal_marked_as_seen:
            with suppress(OSError, ZooError):
                add_to_seen_deals(record)
                self._is_deal_marked_as_seen = True

    def _add_result(self, record: Record) -> None:
        if not record.has_begun:
            return
        try:
            add_result(self.path)
        except ZooError as error:
            self.result_problem = error.message
        else:
            self.result_problem = None
            self._is_result_stale = False
            self._status_at_last_result = _game_status_of(record)


def _game_status_of(record: Record) -> _GameStatus:
    return _GameStatus(record.game.is_over, len(record.game.state.resigned))


def _stamp_of(path: Path) -> Stamp | None:
    """The file's stamp, or None if the file is missing or inaccessible."""
    try:
        stat = path.stat()
    except (OSError, ValueError):
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size
