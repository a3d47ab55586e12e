"""Commands: what can be typed at a prompt, other than moves."""

from collections.abc import Awaitable, Callable
from typing import Generic, NamedTuple, TypeVar

from ...engine.core.message import Message

# The argument of a command's `run`. Its type is always `CommandCall`, from call.py. A type variable
# avoids a circular import: call.py imports session.py, which imports this module.
CallT = TypeVar("CallT")


class Command(NamedTuple, Generic[CallT]):
    usage: Message | str
    about: Message
    run: Callable[[CallT], Awaitable[None]]
    # The label of the command's button, if it has one.
    button: Message | None = None
    # If an abbreviation fits both this command and another one, the other command wins.
    has_low_prefix_priority: bool = False
    # If true, any text after the command's name is passed to `run`, which may use or refuse it.
    # If false, text after the name causes a standard error message.
    has_argument: bool = False
