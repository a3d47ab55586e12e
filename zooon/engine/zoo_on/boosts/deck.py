"""The Scout, which reorders the top of the deck, and the Ticket Booth, which turns up cards."""

from collections.abc import Iterable
from itertools import permutations
from typing import Self

from ...core.message import Counted, Message, series
from ...core.refusal import Refusal
from .. import market
from ..cards import Cards, action_card, names
from ..events import Revealing
from ..memory import Memory
from ..moves import FinishBoost, PlayBoost
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, BoostEvent, SecondStep

SCOUTED_CARD_COUNT = 5


class Order(FinishBoost, verb="order"):
    """The move that puts the scouted cards back on the deck. `cards` lists them top first."""

    cards: tuple[str, ...]

    @classmethod
    def of(cls, args: Iterable[object]) -> Self:
        return super().of([tuple(args)])


class Scouted(BoostEvent, Revealing, kind="scouted"):
    cards: tuple[str, ...] | None

    secret = ("cards",)

    def update_memory(self, memory: Memory) -> None:
        # If another player scouted, `cards` is None. Then `known_deck_top` stays as it is, since
        # looking at the cards does not change their order.
        if self.cards:
            memory.known_deck_top = list(self.cards)


class Ordered(BoostEvent, kind="ordered"):
    count: int
    cards: tuple[str, ...] | None

    secret = ("cards",)

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        player = setup.players[self.seat]
        if self.cards is None:
            return Counted(
                "{player} put the top card back.",
                "{player} put the top {count} cards in order.",
                self.count,
                player=player,
            )
        return Counted(
            "{player} put the top card back: {cards}.",
            "{player} put the top {count} cards in order: {cards}.",
            self.count,
            player=player,
            cards=series(setup.cards.card_by_name[name] for name in self.cards),
        )

    def update_memory(self, memory: Memory) -> None:
        # A seat that did not see the new order (`cards` is None) no longer knows the top cards.
        memory.known_deck_top = list(self.cards or ())


class OrderingStep(SecondStep[Order]):
    move_class = Order
    usage = Message("order CARD CARD ..., top first")
    argument_specs = (
        # The player picks the shown cards one at a time.
        ArgumentSpec(kind="shown", question=Message("Which card goes on top?")),
        *[ArgumentSpec(kind="shown", question=Message("Which card comes next?"))]
        * (SCOUTED_CARD_COUNT - 1),
    )
    picked_cards_go_in_one_field = True
    reminder = Message("First put the cards that you scouted in order.")

    def shown_cards(self, state: State) -> Cards:
        return state.deck[:SCOUTED_CARD_COUNT]

    def reveal(self, state: State, redacted_state: State) -> None:
        redacted_state.deck = self.shown_cards(state) + redacted_state.deck[SCOUTED_CARD_COUNT:]

    def candidates(self, state: State) -> Iterable[Order]:
        distinct_orders = dict.fromkeys(permutations(names(self.shown_cards(state))))
        return map(Order, distinct_orders)

    def check(self, state: State, move: Order) -> Verdict:
        scouted_names = names(self.shown_cards(state))
        if sorted(move.cards) == sorted(scouted_names):
            return None
        reason = Message(
            "Put exactly these cards in order: {cards}.", cards=" ".join(scouted_names)
        )
        return Refusal("not-offered", reason)

    def describe(self, state: State, move: Order) -> Message:
        return Message(
            "Put them back, top first: {cards}.", cards=series(map(state.card, move.cards))
        )

    def play(self, state: State, move: Order) -> None:
        state.deck = (*map(state.card, move.cards), *state.deck[len(move.cards) :])
        state.report(Ordered, state.seat, len(move.cards), move.cards)


class DeckBoost(ActionBoost[PlayBoost]):
    """A boost that takes no arguments and needs a card in the deck."""

    move_class = PlayBoost

    def candidates(self, state: State) -> Iterable[PlayBoost]:
        return [PlayBoost(self.card.name)]

    def check(self, state: State, move: PlayBoost) -> Verdict:
        if market.can_deal(state):
            return None
        reason = Message("The {card} needs a card in the deck, and none is left.", card=self.card)
        return Refusal("deck-empty", reason)


class Scout(DeckBoost):
    second_step = OrderingStep()

    def describe(self, state: State, move: PlayBoost) -> Message:
        return Message("Look at the top five cards of the deck, and put them in order.")

    def play(self, state: State, move: PlayBoost) -> None:
        market.rebuild_if_empty(state)
        state.report(Scouted, state.seat, names(state.deck[:SCOUTED_CARD_COUNT]))


class TicketBooth(DeckBoost):
    def describe(self, state: State, move: PlayBoost) -> Message:
        return Message("Turn up a new card on each marketplace pile.")

    def play(self, state: State, move: PlayBoost) -> None:
        for pile_index in range(state.setup.pile_count):
            market.turn_up(state, pile_index)


SCOUT = Scout(
    action_card("scout"),
    text=Message("See the top five cards of the deck and put them back in any order. Go again."),
    brief=Message("order the deck, go again"),
    always_goes_again=True,
)
TICKET_BOOTH = TicketBooth(
    action_card("ticket-booth"),
    text=Message("Turn up a new card on each marketplace pile. Go again."),
    brief=Message("new market, go again"),
    always_goes_again=True,
)
