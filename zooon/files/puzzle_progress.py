"""Which puzzles have been solved, with or without help. This is separate from game results."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..engine.core.errors import ZooError
from .disk import append_line, file_errors, home

# "helped" means that the player used a hint or viewed the solution.
ProgressStatus = Literal["helped", "solved"]


class Progress:
    """Puzzle progress by `Puzzle.key`, loaded from a file. Each change is appended to the file.

    Each line of the file is `helped KEY` or `solved KEY`. Other lines are ignored.
    """

    def __init__(self) -> None:
        self._helped: set[str] = set()
        self.solved: set[str] = set()
        # The puzzles that were solved without first using a hint or viewing the solution.
        self.unaided: set[str] = set()
        with suppress(OSError, ZooError):
            for line in _file().read_text("utf-8", errors="replace").split("\n"):
                status, _, key = line.strip().partition(" ")
                self._apply(status, key)

    def note(self, status: ProgressStatus, key: str) -> None:
        """Record that a puzzle was solved, or help was used. A failed write raises ZooError."""
        if key in self.solved or (status == "helped" and key in self._helped):
            return
        self._apply(status, key)
        with file_errors(_file()) as path:
            append_line(path, f"{status} {key}")

    def _apply(self, status: str, key: str) -> None:
        if status == "helped":
            self._helped.add(key)
        elif status == "solved":
            self.solved.add(key)
            if key not in self._helped:
                self.unaided.add(key)


def _file() -> Path:
    return home() / "puzzles.txt"
