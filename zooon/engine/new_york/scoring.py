"""Scores, and who has won."""

from .state import State


def running_scores(state: State) -> tuple[int, ...]:
    """Each seat's score during the game: minus one point for each free cell."""
    return tuple([-zoo.free.bit_count() for zoo in state.zoos])


def scores(state: State) -> list[int]:
    """Each seat's score. A solo win scores a point for each space that remains of the two laps."""
    is_over = not state.tasks
    is_solo_win = state.setup.is_solo and is_over and not state.zoos[0].free
    if is_solo_win:
        return [state.spaces_left]
    return list(running_scores(state))


def score_and_tiebreak(state: State, seat: int) -> tuple[int, int]:
    """The key that ranks a player at the end: their score, then their number of animals."""
    return scores(state)[seat], state.zoos[seat].animal_count


def ranked(state: State) -> list[int]:
    """The seats, best first. Seats that have resigned come last."""
    ranks = {
        seat: (seat not in state.resigned, score_and_tiebreak(state, seat))
        for seat in _seats(state)
    }
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def winners(state: State) -> list[int]:
    """The seats with the best standing among those that covered their board.

    If anyone has resigned, all the other seats are compared, even those whose board is not covered.
    """
    remaining = [seat for seat in _seats(state) if seat not in state.resigned]
    eligible = [seat for seat in remaining if state.resigned or not state.zoos[seat].free]
    standings = {seat: score_and_tiebreak(state, seat) for seat in eligible}
    return [
        seat
        for seat, seat_standing in standings.items()
        if seat_standing == max(standings.values())
    ]


def _seats(state: State) -> range:
    return range(len(state.zoos))
