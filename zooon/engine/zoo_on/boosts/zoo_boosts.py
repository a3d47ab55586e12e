"""The boosts that change zoos: swaps, thefts, Babies and Fleas, and Security."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

from ...core.errors import IllegalMove
from ...core.text import a
from .. import exhibit
from ..cards import Card
from ..exhibit import Spot
from ..places import (
    Found,
    Place,
    Target,
    find,
    label,
    on_table,
    replace,
    stack_at,
    stack_places,
    zoo_at,
)
from ..state import State
from .boost import Args, Boost

ROGUE_REACH = 6


def placing_objection(state: State, card: Card, place: Place) -> IllegalMove | None:
    """Why the mover may not put a card on this stack, from the hand or stolen."""
    if not isinstance(place, Place) or place.zoo is not None:
        return IllegalMove(f"The {card} must go into your own zoo.", "not-your-zoo")
    stack = stack_at(state, place)
    code = exhibit.objection(stack, card)
    return exhibit.refusal(code, stack, card, label(state, place)) if code else None


def _targets(state: State, sort: str) -> list[Target]:
    return [f.target for f in on_table(state) if f.card.sort == sort and not f.covered]


def _sort_objection(boost: Card, sort: str, found: Found) -> IllegalMove | None:
    if found.card.sort == sort:
        return None
    wanted = "food" if sort == "food" else a(sort)
    return IllegalMove(f"The {boost} is for {wanted}, not the {found.card}.", "wrong-target")


def _taking_objection(state: State, boost: Card, sort: str, found: Found) -> IllegalMove | None:
    """Why a card cannot be moved from where it lies."""
    if refusal := _sort_objection(boost, sort, found):
        return refusal
    if found.covered:
        where = label(state, found.target.place)
        return IllegalMove(f"The {found.card} in {where} is covered by another card.", "covered")
    if found.zoo is not None and state.zoos[found.zoo][found.at].security:
        where = label(state, found.target.place)
        return IllegalMove(f"Security guards {where}: no card can leave it.", "secured")
    return None


def _report(found: Found) -> dict[str, Any]:
    return {"card": found.card.name, "zoo": found.zoo, "number": found.at + 1}


@dataclass(frozen=True)
class Swap(Boost):
    sort: str = "animal"

    arguments = ("target", "target")
    pair = True

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        return combinations(_targets(state, self.sort), 2)

    def objection(self, state: State, card: Card, *args: Target) -> IllegalMove | None:
        one, other = (find(state, target) for target in args)
        for found in (one, other):
            if refusal := _taking_objection(state, card, self.sort, found):
                return refusal
        if one.zoo is None and other.zoo is None:
            return IllegalMove("Two marketplace cards cannot be swapped.", "both-in-market")
        if one.target.place == other.target.place:
            return IllegalMove("The two cards must be in different stacks.", "same-stack")
        return _arrival_objection(state, one, other) or _arrival_objection(state, other, one)

    def play(self, state: State, card: Card, *args: Target) -> None:
        one, other = (find(state, target) for target in args)
        replace(state, one, other)
        replace(state, other, one)
        state.tell("swapped", one=_report(one), other=_report(other))

    def goes_again(self, state: State, *args: Target) -> bool:
        at_home = any(isinstance(t.place, Place) and t.place.zoo is None for t in args)
        return self.again or not at_home


def _arrival_objection(state: State, arriving: Found, leaving: Found) -> IllegalMove | None:
    if leaving.zoo is None or arriving.card.sort != "animal":
        return None
    stack = state.zoos[leaving.zoo][leaving.at]
    vacated = stack.with_spot(leaving.spot, Spot(stack.spots[leaving.spot].food))
    code = exhibit.objection_at(vacated, leaving.spot, arriving.card)
    if code is None:
        return None
    return exhibit.refusal(code, vacated, arriving.card, label(state, leaving.target.place))


@dataclass(frozen=True)
class Theft(Boost):
    again: bool = False
    sort: str = "animal"

    arguments = ("target", "place")

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        loot = [t for t in _targets(state, self.sort) if not self._guarded(state, card, t)]
        return product(loot, map(Place, range(len(state.zoo))))

    def objection(self, state: State, card: Card, *args: Any) -> IllegalMove | None:
        target, place = args
        stolen = state.setup.cards.named[target.card]
        return self._guarded(state, card, target) or placing_objection(state, stolen, place)

    def _guarded(self, state: State, card: Card, target: Target) -> IllegalMove | None:
        found = find(state, target)
        if found.zoo == state.own:
            return IllegalMove("You cannot steal from your own zoo.", "own-zoo")
        if refusal := _taking_objection(state, card, self.sort, found):
            return refusal
        if found.zoo is not None and state.points(found.zoo) <= state.points(state.own):
            owner = state.setup.zoo_name(found.zoo)
            text = f"You may steal only from a zoo with more points than yours, so not {owner}'s."
            return IllegalMove(text, "not-a-leader")
        if found.worth > ROGUE_REACH:
            text = f"The {found.card} is worth {found.worth}, and the limit is {ROGUE_REACH}."
            return IllegalMove(text, "too-valuable")
        return None

    def play(self, state: State, card: Card, *args: Any) -> None:
        target, place = args
        found = find(state, target)
        replace(state, found, None)
        stack = stack_at(state, place).add(found.card, found.attached)
        state.set_stack(state.own, place.index, stack)
        state.idle_turns = 0
        state.tell("stole", loot=_report(found), number=place.index + 1)


@dataclass(frozen=True)
class Attachment(Boost):
    """A Baby or a Flea."""

    rivals_only: bool = False

    arguments = ("target",)
    stays = True

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        return [(target,) for target in _targets(state, "animal")]

    def objection(self, state: State, card: Card, *args: Target) -> IllegalMove | None:
        found = find(state, args[0])
        if found.zoo is None:
            text = f"The {card} goes on an animal in a zoo, not in the marketplace."
            return IllegalMove(text, "wrong-target")
        if self.rivals_only and found.zoo == state.own:
            return IllegalMove(f"The {card} goes into another player's zoo.", "own-zoo")
        return _sort_objection(card, "animal", found)

    def play(self, state: State, card: Card, *args: Target) -> None:
        found = find(state, args[0])
        replace(state, found, found._replace(attached=(*found.attached, card)))
        state.idle_turns = 0
        state.tell("attached", card=card.name, animal=_report(found))


@dataclass(frozen=True)
class Security(Boost):
    arguments = ("place",)
    stays = True

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        return [(place,) for place in stack_places(state)]

    def objection(self, state: State, card: Card, *args: Any) -> IllegalMove | None:
        (place,) = args
        if not isinstance(place, Place) or stack_at(state, place).is_aviary:
            text = f"Security goes on an exhibit, and {label(state, place)} is not one."
            return IllegalMove(text, "wrong-target")
        if stack_at(state, place).security:
            return IllegalMove(f"Security already guards {label(state, place)}.", "secured")
        return None

    def play(self, state: State, card: Card, *args: Place) -> None:
        (place,) = args
        zoo = zoo_at(state, place)
        state.set_stack(zoo, place.index, stack_at(state, place)._replace(security=True))
        state.idle_turns = 0
        state.tell("secured", zoo=zoo, number=place.index + 1)
