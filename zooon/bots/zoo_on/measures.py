"""What the net needs to know of a card set as a whole, so that an owner's set reads like ours."""

from functools import lru_cache
from math import sqrt

from ...engine.zoo_on.cards import CardSet, Need
from ...engine.zoo_on.projects import qualifies

# The mean of our animals that live in exhibits.
USUAL_POINTS = 310 / 45
# Next to housing any one animal.
_EFFORTS = {
    "habitats": 1.3,
    "exhibits": 1.0,
    "pairs": 2.0,
    "aviaries": 3.5,
    "enclosures": 1.0,
    "food": 1.0,
}


@lru_cache(maxsize=8)
def scale(cards: CardSet) -> float:
    """What its points are multiplied by."""
    animals = [card for card in cards.deck(boosts=False) if card.kind == "animal"]
    return USUAL_POINTS * len(animals) / sum(card.points for card in animals) if animals else 1


@lru_cache(maxsize=8)
def is_familiar(cards: CardSet) -> bool:
    """The net learned on sets whose exhibits score most. Where birds do, its values are noise."""
    deck = cards.deck(boosts=False)
    in_exhibits = sum(card.points for card in deck if card.kind == "animal")
    return 2 * in_exhibits >= sum(card.points for card in deck)


@lru_cache(maxsize=256)
def effort(need: Need, cards: CardSet) -> float:
    """To come one nearer to meeting a project's need."""
    if need.what != "animals":
        return _EFFORTS[need.what]
    animals = [card for card in cards.deck(boosts=False) if card.sort == "animal"]
    fitting = float(sum(qualifies(animal, need) for animal in animals))
    if need.same_habitat:
        # After the first animal, only its habitat will do.
        fitting /= max(1, len(cards.habitats))
    return sqrt(len(animals) / max(1, fitting))
