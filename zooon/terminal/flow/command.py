"""Something that can be typed at a prompt, besides a move."""

from collections.abc import Awaitable, Callable
from typing import Generic, NamedTuple, TypeVar

from ...engine.core.message import Message

# Always a `Call`. That holds a session, which holds commands, so it cannot be named here.
Given = TypeVar("Given")


class Command(NamedTuple, Generic[Given]):
    usage: Message | str
    about: Message
    run: Callable[[Given], Awaitable[None]]
    button: Message | None = None
    # Whether first letters that it shares with another command mean the other.
    gives_way: bool = False
    # Whether it reads the rest of the line, if only to say better why it takes none.
    has_argument: bool = False
