"""Which puzzles have been solved, with or without help."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..engine.core.errors import ZooError
from .disk import append_line, reporting_file_errors, user_data_folder

# "helped" means that the player used a hint or viewed the solution.
ProgressStatus = Literal["helped", "solved"]


class Progress:
    """The player's progress, loaded from a file. Each change is appended to the file.

    Each line is `helped KEY` or `solved KEY`, where KEY is a `Puzzle.key`. Other lines are ignored.
    """

    def __init__(self) -> None:
        self._helped_keys: set[str] = set()
        self.solved_keys: set[str] = set()
        # The puzzles that were solved without help.
        self.unaided_keys: set[str] = set()
        # A missing or unreadable file counts as no progress.
        with suppress(OSError, ZooError):
            for line in _progress_file().read_text("utf-8", errors="replace").split("\n"):
                status, _, key = line.strip().partition(" ")
                self._update_sets(status, key)

    def save_status(self, status: ProgressStatus, key: str) -> None:
        """Save that a puzzle was solved, or that the player had help with it.

        A solved puzzle's status never changes. Raises ZooError if the file cannot be written.
        """
        if key in self.solved_keys or (status == "helped" and key in self._helped_keys):
            return
        self._update_sets(status, key)
        with reporting_file_errors(_progress_file()) as path:
            append_line(path, f"{status} {key}")

    def _update_sets(self, status: str, key: str) -> None:
        if status == "helped":
            self._helped_keys.add(key)
        elif status == "solved":
            self.solved_keys.add(key)
            if key not in self._helped_keys:
                self.unaided_keys.add(key)


def _progress_file() -> Path:
    return user_data_folder() / "puzzles.txt"
