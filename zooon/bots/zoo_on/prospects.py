"""Estimates the points that a project could score, and the cost of earning them.

The unit of cost is the work of housing one animal.
"""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, Card, Cards, CardSet, Need, Project
from ...engine.zoo_on.exhibit import Spot, Zoo, stack_of
from ...engine.zoo_on.projects import excess_count, missing_count, times_project_pays
from . import measures


class Prospect(NamedTuple):
    """Points that a project could score, and the remaining cost of earning them."""

    points: int
    cost_now: float
    # The cost that would remain if the player housed the animals in their hand.
    cost_after_housing: float


@lru_cache(maxsize=256)
def prospects(
    project: Project, zoo: Zoo, animals_in_hand: Cards, card_set: CardSet
) -> list[Prospect]:
    """The prospects of a project, for a zoo whose owner holds these animals.

    Most projects have one prospect. A project that pays for each item, such as each bird, has two:
    the points for the items that the zoo already has, and the points for one more item.
    """
    zoo_after_housing = with_animals(zoo, animals_in_hand)
    # If `need.each` is true, the project pays for each thing counted. Other needs must be met.
    required_needs = [need for need in project.needs if not need.each]
    cost_now = sum(_cost_to_meet(need, zoo, card_set) for need in required_needs)
    # If housing the animals would exceed an upper limit, the player can keep them in hand.
    cost_after_housing = sum(
        min(_cost_to_meet(need, zoo, card_set), _cost_to_meet(need, zoo_after_housing, card_set))
        for need in required_needs
    )
    if not project.pays_for_each:
        return [Prospect(project.points, cost_now, cost_after_housing)]
    item_count = times_project_pays(project, zoo)
    cost_of_one_more = min(
        measures.cost_per_item(need, card_set) for need in project.needs if need.each
    )
    has_one_more_in_hand = times_project_pays(project, zoo_after_housing) > item_count
    return [
        Prospect(project.points * item_count, cost_now, cost_after_housing),
        Prospect(
            project.points,
            cost_now + cost_of_one_more,
            cost_after_housing if has_one_more_in_hand else cost_after_housing + cost_of_one_more,
        ),
    ]


def with_animals(zoo: Zoo, animals: Cards) -> Zoo:
    """The zoo plus a new stack for each animal.

    The new stacks have no habitat or food, so the result is good only for checking a project.
    """

    def bottom_card(animal: Card) -> Card:
        return AVIARY if animal.kind == "bird" else ENCLOSURE

    return (
        *zoo,
        *(stack_of(bottom_card(animal), None, (Spot(None, animal),)) for animal in animals),
    )


def can_no_longer_be_met(need: Need, zoo: Zoo) -> bool:
    """Whether the zoo has permanently exceeded a need's upper limit.

    An excess of empty enclosures is temporary, because the player can fill them.
    """
    # The measure "enclosures" counts only empty enclosures.
    is_about_empty_enclosures = need.what == "enclosures"
    return not is_about_empty_enclosures and excess_count(need, zoo) > 0


def _cost_to_meet(need: Need, zoo: Zoo, card_set: CardSet) -> float:
    if can_no_longer_be_met(need, zoo):
        return inf
    cost_of_missing_items = missing_count(need, zoo) * measures.cost_per_item(need, card_set)
    # Any excess here is of empty enclosures, and filling one costs 1.
    return cost_of_missing_items + excess_count(need, zoo)
