"""Searches a player's moves in a multiplayer game, without relying on any hidden card.

A "run" is one turn, plus any extra turns that boosts give.
"""

from collections.abc import Iterator
from contextlib import suppress

from ....engine.zoo_on import legal, turn
from ....engine.zoo_on.boosts import ACTION_BOOST_BY_NAME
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
from .effort import Effort, OutOfEffort

# The effort charged for each state that the search visits.

EFFORT_PER_STATE = 10
# The search replaces each unknown card with a placeholder, called a blank. An enclosure is used as
# the placeholder because playing one ends the turn without scoring.
BLANK = ENCLOSURE
# Two orderings of the deck are treated as equal if this many cards at the top match.
TOP_CARDS_COMPARED = 2


def winning_run(state: State, seat: int, effort: Effort) -> Line | None:
    """The shortest run that makes this seat's zoo the only winner, or None if none is found."""
    if state.decider != seat or not _is_goal_within_one_card(state):
        return None
    with suppress(OutOfEffort):
        for line, state_after in move_sequences(state, max_runs=1, effort=effort):
            if state_after.phase == "over":
                winning_zoos = {state.setup.zoo_of(winner) for winner in winners(state_after)}
                if winning_zoos == {state.own_zoo_index}:
                    return line
    return None


def move_sequences(state: State, max_runs: int, effort: Effort) -> Iterator[tuple[Line, State]]:
    """Yield each sequence of moves that the deciding seat can make, with the resulting state.

    Shorter sequences come first. A sequence has at most `max_runs` runs. A second run follows only
    when every rival must skip a turn, so that play comes straight back to this seat.
    """
    # The search is breadth first: the queue grows while the loop reads it.
    queue: list[tuple[State, Line, int]] = [(_state_with_blanks(state), (), max_runs)]
    visited_keys = set()
    for state_before, line, runs_left in queue:
        for move in _moves_to_try(state_before, runs_left):
            effort.spend(EFFORT_PER_STATE)
            state_after = _state_after_move(state_before, move)
            yield (*line, move), state_after
            runs_left_after = runs_left - 1 if _ends_a_run(state_before, move) else runs_left
            # Stop at an empty deck, since the order after a reshuffle is unknown.
            can_extend_line = (
                runs_left_after > 0 and state_after.decider == state.seat and state_after.deck
            )
            if not can_extend_line:
                continue
            key = _state_key(state_after), runs_left_after
            if key not in visited_keys:
                visited_keys.add(key)
                queue.append((state_after, (*line, move), runs_left_after))


def _is_goal_within_one_card(state: State) -> bool:
    """Whether any one card is worth enough to take the player to the goal.

    A run can score at most one card's points, because any move that scores ends the run.
    """
    worths = [spot.worth for zoo in state.zoos for stack in zoo for spot in stack.spots]
    for cards in (*state.hands, *state.market, state.deck):
        worths += [card.points for card in cards]
    return max(worths, default=0) >= state.setup.goal - state.points(state.own_zoo_index)


def _cards_with_blanks(cards: Cards) -> Cards:
    return tuple([BLANK if card is FACE_DOWN else card for card in cards])


def _state_with_blanks(state: State) -> State:
    state = state.copy()
    state.hands = [*map(_cards_with_blanks, state.hands)]
    state.deck = _cards_with_blanks(state.deck)
    if any(FACE_DOWN in pile for pile in state.market):
        state.market = [*map(_cards_with_blanks, state.market)]
        _blank_market_and_deck_if_uncertain(state)
    return state


def _moves_to_try(state: State, runs_left: int) -> list[ZooOnMove]:
    """The legal moves that are worth trying, in the order in which to try them."""
    moves = legal.legal_moves(state)
    if state.phase == "draw":
        # Try drawing an enclosure first, since it leaves the deck and the marketplace unchanged.
        return sorted(moves, key=lambda move: move != DRAW_ENCLOSURE)
    if state.phase == "action":
        # In the last run, try only `Play` moves (a Develop or a boost), since no others can score.
        return [move for move in moves if isinstance(move, Play) or runs_left > 1]
    if state.phase == "refresh":
        return [REFILL]
    # If several orderings of the deck have the same top cards, try only one.
    move_by_key: dict[object, ZooOnMove] = {}
    for move in moves:
        key = move.cards[:TOP_CARDS_COMPARED] if isinstance(move, Order) else move
        move_by_key[key] = move
    return [*move_by_key.values()]


def _ends_a_run(state: State, move: ZooOnMove) -> bool:
    if isinstance(move, PlayBoost):
        return not ACTION_BOOST_BY_NAME[move.card].goes_again(state, move)
    return isinstance(move, Play | Build | Refill)


def _state_after_move(state: State, move: ZooOnMove) -> State:
    state_after = state.copy()
    if isinstance(move, Deal):
        # A Shady Deal takes cards at random, so treat the rival's whole hand as unknown.
        rival_seat = move.rival.seat
        state_after.hands[rival_seat] = (BLANK,) * len(state_after.hands[rival_seat])
    turn.apply(state_after, move)
    _blank_market_and_deck_if_uncertain(state_after)
    return state_after


def _blank_market_and_deck_if_uncertain(state: State) -> None:
    """Replace the marketplace piles and the deck with blanks if they can no longer be known.

    When all three piles show the same category of card, a card from the deck is put on top of each.
    If a pile's top card is unknown, the search cannot always tell whether that happened. Then it
    knows neither the top cards nor how many cards have left the deck.
    """
    top_cards = [pile[0] for pile in state.market if pile]
    # Some cards, such as aviaries, never count as alike. Their `market_category` is None.
    known_categories = {top.market_category for top in top_cards if top is not BLANK}
    could_all_be_alike = len(known_categories) <= 1 and None not in known_categories
    if state.phase == "draw" and BLANK in top_cards and could_all_be_alike:
        state.market = [(BLANK,)] * len(state.market)
        state.deck = (BLANK,) * len(state.deck)


def _state_key(state: State) -> object:
    """The search treats two states as the same if their keys are equal."""
    hands = tuple(tuple(sorted(card.name for card in hand)) for hand in state.hands)
    table_parts = *state.zoos, *state.market, state.deck[:TOP_CARDS_COMPARED], state.turns_to_skip
    return state.phase, state.pending, hands, table_parts
