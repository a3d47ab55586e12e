"""Every error that input can cause."""

from collections.abc import Sequence
from typing import Any


class ZooError(Exception):
    """Bad input. The message names the cause, and nothing has changed."""


class IllegalMove(ZooError):
    """A well-formed move that the rules forbid. `code` names the rule."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class UnknownMove(ZooError):
    """Text that is not a move."""


class AmbiguousMove(UnknownMove):
    """A shortened move with several legal completions, which are in `moves`."""

    def __init__(self, message: str, moves: Sequence[Any] = ()) -> None:
        super().__init__(message)
        self.moves = list(moves)
