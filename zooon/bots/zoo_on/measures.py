"""What the net needs to know of a card set as a whole, so that an owner's set reads like ours."""

from functools import lru_cache
from math import sqrt

from ...engine.zoo_on.cards import CardSet, Need
from ...engine.zoo_on.projects import qualifies

# In the usual set, the animals that live in exhibits have this many points on average.
USUAL_POINTS = 310 / 45
# The effort of one more of each thing that a project can ask for, where housing any animal is 1.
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
    """The factor that gives a set's animals the same mean points as the usual set's."""
    animals = [card for card in cards.deck(boosts=False) if card.kind == "animal"]
    return USUAL_POINTS * len(animals) / sum(card.points for card in animals) if animals else 1


@lru_cache(maxsize=8)
def is_familiar(cards: CardSet) -> bool:
    """Whether exhibits score most, as in the sets that the net learned on, and not birds."""
    deck = cards.deck(boosts=False)
    in_exhibits = sum(card.points for card in deck if card.kind == "animal")
    return 2 * in_exhibits >= sum(card.points for card in deck)


@lru_cache(maxsize=256)
def effort(need: Need, cards: CardSet) -> float:
    """The effort of coming one nearer to a project's need. The rarer an animal, the greater."""
    if need.what != "animals":
        return _EFFORTS[need.what]
    animals = [card for card in cards.deck(boosts=False) if card.sort == "animal"]
    fitting = float(sum(qualifies(animal, need) for animal in animals))
    if need.same_habitat:
        # After the first animal, only its habitat will do.
        fitting /= max(1, len(cards.habitats))
    return sqrt(len(animals) / max(1, fitting))
