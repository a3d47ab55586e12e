"""Maintenance: another player loses a turn."""

from ...core.message import Message
from .. import cards
from ..moves import PlayOnRival
from ..state import Setup, State
from .rivals import RivalBoost, RivalBoostEvent, with_rival_name


class Closed(RivalBoostEvent, kind="closed"):
    """A rival's zoo was closed for maintenance, so that rival will lose a turn."""

    is_boost_named_in_sentence = True

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return self.played_sentence(cards.MAINTENANCE, setup, reader)


class Maintenance(RivalBoost):
    # The card is discarded later, when the rival skips the turn.
    stays_on_table = True

    def describe(self, state: State, move: PlayOnRival) -> Message:
        return with_rival_name(Message("Make {player} lose a turn."), state, move)

    def play(self, state: State, move: PlayOnRival) -> None:
        rival_seat = move.rival.seat
        skips_by_seat = list(state.turns_to_skip)
        skips_by_seat[rival_seat] += 1
        state.turns_to_skip = tuple(skips_by_seat)
        state.report(Closed, state.seat, rival_seat)


MAINTENANCE = Maintenance(
    cards.MAINTENANCE,
    text=Message("Another player loses their next turn. Go again."),
    brief=Message("rival waits, go again"),
    always_goes_again=True,
)
