"""Scores, and who has won."""

from .state import State


def running_scores(state: State) -> tuple[int, ...]:
    """Each seat's score during the game: minus one point for each free cell."""
    return tuple([-zoo.free.bit_count() for zoo in state.zoos])


def scores(state: State) -> list[int]:
    """Each seat's score. A solo winner gets one point for each space left in the two laps."""
    is_solo_win = state.setup.is_solo and state.is_over and state.zoos[0].is_covered
    if is_solo_win:
        return [state.spaces_left]
    return list(running_scores(state))


def score_and_tiebreak(state: State, seat: int) -> tuple[int, int]:
    """The sort key that ranks the players at the end of the game."""
    return scores(state)[seat], state.zoos[seat].animal_count


def seats_best_first(state: State) -> list[int]:
    """The seats, best first. Seats that have resigned come last."""
    sort_key_by_seat = {
        seat: (seat not in state.resigned, score_and_tiebreak(state, seat))
        for seat in _seats(state)
    }
    return sorted(sort_key_by_seat, key=sort_key_by_seat.__getitem__, reverse=True)


def winners(state: State) -> list[int]:
    """The seats with the best score and tiebreak, among the seats that have not resigned.

    A winner needs a covered board, unless somebody has resigned.
    """
    unresigned_seats = [seat for seat in _seats(state) if seat not in state.resigned]
    eligible_seats = [
        seat for seat in unresigned_seats if state.resigned or state.zoos[seat].is_covered
    ]
    result_by_seat = {seat: score_and_tiebreak(state, seat) for seat in eligible_seats}
    best_result = max(result_by_seat.values(), default=None)
    return [seat for seat, result in result_by_seat.items() if result == best_result]


def _seats(state: State) -> range:
    return range(len(state.zoos))
