"""Scores, and who has won."""

from .state import State


def uncovered(state: State) -> list[int]:
    return [-zoo.free.bit_count() for zoo in state.zoos]


def scores(state: State) -> list[int]:
    if state.setup.is_solo and not state.tasks and not state.zoos[0].free:
        return [state.spaces_left]
    return uncovered(state)


def winners(state: State) -> list[int]:
    covered = {seat: zoo.animals for seat, zoo in enumerate(state.zoos) if not zoo.free}
    return [seat for seat, animals in covered.items() if animals == max(covered.values())]
