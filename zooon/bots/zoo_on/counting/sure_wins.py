"""Searches for a solo win that uses only visible cards, and so works whatever the deck holds.

Every line of moves is played out on the engine, so a win that is found is real. The search may miss
a win.

A plan is a list of cards to play on one stack. A scheme is a set of plans that together reach the
goal. Both are defined in `schemes.py`.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from ....engine.zoo_on import legal, turn
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card
from ....engine.zoo_on.market import most_turns_left
from ....engine.zoo_on.moves import (
    DRAW_ENCLOSURE,
    Build,
    Develop,
    Discard,
    Draw,
    Line,
    Pile,
    StackAt,
    StartStack,
    ZooOnMove,
    turns_in,
)
from ....engine.zoo_on.scoring import winners
from ....engine.zoo_on.state import State
from .effort import Effort, OutOfEffort
from .schemes import (
    EMPTY_ENCLOSURE,
    ExhibitPlan,
    Scheme,
    cards_within_reach,
    missing_enclosure_count,
    points_needed,
    possible_schemes,
    turns_to_play,
)

# The effort charged for each state that `_search_line` visits.
EFFORT_PER_STATE = 10
# Of the cards that a scheme does not need, discard first the kind that is hardest to play.
_DISCARD_ORDER = ("animal", "food", "habitat", "enclosure", "hidden")

# A move, and what is left of the scheme after that move.
_MoveAndRest = tuple[ZooOnMove, Scheme]


def sure_wins(state: State, effort: Effort) -> Iterator[Line]:
    """Find winning lines, each shorter than the one before, for as long as the effort lasts."""
    if sum(card.points for card in cards_within_reach(state)) < points_needed(state):
        return
    turn_limit = most_turns_left(state)
    with suppress(OutOfEffort):
        visible_schemes = possible_schemes(state, unseen={}, effort=effort)
        for scheme in sorted(visible_schemes, key=lambda scheme: _fewest_turns(state, scheme)):
            if line := _search_line(state, scheme, turn_limit, tried_keys=set(), effort=effort):
                yield line
                turn_limit = turns_in(line) - 1


def _missing_cards(state: State, scheme: Scheme) -> list[Card]:
    """The scheme's cards that are not in hand yet."""
    missing_cards = [card for plan in scheme for card in plan.cards]
    for card in state.hand:
        if card in missing_cards:
            missing_cards.remove(card)
    return missing_cards


def _fewest_turns(state: State, scheme: Scheme) -> int:
    """A lower bound on the turns needed to complete a scheme.

    Each turn has both a draw and an action, so the bound is the larger of two counts: the turns to
    play the scheme, and the turns to draw down to the deepest missing card in the marketplace.
    """
    depths = [
        min(pile.index(card) for pile in state.market if card in pile)
        for card in _missing_cards(state, scheme)
    ]
    return max(turns_to_play(scheme, state), max(depths, default=0) + 1)


def _search_line(
    state: State, scheme: Scheme, turns_left: int, tried_keys: set[object], effort: Effort
) -> Line | None:
    """Search depth first for moves that complete the scheme within `turns_left` turns."""
    if state.phase == "over":
        return () if winners(state) else None
    turns_left = min(turns_left, most_turns_left(state))
    if _fewest_turns(state, scheme) > turns_left:
        return None
    pile_sizes = tuple(map(len, state.market))
    state_key = (
        state.phase,
        scheme,
        pile_sizes,
        EMPTY_ENCLOSURE in state.zoo,
        *sorted(card.name for card in state.hand),
    )
    if state_key in tried_keys:
        return None
    tried_keys.add(state_key)
    effort.spend(EFFORT_PER_STATE)
    if state.phase == "draw":
        candidates: Iterator[_MoveAndRest] = (
            (draw, scheme) for draw in _draws_to_try(state, scheme)
        )
    else:
        candidates = _actions_to_try(
            state, scheme, has_spare_turn=turns_to_play(scheme, state) < turns_left
        )
        turns_left -= 1
    for move, rest_of_scheme in candidates:
        next_state = state.copy()
        turn.apply(next_state, move)
        later_moves = _search_line(next_state, rest_of_scheme, turns_left, tried_keys, effort)
        if later_moves is not None:
            return move, *later_moves
    return None


def _draws_to_try(state: State, scheme: Scheme) -> list[ZooOnMove]:
    """The draws from piles that hold a card that the scheme still needs, and then fallback draws.

    The pile with the shallowest such card comes first.
    """
    missing_cards = _missing_cards(state, scheme)
    depth_by_draw = {}
    for index, pile in enumerate(state.market):
        if depths := [pile.index(card) for card in missing_cards if card in pile]:
            depth_by_draw[Draw(Pile(index))] = min(depths)
    fallback_draws = [DRAW_ENCLOSURE] if state.enclosures else legal.legal_draws(state)
    return [*sorted(depth_by_draw, key=depth_by_draw.__getitem__), *fallback_draws]


def _actions_to_try(state: State, scheme: Scheme, has_spare_turn: bool) -> Iterator[_MoveAndRest]:
    """Yield the scheme's own moves first, and then moves that get an enclosure or use up a turn."""
    for plan_index, (stack, (card, *later_cards), points) in enumerate(scheme):
        if card in state.hand and stack in state.zoo:
            rest_of_plan = (
                [ExhibitPlan(stack.add(card), tuple(later_cards), points - card.points)]
                if later_cards
                else []
            )
            move = Develop(card.name, StackAt(state.zoo.index(stack)))
            yield move, (*scheme[:plan_index], *rest_of_plan, *scheme[plan_index + 1 :])
    lacks_enclosure = missing_enclosure_count(scheme, state) > 0
    if not (has_spare_turn or lacks_enclosure):
        return
    spare_cards = Counter(state.hand) - Counter(card for plan in scheme for card in plan.cards)
    enclosure_plays = [StartStack(ENCLOSURE.name)] if spare_cards[ENCLOSURE] else []
    idle_plays = _idle_plays(state, scheme, spare_cards)
    discard_candidates = [card for card in spare_cards if card is not FACE_DOWN] or state.hand
    card_to_discard = min(discard_candidates, key=lambda card: _DISCARD_ORDER.index(card.kind))
    builds_or_discards = (
        [] if card_to_discard is FACE_DOWN else _builds_or_discards(state, scheme, card_to_discard)
    )
    moves: list[ZooOnMove]
    if not lacks_enclosure:
        moves = [*idle_plays, *enclosure_plays, *builds_or_discards]
    elif enclosure_plays:
        moves = [*enclosure_plays, *idle_plays, *builds_or_discards]
    else:
        # Only a Build can add the missing enclosure.
        moves = [*builds_or_discards, *idle_plays]
    for other_move in moves:
        yield other_move, scheme


def _idle_plays(state: State, scheme: Scheme, spare_cards: Counter[Card]) -> list[Develop]:
    """At most one play of an unneeded card on an unneeded stack.

    Such a play uses up a turn. Unlike a discard, it does not cover a marketplace card.
    """
    for stack in Counter(state.zoo) - Counter(plan.stack for plan in scheme):
        for card in spare_cards:
            if stack.takes(card):
                return [Develop(card.name, StackAt(state.zoo.index(stack)))]
    return []


def _builds_or_discards(state: State, scheme: Scheme, card: Card) -> list[ZooOnMove]:
    """The Builds that discard this card, or the plain Discards if no enclosure is left to build.

    The least harmful move comes first. Prefer a pile that holds none of the scheme's missing cards,
    and then a short pile. An empty pile is best: discarding onto it saves the deck card that would
    have refilled it, so the game lasts longer.
    """
    missing_cards = _missing_cards(state, scheme)

    def harm(index: int) -> tuple[bool, int]:
        pile = state.market[index]
        return any(pile_card in missing_cards for pile_card in pile), len(pile)

    move_class = Build if state.enclosures else Discard
    return [
        move_class(card.name, Pile(index)) for index in sorted(range(len(state.market)), key=harm)
    ]
