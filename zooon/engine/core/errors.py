"""Every error that input can cause."""

from collections.abc import Sequence

from .message import Message, paragraph
from .move import Move


class ZooError(Exception):
    """An error caused by bad input. Its message names the cause, and nothing has changed.

    `str()` gives English, and `message` can be translated.
    """

    def __init__(self, message: Message | str = "", *advice: Message | None) -> None:
        self.message = paragraph(message, *advice)
        super().__init__(str(self.message))


class IllegalMove(ZooError):
    """A well-formed move that the rules forbid. `code` names the rule."""

    def __init__(self, message: Message | str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class UnknownMove(ZooError):
    """Text that is not a move."""


class AmbiguousMove(UnknownMove):
    """A shortened move with several legal completions, which are in `moves`."""

    def __init__(self, message: Message | str, moves: Sequence[Move] = ()) -> None:
        super().__init__(message)
        self.moves = list(moves)
