"""Searches a player's moves in a multiplayer game, without relying on any hidden card.

A "run" is one turn, plus any extra turns gained by playing boosts. A "line" is a sequence of moves.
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

# The effort charged for each state searched. For scale, a step of the solo search costs 1.
POSITION_EFFORT = 10
# The placeholder for an unknown card. An enclosure is used because it cannot help to win a run.
BLANK = ENCLOSURE
# Two orderings of the deck are treated as equal if this many cards at the top match.
TOP_CARDS_COMPARED = 2


def winning_run(state: State, seat: int, effort: Effort) -> Line | None:
    """The shortest run that makes this seat's zoo the only winner, or None if none is found."""
    if state.decider != seat or not _is_goal_within_one_card(state):
        return None
    with suppress(TooHard):
        for line, after in move_sequences(state, 1, effort):
            if after.phase == "over":
                winning_zoos = {state.setup.zoo_of(winner) for winner in winners(after)}
                if winning_zoos == {state.own_zoo_index}:
                    return line
    return None


def move_sequences(state: State, turns: int, effort: Effort) -> Iterator[tuple[Line, State]]:
    """Yield (line, resulting state) for each line of the deciding seat's moves, shortest first.

    Lines last up to `turns` turns. Extra turns from boosts do not count towards that limit.
    """
    # The search is breadth first: the queue grows while the loop reads it.
    queue: list[tuple[State, Line, int]] = [(_with_blanks(state), (), turns)]
    visited = set()
    for before, line, turns_left in queue:
        for move in _moves_to_try(before, turns_left):
            effort.spend(POSITION_EFFORT)
            after = _state_after(before, move)
            yield (*line, move), after
            turns_left_after = turns_left - 1 if _ends_a_turn(before, move) else turns_left
            # Stop at an empty deck, since the order after a reshuffle is unknown.
            goes_on = turns_left_after > 0 and after.decider == state.seat and after.deck
            if not goes_on:
                continue
            key = _key(after), turns_left_after
            if key not in visited:
                visited.add(key)
                queue.append((after, (*line, move), turns_left_after))


def _is_goal_within_one_card(state: State) -> bool:
    """Whether some single card is worth all the points that the player still needs.

    Only the last card of a run scores, so without such a card no run can win.
    """
    worths = [spot.worth for zoo in state.zoos for stack in zoo for spot in stack.spots]
    for cards in (*state.hands, *state.market, state.deck):
        worths += [card.points for card in cards]
    return max(worths, default=0) >= state.setup.goal - state.points(state.own_zoo_index)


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


def _moves_to_try(state: State, turns_left: int) -> list[ZooOnMove]:
    """The legal moves that are worth trying, in the order in which to try them."""
    moves = legal.legal_moves(state)
    if state.phase == "draw":
        # Try drawing an enclosure first, since it leaves the deck and the marketplace unchanged.
        return sorted(moves, key=lambda move: move != DRAW_ENCLOSURE)
    if state.phase == "action":
        # Only a Play can score, so on the last turn no other action is tried.
        return [move for move in moves if isinstance(move, Play) or turns_left > 1]
    if state.phase == "refresh":
        return [REFILL]
    distinct: dict[object, ZooOnMove] = {}
    for move in moves:
        key = move.cards[:TOP_CARDS_COMPARED] if isinstance(move, Order) else move
        distinct[key] = move
    return [*distinct.values()]


def _ends_a_turn(state: State, move: ZooOnMove) -> bool:
    if isinstance(move, PlayBoost):
        return not BOOSTS[move.card].goes_again(state, move)
    return isinstance(move, Play | Build | Refill)


def _state_after(state: State, move: ZooOnMove) -> State:
    after = state.copy()
    if isinstance(move, Deal):
        # A Shady Deal takes cards at random, so treat the rival's whole hand as unknown.
        after.hands[move.rival.seat] = (BLANK,) * len(after.hands[move.rival.seat])
    turn.apply(after, move)
    _forget_what_may_be_covered(after)
    return after


def _forget_what_may_be_covered(state: State) -> None:
    """Replace the piles and the deck with placeholders if the piles may have been covered.

    When all three top cards are alike, each pile is covered with a card from the deck. If an
    unknown top card could have made three alike, the piles and the deck are no longer known.
    """
    tops = [pile[0] for pile in state.market if pile]
    # Some cards, such as aviaries, never count as alike. Their `market_category` is None.
    known_categories = {top.market_category for top in tops if top is not BLANK}
    if (
        state.phase == "draw"
        and BLANK in tops
        and len(known_categories) <= 1
        and None not in known_categories
    ):
        state.market = [(BLANK,)] * len(state.market)
        state.deck = (BLANK,) * len(state.deck)


def _key(state: State) -> object:
    """A key that is equal for states that the search need not tell apart."""
    hands = tuple(tuple(sorted(card.name for card in hand)) for hand in state.hands)
    table = *state.zoos, *state.market, state.deck[:TOP_CARDS_COMPARED], state.skips
    return state.phase, state.pending, hands, table
