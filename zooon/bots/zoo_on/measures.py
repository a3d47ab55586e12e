"""Measures a card set, so that the neural net's inputs can be adapted to a custom set."""

from functools import lru_cache
from math import sqrt

from ...engine.zoo_on.cards import CardSet, Need
from ...engine.zoo_on.projects import qualifies

# The mean points of the animals in the default card set, not counting birds.
DEFAULT_MEAN_POINTS = 310 / 45
# The estimated effort of adding one item of each kind that a project can ask for, such as an
# aviary. Housing one animal costs 1.
_COST_BY_ITEM_KIND = {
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
    """Whether the set is like those that the net was trained on.

    In those sets, birds are worth at most half of all the points in the deck.
    """
    deck = cards.deck(boosts=False)
    non_bird_points = sum(card.points for card in deck if card.kind == "animal")
    return 2 * non_bird_points >= sum(card.points for card in deck)


@lru_cache(maxsize=256)
def cost_per_item(need: Need, cards: CardSet) -> float:
    """The estimated effort of adding one item that the need counts. Rare animals cost more."""
    if need.what != "animals":
        return _COST_BY_ITEM_KIND[need.what]
    animals_and_birds = [card for card in cards.deck(boosts=False) if card.is_animal_or_bird]
    qualifying_count = float(sum(qualifies(card, need) for card in animals_and_birds))
    if need.same_habitat:
        # The animals must all have the same habitat, so take the mean number per habitat.
        qualifying_count /= max(1, len(cards.habitats))
    return sqrt(len(animals_and_birds) / max(1, qualifying_count))
