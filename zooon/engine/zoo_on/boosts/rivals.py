"""Shared code for the boosts that are played on a rival (an opponent)."""

from collections.abc import Iterable
from typing import ClassVar

from ...core.message import Counted, Message
from ...core.refusal import Refusal
from ..cards import Card
from ..moves import Player, PlayOnRival
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, BoostEvent


class RivalBoostEvent(BoostEvent):
    """An event for a boost that was played on a rival, whose seat is `other`."""

    other: int

    def victims(self, setup: Setup) -> tuple[int, ...]:
        return (self.other,)

    def played_sentence(self, card: Card, setup: Setup, reader: int | None) -> Message:
        """The log line that says who played `card` on whom, worded for the seat `reader`."""
        if reader == self.other:
            sentence = Message("{player} played {card} on you.")
        else:
            sentence = Message("{player} played {card} on {other}.")
        player, other = setup.players[self.seat], setup.players[self.other]
        return sentence.fill(player=player, card=card, other=other)


class RivalBoost(ActionBoost[PlayOnRival]):
    """A boost for which the player chooses a rival and nothing else."""

    is_attack = True
    move_class = PlayOnRival
    argument_specs = (ArgumentSpec("player", Message("On which player?")),)
    # How many cards the player and the rival must each hold, not counting the played boost.
    cards_needed_in_each_hand: ClassVar[int] = 0

    def candidates(self, state: State) -> Iterable[PlayOnRival]:
        return (PlayOnRival(self.card.name, Player(seat)) for seat in state.opponent_seats())

    def check(self, state: State, move: PlayOnRival) -> Verdict:
        return check_rival(state, move, self.cards_needed_in_each_hand)


def with_rival_name(sentence: Message, state: State, move: PlayOnRival) -> Message:
    return sentence.fill(player=state.setup.players[move.rival.seat])


def check_rival(state: State, move: PlayOnRival, cards_needed_in_each_hand: int) -> Verdict:
    """Refuse the move if it names no opponent, or if the player or rival has too few cards."""
    card = state.card(move.card)
    rival_seat = move.rival.seat
    rival_name = state.setup.players[rival_seat]
    if rival_seat not in state.opponent_seats():
        reason = Message("The {card} is played on an opponent, and {player} is not one.")
        return Refusal("not-an-opponent", reason.fill(card=card, player=rival_name))
    card_count_besides_boost = len(state.hand) - 1
    if card_count_besides_boost < cards_needed_in_each_hand:
        reason = Counted(
            "You need {count} card to give, besides the {card}.",
            "You need {count} cards to give, besides the {card}.",
            cards_needed_in_each_hand,
            card=card,
        )
        return Refusal("too-few-cards", reason)
    if len(state.hands[rival_seat]) < cards_needed_in_each_hand:
        reason = Counted(
            "{player} does not have {count} card to take.",
            "{player} does not have {count} cards to take.",
            cards_needed_in_each_hand,
            player=rival_name,
        )
        return Refusal("too-few-cards", reason)
    return None
