"""The ways to house one animal that a player holds, or that lies on top of a pile."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ....bots.zoo_on.outlook import recipe_for
from ....engine.core.message import Item, Message, Word
from ....engine.zoo_on.cards import ENCLOSURE, Card, Cards
from ....engine.zoo_on.state import State

# In ranking plans, a card that is still to be found counts as so many more turns.
TURNS_TO_FIND = 2


class PlannedTurn(NamedTuple):
    """One turn of a plan."""

    # The card in hand that does it, or else all the cards that would.
    cards: Cards
    is_lacking: bool = False

    @property
    def name(self) -> Item:
        """Its card. Where several would do, their kind."""
        plain = [card for card in self.cards if not card.boost] or self.cards
        if plain[1:]:
            return Word(plain[0].kind)
        return Message("a new enclosure") if plain[0] is ENCLOSURE else plain[0]


class Plan(NamedTuple):
    # The last one is the animal's.
    steps: tuple[PlannedTurn, ...]
    # The number of the stack in the zoo, from 0, or None for a new one.
    stack: int | None

    @property
    def animal(self) -> Card:
        return self.steps[-1].cards[0]

    @property
    def turns(self) -> int:
        return len(self.steps)

    @property
    def lacks(self) -> list[PlannedTurn]:
        return [step for step in self.steps if step.is_lacking]

    @property
    def is_for_held_animal(self) -> bool:
        return not self.steps[-1].is_lacking

    def uses(self, card: Card) -> bool:
        """Whether it plays this card from the hand."""
        return PlannedTurn((card,)) in self.steps

    def wants(self, card: Card) -> bool:
        return any(card in step.cards for step in self.lacks)


def plans(state: State, seat: int, to_be_had: Collection[Card], turns: int) -> list[Plan]:
    """Those that fit into so many turns and lack only cards that can be had, the best first."""
    tops = [pile[0] for pile in state.market if pile]
    animals = [card for card in (*state.hands[seat], *tops) if card.sort == "animal"]
    found = [
        plan
        for animal in dict.fromkeys(animals)
        for plan in _plans_for(animal, state, seat, to_be_had)
        if _has_time(plan, state, turns)
    ]
    sensible = [plan for plan in found if not any(_is_shorter(it, plan) for it in found)]
    return sorted(sensible, key=_promise, reverse=True)


def _has_time(plan: Plan, state: State, turns: int) -> bool:
    """In solo each card that must come from the deck costs a turn too, except on the last."""
    on_piles = {card for pile in state.market for card in pile}
    from_deck = sum(on_piles.isdisjoint(step.cards) for step in plan.lacks)
    return plan.turns + (max(0, from_deck - 1) if state.setup.solo else 0) <= turns


def _is_shorter(one: Plan, other: Plan) -> bool:
    is_as_sure = len(one.lacks) <= len(other.lacks)
    return one.animal is other.animal and one.turns < other.turns and is_as_sure


def _promise(plan: Plan) -> float:
    return plan.animal.points / (plan.turns + TURNS_TO_FIND * len(plan.lacks))


def _plans_for(
    animal: Card, state: State, seat: int, to_be_had: Collection[Card]
) -> Iterator[Plan]:
    zoo, hand = state.zoos[state.setup.zoo_of(seat)], state.hands[seat]
    for index, stack in (*enumerate(zoo), (None, None)):
        if (way := recipe_for(stack, animal, state.setup.cards)) is None:
            continue
        steps = []
        for would_do in (*way.steps, (animal,)):
            # An enclosure can be built with any card.
            held = [c for c in would_do if c in hand or (c is ENCLOSURE and state.enclosures)]
            lacking = tuple(card for card in would_do if card in to_be_had)
            steps.append(PlannedTurn((held[0],)) if held else PlannedTurn(lacking, is_lacking=True))
        if all(step.cards for step in steps):
            yield Plan(tuple(steps), index)
