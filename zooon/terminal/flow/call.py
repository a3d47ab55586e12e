"""What a command is run with."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ..input.decision import Decision
from .front import Back, Front
from .session import Session


class Call(NamedTuple):
    front: Front
    session: Session
    # None at a hand-over.
    decision: Decision | None
    argument: str = ""

    @property
    def view(self) -> AnyView:
        return self.decision.view if self.decision else self.session.view(None)


async def go_back(call: Call) -> None:
    """For a command that leaves a game for wherever it was opened from."""
    raise Back
