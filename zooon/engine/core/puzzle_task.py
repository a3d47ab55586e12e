"""The goal of a puzzle: one seat must reach a target score within a number of turns."""

from collections.abc import Iterable
from typing import NamedTuple

from .event import Event, TurnEnded
from .game import AnyGame


class PuzzleTask(NamedTuple):
    seat: int
    target: int
    turns: int

    def score(self, game: AnyGame) -> int:
        return game.scores[game.players[self.seat]]

    def is_solved(self, game: AnyGame) -> bool:
        return self.score(game) >= self.target

    def turns_left(self, events: Iterable[Event]) -> int:
        """The turns left, including the current one. Extra turns from boosts are not counted."""
        ended = (event for event in events if isinstance(event, TurnEnded))
        return self.turns - sum(event.seat == self.seat and not event.again for event in ended)

    def is_over(self, game: AnyGame) -> bool:
        """Whether the target is reached, no turns are left, or another player must decide."""
        is_own_turn = game.state.decider == self.seat
        return self.is_solved(game) or not is_own_turn or self.turns_left(game.events()) <= 0
