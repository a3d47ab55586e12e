"""From a move to the things that are pointed at to make it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.boosts.boost import Part
from ...engine.zoo_on.cards import Project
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


def ways(state: State, move: Move) -> list[Waypoints]:
    """Each order in which the move can be pointed out."""
    match move:
        case Keep(name):
            offered = names_of(state.offers[state.own]).index(name)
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
            boost, card = BOOSTS[name], _held(state, name)
            stops = _parts(state, boost.parts, move.targets) or (Waypoint((DECK,)),)
            swapped = [(card, *stops[:-2], stops[-1], stops[-2])] if boost.pair else []
            return [(card, *stops), *swapped]
        case FinishBoost():
            return [_parts(state, pending_step(state).parts, move.args)]
        case Build(name, pile) | Discard(name, pile):
            button = Waypoint((BUILD if isinstance(move, Build) else DISCARD,))
            stops = _held(state, name), _on_table(state, pile)
            return [stops if state.phase == "refresh" else (button, *stops)]
    return [(Waypoint((CONFIRM,)),)]


def names_of(projects: Sequence[Project]) -> list[str]:
    return [project.name for project in projects]


def _parts(state: State, parts: Sequence[Part], arguments: Sequence[object]) -> Waypoints:
    def stop(part: Part, argument: object) -> Waypoint:
        if part.kind == "shown":
            shown = enumerate(pending_step(state).shown(state))
            return Waypoint(tuple(Shown(n) for n, card in shown if card.name == argument), argument)
        return _held(state, argument) if part.kind == "held" else _on_table(state, argument)

    return tuple(map(stop, parts, arguments))


def _held(state: State, name: object) -> Waypoint:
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
    """The targets to pick, one after another."""
    state, path = view.state, list[Target]()
    if isinstance(move, Refresh | Refill) or (isinstance(move, Discard) and not state.setup.solo):
        discards = move.discards if isinstance(move, Refresh) else [move]
        path.append(REFRESH)
        for discard in (each for each in discards if isinstance(each, Discard)):
            path.append(_unused(_held(state, discard.card), path))
            if discard.pile != offered_pile(state):
                path.append(OnPile(discard.pile.index))
        return *path, CONFIRM
    for stop in ways(state, move)[0]:
        path.append(_unused(stop, path))
    return tuple(path)


def _unused(stop: Waypoint, path: Sequence[Target]) -> Target:
    return next(target for target in stop.targets if target not in path)


def offered_pile(state: State) -> Pile:
    """Where a discard goes unless the player says otherwise: on the card least missed."""

    def loss(pile: Pile) -> tuple[bool, int]:
        top = state.market[pile.index][:1]
        fits = any(stack.takes(card) for card in top for stack in state.zoo)
        return fits, max(top[0].points, 0) if top else -1

    return min(piles(state), key=loss)
