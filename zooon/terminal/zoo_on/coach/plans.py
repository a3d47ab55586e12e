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
        """What to call the turn: its card, or the kind of card where several would do."""
        plain = [card for card in self.cards if not card.boost] or self.cards
        if len(plain) > 1:
            return Word(plain[0].kind)
        return Message("a new enclosure") if plain[0] is ENCLOSURE else plain[0]


class Plan(NamedTuple):
    """The turns that would house one animal in one stack."""

    # The animal itself is played in the last of these turns.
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
        """The turns whose card is not in the hand yet."""
        return [turn for turn in self.steps if turn.is_lacking]

    @property
    def is_for_held_animal(self) -> bool:
        return not self.steps[-1].is_lacking

    def uses(self, card: Card) -> bool:
        """Whether the plan plays this card from the hand."""
        return PlannedTurn((card,)) in self.steps

    def wants(self, card: Card) -> bool:
        """Whether this card is one that the plan lacks."""
        return any(card in turn.cards for turn in self.lacks)


def plans(state: State, seat: int, to_be_had: Collection[Card], turns: int) -> list[Plan]:
    """The plans that fit into so many turns and lack only cards that can be had, the best first."""
    tops = [pile[0] for pile in state.market if pile]
    animals = [card for card in (*state.hands[seat], *tops) if card.sort == "animal"]
    found = [
        plan
        for animal in dict.fromkeys(animals)
        for plan in _plans_for(animal, state, seat, to_be_had)
        if _has_time(plan, state, turns)
    ]
    sensible = [plan for plan in found if not any(_is_shorter(other, plan) for other in found)]
    return sorted(sensible, key=_points_a_turn, reverse=True)


def _has_time(plan: Plan, state: State, turns: int) -> bool:
    """In solo each card that must come from the deck costs a turn too, except on the last."""
    on_piles = {card for pile in state.market for card in pile}
    from_deck = sum(on_piles.isdisjoint(turn.cards) for turn in plan.lacks)
    extra_turns = max(0, from_deck - 1) if state.setup.solo else 0
    return plan.turns + extra_turns <= turns


def _is_shorter(one: Plan, other: Plan) -> bool:
    is_as_sure = len(one.lacks) <= len(other.lacks)
    return one.animal is other.animal and one.turns < other.turns and is_as_sure


def _points_a_turn(plan: Plan) -> float:
    return plan.animal.points / (plan.turns + TURNS_TO_FIND * len(plan.lacks))


def _plans_for(
    animal: Card, state: State, seat: int, to_be_had: Collection[Card]
) -> Iterator[Plan]:
    """A plan for each stack that the animal could come to live in, and one for a new stack."""
    zoo = state.zoos[state.setup.zoo_of(seat)]
    hand = state.hands[seat]

    def is_at_hand(card: Card) -> bool:
        # An enclosure can be built with any card.
        return card in hand or (card is ENCLOSURE and state.enclosures > 0)

    new_stack = (None, None)
    for index, stack in (*enumerate(zoo), new_stack):
        recipe = recipe_for(stack, animal, state.setup.cards)
        if recipe is None:
            continue
        turns = []
        for would_do in (*recipe.steps, (animal,)):
            if held := [card for card in would_do if is_at_hand(card)]:
                turns.append(PlannedTurn((held[0],)))
            else:
                lacking = tuple(card for card in would_do if card in to_be_had)
                turns.append(PlannedTurn(lacking, is_lacking=True))
        if all(turn.cards for turn in turns):
            yield Plan(tuple(turns), index)
