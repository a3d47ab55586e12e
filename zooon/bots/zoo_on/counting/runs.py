"""What a player at a table can do before anybody else moves, whatever the hidden cards are.

A run is one turn, and the further turns that its boosts give.
"""

from collections.abc import Iterator
from contextlib import suppress

from ....engine.zoo_on import legal, turn
from ....engine.zoo_on.boosts import BOOSTS
from ....engine.zoo_on.boosts.deck import Order
from ....engine.zoo_on.boosts.hands import Deal
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Cards
from ....engine.zoo_on.moves import (
    DRAW_ENCLOSURE,
    REFILL,
    Build,
    Line,
    Play,
    PlayBoost,
    Refill,
    ZooOnMove,
)
from ....engine.zoo_on.scoring import winners
from ....engine.zoo_on.state import State
from .effort import Effort, TooHard

# What a position costs, next to a step in listing the schemes of a solo game.
POSITION_EFFORT = 10
# An enclosure stands in for each card that is not known, since it is of no help to a win.
BLANK = ENCLOSURE
# The orders of scouted cards are told apart by so many of their first cards.
CARDS_ORDERED = 2


def winning_run(state: State, seat: int, effort: Effort) -> Line | None:
    """The fewest moves by which this seat's side wins alone, in one turn and those it brings."""
    if state.decider != seat or not _is_goal_near(state):
        return None
    with suppress(TooHard):
        for line, after in runs(state, 1, effort):
            if after.phase == "over":
                winning_zoos = {state.setup.zoo_of(winner) for winner in winners(after)}
                if winning_zoos == {state.own}:
                    return line
    return None


def runs(state: State, turns: int, effort: Effort) -> Iterator[tuple[Line, State]]:
    """Each line of the deciding seat's moves and what it leaves, the shortest first.

    Another turn that a boost gives is not one of the `turns`.
    """
    # The search is breadth first: the queue grows while the loop reads it.
    queue: list[tuple[State, Line, int]] = [(_with_blanks(state), (), turns)]
    visited = set()
    for before, line, turns_left in queue:
        for move in _moves(before, turns_left):
            effort.spend(POSITION_EFFORT)
            after = _after(before, move)
            yield (*line, move), after
            left = turns_left - 1 if _ends_a_turn(before, move) else turns_left
            # An empty deck would be shuffled anew, into an order that nobody knows.
            goes_on = left > 0 and after.decider == state.seat and after.deck
            if not goes_on:
                continue
            key = _key(after), left
            if key not in visited:
                visited.add(key)
                queue.append((after, (*line, move), left))


def _is_goal_near(state: State) -> bool:
    """Whether any one card is worth enough to win, since only the last card of a run scores."""
    worths = [spot.worth for zoo in state.zoos for stack in zoo for spot in stack.spots]
    for cards in (*state.hands, *state.market, state.deck):
        worths += [card.points for card in cards]
    return max(worths, default=0) >= state.setup.goal - state.points(state.own)


def _blanked(cards: Cards) -> Cards:
    return tuple([BLANK if card is FACE_DOWN else card for card in cards])


def _with_blanks(state: State) -> State:
    state = state.copy()
    state.hands = [*map(_blanked, state.hands)]
    state.deck = _blanked(state.deck)
    if any(FACE_DOWN in pile for pile in state.market):
        state.market = [*map(_blanked, state.market)]
        _forget_what_may_be_covered(state)
    return state


def _moves(state: State, turns_left: int) -> list[ZooOnMove]:
    """The legal moves that are worth trying, in the order in which to try them."""
    moves = legal.legal_moves(state)
    if state.phase == "draw":
        # Where any draw will do, an enclosure is the one that stirs up least.
        return sorted(moves, key=lambda move: move != DRAW_ENCLOSURE)
    if state.phase == "action":
        # Only a play can score, so only a turn that is not the last may be spent otherwise.
        return [move for move in moves if isinstance(move, Play) or turns_left > 1]
    if state.phase == "refresh":
        return [REFILL]
    distinct: dict[object, ZooOnMove] = {}
    for move in moves:
        key = move.cards[:CARDS_ORDERED] if isinstance(move, Order) else move
        distinct[key] = move
    return [*distinct.values()]


def _ends_a_turn(state: State, move: ZooOnMove) -> bool:
    if isinstance(move, PlayBoost):
        return not BOOSTS[move.card].goes_again(state, move)
    return isinstance(move, Play | Build | Refill)


def _after(state: State, move: ZooOnMove) -> State:
    after = state.copy()
    if isinstance(move, Deal):
        # A Shady Deal takes cards at random, so none can be counted on.
        after.hands[move.rival.seat] = (BLANK,) * len(after.hands[move.rival.seat])
    turn.apply(after, move)
    _forget_what_may_be_covered(after)
    return after


def _forget_what_may_be_covered(state: State) -> None:
    """Blank the piles and the deck if unknown tops could make three alike, and so be covered."""
    tops = [pile[0] for pile in state.market if pile]
    known = {top.likeness for top in tops if top is not BLANK}
    if state.phase == "draw" and BLANK in tops and len(known) <= 1 and None not in known:
        state.market = [(BLANK,)] * len(state.market)
        state.deck = (BLANK,) * len(state.deck)


def _key(state: State) -> object:
    """A key that is equal for states that the search need not tell apart."""
    hands = tuple(tuple(sorted(card.name for card in hand)) for hand in state.hands)
    table = *state.zoos, *state.market, state.deck[:CARDS_ORDERED], state.skips
    return state.phase, state.pending, hands, table
