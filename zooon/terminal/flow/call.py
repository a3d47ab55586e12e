"""The context that a command receives when a player runs it during a game."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ..input.decision import Decision
from .front import Back, Front
from .session import Session


class CommandCall(NamedTuple):
    """One invocation of a command, with the front and the session in which it runs."""

    front: Front
    session: Session
    # The pending decision. None while the keyboard is being handed to the next player.
    decision: Decision | None
    # The text typed after the command's name.
    argument: str = ""

    @property
    def view(self) -> AnyView:
        """The deciding player's view, or an onlooker's view if no decision is pending."""
        return self.decision.view if self.decision else self.session.view(seat=None)


async def go_back(call: CommandCall) -> None:
    """Leave the current game, and return to the screen that opened it."""
    raise Back
