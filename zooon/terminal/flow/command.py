"""Something that can be typed at a prompt, besides a move."""

from collections.abc import Awaitable, Callable
from typing import Generic, NamedTuple, TypeVar

from ...engine.core.message import Message

# This is always `Call`, which cannot be imported here: it holds a session, which holds commands.
CallT = TypeVar("CallT")


class Command(NamedTuple, Generic[CallT]):
    usage: Message | str
    about: Message
    run: Callable[[CallT], Awaitable[None]]
    # The label of the command's button, if it has one.
    button: Message | None = None
    # If set, a prefix that this command shares with another means the other.
    gives_way: bool = False
    # If set, `run` gets the rest of the line, even if only to explain why it takes none.
    has_argument: bool = False
