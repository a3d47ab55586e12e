"""The exceptions raised for bad input."""

from collections.abc import Sequence

from .message import Message, paragraph
from .move import Move


class ZooError(Exception):
    """An error caused by bad input. The operation that raised it has changed nothing.

    `str(error)` describes the cause in English. `error.message` is the translatable form.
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
    """An abbreviated move that matches several legal moves. `moves` lists the matches."""

    def __init__(self, message: Message | str, moves: Sequence[Move] = ()) -> None:
        super().__init__(message)
        self.moves = list(moves)
