"""What a command is run with."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ..input.decision import Decision
from .front import Back, Front
from .session import Session


class Call(NamedTuple):
    """One use of a command: where it was asked for, and the rest of its line."""

    front: Front
    session: Session
    # There is no decision at a hand-over, where anybody may be at the keyboard.
    decision: Decision | None
    argument: str = ""

    @property
    def view(self) -> AnyView:
        """What the caller may see: their own view, or at a hand-over an onlooker's."""
        return self.decision.view if self.decision else self.session.view(None)


async def go_back(call: Call) -> None:
    """Leave a game for wherever it was opened from."""
    raise Back
