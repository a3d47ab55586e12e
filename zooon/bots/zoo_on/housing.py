"""A plan for the animals in a hand: the way of each to a home, and what that leaves over."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import CHEF, DIETS, MEAT, VEGETABLES, Card, Cards
from ...engine.zoo_on.exhibit import Stack, Zoo, lives_alone, objection

# Where a way starts. The last is beside an animal that the plan has housed.
READY, NEEDS_FOOD, NEEDS_HABITAT, NEEDS_ENCLOSURE, AFTER_HOST = range(5)
_STEPS = (1, 2, 3, 4, 2)
_ROUTES = {None: READY, "needs-food": NEEDS_FOOD, "needs-habitat": NEEDS_HABITAT}


class Way(NamedTuple):
    animal: Card
    start: int
    # Among the plan's sites, or its hosts.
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
        if card.kind == "habitat":
            return self.lacks_habitat and (card.boost or self.animal.habitat in (None, card.name))
        return self.lacks_food and (card is CHEF or card.name in _foods(self.animal))


def _foods(animal: Card) -> tuple[str, ...]:
    return DIETS[animal.diet] if animal.diet else ()


@lru_cache(maxsize=1 << 13)
def starting_point(stack: Stack, animal: Card) -> int:
    """NEEDS_ENCLOSURE if this stack can never be its home."""
    return _ROUTES.get(objection(stack, animal), NEEDS_ENCLOSURE)


class Housing:
    """The animals that bring most for the least toil choose first."""

    def __init__(self, zoo: Zoo, hand: Cards) -> None:
        self.sites = [stack for stack in zoo if stack.wants and not stack.is_aviary]
        self.spare = [card for card in hand if card.kind != "animal"]
        self.ways: list[Way] = []
        self._hosts: list[Way] = []
        animals = [card for card in hand if card.kind == "animal"]
        for animal in sorted(animals, key=self._yield, reverse=True) if animals[1:] else animals:
            self._take(self.way_for(animal))

    def _yield(self, animal: Card) -> int:
        way = self.way_for(animal)
        return animal.points * 1000 // (2 * way.steps + 6 * way.lacks_habitat + 3 * way.lacks_food)

    def way_for(self, animal: Card) -> Way:
        """With what the plan has left."""
        start, site = NEEDS_ENCLOSURE, None
        for at, stack in enumerate(self.sites):
            if (its := starting_point(stack, animal)) < start:
                start, site = its, at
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
        self.ways.append(way)
        for card in filter(None, (way.habitat, way.food)):
            self.spare.remove(card)
        if way.site is not None and way.start == AFTER_HOST:
            del self._hosts[way.site]
            return
        is_first = way.site is None or not self.sites.pop(way.site).animals
        if is_first and not lives_alone(way.animal):
            self._hosts.append(way)
