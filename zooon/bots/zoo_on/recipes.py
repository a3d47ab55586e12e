"""Lists the cards that a stack needs before an animal can move in, for `normal` and for hints."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, TRAINER, Card, Cards, CardSet
from ...engine.zoo_on.exhibit import Stack, stack_of, stacking_refusal_code


class HousingRecipe(NamedTuple):
    """The cards to play before an animal can move in, and the resulting stack."""

    # For each card that must be played before the animal, the cards that would serve. For example,
    # a herbivore in an exhibit with no food gives `((VEGETABLES, CHEF),)`.
    required_plays: tuple[Cards, ...]
    stack_with_animal: Stack


@lru_cache(maxsize=1 << 15)
def recipe_for(stack: Stack | None, animal: Card, card_set: CardSet) -> HousingRecipe | None:
    """The recipe for housing the animal in the stack, or None if that is impossible.

    If `stack` is None, the recipe starts a new stack.
    """
    required_plays: list[Cards] = []
    if stack is None:
        required_plays.append((AVIARY,) if animal.kind == "bird" else (ENCLOSURE, TRAINER))
        stack = stack_of(required_plays[0][0])
    for kind, refusal_code in (("habitat", "needs-habitat"), ("food", "needs-food")):
        if stacking_refusal_code(stack, animal) != refusal_code:
            continue
        alternative_cards = [c for c in card_set.count_by_card if c.kind == kind and stack.takes(c)]
        alternative_cards = [
            c
            for c in alternative_cards
            if stacking_refusal_code(stack.add(c), animal) in (None, "needs-food")
        ]
        if not alternative_cards:
            return None
        # Prefer ordinary cards to wild cards, which are boosts.
        required_plays.append(tuple(sorted(alternative_cards, key=lambda card: card.boost)))
        stack = stack.add(required_plays[-1][0])
    if stacking_refusal_code(stack, animal):
        return None
    return HousingRecipe(tuple(required_plays), stack.add(animal))
