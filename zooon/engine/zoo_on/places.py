"""How a move points at things, and the cards on the table that it can point at."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card, Cards
from .exhibit import Spot, Stack
from .state import State


@dataclass(frozen=True, slots=True)
class Seat:
    index: int

    def __str__(self) -> str:
        return f"p{self.index + 1}"


@dataclass(frozen=True, slots=True)
class Pile:
    index: int

    def __str__(self) -> str:
        return f"m{self.index + 1}"


@dataclass(frozen=True, slots=True)
class Place:
    """A stack. `zoo` is None for the mover's own."""

    index: int
    zoo: int | None = None

    def __str__(self) -> str:
        return f"{self.index + 1}" if self.zoo is None else f"{Seat(self.zoo)}.{self.index + 1}"


@dataclass(frozen=True, slots=True)
class Target:
    """A card on the table. `nth` tells apart uncovered cards of one name in a stack."""

    card: str
    place: Place | Pile
    nth: int = 1

    def __str__(self) -> str:
        return f"{self.card}@{self.place}" + (f".{self.nth}" if self.nth > 1 else "")


class Found(NamedTuple):
    """A card where it lies. `zoo` is None in the marketplace, and `at` is its stack or pile."""

    target: Target
    card: Card
    zoo: int | None
    at: int
    spot: int = 0
    covered: bool = False
    attached: Cards = ()

    @property
    def worth(self) -> int:
        return Spot(None, self.card, self.attached).worth


def zoo_at(state: State, place: Place) -> int:
    return state.own if place.zoo is None else place.zoo


def stack_at(state: State, place: Place) -> Stack:
    return state.zoos[zoo_at(state, place)][place.index]


def label(state: State, place: Place | Pile) -> str:
    """What the deciding player would call the place."""
    if isinstance(place, Pile):
        return f"pile {place}"
    owner = "" if place.zoo is None else f"{state.setup.zoo_name(place.zoo)}'s "
    return f"{owner}{stack_at(state, place).noun} {place.index + 1}"


def stack_places(state: State) -> list[Place]:
    """Every stack, the mover's own first."""
    own = [Place(index) for index in range(len(state.zoo))]
    others = [zoo for zoo in range(len(state.zoos)) if zoo != state.own]
    return own + [Place(index, zoo) for zoo in others for index in range(len(state.zoos[zoo]))]


def piles(state: State) -> list[Pile]:
    return [Pile(index) for index in range(state.setup.piles)]


def on_table(state: State) -> Iterator[Found]:
    places: list[Place | Pile] = [*stack_places(state), *piles(state)]
    for place in places:
        yield from cards_at(state, place)


def cards_at(state: State, place: Place | Pile) -> list[Found]:
    """The top of a pile, or the habitat, food and animals of a stack, uncovered cards first."""
    if isinstance(place, Pile):
        top = state.market[place.index][:1]
        return [Found(Target(card.name, place), card, None, place.index) for card in top]
    stack = stack_at(state, place)
    layers: list[tuple[Card | None, int, bool, Cards]] = [(stack.habitat, 0, bool(stack.spots), ())]
    for index, spot in enumerate(stack.spots):
        layers.append((spot.food, index, spot.animal is not None, ()))
        layers.append((spot.animal, index, False, spot.attached))
    found: list[Found] = []
    for card, index, covered, attached in sorted(layers, key=lambda layer: layer[2]):
        if card:
            target = Target(card.name, place, 1 + sum(other.card is card for other in found))
            zoo = zoo_at(state, place)
            found.append(Found(target, card, zoo, place.index, index, covered, attached))
    return found


def find(state: State, target: Target) -> Found:
    return next(found for found in cards_at(state, target.place) if found.target == target)


def replace(state: State, old: Found, new: Found | None) -> None:
    """Take a card off the table and put another, or nothing, exactly where it lay."""
    card, attached = (new.card, new.attached) if new else (None, ())
    if old.zoo is None:
        state.market[old.at] = ((card,) if card else ()) + state.market[old.at][1:]
        state.discard = attached + state.discard
        return
    stack = state.zoos[old.zoo][old.at]
    if old.card.kind == "habitat":
        stack = stack._replace(habitat=card)
    elif old.card.kind == "food":
        stack = stack.with_spot(old.spot, Spot(card) if card else None)
    else:
        food = stack.spots[old.spot].food
        stack = stack.with_spot(old.spot, Spot(food, card, attached) if food or card else None)
    state.set_stack(old.zoo, old.at, stack)
