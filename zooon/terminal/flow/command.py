"""Commands: what can be typed at a prompt, other than moves."""

from collections.abc import Awaitable, Callable
from typing import Generic, NamedTuple, TypeVar

from ...engine.core.message import Message

# CallT is always `CommandCall`. Importing that here would be circular: call.py imports session.py,
# which imports this module.
CallT = TypeVar("CallT")


class Command(NamedTuple, Generic[CallT]):
    usage: Message | str
    about: Message
    run: Callable[[CallT], Awaitable[None]]
    # The label of the command's button, if it has one.
    button: Message | None = None
    # If a typed prefix matches both this command and one without this flag, the other
    # command is chosen.
    loses_prefix_ties: bool = False
    # Whether text may follow the command's name. Some commands set this flag only so that `run` can
    # reject the text with a specific error message.
    has_argument: bool = False
