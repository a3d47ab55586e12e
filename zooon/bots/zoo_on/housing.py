"""For the net's inputs: the way of each animal in a hand to a home, and what that leaves over.

It only assigns cards, and the trainer has a copy in C++. `outlook.py` weighs each choice instead,
which makes `normal` stronger than this plan would.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import CHEF, DIETS, MEAT, VEGETABLES, Card, Cards
from ...engine.zoo_on.exhibit import Stack, Zoo, lives_alone, objection

# Where a way starts. AFTER_HOST is beside an animal that the plan has already housed.
READY, NEEDS_FOOD, NEEDS_HABITAT, NEEDS_ENCLOSURE, AFTER_HOST = range(5)
# From each start, the cards that must be played, the animal included.
_STEPS = (1, 2, 3, 4, 2)
_STARTS = {None: READY, "needs-food": NEEDS_FOOD, "needs-habitat": NEEDS_HABITAT}


class Way(NamedTuple):
    """How one animal would come to be housed."""

    animal: Card
    start: int
    # The index of its stack among the plan's sites, or after a host among its hosts.
    site: int | None
    # The cards in hand that it takes.
    habitat: Card | None
    food: Card | None
    lacks_habitat: bool
    lacks_food: bool

    @property
    def steps(self) -> int:
        return _STEPS[self.start]

    @property
    def is_sure(self) -> bool:
        return not (self.lacks_habitat or self.lacks_food)

    def lacks(self, card: Card) -> bool:
        """Whether this habitat or food card would fill a gap in the way."""
        if card.kind == "habitat":
            return self.lacks_habitat and (card.boost or self.animal.habitat in (None, card.name))
        return self.lacks_food and (card is CHEF or card.name in _foods(self.animal))


def _foods(animal: Card) -> tuple[str, ...]:
    return DIETS[animal.diet] if animal.diet else ()


@lru_cache(maxsize=1 << 13)
def starting_point(stack: Stack, animal: Card) -> int:
    """Where a way into this stack starts: at NEEDS_ENCLOSURE if it can never be the home."""
    return _STARTS.get(objection(stack, animal), NEEDS_ENCLOSURE)


class Housing:
    """A greedy plan: the animals that bring most points for the least work choose first."""

    def __init__(self, zoo: Zoo, hand: Cards) -> None:
        # The exhibits and the cards that the plan has not used.
        self.sites = [stack for stack in zoo if stack.wants and not stack.is_aviary]
        self.spare = [card for card in hand if card.kind != "animal"]
        self.ways: list[Way] = []
        # The ways whose animal will have room for a second beside it.
        self._hosts: list[Way] = []
        animals = [card for card in hand if card.kind == "animal"]
        if len(animals) > 1:
            animals.sort(key=self._points_for_work, reverse=True)
        for animal in animals:
            self._take(self.way_for(animal))

    def _points_for_work(self, animal: Card) -> int:
        way = self.way_for(animal)
        work = 2 * way.steps
        if way.lacks_habitat:
            work += 6
        if way.lacks_food:
            work += 3
        # In whole numbers, so that the trainer ranks them just the same.
        return animal.points * 1000 // work

    def way_for(self, animal: Card) -> Way:
        """The animal's shortest way to a home, with the stacks and cards that the plan has left."""
        start, site = NEEDS_ENCLOSURE, None
        for at, stack in enumerate(self.sites):
            if (from_here := starting_point(stack, animal)) < start:
                start, site = from_here, at
        if start == READY:
            return Way(animal, start, site, None, None, False, False)
        food = self._food_for(animal)
        if start == NEEDS_FOOD:
            return Way(animal, start, site, None, food, False, not food)
        for at, host in enumerate(self._hosts):
            if host.animal.habitat == animal.habitat and not lives_alone(animal):
                return Way(animal, AFTER_HOST, at, None, food, host.lacks_habitat, not food)
        habitat = self._habitat_for(animal)
        return Way(animal, start, site, habitat, food, not habitat, not food)

    def wanted_for(self, card: Card) -> Card | None:
        """The best animal that lacks this habitat or food."""
        animals = (way.animal for way in self.ways if way.lacks(card))
        return max(animals, key=lambda animal: animal.points, default=None)

    def _habitat_for(self, animal: Card) -> Card | None:
        wild = None
        for card in self.spare:
            if card.kind == "habitat":
                if card.boost:
                    wild = card
                elif animal.habitat in (None, card.name):
                    return card
        return wild

    def _food_for(self, animal: Card) -> Card | None:
        foods, spare = _foods(animal), self.spare
        meat = spare.count(MEAT) if MEAT.name in foods else 0
        vegetables = spare.count(VEGETABLES) if VEGETABLES.name in foods else 0
        if meat or vegetables:
            return MEAT if meat >= vegetables else VEGETABLES
        return CHEF if CHEF in spare else None

    def _take(self, way: Way) -> None:
        """Add the way to the plan, and use up its cards and its stack."""
        self.ways.append(way)
        for card in filter(None, (way.habitat, way.food)):
            self.spare.remove(card)
        if way.site is not None and way.start == AFTER_HOST:
            del self._hosts[way.site]
            return
        is_first = way.site is None or not self.sites.pop(way.site).animals
        if is_first and not lives_alone(way.animal):
            self._hosts.append(way)
