"""Proves that a player in a multiplayer game can force a win, or avoid a loss, within a few turns.

In this module, `turns_left` is how many more turns are allowed to start, by all players together.
A turn that has already started is played to its end.
"""

from typing import NamedTuple

from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.scoring import winners
from ...engine.new_york.state import State
from ..strategy import SearchContext
from .turns import candidate_moves, state_after_move

# How many placements of a tile to try for the player who is forcing the result. For a rival,
# every placement is tried, because a proof must hold against every reply.
PLACEMENTS_TRIED = 3


class ResultToForce(NamedTuple):
    """The result that the player in `seat` is trying to force."""

    seat: int
    # If True, the player must become the only winner before the turns run out. If False, it is
    # enough that the player has not lost when the turns run out.
    must_win: bool


class Prover:
    """Searches for a way for one player to force a result, whatever the rivals do.

    `effort` is the number of moves to try before giving up. The search also skips some
    placements. So True is certain, but False means only "not proved".
    """

    def __init__(self, result: ResultToForce, effort: int, context: SearchContext) -> None:
        self._player_seat = result.seat
        self._must_win = result.must_win
        self._context = context
        self._effort_left = effort
        self._can_force_cache: dict[object, bool] = {}
        # A cutoff move is so good for the decider that no other move needs to be searched. For each
        # group of similar states, this holds the last cutoff move found, which is tried first.
        self._cutoff_moves: dict[object, NewYorkMove] = {}

    def can_force(self, state: State, turns_left: int) -> bool:
        """Whether the result can be forced from this state."""
        if state.is_over:
            winning_seats = winners(state)
            if self._must_win:
                return winning_seats == [self._player_seat]
            return self._player_seat in winning_seats
        if _is_out_of_turns(state, turns_left):
            return not self._must_win
        state_key = (
            *state.zoos,
            state.tasks,
            state.travelled,
            state.tiles_by_space,
            state.attractions,
            turns_left,
        )
        if state_key not in self._can_force_cache:
            has_effort_left = self._effort_left > 0
            self._can_force_cache[state_key] = has_effort_left and self._search(state, turns_left)
        return self._can_force_cache[state_key]

    def can_force_after(self, state: State, move: NewYorkMove, turns_left: int) -> bool:
        return self.can_force(
            state_after_move(state, move), turns_left_after_move(state, turns_left)
        )

    def forcing_moves(self, state: State, turns_left: int) -> list[NewYorkMove]:
        """The sequence of moves with which the player begins to force the result.

        The sequence ends when a rival must decide, the game is over, or the turns run out. Call
        this method only if `can_force(state, turns_left)` is True.
        """
        moves = []
        while state.decider == self._player_seat and not _is_out_of_turns(state, turns_left):
            move = next(
                candidate
                for candidate in candidate_moves(state, PLACEMENTS_TRIED)
                if self.can_force_after(state, candidate, turns_left)
            )
            state, turns_left = (
                state_after_move(state, move),
                turns_left_after_move(state, turns_left),
            )
            moves.append(move)
        return moves

    def _search(self, state: State, turns_left: int) -> bool:
        """Try the decider's moves, and return whether the result can be forced."""
        self._context.stop_if_abandoned()
        is_player_deciding = state.decider == self._player_seat
        moves = (
            candidate_moves(state, PLACEMENTS_TRIED) if is_player_deciding else legal_moves(state)
        )
        similarity_key = state.tasks[0], state.travelled, turns_left
        likely_cutoff = self._cutoff_moves.get(similarity_key)
        if likely_cutoff in moves:
            # Put `likely_cutoff` first, and keep the other moves in their order.
            moves.sort(key=lambda move: move != likely_cutoff)
        # The player needs just one move for which `can_force_after` is True. A rival needs just one
        # for which it is False.
        for move in moves:
            self._effort_left -= 1
            if self.can_force_after(state, move, turns_left) == is_player_deciding:
                self._cutoff_moves[similarity_key] = move
                return is_player_deciding
        return not is_player_deciding


def _is_out_of_turns(state: State, turns_left: int) -> bool:
    return state.is_elephant_to_move and turns_left == 0


def turns_left_after_move(state: State, turns_left: int) -> int:
    """How many turns may still start after the next move."""
    return turns_left - 1 if state.is_elephant_to_move else turns_left
