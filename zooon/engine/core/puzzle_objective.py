"""What a puzzle asks for: one seat must reach a target score within a number of turns."""

from collections.abc import Iterable
from typing import NamedTuple

from .event import Event, TurnEnded
from .game import AnyGame


class PuzzleObjective(NamedTuple):
    # The seat of the player who attempts the puzzle.
    seat: int
    target_score: int
    turn_limit: int

    def score(self, game: AnyGame) -> int:
        return game.scores[game.players[self.seat]]

    def is_solved(self, game: AnyGame) -> bool:
        return self.score(game) >= self.target_score

    def turns_left(self, events: Iterable[Event]) -> int:
        """The turns left after `events`, including the current one. Going again uses no turn."""
        turn_ends = (event for event in events if isinstance(event, TurnEnded))
        turns_used = sum(event.seat == self.seat and not event.again for event in turn_ends)
        return self.turn_limit - turns_used

    def is_over(self, game: AnyGame) -> bool:
        """Whether the attempt at the puzzle has ended, in success or in failure."""
        is_seat_still_to_move = game.state.decider == self.seat
        return (
            self.is_solved(game) or not is_seat_still_to_move or self.turns_left(game.events()) <= 0
        )
