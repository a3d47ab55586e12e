"""Explains why the move that a player typed was refused.

The text could mean several moves. The reason comes from the move that is closest to being legal.
"""

from collections.abc import Iterable, Sequence
from itertools import product

from ...core.message import Message
from ...core.notation import ParsedArguments, Pattern, argument_matches
from ...core.refusal import Refusal
from ..boosts import ACTION_BOOST_BY_NAME, pending_second_step
from ..boosts.boost import ArgumentSpec
from ..cards import Card, names
from ..legal import check, check_in_hand, check_verb_allowed
from ..moves import Build, CardAt, Develop, Discard, Draw, Keep, Place, Player, ZooOnMove
from ..places import (
    cards_on_table,
    check_exists,
    every_stack,
    missing_card_refusal,
    own_stacks,
    piles,
)
from ..refusals import Code, Verdict
from ..state import State

# The later a refusal code is listed, the closer the refused move is to being legal. An unlisted
# code counts as the closest.
_CODES_FURTHEST_FIRST: tuple[Code, ...] = (
    *("wrong-target", "not-your-zoo", "own-zoo", "same-stack", "both-in-market"),
    *("not-an-opponent", "birds-only", "needs-aviary", "wrong-habitat", "has-habitat", "covered"),
    *("exhibit-full", "needs-habitat", "mixed-habitats", "lives-alone"),
)
# Passed to `_matching_moves` for an argument whose value should never be guessed.
_NO_VALUES_TO_TRY: Sequence[object] = ()


class CardPattern(Pattern):
    """What a player typed for a card on the table. A field that is None matches anything."""

    card: str | None
    place: Place | None
    # Tells apart cards of the same name in one stack, counting from 1.
    nth: int | None

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, CardAt)
            and self.card in (None, value.card)
            and self.place in (None, value.place)
            and self.nth in (None, value.nth)
        )


def explain(state: State, verb: str, typed_arguments: ParsedArguments) -> Refusal[Code]:
    """The refusal to give when the player's text matches no legal move."""
    if refusal := check_verb_allowed(state, verb):
        return refusal
    for argument in typed_arguments:
        if refusal := _check_argument_exists(state, argument):
            return refusal
    match verb, typed_arguments:
        case "play", (str(card_name), *targets):
            return check_in_hand(state, card_name) or why_not_played(
                state, state.card(card_name), targets
            )
        case "play", _:
            return Refusal("nowhere-to-go", Message("No card in your hand can be played there."))
        case "keep" | "draw", _:
            moves = _matching_moves(
                Keep if verb == Keep.verb else Draw, typed_arguments, [_NO_VALUES_TO_TRY]
            )
        case "build" | "discard", _:
            move_class = Build if verb == Build.verb else Discard
            moves = _matching_moves(move_class, typed_arguments, [names(state.hand), piles(state)])
        case _:
            second_step = pending_second_step(state)
            moves = _matching_moves(
                second_step.move_class,
                typed_arguments,
                _possible_values(state, second_step.argument_specs),
            )
    return _closest_refusal(state, moves) or Refusal("not-in-hand", Message("Your hand is empty."))


def why_not_played(state: State, card: Card, typed_targets: Sequence[object] = ()) -> Refusal[Code]:
    """Why a card in hand cannot be played at all, or cannot be played on `typed_targets`."""
    no_target_was_typed = all(target is None for target in typed_targets)
    if boost := ACTION_BOOST_BY_NAME.get(card.name):
        if no_target_was_typed and boost.no_target_message:
            return Refusal("nowhere-to-go", boost.no_target_message)
        moves = _matching_moves(
            boost.move_class,
            (card.name, *typed_targets),
            [_NO_VALUES_TO_TRY, *_possible_values(state, boost.argument_specs)],
        )
    elif no_target_was_typed and card.kind == "bird":
        reason = Message("The {card} is a bird, and you have no aviary.", card=card)
        return Refusal("needs-aviary", reason)
    else:
        moves = _matching_moves(
            Develop, (card.name, *typed_targets), [_NO_VALUES_TO_TRY, own_stacks(state)]
        )
    nowhere_message = Message("The {card} has nowhere to go.", card=card)
    return _closest_refusal(state, moves) or Refusal("nowhere-to-go", nowhere_message)


def _check_argument_exists(state: State, argument: object) -> Verdict:
    if not isinstance(argument, CardPattern):
        return check_exists(state, argument)
    if any(argument.allows(found.address) for found in cards_on_table(state)):
        return None
    # Name the card only if the player asked for its first copy, which is the default. If they asked
    # for the second Lion in a stack with one, "There is no Lion" would be untrue.
    asked_for_first_copy = argument.nth == 1
    missing_card_name = argument.card if asked_for_first_copy else None
    return missing_card_refusal(state, missing_card_name, argument.place)


def _possible_values(
    state: State, argument_specs: Iterable[ArgumentSpec]
) -> list[Sequence[object]]:
    """Every value, legal or not, that a player could choose for each argument of a boost's move."""

    def values_for(spec: ArgumentSpec) -> Sequence[object]:
        match spec.kind:
            case "card-at":
                return [found.address for found in cards_on_table(state)]
            case "stack":
                return every_stack(state)
            case "player":
                return [Player(seat) for seat in state.opponent_seats()]
            case "held":
                return names(state.hand)
            case "shown":
                revealed_cards = pending_second_step(state).shown_cards(state)
                return names(revealed_cards)

    return [values_for(spec) for spec in argument_specs]


def _matching_moves(
    move_class: type[ZooOnMove],
    typed_arguments: Sequence[object],
    values_to_try: Sequence[Sequence[object]],
) -> Iterable[ZooOnMove]:
    """Every move of `move_class`, legal or not, that matches what the player typed.

    `values_to_try` has one list for each argument of the move. The list is used only if the player
    omitted that argument or typed only part of it.
    """
    omitted_arguments = [None] * (len(values_to_try) - len(typed_arguments))
    values_by_argument = []
    for index, argument in enumerate([*typed_arguments, *omitted_arguments]):
        if argument is None or isinstance(argument, Pattern):
            values_by_argument.append(
                [value for value in values_to_try[index] if argument_matches(value, argument)]
            )
        else:
            values_by_argument.append([argument])
    return map(move_class.of, product(*values_by_argument))


def _closest_refusal(state: State, moves: Iterable[ZooOnMove]) -> Verdict:
    """The refusal of the move that is closest to being legal, or None if no move is refused."""

    def closeness(refusal: Refusal[Code]) -> int:
        if refusal.code in _CODES_FURTHEST_FIRST:
            return _CODES_FURTHEST_FIRST.index(refusal.code)
        return len(_CODES_FURTHEST_FIRST)

    return max(filter(None, (check(state, move) for move in moves)), key=closeness, default=None)
