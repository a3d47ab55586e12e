"""What a project may yet pay a zoo, and what that would take."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, Card, Cards, CardSet, Need, Project
from ...engine.zoo_on.exhibit import Spot, Zoo, stack_of
from ...engine.zoo_on.projects import excess, missing, paid_for
from . import measures


class Prospect(NamedTuple):
    """Points that a project may pay, and the effort of earning them."""

    points: int
    # The effort that is left: now, and once the animals in hand are housed.
    now: float
    later: float


@lru_cache(maxsize=256)
def prospects(project: Project, zoo: Zoo, held: Cards, cards: CardSet) -> list[Prospect]:
    """The prospects of a project, for a zoo whose owner holds these animals.

    Most projects have one. A project that pays for each thing has two: what it has earned so
    far, and one thing more.
    """
    grown = with_animals(zoo, held)
    needs = [need for need in project.needs if not need.each]
    now = sum(_effort(need, zoo, cards) for need in needs)
    # An animal that would spoil the project need not be played.
    later = sum(min(_effort(need, zoo, cards), _effort(need, grown, cards)) for need in needs)
    if not project.pays_for_each:
        return [Prospect(project.points, now, later)]
    earned = paid_for(project, zoo)
    one_more = min(measures.effort(need, cards) for need in project.needs if need.each)
    is_held = paid_for(project, grown) > earned
    return [
        Prospect(project.points * earned, now, later),
        Prospect(project.points, now + one_more, later if is_held else later + one_more),
    ]


def with_animals(zoo: Zoo, animals: Cards) -> Zoo:
    """The zoo with each of these animals in a home of its own, for counting."""

    def base(animal: Card) -> Card:
        return AVIARY if animal.kind == "bird" else ENCLOSURE

    return (*zoo, *(stack_of(base(animal), None, (Spot(None, animal),)) for animal in animals))


def is_spoilt(need: Need, zoo: Zoo) -> bool:
    """Whether the zoo is over a need's limit for good. Only empty enclosures can get fewer."""
    return need.what != "enclosures" and excess(need, zoo) > 0


def _effort(need: Need, zoo: Zoo, cards: CardSet) -> float:
    if is_spoilt(need, zoo):
        return inf
    # An enclosure too many takes one animal.
    return missing(need, zoo) * measures.effort(need, cards) + excess(need, zoo)
