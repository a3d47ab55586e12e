"""Exhibits and aviaries: which cards may be added to them, and what they score.

An exhibit is stacked in order: an enclosure, a habitat, then up to two pairs of food and animal.
An aviary holds any number of birds.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from .cards import (
    CHEF,
    ENCHANTED_ANIMAL,
    ENCHANTED_LAND,
    FOODS_BY_DIET,
    TRAINER,
    Card,
    Cards,
    Kind,
    names,
)
from .refusals import StackingCode

# The maximum number of animals in one exhibit.
MAX_ANIMALS = 2
_STACKABLE_WILD_CARDS = (ENCHANTED_LAND, CHEF, ENCHANTED_ANIMAL)


class Spot(NamedTuple):
    """A place for one animal. In an aviary, `food` is None."""

    food: Card | None
    animal: Card | None = None
    # The Babies and Fleas on the animal.
    attached: Cards = ()

    @property
    def worth(self) -> int:
        """The animal's points, adjusted by its Babies and Fleas, and clamped to at least 0."""
        if self.animal is None:
            return 0
        return max(0, self.animal.points + sum(card.points for card in self.attached))


class Stack:
    """An immutable exhibit or aviary. `base` is its bottom card.

    Create a stack with `stack_of`, so that equal stacks are the same object. The points and the
    results of `takes` are then computed only once for each distinct stack.
    """

    def __init__(
        self, base: Card, habitat: Card | None, spots: tuple[Spot, ...], security: bool
    ) -> None:
        self.base: Final = base
        self.habitat: Final = habitat
        self.spots: Final = spots
        self.security: Final = security
        self.is_aviary: Final = base.kind == "aviary"
        self.animals: Final = tuple([spot.animal for spot in spots if spot.animal])
        self.points: Final = base.points + sum([spot.worth for spot in spots])
        self._takes_cache: dict[Card, bool] = {}
        # The only kind of card that can be added next, or None if the stack is full.
        self.wants: Final[Kind | None] = self._next_card_kind()

    def _next_card_kind(self) -> Kind | None:
        if self.is_aviary:
            return "bird"
        # Try the wild card of each kind. If any card of that kind fits, the wild card fits too.
        return next((card.kind for card in _STACKABLE_WILD_CARDS if self.takes(card)), None)

    def __repr__(self) -> str:
        return f"<Stack {' '.join(names(self.cards()))}>"

    def __reduce__(self) -> tuple[object, ...]:
        return stack_of, (self.base, self.habitat, self.spots, self.security)

    @property
    def is_complete(self) -> bool:
        return not self.is_aviary and bool(self.animals)

    def takes(self, card: Card) -> bool:
        """Whether the card may be added to this stack."""
        if card not in self._takes_cache:
            self._takes_cache[card] = stacking_refusal_code(self, card) is None
        return self._takes_cache[card]

    def cards(self) -> Iterator[Card]:
        """The stack's cards, bottom first. Babies and Fleas are included, but Security is not."""
        yield from filter(None, (self.base, self.habitat))
        for spot in self.spots:
            yield from filter(None, (spot.food, spot.animal, *spot.attached))

    def with_habitat(self, habitat: Card | None) -> "Stack":
        return stack_of(self.base, habitat, self.spots, self.security)

    def with_spots(self, spots: tuple[Spot, ...]) -> "Stack":
        return stack_of(self.base, self.habitat, spots, self.security)

    def with_spot(self, index: int, spot: Spot | None) -> "Stack":
        """A copy with the spot at `index` replaced, or removed if `spot` is None.

        An index one past the end appends the spot.
        """
        replacement = (spot,) if spot else ()
        return self.with_spots(self.spots[:index] + replacement + self.spots[index + 1 :])

    def vacated(self, index: int) -> "Stack":
        """A copy in which the spot at `index` keeps only its food."""
        return self.with_spot(index, Spot(self.spots[index].food))

    def guarded(self) -> "Stack":
        """The stack with Security on it."""
        return stack_of(self.base, self.habitat, self.spots, security=True)

    def add(self, card: Card, attached: Cards = ()) -> "Stack":
        """A copy with the card added. The caller must already have checked that it fits."""
        return _add(self, card, attached)


# Every live Stack, so that equal stacks are one object. The `lru_cache` on `stack_of` below only
# adds speed, and keeps recent stacks alive.
_stack_by_contents = WeakValueDictionary[tuple[object, ...], Stack]()


@lru_cache(maxsize=256)
def stack_of(
    base: Card, habitat: Card | None = None, spots: tuple[Spot, ...] = (), security: bool = False
) -> Stack:
    """Return the single shared `Stack` object with these contents, creating it if necessary."""
    contents = base, habitat, spots, security
    return _stack_by_contents.get(contents) or _stack_by_contents.setdefault(
        contents, Stack(*contents)
    )


@lru_cache(maxsize=2048)
def _add(stack: Stack, card: Card, attached: Cards) -> Stack:
    if card.kind == "habitat":
        return stack.with_habitat(card)
    if card.kind == "food":
        return stack.with_spot(len(stack.spots), Spot(card))
    if card.kind == "bird":
        return stack.with_spot(len(stack.spots), Spot(None, card, attached))
    index = _feeding_spot_indexes(stack, card)[0]
    return stack.with_spot(index, Spot(stack.spots[index].food, card, attached))


Zoo = tuple[Stack, ...]


def zoo_points(zoo: Zoo) -> int:
    points = 0
    for stack in zoo:
        points += stack.points
    return points


def starts_stack(card: Card) -> bool:
    return card.kind == "enclosure" or card.kind == "aviary"


def lives_alone(animal: Card) -> bool:
    """Whether the animal normally cannot share an exhibit. `_can_share` has the exception."""
    return animal.diet == "carnivore"


def stacking_refusal_code(stack: Stack, card: Card) -> StackingCode | None:
    """The code of the rule that forbids adding the card to the stack, or None if it fits."""
    if card.kind not in ("habitat", "food", "animal", "bird"):
        return "not-stackable"
    if stack.is_aviary or card.kind == "bird":
        return _aviary_refusal_code(stack, card)
    if card.kind == "habitat":
        return "has-habitat" if stack.habitat else None
    if stack.habitat is None:
        return "needs-habitat"
    if card.kind == "food":
        return _food_refusal_code(stack)
    if code := _habitat_or_sharing_refusal_code(stack, card):
        return code
    if all(spot.animal for spot in stack.spots):
        return "needs-food"
    return None if _feeding_spot_indexes(stack, card) else "wrong-food"


def stacking_refusal_code_at(stack: Stack, index: int, animal: Card) -> StackingCode | None:
    """The code of the rule that bars the animal from the vacant spot at `index`, or None."""
    if stack.is_aviary or animal.kind == "bird":
        return _aviary_refusal_code(stack, animal)
    if code := _habitat_or_sharing_refusal_code(stack, animal):
        return code
    return None if index in _feeding_spot_indexes(stack, animal) else "wrong-food"


def _aviary_refusal_code(stack: Stack, card: Card) -> StackingCode | None:
    if not stack.is_aviary:
        return "needs-aviary"
    return None if card.kind == "bird" else "birds-only"


def _food_refusal_code(stack: Stack) -> StackingCode | None:
    if len(stack.spots) == MAX_ANIMALS:
        return "exhibit-full"
    if not stack.spots:
        return None
    first_animal = stack.spots[0].animal
    if first_animal is None:
        return "needs-animal"
    return None if _can_share(stack, first_animal) else "lives-alone"


def _habitat_or_sharing_refusal_code(stack: Stack, animal: Card) -> StackingCode | None:
    """The code of the habitat rule or sharing rule that the animal would break, or None."""
    habitat = stack.habitat
    neighbours = stack.animals
    # The Enchanted Animal can live anywhere, so its `habitat` is None.
    if habitat and habitat is not ENCHANTED_LAND and animal.habitat not in (None, habitat.name):
        return "wrong-habitat"
    if len(neighbours) == MAX_ANIMALS:
        return "exhibit-full"
    for neighbour in neighbours:
        # Even on the Enchanted Land, neighbours must need the same habitat.
        if animal.habitat and neighbour.habitat not in (None, animal.habitat):
            return "mixed-habitats"
        if not (_can_share(stack, animal) and _can_share(stack, neighbour)):
            return "lives-alone"
    return None


def _can_share(stack: Stack, animal: Card) -> bool:
    # The Trainer is a wild enclosure that even carnivores may share.
    return not lives_alone(animal) or stack.base is TRAINER


def _feeding_spot_indexes(stack: Stack, animal: Card) -> list[int]:
    """The indexes of the vacant spots whose food the animal eats, in ascending order."""
    edible_food_names = FOODS_BY_DIET[animal.diet] if animal.diet else ()
    # The only food card that is a boost is the Chef, which feeds any animal.
    return [
        index
        for index, (food, resident, _) in enumerate(stack.spots)
        if food and not resident and (food.boost or food.name in edible_food_names)
    ]
