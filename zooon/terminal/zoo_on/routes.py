"""Converts a move into the sequence of targets that a player picks to make it."""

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
    CardInStack,
    Held,
    MarketPile,
    Offered,
    Owner,
    Shown,
    WholeStack,
)


class Waypoint(NamedTuple):
    """One of the picks that make up a move.

    The player may pick any one of `targets`, such as either copy of a card.
    """

    targets: tuple[Target, ...]
    # The argument of the move that this pick supplies, if any.
    argument: object = None


Waypoints = tuple[Waypoint, ...]


def waypoint_sequences(state: State, move: Move) -> list[Waypoints]:
    """A sequence of waypoints for each order in which the parts of a move may be picked."""
    match move:
        case Keep(name):
            offer_index = [project.name for project in state.offers[state.own_zoo_index]].index(
                name
            )
            return [(Waypoint((Offered(offer_index),), name),)]
        case Draw("deck" | "enclosure" as source):
            return [(Waypoint((DECK if source == "deck" else ENCLOSURES,), source),)]
        case Draw(pile):
            return [(_table_waypoint(state, pile),)]
        case StartStack(name):
            return [(_held_waypoint(state, name), Waypoint((NEW_STACK,)))]
        case Develop(name, stack):
            return [(_held_waypoint(state, name), _table_waypoint(state, stack))]
        case PlayBoost(name):
            boost = BOOSTS[name]
            card = _held_waypoint(state, name)
            # A boost that takes no target is confirmed by picking the deck.
            boost_waypoints = _boost_waypoints(state, boost.parts, move.targets) or (
                Waypoint((DECK,)),
            )
            if boost.has_unordered_pair:
                # The last two targets can be picked in either order.
                *earlier, one, other = boost_waypoints
                return [(card, *boost_waypoints), (card, *earlier, other, one)]
            return [(card, *boost_waypoints)]
        case FinishBoost():
            return [_boost_waypoints(state, pending_step(state).parts, move.args)]
        case Build(name, pile) | Discard(name, pile):
            button = Waypoint((BUILD if isinstance(move, Build) else DISCARD,))
            waypoints = _held_waypoint(state, name), _table_waypoint(state, pile)
            return [waypoints if state.phase == "refresh" else (button, *waypoints)]
    return [(Waypoint((CONFIRM,)),)]


def _boost_waypoints(state: State, parts: Sequence[Part], arguments: Sequence[object]) -> Waypoints:
    """A waypoint for each argument of a boost. The argument's `Part` says where it is picked."""

    def waypoint(part: Part, argument: object) -> Waypoint:
        if part.kind == "shown":
            shown = enumerate(pending_step(state).shown(state))
            return Waypoint(tuple(Shown(n) for n, card in shown if card.name == argument), argument)
        return (
            _held_waypoint(state, argument)
            if part.kind == "held"
            else _table_waypoint(state, argument)
        )

    return tuple(map(waypoint, parts, arguments))


def _held_waypoint(state: State, name: object) -> Waypoint:
    """The waypoint for a card in hand. Every copy of the card is one of its targets."""
    return Waypoint(tuple(Held(n) for n, card in enumerate(state.hand) if card.name == name), name)


def _table_waypoint(state: State, thing: object) -> Waypoint:
    target: Target
    match thing:
        case Pile(index) | CardAt(_, Pile(index)):
            target = MarketPile(index)
        case StackAt(index):
            target = WholeStack(zoo_at(state, thing), index)
        case CardAt(_, StackAt(index) as stack):
            found = find(state, thing)
            target = CardInStack(
                WholeStack(zoo_at(state, stack), index), found.card.broad_kind, found.spot
            )
        case _:
            assert isinstance(thing, Player)
            target = Owner(thing.seat)
    return Waypoint((target,), thing)


def route(view: View[State], move: ZooOnMove) -> Path:
    """One path that makes the move: the exact targets to pick, in order."""
    state = view.state
    if isinstance(move, Refresh):
        return _refresh_path(state, move.discards)
    if isinstance(move, Refill):
        return _refresh_path(state, ())
    if isinstance(move, Discard) and not state.setup.solo:
        return _refresh_path(state, (move,))
    path: list[Target] = []
    for waypoint in waypoint_sequences(state, move)[0]:
        path.append(_first_unpicked(waypoint, path))
    return tuple(path)


def _refresh_path(state: State, discards: Sequence[Discard]) -> Path:
    path: list[Target] = [REFRESH]
    for discard in discards:
        path.append(_first_unpicked(_held_waypoint(state, discard.card), path))
        if discard.pile != default_discard_pile(state):
            path.append(MarketPile(discard.pile.index))
    return *path, CONFIRM


def _first_unpicked(waypoint: Waypoint, path: Sequence[Target]) -> Target:
    """The waypoint's first target that has not been picked yet."""
    return next(target for target in waypoint.targets if target not in path)


def default_discard_pile(state: State) -> Pile:
    """The pile that a discard goes onto, unless the player picks another pile.

    It is an empty pile if there is one, and otherwise the pile with the least useful top card.
    """

    def cost_of_covering(pile: Pile) -> tuple[bool, int]:
        cards = state.market[pile.index]
        if not cards:
            return False, -1
        top = cards[0]
        return any(stack.takes(top) for stack in state.zoo), max(top.points, 0)

    return min(piles(state), key=cost_of_covering)
