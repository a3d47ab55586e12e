"""From a move to the things that are pointed at to make it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.boosts.boost import Part
from ...engine.zoo_on.moves import (
    Build,
    CardAt,
    Develop,
    Discard,
    Draw,
    FinishBoost,
    Keep,
    Pile,
    PlayBoost,
    Player,
    Refill,
    Refresh,
    StackAt,
    StartStack,
    ZooOnMove,
)
from ...engine.zoo_on.places import find, piles, zoo_at
from ...engine.zoo_on.state import State
from ..drawing.sprite import Target
from ..table.menu import Path
from .targets import (
    BUILD,
    CONFIRM,
    DECK,
    DISCARD,
    ENCLOSURES,
    NEW_STACK,
    REFRESH,
    Held,
    InStack,
    Offered,
    OnPile,
    OnStack,
    Owner,
    Shown,
)


class Waypoint(NamedTuple):
    """One step of a move: any of these targets, such as both copies of a card in hand."""

    targets: tuple[Target, ...]
    # The move's argument that it gives, if any.
    argument: object = None


Waypoints = tuple[Waypoint, ...]


def routes_of(state: State, move: Move) -> list[Waypoints]:
    """The waypoints of a move, once for each order in which they can be picked."""
    match move:
        case Keep(name):
            offered = [project.name for project in state.offers[state.own]].index(name)
            return [(Waypoint((Offered(offered),), name),)]
        case Draw("deck" | "enclosure" as source):
            return [(Waypoint((DECK if source == "deck" else ENCLOSURES,), source),)]
        case Draw(pile):
            return [(_on_table(state, pile),)]
        case StartStack(name):
            return [(_held(state, name), Waypoint((NEW_STACK,)))]
        case Develop(name, stack):
            return [(_held(state, name), _on_table(state, stack))]
        case PlayBoost(name):
            boost = BOOSTS[name]
            card = _held(state, name)
            # A boost that is aimed at nothing is played on the deck.
            aims = _parts(state, boost.parts, move.targets) or (Waypoint((DECK,)),)
            if boost.pair:
                *earlier, one, other = aims
                return [(card, *aims), (card, *earlier, other, one)]
            return [(card, *aims)]
        case FinishBoost():
            return [_parts(state, pending_step(state).parts, move.args)]
        case Build(name, pile) | Discard(name, pile):
            button = Waypoint((BUILD if isinstance(move, Build) else DISCARD,))
            waypoints = _held(state, name), _on_table(state, pile)
            return [waypoints if state.phase == "refresh" else (button, *waypoints)]
    return [(Waypoint((CONFIRM,)),)]


def _parts(state: State, parts: Sequence[Part], arguments: Sequence[object]) -> Waypoints:
    """A waypoint for each argument of a boost. Its part says where that argument is found."""

    def waypoint(part: Part, argument: object) -> Waypoint:
        if part.kind == "shown":
            shown = enumerate(pending_step(state).shown(state))
            return Waypoint(tuple(Shown(n) for n, card in shown if card.name == argument), argument)
        return _held(state, argument) if part.kind == "held" else _on_table(state, argument)

    return tuple(map(waypoint, parts, arguments))


def _held(state: State, name: object) -> Waypoint:
    """The waypoint for a card in hand, which any copy of it will do for."""
    return Waypoint(tuple(Held(n) for n, card in enumerate(state.hand) if card.name == name), name)


def _on_table(state: State, thing: object) -> Waypoint:
    target: Target
    match thing:
        case Pile(index) | CardAt(_, Pile(index)):
            target = OnPile(index)
        case StackAt(index):
            target = OnStack(zoo_at(state, thing), index)
        case CardAt(_, StackAt(index) as stack):
            found = find(state, thing)
            target = InStack(OnStack(zoo_at(state, stack), index), found.card.sort, found.spot)
        case _:
            assert isinstance(thing, Player)
            target = Owner(thing.seat)
    return Waypoint((target,), thing)


def route(view: View[State], move: ZooOnMove) -> Path:
    """The targets to pick for a move, one after another."""
    state = view.state
    if isinstance(move, Refresh):
        return _refresh_route(state, move.discards)
    if isinstance(move, Refill):
        return _refresh_route(state, ())
    if isinstance(move, Discard) and not state.setup.solo:
        return _refresh_route(state, (move,))
    path: list[Target] = []
    for waypoint in routes_of(state, move)[0]:
        path.append(_unused(waypoint, path))
    return tuple(path)


def _refresh_route(state: State, discards: Sequence[Discard]) -> Path:
    path: list[Target] = [REFRESH]
    for discard in discards:
        path.append(_unused(_held(state, discard.card), path))
        if discard.pile != offered_pile(state):
            path.append(OnPile(discard.pile.index))
    return *path, CONFIRM


def _unused(waypoint: Waypoint, path: Sequence[Target]) -> Target:
    """The waypoint's first target that has not been picked yet."""
    return next(target for target in waypoint.targets if target not in path)


def offered_pile(state: State) -> Pile:
    """Where a discard goes unless the player says otherwise: on the card least missed."""

    def loss(pile: Pile) -> tuple[bool, int]:
        cards = state.market[pile.index]
        if not cards:
            return False, -1
        top = cards[0]
        return any(stack.takes(top) for stack in state.zoo), max(top.points, 0)

    return min(piles(state), key=loss)
