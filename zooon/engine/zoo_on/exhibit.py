"""Exhibits and aviaries: what may go on one, and why not."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..core.errors import IllegalMove
from ..core.text import a, listing
from .cards import DIETS, ENCHANTED_LAND, TRAINER, Card, Cards, CardSet

MOST_ANIMALS = 2


class Spot(NamedTuple):
    """Room for one animal: a food card in an exhibit, or a perch with none in an aviary."""

    food: Card | None
    animal: Card | None = None
    # Its Babies and Fleas.
    attached: Cards = ()

    @property
    def worth(self) -> int:
        if self.animal is None:
            return 0
        return max(0, self.animal.points + sum(card.points for card in self.attached))


class Stack(NamedTuple):
    """An exhibit or an aviary. `base` is its first card."""

    base: Card
    habitat: Card | None = None
    spots: tuple[Spot, ...] = ()
    security: bool = False

    @property
    def is_aviary(self) -> bool:
        return self.base.kind == "aviary"

    @property
    def noun(self) -> str:
        return "aviary" if self.is_aviary else "exhibit"

    @property
    def animals(self) -> Cards:
        return tuple(spot.animal for spot in self.spots if spot.animal)

    @property
    def is_complete(self) -> bool:
        return not self.is_aviary and bool(self.animals)

    def cards(self) -> Iterator[Card]:
        """Bottom first, with Babies and Fleas but not Security."""
        yield from filter(None, (self.base, self.habitat))
        for spot in self.spots:
            yield from filter(None, (spot.food, spot.animal, *spot.attached))

    def with_spot(self, index: int, spot: Spot | None) -> "Stack":
        kept = (spot,) if spot else ()
        spots = self.spots[:index] + kept + self.spots[index + 1 :]
        return Stack(self.base, self.habitat, spots, self.security)

    def add(self, card: Card, attached: Cards = ()) -> "Stack":
        """The stack with a card on it, which `objection` must allow."""
        if card.kind == "habitat":
            return Stack(self.base, card, self.spots, self.security)
        if card.kind == "food":
            return self.with_spot(len(self.spots), Spot(card))
        if card.kind == "bird":
            return self.with_spot(len(self.spots), Spot(None, card, attached))
        index = _meals(self, card)[0]
        return self.with_spot(index, Spot(self.spots[index].food, card, attached))


Zoo = tuple[Stack, ...]


def zoo_points(zoo: Zoo) -> int:
    total = 0
    for stack in zoo:
        total += stack.base.points
        for spot in stack.spots:
            if spot.animal:
                total += spot.worth if spot.attached else spot.animal.points
    return total


def starts_stack(card: Card) -> bool:
    return card.kind == "enclosure" or card.kind == "aviary"


@lru_cache(maxsize=1 << 12)
def welcome(stack: Stack, cards: CardSet) -> frozenset[Card]:
    """Every card of the set that may go on this stack."""
    return frozenset(card for card in cards.copies if objection(stack, card) is None)


def objection(stack: Stack, card: Card) -> str | None:
    """The code of the rule that keeps this card off this stack, if there is one."""
    if card.kind not in ("habitat", "food", "animal", "bird"):
        return "not-stackable"
    if stack.is_aviary or card.kind == "bird":
        return _aviary_objection(stack, card)
    if card.kind == "habitat":
        return "has-habitat" if stack.habitat else None
    if stack.habitat is None:
        return "needs-habitat"
    if card.kind == "food":
        return _food_objection(stack)
    if code := _company_objection(stack, card):
        return code
    if all(spot.animal for spot in stack.spots):
        return "needs-food"
    return None if _meals(stack, card) else "wrong-food"


def objection_at(stack: Stack, index: int, animal: Card) -> str | None:
    """The same for an animal that would live on one given spot, which is vacant."""
    if stack.is_aviary or animal.kind == "bird":
        return _aviary_objection(stack, animal)
    return _company_objection(stack, animal) or (
        None if index in _meals(stack, animal) else "wrong-food"
    )


def _aviary_objection(stack: Stack, card: Card) -> str | None:
    if not stack.is_aviary:
        return "needs-aviary"
    return None if card.kind == "bird" else "birds-only"


def _food_objection(stack: Stack) -> str | None:
    if len(stack.spots) == MOST_ANIMALS:
        return "exhibit-full"
    if not stack.spots:
        return None
    first = stack.spots[0].animal
    if first is None:
        return "needs-animal"
    return None if _shares(stack, first) else "lives-alone"


def _company_objection(stack: Stack, animal: Card) -> str | None:
    """Whether the animal can live in this habitat, with those who are there."""
    land, neighbours = stack.habitat, stack.animals
    if land and land is not ENCHANTED_LAND and animal.habitat not in (None, land.name):
        return "wrong-habitat"
    if len(neighbours) == MOST_ANIMALS:
        return "exhibit-full"
    for neighbour in neighbours:
        if animal.habitat and neighbour.habitat not in (None, animal.habitat):
            return "mixed-habitats"
        if not (_shares(stack, animal) and _shares(stack, neighbour)):
            return "lives-alone"
    return None


def _shares(stack: Stack, animal: Card) -> bool:
    return animal.diet != "carnivore" or stack.base is TRAINER


def _meals(stack: Stack, animal: Card) -> list[int]:
    """The vacant spots whose food the animal eats, lowest first."""
    eats = DIETS[animal.diet] if animal.diet else ()
    return [
        index
        for index, (food, resident, _) in enumerate(stack.spots)
        if food and not resident and (food.boost or food.name in eats)
    ]


def refusal(code: str, stack: Stack, card: Card, label: str) -> IllegalMove:
    """An objection in words. `label` is what to call the stack, such as `exhibit 2`."""
    opening = label[:1].upper() + label[1:]
    eats = listing(DIETS[card.diet], "or") if card.diet else ""
    resident = stack.animals[0] if stack.animals else card
    match code:
        case "not-stackable":
            text = f"The {card} does not go on top of another card."
        case "needs-aviary":
            text = f"The {card} is a bird, so it needs an aviary, and {label} is not one."
        case "birds-only":
            text = f"{opening} takes only birds."
        case "has-habitat":
            text = f"{opening} already has a habitat, the {stack.habitat}."
        case "needs-habitat":
            text = f"The {card} must wait: {label} needs a habitat, then food, then an animal."
        case "exhibit-full":
            text = f"{opening} has no room: an exhibit holds two animals, each on one food card."
        case "needs-animal":
            text = f"The food in {label} needs its animal before more food goes on."
        case "wrong-habitat":
            text = (
                f"The {card} needs {a(str(card.habitat))} habitat, and {label} is {stack.habitat}."
            )
        case "mixed-habitats":
            text = f"The {card} and the {resident} in {label} come from different habitats."
        case "lives-alone" if card.diet == "carnivore":
            text = f"The {card} lives alone, and {label} already has {a(str(resident))}."
        case "lives-alone":
            text = f"The {resident} in {label} is a carnivore, and lives alone."
        case "needs-food":
            text = f"The {card} needs food of its own: put {eats} in {label} first."
        case _:
            text = f"The {card} eats {eats}, which is not the food waiting in {label}."
    return IllegalMove(text, code)
