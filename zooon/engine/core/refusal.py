"""Why a move may not be played. Checks return this, and only `parse` and `play` raise."""

from typing import Generic, NamedTuple, TypeVar

from .errors import IllegalMove
from .message import Message

SomeCode = TypeVar("SomeCode", bound=str, covariant=True)


class Refusal(NamedTuple, Generic[SomeCode]):
    code: SomeCode
    reason: Message

    def error(self) -> IllegalMove:
        return IllegalMove(self.reason, self.code)
