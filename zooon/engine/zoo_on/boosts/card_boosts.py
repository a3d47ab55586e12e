"""The boosts that work on the deck, on hands and on turns."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, ClassVar

from ...core.errors import IllegalMove
from ...core.text import counted
from .. import market
from ..cards import Card, Cards, by_name, names, without
from ..places import Seat
from ..state import SCOUTED, State
from .boost import Args, Argument, Boost


@dataclass(frozen=True)
class DeckBoost(Boost):
    def objection(self, state: State, card: Card, *args: Any) -> IllegalMove | None:
        if market.can_deal(state):
            return None
        return IllegalMove(f"The {card} needs a card in the deck, and none is left.", "deck-empty")


class Scout(DeckBoost):
    def play(self, state: State, card: Card, *args: Any) -> None:
        market.rebuild_if_empty(state)
        state.phase = "scout"
        state.confide("scouted", (state.seat,), {"cards": names(state.deck[:SCOUTED])})


def put_back(state: State, order: Args) -> None:
    """The second half of a Scout."""
    cards = tuple(state.setup.cards.named[name] for name in order)
    state.deck = cards + state.deck[len(cards) :]
    state.confide("ordered", (state.seat,), {"cards": list(order)}, count=len(order))


class TicketBooth(DeckBoost):
    def play(self, state: State, card: Card, *args: Any) -> None:
        for pile in range(state.setup.piles):
            market.turn_up(state, pile)


@dataclass(frozen=True)
class PlayerBoost(Boost):
    arguments: ClassVar[tuple[Argument, ...]] = ("seat",)
    # How many cards each of the two players must have, the boost aside.
    cards_needed: ClassVar[int] = 0

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        return [(Seat(seat),) for seat in state.opponents()]

    def objection(self, state: State, card: Card, *args: Any) -> IllegalMove | None:
        other = args[0].index
        name, needed = state.setup.players[other], counted(self.cards_needed, "card")
        if other not in state.opponents():
            text = f"The {card} is played on an opponent, and {name} is not one."
            return IllegalMove(text, "not-an-opponent")
        if len(state.hand) - 1 < self.cards_needed:
            return IllegalMove(f"You need {needed} to give, besides the {card}.", "too-few-cards")
        if len(state.hands[other]) < self.cards_needed:
            return IllegalMove(f"{name} does not have {needed} to take.", "too-few-cards")
        return None


class Maintenance(PlayerBoost):
    stays = True

    def play(self, state: State, card: Card, *args: Seat) -> None:
        other = args[0].index
        state.skips = tuple(n + (seat == other) for seat, n in enumerate(state.skips))
        state.tell("closed", other=other)


class Visitor(PlayerBoost):
    cards_needed = 1

    def play(self, state: State, card: Card, *args: Seat) -> None:
        other = args[0].index
        state.phase, state.visited = "visitor", other
        hand = names(by_name(state.hands[other]))
        state.confide("visited", (state.seat, other), {"hand": hand}, other=other)


def trade(state: State, take: str, give: str) -> None:
    """The second half of a Visitor."""
    other, state.visited, named = state.visited, None, state.setup.cards.named
    assert other is not None
    _exchange(state, other, (named[give],), (named[take],))


class ShadyDeal(PlayerBoost):
    arguments = ("seat", "card", "card")
    pair = True
    cards_needed = 2

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        gifts = dict.fromkeys(combinations(sorted(names(without(state.hand, card))), 2))
        return [(Seat(seat), *gift) for seat in state.opponents() for gift in gifts]

    def objection(self, state: State, card: Card, *args: Any) -> IllegalMove | None:
        held, gifts = names(without(state.hand, card)), args[1:]
        if refusal := super().objection(state, card, *args):
            return refusal
        if any(gifts.count(name) > held.count(name) for name in gifts):
            return IllegalMove(f"You do not hold both of those besides the {card}.", "not-in-hand")
        return None

    def play(self, state: State, card: Card, *args: Any) -> None:
        other = args[0].index
        gifts = tuple(state.setup.cards.named[name] for name in args[1:])
        _exchange(state, other, gifts, state.shuffled(by_name(state.hands[other]))[:2])


class Parade(PlayerBoost):
    def play(self, state: State, card: Card, *args: Seat) -> None:
        other = args[0].index
        _exchange(state, other, state.hand, state.hands[other])


def _exchange(state: State, other: int, gave: Cards, took: Cards) -> None:
    gave, took = by_name(gave), by_name(took)
    whole = len(gave) == len(state.hand) and len(took) == len(state.hands[other])
    for seat, leaving, arriving in ((state.seat, gave, took), (other, took, gave)):
        hand = state.hands[seat]
        for card in leaving:
            hand = without(hand, card)
        state.hands[seat] = hand + arriving
    secret = {"gave": names(gave), "took": names(took)}
    state.confide("traded", (state.seat, other), secret, other=other, count=len(gave), whole=whole)
