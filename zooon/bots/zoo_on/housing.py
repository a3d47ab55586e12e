"""A greedy plan for housing the animals in a hand, used by the neural net and the solver.

The plan assigns cards by a fixed rule, which `trainer/` repeats in C++. The `normal` bot uses
`outlook.py` instead, which compares the value of each possible home and so plays better.

A "way" is the plan for one animal.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import CHEF, DIETS, MEAT, VEGETABLES, Card, Cards
from ...engine.zoo_on.exhibit import Stack, Zoo, lives_alone, objection

# A way's stage: what the animal's future home needs next. AFTER_HOST means that the animal will
# share an exhibit with a "host", which is an animal that the plan houses earlier.
READY, NEEDS_FOOD, NEEDS_HABITAT, NEEDS_ENCLOSURE, AFTER_HOST = range(5)
# For each stage, the number of cards that must be played, including the animal.
_CARDS_TO_PLAY = (1, 2, 3, 4, 2)
_STAGE_BY_OBJECTION = {None: READY, "needs-food": NEEDS_FOOD, "needs-habitat": NEEDS_HABITAT}


class Way(NamedTuple):
    """The plan for housing one animal."""

    animal: Card
    # One of the stages above, from READY to AFTER_HOST.
    stage: int
    # Where the animal will live. At the stage AFTER_HOST, this is an index into `Housing._hosts`.
    # At other stages it is an index into `Housing.open_exhibits`, or None for a new exhibit.
    home_index: int | None
    # The habitat and food cards from the hand that this way uses, if any.
    habitat: Card | None
    food: Card | None
    # Whether the way needs a habitat, or a food, that is not available in hand.
    lacks_habitat: bool
    lacks_food: bool

    @property
    def cards_to_play(self) -> int:
        """The number of cards that must be played, including the animal."""
        return _CARDS_TO_PLAY[self.stage]

    @property
    def has_all_cards(self) -> bool:
        """Whether the habitat and the food that the way needs are both available."""
        return not (self.lacks_habitat or self.lacks_food)

    def is_waiting_for(self, card: Card) -> bool:
        """Whether the card would supply a habitat or a food that this way still lacks."""
        if card.kind == "habitat":
            is_wild = card.boost
            return self.lacks_habitat and (is_wild or self.animal.habitat in (None, card.name))
        return self.lacks_food and (card is CHEF or card.name in _foods(self.animal))


def _foods(animal: Card) -> tuple[str, ...]:
    return DIETS[animal.diet] if animal.diet else ()


@lru_cache(maxsize=1 << 13)
def stage_for(stack: Stack, animal: Card) -> int:
    """The stage of a way that houses the animal in this stack.

    If the stack is unsuitable, the animal needs a new exhibit, so the stage is NEEDS_ENCLOSURE.
    """
    return _STAGE_BY_OBJECTION.get(objection(stack, animal), NEEDS_ENCLOSURE)


class Housing:
    """A greedy plan. Animals are assigned homes in order of points per effort, highest first."""

    def __init__(self, zoo: Zoo, hand: Cards) -> None:
        # The exhibits that can take another card, and that the plan has not used.
        self.open_exhibits = [stack for stack in zoo if stack.wants and not stack.is_aviary]
        # The cards in hand that the plan has not used.
        self.spare = [card for card in hand if card.kind != "animal"]
        self.ways: list[Way] = []
        # The ways whose animal will have room for a second animal in its exhibit.
        self._hosts: list[Way] = []
        animals = [card for card in hand if card.kind == "animal"]
        if len(animals) > 1:
            animals.sort(key=self._points_per_effort, reverse=True)
        for animal in animals:
            self._add_way(self.way_for(animal))

    def _points_per_effort(self, animal: Card) -> int:
        way = self.way_for(animal)
        effort = 2 * way.cards_to_play
        if way.lacks_habitat:
            effort += 6
        if way.lacks_food:
            effort += 3
        # Integer arithmetic, so that the trainer's C++ sorts the animals in exactly the same order.
        return animal.points * 1000 // effort

    def way_for(self, animal: Card) -> Way:
        """The animal's shortest way to a home, using only stacks and cards that are unassigned."""
        stage, home_index = NEEDS_ENCLOSURE, None
        for at, stack in enumerate(self.open_exhibits):
            if (stack_stage := stage_for(stack, animal)) < stage:
                stage, home_index = stack_stage, at
        # This method is called very often, and keyword arguments would double the time that it
        # takes to build a Way. So the arguments below are positional.
        if stage == READY:
            return Way(animal, stage, home_index, None, None, False, False)
        food = self._food_for(animal)
        if stage == NEEDS_FOOD:
            return Way(animal, stage, home_index, None, food, False, not food)
        for at, host in enumerate(self._hosts):
            if host.animal.habitat == animal.habitat and not lives_alone(animal):
                return Way(animal, AFTER_HOST, at, None, food, host.lacks_habitat, not food)
        habitat = self._habitat_for(animal)
        return Way(animal, stage, home_index, habitat, food, not habitat, not food)

    def best_animal_waiting_for(self, card: Card) -> Card | None:
        """The highest-scoring animal whose way is waiting for this habitat or food, or None."""
        animals = (way.animal for way in self.ways if way.is_waiting_for(card))
        return max(animals, key=lambda animal: animal.points, default=None)

    def _habitat_for(self, animal: Card) -> Card | None:
        wild_habitat = None
        for card in self.spare:
            if card.kind == "habitat":
                if card.boost:
                    wild_habitat = card
                elif animal.habitat in (None, card.name):
                    return card
        return wild_habitat

    def _food_for(self, animal: Card) -> Card | None:
        foods, spare = _foods(animal), self.spare
        meat = spare.count(MEAT) if MEAT.name in foods else 0
        vegetables = spare.count(VEGETABLES) if VEGETABLES.name in foods else 0
        if meat or vegetables:
            return MEAT if meat >= vegetables else VEGETABLES
        return CHEF if CHEF in spare else None

    def _add_way(self, way: Way) -> None:
        """Add the way to the plan, and use up its cards and its stack."""
        self.ways.append(way)
        for card in filter(None, (way.habitat, way.food)):
            self.spare.remove(card)
        if way.home_index is not None and way.stage == AFTER_HOST:
            del self._hosts[way.home_index]
            return
        is_first_animal = True
        if way.home_index is not None:
            used_exhibit = self.open_exhibits.pop(way.home_index)
            is_first_animal = not used_exhibit.animals
        if is_first_animal and not lives_alone(way.animal):
            self._hosts.append(way)
