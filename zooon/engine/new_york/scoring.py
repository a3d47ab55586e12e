"""Scores, and who has won."""

from .state import State


def uncovered(state: State) -> tuple[int, ...]:
    return tuple([-zoo.free.bit_count() for zoo in state.zoos])


def scores(state: State) -> list[int]:
    if state.setup.is_solo and not state.tasks and not state.zoos[0].free:
        return [state.spaces_left]
    return list(uncovered(state))


def standing(state: State, seat: int) -> tuple[int, int]:
    """What players are ranked by at the end: their score, then their animals."""
    return scores(state)[seat], state.zoos[seat].animals


def winners(state: State) -> list[int]:
    covered = {seat: standing(state, seat) for seat, zoo in enumerate(state.zoos) if not zoo.free}
    return [seat for seat, own in covered.items() if own == max(covered.values())]
