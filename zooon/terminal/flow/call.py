"""The context that is passed to a command when it runs."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ..input.decision import Decision
from .front import Back, Front
from .session import Session


class Call(NamedTuple):
    """One invocation of a command, with the front and the game that it was invoked in."""

    front: Front
    session: Session
    # The pending decision. None at a hand-over, where anybody may be at the keyboard.
    decision: Decision | None
    # The text typed after the command's name.
    argument: str = ""

    @property
    def view(self) -> AnyView:
        """What the caller may see: their own view, or at a hand-over an onlooker's."""
        return self.decision.view if self.decision else self.session.view(None)


async def go_back(call: Call) -> None:
    """Leave the current game, and return to the screen that opened it."""
    raise Back
