"""Why a move may not be played. Checks return this, and only `parse` and `play` raise."""

from typing import Generic, NamedTuple, TypeVar

from .errors import IllegalMove
from .message import Message

Code = TypeVar("Code", bound=str, covariant=True)


class Refusal(NamedTuple, Generic[Code]):
    code: Code
    reason: Message

    def error(self) -> IllegalMove:
        return IllegalMove(self.reason, self.code)
