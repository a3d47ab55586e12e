"""Statistics of a whole card set, used to normalise the net's inputs for custom card sets."""

from functools import lru_cache
from math import sqrt

from ...engine.zoo_on.cards import CardSet, Need
from ...engine.zoo_on.projects import qualifies

# The mean points of the animals in the default card set, not counting birds.
DEFAULT_MEAN_POINTS = 310 / 45
# For each kind of item that a project can require, the estimated effort of adding one such item to
# a zoo. Housing one animal has an effort of 1.
_EFFORTS = {
    "habitats": 1.3,
    "exhibits": 1.0,
    "pairs": 2.0,
    "aviaries": 3.5,
    "enclosures": 1.0,
    "food": 1.0,
}


@lru_cache(maxsize=8)
def points_scale(cards: CardSet) -> float:
    """The multiplier that gives a set's animals the same mean points as the default set's."""
    non_birds = [card for card in cards.deck(boosts=False) if card.kind == "animal"]
    if not non_birds:
        return 1
    return DEFAULT_MEAN_POINTS * len(non_birds) / sum(card.points for card in non_birds)


@lru_cache(maxsize=8)
def net_can_judge(cards: CardSet) -> bool:
    """Whether the net can judge this card set.

    Animals other than birds must be worth at least half of the set's points, as in every set that
    the net was trained on.
    """
    deck = cards.deck(boosts=False)
    non_bird_points = sum(card.points for card in deck if card.kind == "animal")
    return 2 * non_bird_points >= sum(card.points for card in deck)


@lru_cache(maxsize=256)
def effort(need: Need, cards: CardSet) -> float:
    """The estimated effort of adding one item towards a project's need. Rare animals cost more."""
    if need.what != "animals":
        return _EFFORTS[need.what]
    animals_and_birds = [card for card in cards.deck(boosts=False) if card.broad_kind == "animal"]
    qualifying_count = float(sum(qualifies(card, need) for card in animals_and_birds))
    if need.same_habitat:
        # After the first animal, the others must come from the same habitat.
        qualifying_count /= max(1, len(cards.habitats))
    return sqrt(len(animals_and_birds) / max(1, qualifying_count))
