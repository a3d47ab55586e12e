"""Which puzzles have been solved, and which of them with no help. It is no part of the records."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..engine.core.errors import ZooError
from .disk import append_line, file_errors, home

ProgressMark = Literal["helped", "solved"]


class Progress:
    """The keys of the puzzles that have been solved, read from a file and kept up to date in it.

    Each line of the file is `helped` or `solved`, and a puzzle's key. Any other is passed over.
    """

    def __init__(self) -> None:
        self._helped: set[str] = set()
        self.solved: set[str] = set()
        # The puzzles that were solved before any hint, or any look at the solution.
        self.unaided: set[str] = set()
        with suppress(OSError, ZooError):
            for line in _file().read_text("utf-8", errors="replace").split("\n"):
                deed, _, key = line.strip().partition(" ")
                self._apply(deed, key)

    def note(self, deed: ProgressMark, key: str) -> None:
        """Note that a puzzle was helped with or solved. Raises ZooError if that cannot be kept."""
        if key in self.solved or (deed == "helped" and key in self._helped):
            return
        self._apply(deed, key)
        with file_errors(_file()) as path:
            append_line(path, f"{deed} {key}")

    def _apply(self, deed: str, key: str) -> None:
        if deed == "helped":
            self._helped.add(key)
        elif deed == "solved":
            self.solved.add(key)
            if key not in self._helped:
                self.unaided.add(key)


def _file() -> Path:
    return home() / "puzzles.txt"
