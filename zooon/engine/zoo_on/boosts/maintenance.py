"""Maintenance: another player loses a turn."""

from ...core.message import Message
from .. import cards
from ..moves import PlayOnRival
from ..state import Setup, State
from .rivals import DoneToRival, RivalBoost, with_rival_name


class Closed(DoneToRival, kind="closed"):
    """A rival is "closed for maintenance": the seat `other` will skip a turn."""

    boost_is_named_in_sentence = True

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return self.played_sentence(cards.MAINTENANCE, setup, reader)


class Maintenance(RivalBoost):
    # The card is not discarded until the rival has skipped a turn. Until then, the only record of
    # the card is the rival's count in `state.skips`.
    stays_on_table = True

    def describe(self, state: State, move: PlayOnRival) -> Message:
        return with_rival_name(Message("Make {player} lose a turn."), state, move)

    def play(self, state: State, move: PlayOnRival) -> None:
        rival = move.rival.seat
        skips = list(state.skips)
        skips[rival] += 1
        state.skips = tuple(skips)
        state.report(Closed, state.seat, rival)


MAINTENANCE = Maintenance(
    cards.MAINTENANCE,
    Message("Another player loses their next turn. Go again."),
    Message("rival waits, go again"),
    always_goes_again=True,
)
