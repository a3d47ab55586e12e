"""Estimates the points that a project may score, and the effort needed to earn them."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, Card, Cards, CardSet, Need, Project
from ...engine.zoo_on.exhibit import Spot, Zoo, stack_of
from ...engine.zoo_on.projects import excess, missing, scoring_item_count
from . import measures


class Prospect(NamedTuple):
    """Points that a project may pay, and the effort of earning them."""

    points: int
    # An estimate of the work that is still needed, in the units of `measures.effort`.
    effort_now: float
    # The effort that would still be needed once the animals in hand are housed.
    effort_after_playing_hand: float


@lru_cache(maxsize=256)
def prospects(project: Project, zoo: Zoo, animals_in_hand: Cards, cards: CardSet) -> list[Prospect]:
    """The prospects of a project, for a zoo whose owner holds these animals.

    Most projects have one prospect. A project that pays per item has two: the points for the items
    that the zoo already has, and the points for one more item.
    """
    zoo_with_hand = with_animals(zoo, animals_in_hand)
    required_needs = [need for need in project.needs if not need.each]
    effort_now = sum(_effort(need, zoo, cards) for need in required_needs)
    # Housing the animals in hand might exceed a need's upper limit. The player can choose not to
    # house them, so take the lower of the two efforts.
    effort_after_playing_hand = sum(
        min(_effort(need, zoo, cards), _effort(need, zoo_with_hand, cards))
        for need in required_needs
    )
    if not project.pays_for_each:
        return [Prospect(project.points, effort_now, effort_after_playing_hand)]
    items_now = scoring_item_count(project, zoo)
    effort_of_one_more = min(measures.effort(need, cards) for need in project.needs if need.each)
    has_one_more_in_hand = scoring_item_count(project, zoo_with_hand) > items_now
    return [
        Prospect(project.points * items_now, effort_now, effort_after_playing_hand),
        Prospect(
            project.points,
            effort_now + effort_of_one_more,
            effort_after_playing_hand
            if has_one_more_in_hand
            else effort_after_playing_hand + effort_of_one_more,
        ),
    ]


def with_animals(zoo: Zoo, animals: Cards) -> Zoo:
    """The zoo plus a new stack for each animal.

    The new stacks have no habitat or food, so use the result only to count towards a project.
    """

    def base(animal: Card) -> Card:
        return AVIARY if animal.kind == "bird" else ENCLOSURE

    return (*zoo, *(stack_of(base(animal), None, (Spot(None, animal),)) for animal in animals))


def is_spoilt(need: Need, zoo: Zoo) -> bool:
    """Whether the zoo has permanently exceeded a need's upper limit.

    A limit on empty enclosures is never permanently exceeded, since an enclosure can be filled.
    """
    return need.what != "enclosures" and excess(need, zoo) > 0


def _effort(need: Need, zoo: Zoo, cards: CardSet) -> float:
    if is_spoilt(need, zoo):
        return inf
    # Each empty enclosure over the limit must be given an animal, which adds an effort of 1.
    return missing(need, zoo) * measures.effort(need, cards) + excess(need, zoo)
