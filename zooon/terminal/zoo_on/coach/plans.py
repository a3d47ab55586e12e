"""Plans for housing an animal that is in the player's hand or on top of a marketplace pile."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ....bots.zoo_on.recipes import CardRequirement, recipe_for
from ....engine.core.message import Item, Message, Word
from ....engine.zoo_on.cards import ENCLOSURE, Card, Cards
from ....engine.zoo_on.state import State

# When plans are ranked, each card that is not in the hand yet counts as this many extra turns.
TURNS_PER_MISSING_CARD = 2


class PlannedTurn(NamedTuple):
    # The one card to play or, if `is_card_missing`, every suitable card that is still obtainable.
    suitable_cards: Cards
    is_card_missing: bool = False

    @property
    def card_label(self) -> Item:
        """How a hint names the card to play. If several cards would do, it names their kind."""
        non_wild_cards = [card for card in self.suitable_cards if not card.boost]
        cards_to_name = non_wild_cards or self.suitable_cards
        if len(cards_to_name) > 1:
            return Word(cards_to_name[0].kind)
        return Message("a new enclosure") if cards_to_name[0] is ENCLOSURE else cards_to_name[0]


class Plan(NamedTuple):
    """The turns that would house one animal in one stack."""

    # The animal itself is played in the last of these turns.
    planned_turns: tuple[PlannedTurn, ...]
    # The stack's index in the zoo, or None for a new stack.
    stack_index: int | None

    @property
    def animal(self) -> Card:
        return self.planned_turns[-1].suitable_cards[0]

    @property
    def turn_count(self) -> int:
        return len(self.planned_turns)

    @property
    def turns_needing_a_missing_card(self) -> list[PlannedTurn]:
        return [turn for turn in self.planned_turns if turn.is_card_missing]

    @property
    def missing_card_count(self) -> int:
        """How many of the plan's cards the player has yet to get."""
        return len(self.turns_needing_a_missing_card)

    @property
    def is_for_held_animal(self) -> bool:
        return not self.planned_turns[-1].is_card_missing

    def uses(self, card: Card) -> bool:
        """Whether the plan plays this card from the hand."""
        return PlannedTurn((card,)) in self.planned_turns

    def is_waiting_for(self, card: Card) -> bool:
        """Whether the card would suit one of the turns that are missing a card."""
        return any(card in turn.suitable_cards for turn in self.turns_needing_a_missing_card)


def housing_plans(
    state: State, seat: int, obtainable: Collection[Card], max_turns: int
) -> list[Plan]:
    """The plans that take at most `max_turns` turns, best first.

    A plan may need cards that are not in the hand, but only cards that are `obtainable`.
    """
    market_top_cards = [pile[0] for pile in state.market if pile]
    animals = [card for card in (*state.hands[seat], *market_top_cards) if card.is_animal_or_bird]
    feasible_plans = [
        plan
        for animal in dict.fromkeys(animals)
        for plan in _plans_for(animal, state, seat, obtainable)
        if _can_finish(plan, state, max_turns)
    ]
    undominated_plans = [
        plan
        for plan in feasible_plans
        if not any(_dominates(other, plan) for other in feasible_plans)
    ]
    return sorted(undominated_plans, key=_points_per_turn, reverse=True)


def _can_finish(plan: Plan, state: State, max_turns: int) -> bool:
    market_cards = {card for pile in state.market for card in pile}
    deck_draw_count = sum(
        market_cards.isdisjoint(turn.suitable_cards) for turn in plan.turns_needing_a_missing_card
    )
    # In solo, `max_turns` is how long the deck lasts if the player never draws from it. Each draw
    # from the deck costs one of those turns. One draw is exempt, because the turn that empties the
    # deck is still played.
    turns_lost = max(0, deck_draw_count - 1) if state.setup.solo else 0
    return plan.turn_count <= max_turns - turns_lost


def _dominates(one: Plan, other: Plan) -> bool:
    """Whether `one` houses the same animal sooner than `other`, with no more cards missing."""
    return (
        one.animal is other.animal
        and one.turn_count < other.turn_count
        and one.missing_card_count <= other.missing_card_count
    )


def _points_per_turn(plan: Plan) -> float:
    return plan.animal.points / (plan.turn_count + TURNS_PER_MISSING_CARD * plan.missing_card_count)


def _plans_for(
    animal: Card, state: State, seat: int, obtainable: Collection[Card]
) -> Iterator[Plan]:
    """A plan for each stack that the animal could come to live in, and a plan for a new stack."""
    zoo = state.zoos[state.setup.zoo_of(seat)]
    hand = state.hands[seat]

    def is_in_hand_or_buildable(card: Card) -> bool:
        return card in hand or (card is ENCLOSURE and state.enclosures > 0)

    # (None, None) stands for a new stack.
    for stack_index, stack in (*enumerate(zoo), (None, None)):
        recipe = recipe_for(stack, animal, state.setup.cards)
        if recipe is None:
            continue
        turns = []
        for requirement in (*recipe.cards_needed_first, CardRequirement((animal,))):
            if usable_cards := [
                card for card in requirement.acceptable_cards if is_in_hand_or_buildable(card)
            ]:
                turns.append(PlannedTurn((usable_cards[0],)))
            else:
                obtainable_cards = tuple(
                    card for card in requirement.acceptable_cards if card in obtainable
                )
                turns.append(PlannedTurn(obtainable_cards, is_card_missing=True))
        if all(turn.suitable_cards for turn in turns):
            yield Plan(tuple(turns), stack_index)
