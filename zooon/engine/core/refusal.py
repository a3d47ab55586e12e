"""The reason that a move is illegal.

Legality checks return a Refusal. Only parsing and playing raise it, as an IllegalMove.
"""

from typing import Generic, NamedTuple, TypeVar

from .errors import IllegalMove
from .message import Message

# A code is a short identifier of the broken rule, such as "lives-alone".
SomeCode = TypeVar("SomeCode", bound=str, covariant=True)


class Refusal(NamedTuple, Generic[SomeCode]):
    code: SomeCode
    reason: Message

    def error(self) -> IllegalMove:
        return IllegalMove(self.reason, self.code)
