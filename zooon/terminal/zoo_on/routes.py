"""Converts a move into the sequence of targets that a player picks to make it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import ACTION_BOOST_BY_NAME, pending_second_step
from ...engine.zoo_on.boosts.boost import ArgumentSpec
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
from ...engine.zoo_on.places import find_card, piles, zoo_index_at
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
    HandCard,
    MarketPile,
    OfferedProject,
    OwnerName,
    RevealedCard,
    WholeStack,
)


class Waypoint(NamedTuple):
    """One pick that a move requires. Playing a Lion has two: the card, and then its stack."""

    # The player picks any one of these targets, such as either copy of a card in hand.
    targets: tuple[Target, ...]
    # The value that the pick gives the move, such as a card's name or a `Pile`. None for a button.
    argument: object = None


Waypoints = tuple[Waypoint, ...]


def waypoint_sequences(state: State, move: Move) -> list[Waypoints]:
    """The move's waypoints, in each order that the player is allowed to pick them."""
    match move:
        case Keep(project_name):
            offered_names = [project.name for project in state.offers[state.own_zoo_index]]
            target = OfferedProject(offered_names.index(project_name))
            return [(Waypoint((target,), argument=project_name),)]
        case Draw("deck" | "enclosure" as source):
            return [(Waypoint((DECK if source == "deck" else ENCLOSURES,), argument=source),)]
        case Draw(pile):
            return [(_table_waypoint(state, pile),)]
        case StartStack(card_name):
            return [(_hand_waypoint(state, card_name), Waypoint((NEW_STACK,)))]
        case Develop(card_name, stack):
            return [(_hand_waypoint(state, card_name), _table_waypoint(state, stack))]
        case PlayBoost(card_name):
            boost = ACTION_BOOST_BY_NAME[card_name]
            card_waypoint = _hand_waypoint(state, card_name)
            argument_waypoints = _boost_waypoints(
                state, boost.argument_specs, arguments=move.boost_arguments
            )
            if not argument_waypoints:
                # The boost has no arguments to pick, so the player confirms it by picking the deck.
                return [(card_waypoint, Waypoint((DECK,)))]
            sequences = [(card_waypoint, *argument_waypoints)]
            if boost.last_two_arguments_are_unordered:
                # The last two arguments, such as two cards to swap, may be picked in either order.
                *earlier_waypoints, second_last, last = argument_waypoints
                sequences.append((card_waypoint, *earlier_waypoints, last, second_last))
            return sequences
        case FinishBoost():
            return [_boost_waypoints(state, pending_second_step(state).argument_specs, move.args)]
        case Build(card_name, pile) | Discard(card_name, pile):
            waypoints = _hand_waypoint(state, card_name), _table_waypoint(state, pile)
            if state.phase == "refresh":
                # The player has already begun to discard, and need not pick a button again.
                return [waypoints]
            button_waypoint = Waypoint((BUILD if isinstance(move, Build) else DISCARD,))
            return [(button_waypoint, *waypoints)]
    # Any other move needs only Confirm. An example is Refill, which ends a Refresh by drawing back
    # up to five cards.
    return [(Waypoint((CONFIRM,)),)]


def _boost_waypoints(
    state: State, argument_specs: Sequence[ArgumentSpec], arguments: Sequence[object]
) -> Waypoints:
    """A waypoint for each argument of a move that plays or finishes a boost."""

    def waypoint_for(spec: ArgumentSpec, argument: object) -> Waypoint:
        is_revealed_card = spec.kind == "shown"
        is_card_in_hand = spec.kind == "held"
        if is_revealed_card:
            shown_cards = pending_second_step(state).shown_cards(state)
            targets = tuple(
                RevealedCard(index)
                for index, card in enumerate(shown_cards)
                if card.name == argument
            )
            return Waypoint(targets, argument)
        if is_card_in_hand:
            return _hand_waypoint(state, argument)
        return _table_waypoint(state, argument)

    return tuple(map(waypoint_for, argument_specs, arguments))


def _hand_waypoint(state: State, card_name: object) -> Waypoint:
    """The waypoint for a card in hand. The player may pick any copy of the card."""
    targets = tuple(
        HandCard(index) for index, card in enumerate(state.hand) if card.name == card_name
    )
    return Waypoint(targets, argument=card_name)


def _table_waypoint(state: State, argument: object) -> Waypoint:
    """The waypoint for an argument that names a pile, a stack, a card on the table or a player."""
    target: Target
    match argument:
        case Pile(index) | CardAt(_, Pile(index)):
            target = MarketPile(index)
        case StackAt(index):
            target = WholeStack(zoo_index_at(state, argument), index)
        case CardAt(_, StackAt(index) as stack):
            found = find_card(state, argument)
            stack_target = WholeStack(zoo_index_at(state, stack), index)
            target = CardInStack(stack_target, layer=found.card.broad_kind, spot=found.spot)
        case _:
            assert isinstance(argument, Player)
            target = OwnerName(argument.seat)
    return Waypoint((target,), argument)


def path_of_move(view: View[State], move: ZooOnMove) -> Path:
    """The targets to pick, in order, to make the move. If several paths exist, return one."""
    state = view.state
    if isinstance(move, Refresh):
        return _refresh_path(state, move.discards)
    if isinstance(move, Refill):
        return _refresh_path(state, discards=())
    if isinstance(move, Discard) and not state.setup.solo:
        # Except in solo, a Discard is always part of a Refresh.
        return _refresh_path(state, discards=(move,))
    path: list[Target] = []
    for waypoint in waypoint_sequences(state, move)[0]:
        path.append(_first_unpicked_target(waypoint, path))
    return tuple(path)


def _refresh_path(state: State, discards: Sequence[Discard]) -> Path:
    """The path of a Refresh: the Refresh button, each card to discard, and the Confirm button.

    A card is followed by its pile, unless the card goes onto the default pile.
    """
    path: list[Target] = [REFRESH]
    for discard in discards:
        path.append(_first_unpicked_target(_hand_waypoint(state, discard.card), path))
        if discard.pile != default_discard_pile(state):
            path.append(MarketPile(discard.pile.index))
    return *path, CONFIRM


def _first_unpicked_target(waypoint: Waypoint, path: Sequence[Target]) -> Target:
    return next(target for target in waypoint.targets if target not in path)


def default_discard_pile(state: State) -> Pile:
    """The pile that a discard goes onto, unless the player picks another pile.

    Prefer an empty pile, and then a pile whose top card does not fit the player's zoo. To break a
    tie, cover the card with the fewest points.
    """

    def cost_of_covering(pile: Pile) -> tuple[bool, int]:
        cards = state.market[pile.index]
        if not cards:
            return False, -1  # Lower than the cost of covering any card.
        top_card = cards[0]
        fits_own_zoo = any(stack.takes(top_card) for stack in state.zoo)
        return fits_own_zoo, max(top_card.points, 0)

    return min(piles(state), key=cost_of_covering)
