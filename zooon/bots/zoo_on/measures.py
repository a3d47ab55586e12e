"""Statistics of a whole card set, used to normalise the net's inputs for custom card sets."""

from functools import lru_cache
from math import sqrt

from ...engine.zoo_on.cards import CardSet, Need
from ...engine.zoo_on.projects import qualifies

# The mean points of the animals in the default card set, not counting birds.
DEFAULT_MEAN_POINTS = 310 / 45
# The estimated effort of adding one of each thing that a project can require. The unit is the
# effort of housing one animal.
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
    """The multiplier that gives a set's animals the same mean points as the default set's."""
    animals = [card for card in cards.deck(boosts=False) if card.kind == "animal"]
    return (
        DEFAULT_MEAN_POINTS * len(animals) / sum(card.points for card in animals) if animals else 1
    )


@lru_cache(maxsize=8)
def is_familiar(cards: CardSet) -> bool:
    """Whether the net can judge this set: non-bird animals hold at least half of its points.

    That was true of all the sets that the net was trained on.
    """
    deck = cards.deck(boosts=False)
    in_exhibits = sum(card.points for card in deck if card.kind == "animal")
    return 2 * in_exhibits >= sum(card.points for card in deck)


@lru_cache(maxsize=256)
def effort(need: Need, cards: CardSet) -> float:
    """The estimated effort of adding one thing that a need counts. Rarer animals take more."""
    if need.what != "animals":
        return _EFFORTS[need.what]
    animals = [card for card in cards.deck(boosts=False) if card.sort == "animal"]
    fitting = float(sum(qualifies(animal, need) for animal in animals))
    if need.same_habitat:
        # After the first animal, the others must come from the same habitat.
        fitting /= max(1, len(cards.habitats))
    return sqrt(len(animals) / max(1, fitting))
