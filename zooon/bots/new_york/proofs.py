"""What a player at a table can force in the next few turns, whatever the others do."""

from typing import NamedTuple

from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.scoring import winners
from ...engine.new_york.state import State
from ..strategy import Thought
from .turns import after, candidates

# The prover's own side tries this many places for a tile. The others try every one.
SPOTS = 3


class Goal(NamedTuple):
    seat: int
    # Whether the seat must be the only winner when the turns run out, or need only not have lost.
    must_win: bool


class Prover:
    """Searches for a way to force a goal. It may miss one, but what it proves is so.

    `effort` is the number of positions that it may look at before it gives up.
    """

    def __init__(self, goal: Goal, effort: int, thought: Thought) -> None:
        self._goal = goal
        self._thought = thought
        self._effort = effort
        self._known: dict[object, bool] = {}
        # A move that settled one position is likely to settle the next that is like it.
        self._decisive: dict[object, NewYorkMove] = {}

    def holds(self, state: State, turns: int) -> bool:
        """Whether the goal can be forced before more than `turns` new turns have begun."""
        if not state.tasks:
            winning_seats = winners(state)
            if self._goal.must_win:
                return winning_seats == [self._goal.seat]
            return self._goal.seat in winning_seats
        if state.tasks[0].job == "move" and not turns:
            return not self._goal.must_win
        key = *state.zoos, state.tasks, state.travelled, state.bays, state.attractions, turns
        if key not in self._known:
            self._known[key] = self._effort > 0 and self._search(state, turns)
        return self._known[key]

    def holds_after(self, state: State, move: NewYorkMove, turns: int) -> bool:
        return self.holds(after(state, move), turns_after(state, turns))

    def forcing_moves(self, state: State, turns: int) -> list[NewYorkMove]:
        """From a position that holds, the player's moves until somebody else must decide."""
        moves = []
        while state.decider == self._goal.seat and (turns or state.tasks[0].job != "move"):
            move = next(
                candidate
                for candidate in candidates(state, SPOTS)
                if self.holds_after(state, candidate, turns)
            )
            state, turns = after(state, move), turns_after(state, turns)
            moves.append(move)
        return moves

    def _search(self, state: State, turns: int) -> bool:
        self._thought.stop_if_abandoned()
        is_own = state.decider == self._goal.seat
        moves = candidates(state, SPOTS) if is_own else legal_moves(state)
        question = state.tasks[0], state.travelled, turns
        likely = self._decisive.get(question)
        if likely in moves:
            moves.sort(key=lambda move: move != likely)
        # One move that holds settles it for the prover's side, and one that fails for a rival.
        for move in moves:
            self._effort -= 1
            if self.holds_after(state, move, turns) == is_own:
                self._decisive[question] = move
                return is_own
        return not is_own


def turns_after(state: State, turns: int) -> int:
    """How many turns may still begin once the decision at hand is made."""
    return turns - 1 if state.tasks[0].job == "move" else turns
