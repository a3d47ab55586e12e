"""Explaining why a typed move was refused.

Every move that the text could mean is checked. The reason comes from the move that is closest to
being legal.
"""

from collections.abc import Iterable, Sequence
from itertools import product

from ...core.message import Message
from ...core.notation import Pattern, Reading, satisfies
from ...core.refusal import Refusal
from ..boosts import BOOSTS, pending_step
from ..boosts.boost import Part
from ..cards import Card, names
from ..legal import check, check_in_hand, check_verb_allowed
from ..moves import Build, CardAt, Develop, Discard, Draw, Keep, Place, Player, ZooOnMove
from ..places import check_exists, every_stack, no_such_card, on_table, own_stacks, piles
from ..refusals import Code, Verdict
from ..state import State

# Refusal codes, ordered from the furthest from a legal move to the closest. A code that is not
# listed counts as closer than all of these.
_CODES_BY_CLOSENESS: tuple[Code, ...] = (
    *("wrong-target", "not-your-zoo", "own-zoo", "same-stack", "both-in-market"),
    *("not-an-opponent", "birds-only", "needs-aviary", "wrong-habitat", "has-habitat", "covered"),
    *("exhibit-full", "needs-habitat", "mixed-habitats", "lives-alone"),
)


class CardPattern(Pattern):
    """A typed reference to a card on the table. A field that was not typed is None."""

    card: str | None
    place: Place | None
    nth: int | None

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, CardAt)
            and self.card in (None, value.card)
            and self.place in (None, value.place)
            and self.nth in (None, value.nth)
        )


def explain(state: State, verb: str, typed: Reading) -> Refusal[Code]:
    """The refusal for a typed move that matches no legal move."""
    if refusal := check_verb_allowed(state, verb):
        return refusal
    for part in typed:
        if refusal := _check_exists(state, part):
            return refusal
    match verb, typed:
        case "play", (str(name), *targets):
            return check_in_hand(state, name) or why_not_played(state, state.card(name), targets)
        case "play", _:
            return Refusal("nowhere-to-go", Message("No card in your hand can be played there."))
        case "keep" | "draw", _:
            moves = _matching_moves(Keep if verb == Keep.verb else Draw, typed, [[]])
        case "build" | "discard", _:
            move_class = Build if verb == Build.verb else Discard
            moves = _matching_moves(move_class, typed, [names(state.hand), piles(state)])
        case _:
            second_step = pending_step(state)
            moves = _matching_moves(
                second_step.move, typed, _possible_values(state, second_step.parts)
            )
    return _closest_refusal(state, moves) or Refusal("not-in-hand", Message("Your hand is empty."))


def why_not_played(state: State, card: Card, typed: Sequence[object] = ()) -> Refusal[Code]:
    """Why a card in hand cannot be played at all, or cannot be played on the `typed` targets."""
    has_no_targets = all(part is None for part in typed)
    if boost := BOOSTS.get(card.name):
        if has_no_targets and boost.unplayable:
            return Refusal("nowhere-to-go", boost.unplayable)
        moves = _matching_moves(
            boost.move, (card.name, *typed), [[], *_possible_values(state, boost.parts)]
        )
    elif has_no_targets and card.kind == "bird":
        reason = Message("The {card} is a bird, and you have no aviary.", card=card)
        return Refusal("needs-aviary", reason)
    else:
        moves = _matching_moves(Develop, (card.name, *typed), [[], own_stacks(state)])
    nowhere = Message("The {card} has nowhere to go.", card=card)
    return _closest_refusal(state, moves) or Refusal("nowhere-to-go", nowhere)


def _check_exists(state: State, typed: object) -> Verdict:
    if not isinstance(typed, CardPattern):
        return check_exists(state, typed)
    if any(typed.allows(found.address) for found in on_table(state)):
        return None
    return no_such_card(state, typed.card if typed.nth == 1 else None, typed.place)


def _possible_values(state: State, parts: Iterable[Part]) -> list[Sequence[object]]:
    """Every value, legal or not, that each part of a move could have."""

    def choices(part: Part) -> Sequence[object]:
        match part.kind:
            case "card-at":
                return [found.address for found in on_table(state)]
            case "stack":
                return every_stack(state)
            case "player":
                return [Player(seat) for seat in state.opponents()]
            case "held":
                return names(state.hand)
            case "shown":
                revealed_cards = pending_step(state).shown(state)
                return names(revealed_cards)

    return [choices(part) for part in parts]


def _matching_moves(
    move_class: type[ZooOnMove], typed: Sequence[object], choices: Sequence[Sequence[object]]
) -> Iterable[ZooOnMove]:
    """Every move of the class `move_class` that matches what was typed, whether legal or not.

    `choices` has one list per field of the move: the values to try if that field was omitted or
    only partly typed.
    """
    left_out = [None] * (len(choices) - len(typed))
    values_by_field = []
    for index, part in enumerate([*typed, *left_out]):
        if part is None or isinstance(part, Pattern):
            values_by_field.append([value for value in choices[index] if satisfies(value, part)])
        else:
            values_by_field.append([part])
    return map(move_class.of, product(*values_by_field))


def _closest_refusal(state: State, moves: Iterable[ZooOnMove]) -> Verdict:
    """The refusal of the move that is closest to being legal, or None if no move is refused."""

    def closeness(refusal: Refusal[Code]) -> int:
        if refusal.code in _CODES_BY_CLOSENESS:
            return _CODES_BY_CLOSENESS.index(refusal.code)
        return len(_CODES_BY_CLOSENESS)

    return max(filter(None, (check(state, move) for move in moves)), key=closeness, default=None)
