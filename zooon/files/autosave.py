"""Saving the game that this window has open, and adding its line to the results.

A window is one running zooon. Its `Hold` on the game keeps other windows from changing it.
"""

from contextlib import suppress
from datetime import date
from pathlib import Path

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, paragraph
from ..engine.modes import solo_difficulty
from ..shell import own_command
from .disk import FilePath, file_errors, home, real_path, remove_old_scratch_files
from .holding import Hold
from .results import add_result
from .saved_games import daily_name, is_in_saves_folder, leave_pointer, saves_folder
from .saves import Record, checksum_of, read_record, write_record
from .seen_deals import note_as_seen

# A file's inode, time and size, which tell cheaply that nothing has touched it.
Stamp = tuple[int, int, int]


class Autosave:
    """Writes one game to its file. The results only ever hear of what has been saved."""

    def __init__(self, path: Path, hold: Hold | None) -> None:
        """`hold` is None for a game that was finished already, which is never written."""
        self.path = path
        self._hold = hold
        # Why the latest write failed, and why the latest result could not be added.
        self.problem: Message | None = None
        self.result_problem: Message | None = None
        # Whether the list of saved games has this one.
        self.is_listed = False
        # The checksum of each save that this window has read or written. It writes over no other.
        self._own_checksums: set[str] = set()
        self._note_as_own()
        self._is_deal_noted = False
        self._has_tidied = False
        # How far the game had come when its last result was added, and whether it has moved since.
        self._milestone: tuple[bool, int] | None = None
        self._is_result_stale = True

    @classmethod
    def for_new(cls, record: Record, path: FilePath | None = None) -> "Autosave":
        """Hold a new game, to be saved in the saves folder or at a path that is not yet taken."""
        if path is None:
            options = record.game.options
            if record.daily:
                prefix = daily_name(record.daily, solo_difficulty(options))
            else:
                prefix = f"{date.today().isoformat()}-{options.mode}-"
            return cls(saves_folder() / f"{prefix}{record.id}.json", Hold(record))
        with file_errors(path) as file:
            if _stamp_of(file):
                taken = Message("it exists already. Choose another file, or use: {command} FILE")
                raise ZooError(taken.fill(command=own_command("resume")))
        return cls(file, Hold(record))

    @classmethod
    def resume(cls, path: FilePath) -> tuple[Record, "Autosave"]:
        """Hold a saved game and read it. Raises HeldElsewhere if another window has it."""
        preview = read_record(path, with_past=False)
        hold = None if preview.game.is_over else Hold(preview)
        with file_errors(path) as file:
            autosave = cls(file, hold)
        try:
            # It is read again, since it may have moved on before it was held.
            return read_record(path), autosave
        except ZooError:
            autosave._release()
            raise

    def write(self, record: Record) -> Message | None:
        """Save, and return anything to tell the players. A run of failures is told once."""
        self._note_deal(record)
        try:
            self._write(record)
        except ZooError as error:
            is_new = self.problem is None
            self.problem = error.message
            warning = Message("The game cannot be saved, but play goes on.")
            return paragraph(warning, error.message) if is_new else None
        self.problem = None
        self._is_result_stale = True
        if self._milestone != _milestone_of(record):
            self._add_result(record)
        return None

    def close(self, record: Record) -> None:
        """Make good whatever is missing from the disk, and let other windows have the game."""
        if self._hold is None:
            return
        is_disturbed = _stamp_of(self.path) != self._stamp and not record.game.is_over
        if self.problem or is_disturbed:
            self.write(record)
        if self._is_result_stale and not self.problem:
            self._add_result(record)
        self._release()

    def _release(self) -> None:
        if self._hold:
            self._hold.release()
        self._hold = None

    def _write(self, record: Record) -> None:
        with file_errors(self.path.parent) as folder:
            folder.mkdir(parents=True, exist_ok=True)
        if not self.is_listed:
            # The pointer comes first, so that no kill can leave a save that cannot be found.
            with suppress(OSError, ZooError):
                if not is_in_saves_folder(self.path):
                    leave_pointer(record.id, self.path)
                self.is_listed = True
        has_been_touched = _stamp_of(self.path) not in (None, self._stamp)
        if has_been_touched:
            with file_errors(self.path) as file:
                if file.stat().st_size and checksum_of(file) not in self._own_checksums:
                    raise ZooError(Message("something else has been written there since."))
        write_record(self.path, record)
        self._note_as_own()
        if not self._has_tidied:
            self._has_tidied = True
            with suppress(ZooError):
                for folder in {real_path(self.path).parent, saves_folder(), home()}:
                    remove_old_scratch_files(folder)

    def _note_as_own(self) -> None:
        """Remember the file as it is now, so that it may be written over later."""
        self._stamp = _stamp_of(self.path)
        with suppress(OSError, ZooError):
            if checksum := checksum_of(self.path):
                self._own_checksums.add(checksum)

    def _note_deal(self, record: Record) -> None:
        if record.has_begun and not self._is_deal_noted:
            with suppress(OSError, ZooError):
                note_as_seen(record)
                self._is_deal_noted = True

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
            self._milestone = _milestone_of(record)


def _milestone_of(record: Record) -> tuple[bool, int]:
    """Whether the game is over, and how many have resigned. A change in either adds a result."""
    return record.game.is_over, len(record.game.state.resigned)


def _stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
