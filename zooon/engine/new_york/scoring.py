"""Scores, and who has won."""

from .state import State


def running_scores(state: State) -> tuple[int, ...]:
    """Each seat's score while the game goes on, which is minus its free cells."""
    return tuple([-zoo.free.bit_count() for zoo in state.zoos])


def scores(state: State) -> list[int]:
    """The score of each seat. A solo win scores the spaces that were left."""
    if state.setup.is_solo and not state.tasks and not state.zoos[0].free:
        return [state.spaces_left]
    return list(running_scores(state))


def standing(state: State, seat: int) -> tuple[int, int]:
    """What players are ranked by at the end: their score, then their animals."""
    return scores(state)[seat], state.zoos[seat].animals


def ranked(state: State) -> list[int]:
    """The seats, best first. One that has resigned is last."""
    ranks = {seat: (seat not in state.resigned, standing(state, seat)) for seat in _seats(state)}
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def winners(state: State) -> list[int]:
    """The best of those who covered their board. After a resignation, nobody need cover it."""
    racing = [seat for seat in _seats(state) if seat not in state.resigned]
    finished = [seat for seat in racing if state.resigned or not state.zoos[seat].free]
    standings = {seat: standing(state, seat) for seat in finished}
    return [seat for seat, own in standings.items() if own == max(standings.values())]


def _seats(state: State) -> range:
    return range(len(state.zoos))
