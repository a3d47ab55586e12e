"""Lists the cards that a stack needs before an animal can move in, for `normal` and for hints."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, TRAINER, Card, Cards, CardSet
from ...engine.zoo_on.exhibit import Stack, stack_of, stacking_refusal_code


class CardRequirement(NamedTuple):
    """One card that a recipe needs. Any acceptable card will do, such as Meat or the Chef."""

    acceptable_cards: Cards


class HousingRecipe(NamedTuple):
    """The cards to play before an animal can move in, and the resulting stack."""

    cards_needed_first: tuple[CardRequirement, ...]
    stack_with_animal: Stack


@lru_cache(maxsize=1 << 15)
def recipe_for(stack: Stack | None, animal: Card, card_set: CardSet) -> HousingRecipe | None:
    """The recipe for housing the animal in the stack, or None if that is impossible.

    If `stack` is None, the recipe starts a new stack.
    """
    cards_needed_first: list[CardRequirement] = []
    if stack is None:
        bases = (AVIARY,) if animal.kind == "bird" else (ENCLOSURE, TRAINER)
        cards_needed_first.append(CardRequirement(bases))
        stack = stack_of(bases[0])
    for kind, refusal_code in (("habitat", "needs-habitat"), ("food", "needs-food")):
        if stacking_refusal_code(stack, animal) != refusal_code:
            continue
        suitable_cards = [
            card
            for card in card_set.count_by_card
            if card.kind == kind
            and stack.takes(card)
            and stacking_refusal_code(stack.add(card), animal) in (None, "needs-food")
        ]
        if not suitable_cards:
            return None
        # Prefer ordinary cards to wild cards.
        suitable_cards.sort(key=lambda card: card.is_wild)
        cards_needed_first.append(CardRequirement(tuple(suitable_cards)))
        stack = stack.add(suitable_cards[0])
    if stacking_refusal_code(stack, animal):
        return None
    return HousingRecipe(tuple(cards_needed_first), stack.add(animal))
