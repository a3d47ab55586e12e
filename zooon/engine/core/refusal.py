"""The reason that a move is illegal.

Legality checks return a Refusal instead of raising. `parse` and `play` turn the Refusal into
an IllegalMove, and raise that.
"""

from typing import Generic, NamedTuple, TypeVar

from .errors import IllegalMove
from .message import Message

SomeCode = TypeVar("SomeCode", bound=str, covariant=True)


class Refusal(NamedTuple, Generic[SomeCode]):
    code: SomeCode
    reason: Message

    def error(self) -> IllegalMove:
        return IllegalMove(self.reason, self.code)
