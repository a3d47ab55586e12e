"""The exceptions raised for bad input."""

from collections.abc import Sequence

from .message import Message, paragraph
from .move import Move


class ZooError(Exception):
    """An error caused by bad input. The operation that raised the error has changed nothing.

    The text is `message`, followed by any `advice`. `str(error)` is the text in English, and
    `error.message` is its translatable form.
    """

    def __init__(self, message: Message | str = "", *advice: Message | None) -> None:
        self.message = paragraph(message, *advice)
        super().__init__(str(self.message))


class IllegalMove(ZooError):
    """The move is well formed, but the rules forbid it.

    `code` identifies the rule that forbids the move, such as "lives-alone".
    """

    def __init__(self, message: Message | str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class UnknownMove(ZooError):
    """The given text cannot be understood as a move."""


class AmbiguousMove(UnknownMove):
    """The given text is an abbreviation that matches several legal moves. `moves` lists them."""

    def __init__(self, message: Message | str, moves: Sequence[Move] = ()) -> None:
        super().__init__(message)
        self.moves = list(moves)
