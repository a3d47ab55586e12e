"""Searches for the best moves in a solo game of New York Zoo.

The aim is to cover the board while the elephant travels as few spaces as possible. A `Variation`
is a sequence of moves, with its value and the state that it leads to.

The search is a beam search: of the variations that have advanced equally far, it extends only the
best few. A `width` says how many variations are extended. A `horizon` says how far the search looks
ahead, in spaces of the action strip.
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

# The `width` with which `best_finish` searches for candidate first turns. For the later turns,
# `best_finish` uses its own `width` argument.
FIRST_TURN_WIDTH = 3
# The seat of the only player, which is also the index of that player's zoo.
_SOLO_SEAT = 0


def best_first_turn(
    first_turns: list[Variation], width: int, horizon: int, context: SearchContext
) -> Variation:
    """Return the best of `first_turns`, which are alternative ways to play the current turn.

    A turn is judged by the best zoo that it can lead to within the horizon.
    """
    best_variation = _beam_search(first_turns, width, horizon, context)
    # Find the turn with which the best variation begins.
    return next(
        turn for turn in first_turns if best_variation.moves[: len(turn.moves)] == turn.moves
    )


def best_finish(state: State, width: int, context: SearchContext) -> Variation:
    """Search to the end of the game, and return the best variation.

    The `value` of the returned variation is the game's final score.
    """
    if _is_game_over(state):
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

    Each iteration takes the variations that have made the least progress. It extends the
    best `width` of them by one turn, and drops the rest of them. So a variation is dropped only
    in favour of variations that have advanced equally far.
    """
    travel_limit = min(turn.state.travelled for turn in first_turns) + horizon
    # The variations that have been neither extended nor dropped.
    frontier = first_turns
    cached_turns = CachedTurns()
    while True:
        context.stop_if_abandoned()
        # The score for a win is the number of spaces left, so an earlier win is always better.
        # There is therefore no need to search beyond the earliest win.
        for variation in frontier:
            if _is_board_covered(variation.state):
                travel_limit = min(travel_limit, variation.state.travelled)
        extendable_variations = [
            variation
            for variation in frontier
            if not _is_game_over(variation.state) and variation.state.travelled < travel_limit
        ]
        if not extendable_variations:
            return max(frontier, key=lambda variation: _solo_value(variation.state))
        least_progress = min(_progress(variation.state) for variation in extendable_variations)
        # Variations with the same zoo and range markers count as duplicates, and only the first is
        # kept. A dict keeps the last value that it is given for a key, so the list is reversed.
        distinct_variations = {
            (variation.state.zoos[_SOLO_SEAT], variation.state.markers): variation
            for variation in reversed(extendable_variations)
            if _progress(variation.state) == least_progress
        }
        beam = sorted(distinct_variations.values(), key=by_value_descending)[:width]
        # Remove the least advanced variations from the frontier, unless their game is over.
        frontier = [
            variation
            for variation in frontier
            if _is_game_over(variation.state) or _progress(variation.state) != least_progress
        ]
        for variation in beam:
            for elephant_move in candidate_elephant_moves(variation.state):
                next_turn = cached_turns.play(variation.state, elephant_move)
                frontier.append(next_turn._replace(moves=variation.moves + next_turn.moves))


def _is_game_over(state: State) -> bool:
    return not state.tasks


def _is_board_covered(state: State) -> bool:
    free_cells = state.zoos[_SOLO_SEAT].free
    return not free_cells


def _progress(state: State) -> tuple[int, bool]:
    """A key that orders states by how far the game has advanced.

    The spaces travelled are compared first. Spending range marker 0 plays a turn without moving the
    elephant. So of two states at the same space, a state with that marker spent is further on.
    """
    is_zero_marker_spent = 0 not in state.markers
    return state.travelled, is_zero_marker_spent


def _solo_value(state: State) -> float:
    """The value by which the search chooses its result.

    An unfinished game is worth the value of its zoo, plus a bonus for the spaces left. A won game
    is worth more than any unfinished game, and a lost game is worth less.
    """
    if not _is_game_over(state):
        return evaluate(state, _SOLO_SEAT) + WEIGHTS.space_left * state.spaces_left
    return scores(state)[_SOLO_SEAT] + (WIN if _is_board_covered(state) else -WIN)
