"""Points, and who has won."""

from operator import add

from .exhibit import zoo_points
from .projects import bonus_earned
from .state import State


def seat_points(state: State) -> tuple[int, ...]:
    """Each seat's current points. A head start is included, but project bonuses are not."""
    points_by_zoo = tuple(map(add, map(zoo_points, state.zoos), state.setup.head_starts))
    seats_per_zoo = len(state.hands) // len(points_by_zoo)
    # Seat `n` owns zoo `n % len(state.zoos)`, so repeating the tuple gives one value per seat.
    return points_by_zoo * seats_per_zoo


def anyone_at_goal(state: State) -> bool:
    return max(seat_points(state)) >= state.setup.goal


def score_parts(state: State, zoo_index: int) -> tuple[int, int, int]:
    """A zoo's final score as (points, own project's bonus, shared project's bonus)."""
    # If a project asks for "the most", that is first turned into "as many as the best rival".
    own_bonus, shared_bonus = (
        bonus_earned(state.project_adjusted_for_rivals(project, zoo_index), state.zoos[zoo_index])
        if project
        else 0
        for project in (state.projects[zoo_index], state.shared_project)
    )
    return state.points(zoo_index), own_bonus, shared_bonus


def score_and_tiebreak(state: State, zoo_index: int) -> tuple[int, int]:
    """The key that ranks a zoo at the end of the game."""
    complete_exhibit_count = sum(stack.is_complete for stack in state.zoos[zoo_index])
    return sum(score_parts(state, zoo_index)), complete_exhibit_count


def zoos_best_first(state: State) -> list[int]:
    """The zoo indexes, best first. A zoo whose owners have all resigned ranks last."""

    def sort_key(zoo_index: int) -> tuple[bool, tuple[int, int]]:
        has_active_owner = any(seat not in state.resigned for seat in state.setup.owners(zoo_index))
        return has_active_owner, score_and_tiebreak(state, zoo_index)

    return sorted(range(len(state.zoos)), key=sort_key, reverse=True)


def scores(state: State) -> list[int]:
    """Each seat's score. Projects count only once the game is over."""
    if state.phase != "over":
        return list(seat_points(state))
    return [sum(score_parts(state, state.setup.zoo_of(seat))) for seat in range(len(state.hands))]


def winners(state: State) -> list[int]:
    """The seats that won the finished game."""
    if state.setup.solo:
        return [0] if anyone_at_goal(state) else []
    active_seats = (seat for seat in range(len(state.hands)) if seat not in state.resigned)
    key_by_seat = {
        seat: score_and_tiebreak(state, state.setup.zoo_of(seat)) for seat in active_seats
    }
    return [seat for seat in key_by_seat if key_by_seat[seat] == max(key_by_seat.values())]


def project_results(state: State) -> list[tuple[str, bool]]:
    """The name of each project of each zoo, and whether that zoo meets it."""
    return [
        (project.name, bonus_earned(project, stacks) > 0)
        for zoo_index, stacks in enumerate(state.zoos)
        for project in state.projects_of(zoo_index)
    ]
