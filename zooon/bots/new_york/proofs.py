"""Proving that a player can force a result within a few turns of a multiplayer game."""

from typing import NamedTuple

from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.scoring import winners
from ...engine.new_york.state import State
from ..strategy import SearchContext
from .turns import after, candidates

# When the player whose result is being proved places a tile, only this many placements are tried.
# When a rival places a tile, every placement is tried.
PLACEMENTS_TRIED = 3


class Goal(NamedTuple):
    """The result that the player in `seat` is trying to force."""

    seat: int
    # If True, the seat must be the only winner within the turn limit. If False, the seat need
    # only avoid losing within the limit.
    must_win: bool


class Prover:
    """Searches for a way to reach a goal whatever the rivals do.

    `effort` is the number of positions to search before giving up. The search is incomplete, so a
    result of True is certain, but a result of False means only "not proved".
    """

    def __init__(self, goal: Goal, effort: int, context: SearchContext) -> None:
        self._goal = goal
        self._context = context
        self._effort_left = effort
        self._results: dict[object, bool] = {}
        # For each kind of decision, the move that last ended its search early (a cutoff). That move
        # is tried first in similar positions.
        self._cutoff_moves: dict[object, NewYorkMove] = {}

    def can_force(self, state: State, turns: int) -> bool:
        """Whether the goal can be forced, if at most `turns` more turns may start."""
        is_game_over = not state.tasks
        if is_game_over:
            winning_seats = winners(state)
            if self._goal.must_win:
                return winning_seats == [self._goal.seat]
            return self._goal.seat in winning_seats
        if _is_out_of_turns(state, turns):
            return not self._goal.must_win
        key = (
            *state.zoos,
            state.tasks,
            state.travelled,
            state.tiles_by_space,
            state.attractions,
            turns,
        )
        if key not in self._results:
            self._results[key] = self._effort_left > 0 and self._search(state, turns)
        return self._results[key]

    def can_force_after(self, state: State, move: NewYorkMove, turns: int) -> bool:
        return self.can_force(after(state, move), turns_left_after_move(state, turns))

    def forcing_moves(self, state: State, turns: int) -> list[NewYorkMove]:
        """The moves that force the goal, up to a rival's next decision or the turn limit.

        `can_force(state, turns)` must be True.
        """
        moves = []
        while state.decider == self._goal.seat and not _is_out_of_turns(state, turns):
            move = next(
                candidate
                for candidate in candidates(state, PLACEMENTS_TRIED)
                if self.can_force_after(state, candidate, turns)
            )
            state, turns = after(state, move), turns_left_after_move(state, turns)
            moves.append(move)
        return moves

    def _search(self, state: State, turns: int) -> bool:
        self._context.stop_if_abandoned()
        is_goal_seat = state.decider == self._goal.seat
        moves = candidates(state, PLACEMENTS_TRIED) if is_goal_seat else legal_moves(state)
        decision_key = state.tasks[0], state.travelled, turns
        likely_cutoff = self._cutoff_moves.get(decision_key)
        if likely_cutoff in moves:
            moves.sort(key=lambda move: move != likely_cutoff)
        # `Goal.seat` needs just one move after which the goal can be forced. A rival needs just one
        # move after which the goal cannot be forced.
        for move in moves:
            self._effort_left -= 1
            if self.can_force_after(state, move, turns) == is_goal_seat:
                self._cutoff_moves[decision_key] = move
                return is_goal_seat
        return not is_goal_seat


def _is_out_of_turns(state: State, turns: int) -> bool:
    """Whether the turn limit is reached: `turns` is 0, and the next move would start a turn."""
    return state.tasks[0].job == "move" and not turns


def turns_left_after_move(state: State, turns: int) -> int:
    """How many turns may still start after the next move. Moving the elephant starts a turn."""
    return turns - 1 if state.tasks[0].job == "move" else turns
