"""Searches for the best moves in a solo game of New York Zoo.

The aim is to cover the board while the elephant travels as few spaces as possible.

A beam search compares variations (sequences of moves) that have advanced equally far, and extends
the best `width` of them. It looks `horizon` spaces ahead on the action strip.
"""

from ...engine.new_york.scoring import scores
from ...engine.new_york.state import LAPS, State
from ..strategy import SearchContext
from .turns import (
    WEIGHTS,
    WIN,
    CachedTurns,
    Variation,
    by_value_descending,
    candidate_elephant_moves,
    evaluate,
    shortlist_turns,
)

# `best_finish` uses this width for the first turn, and its `width` argument for later turns.
FIRST_TURN_WIDTH = 3
# The seat of the only player, which is also the index of that player's zoo.
_SOLO_SEAT = 0


def best_turn_by_beam_search(
    first_turns: list[Variation], width: int, horizon: int, context: SearchContext
) -> Variation:
    """Return the best of `first_turns`, which are alternative ways to play the current turn.

    A turn is judged by the best zoo that it can lead to within the horizon.
    """
    best_variation = _beam_search(first_turns, width, horizon, context)
    return next(
        turn for turn in first_turns if best_variation.moves[: len(turn.moves)] == turn.moves
    )


def best_finish(state: State, width: int, context: SearchContext) -> Variation:
    """Search to the end of the game. Return the best variation, valued at its final score."""
    if state.is_over:
        return Variation(value=scores(state)[_SOLO_SEAT], moves=(), state=state)
    spaces_per_lap = len(state.tiles_by_space)
    horizon_beyond_game_end = LAPS * spaces_per_lap + 1
    first_turns = shortlist_turns(state, FIRST_TURN_WIDTH)
    best_variation = _beam_search(first_turns, width, horizon_beyond_game_end, context)
    return best_variation._replace(value=scores(best_variation.state)[_SOLO_SEAT])


def _beam_search(
    first_turns: list[Variation], width: int, horizon: int, context: SearchContext
) -> Variation:
    """Return the best variation that begins with one of `first_turns`.

    To compare like with like, each iteration takes only the least advanced variations. It extends
    the best `width` of them by one turn, and drops the rest.
    """
    travel_limit = min(turn.state.travelled for turn in first_turns) + horizon
    # The variations that have been neither extended nor dropped.
    frontier = first_turns
    cached_turns = CachedTurns()
    while True:
        context.stop_if_abandoned()
        # Search no further than the earliest win, because a later win always scores less.
        for variation in frontier:
            if variation.state.zoos[_SOLO_SEAT].is_covered:
                travel_limit = min(travel_limit, variation.state.travelled)
        extendable_variations = [
            variation
            for variation in frontier
            if not variation.state.is_over and variation.state.travelled < travel_limit
        ]
        if not extendable_variations:
            return max(frontier, key=lambda variation: _solo_value(variation.state))
        least_progress = min(_progress(variation.state) for variation in extendable_variations)
        # Keep only the first variation with a given zoo and range markers. The list is reversed
        # because a dict keeps the last value for each key.
        distinct_variations = {
            (variation.state.zoos[_SOLO_SEAT], variation.state.markers): variation
            for variation in reversed(extendable_variations)
            if _progress(variation.state) == least_progress
        }
        beam = sorted(distinct_variations.values(), key=by_value_descending)[:width]
        frontier = [
            variation
            for variation in frontier
            if variation.state.is_over or _progress(variation.state) != least_progress
        ]
        for variation in beam:
            for elephant_move in candidate_elephant_moves(variation.state):
                next_turn = cached_turns.play(variation.state, elephant_move)
                frontier.append(next_turn._replace(moves=variation.moves + next_turn.moves))


def _progress(state: State) -> tuple[int, bool]:
    """A key that orders states by how far the game has advanced.

    Spending range marker 0 is progress too: it plays a turn without moving the elephant.
    """
    is_zero_marker_spent = 0 not in state.markers
    return state.travelled, is_zero_marker_spent


def _solo_value(state: State) -> float:
    """The state's value. A win is highest, an unfinished game is next, and a loss is lowest."""
    if not state.is_over:
        return evaluate(state, _SOLO_SEAT) + WEIGHTS.space_left * state.spaces_left
    return scores(state)[_SOLO_SEAT] + (WIN if state.zoos[_SOLO_SEAT].is_covered else -WIN)
