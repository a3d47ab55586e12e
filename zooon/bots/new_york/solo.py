"""Searches for the best moves in a solo game.

The aim is to cover the board while the elephant travels as few spaces as possible. A `Variation`
is a sequence of moves, with its value and the state that it leads to.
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

# The beam width that `best_finish` uses for the first turn. For later turns, `best_finish` uses its
# `width` argument.
FIRST_TURN_WIDTH = 3


def best_first_turn(
    starts: list[Variation], width: int, horizon: int, context: SearchContext
) -> Variation:
    """Return the best of the candidate first turns in `starts`.

    A turn is judged by the zoo that it can lead to when the elephant is `horizon` spaces ahead.
    """
    best = _search(starts, width, horizon, context)
    return next(start for start in starts if best.moves[: len(start.moves)] == start.moves)


def best_finish(state: State, width: int, context: SearchContext) -> Variation:
    """Search to the end of the game. Return the best variation, valued at its final score."""
    # A state has no tasks once the game is over.
    if not state.tasks:
        return Variation(scores(state)[0], (), state)
    past_the_end = LAPS * len(state.tiles_by_space) + 1
    best = _search(shortlist_turns(state, FIRST_TURN_WIDTH), width, past_the_end, context)
    return best._replace(value=scores(best.state)[0])


def _search(starts: list[Variation], width: int, horizon: int, context: SearchContext) -> Variation:
    """Return the best variation found by a beam search up to `horizon` spaces ahead.

    Each pass extends the variations that have travelled least, so that pruning only compares
    variations that are equally far along the strip.
    """
    limit = min(start.state.travelled for start in starts) + horizon
    frontier = starts
    cached_turns = CachedTurns()
    while True:
        context.stop_if_abandoned()
        # The score for a win is the number of spaces left, so an earlier win is always better.
        # There is therefore no need to search beyond the earliest win.
        for variation in frontier:
            is_board_covered = not variation.state.zoos[0].free
            if is_board_covered:
                limit = min(limit, variation.state.travelled)
        unfinished = [
            variation
            for variation in frontier
            if variation.state.tasks and variation.state.travelled < limit
        ]
        if not unfinished:
            return max(frontier, key=lambda variation: _solo_value(variation.state))
        least_progress = min(_progress(variation.state) for variation in unfinished)
        # Of the variations with the same zoo and markers, keep only the first. A dict keeps
        # the last value that it is given for a key, so the variations are taken in reverse order.
        beam = {
            (variation.state.zoos[0], variation.state.markers): variation
            for variation in reversed(unfinished)
            if _progress(variation.state) == least_progress
        }
        frontier = [
            variation
            for variation in frontier
            if not variation.state.tasks or _progress(variation.state) != least_progress
        ]
        for variation in sorted(beam.values(), key=by_value_descending)[:width]:
            for elephant_move in candidate_elephant_moves(variation.state):
                turn = cached_turns.play(variation.state, elephant_move)
                frontier.append(turn._replace(moves=variation.moves + turn.moves))


def _progress(state: State) -> tuple[int, bool]:
    """A key that orders states by how far the game has advanced.

    A move of 0 steps leaves the elephant in place, so spending range marker 0 is progress too.
    """
    return state.travelled, 0 not in state.markers


def _solo_value(state: State) -> float:
    """The zoo's value plus a bonus for the spaces left. Wins rank highest and losses lowest."""
    if state.tasks:
        return evaluate(state, 0) + WEIGHTS.space * state.spaces_left
    return scores(state)[0] + (-WIN if state.zoos[0].free else WIN)
