"""What a game must provide to be played by the computer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from ..engine.core.game import GameOf, View
from ..engine.core.generator import Rng
from ..engine.core.rules import Components, M, Rules, S
from .opinions import Advice, Review, SearchReview


class Abandoned(Exception):
    """Nobody is waiting for this move any more."""


class Thought(NamedTuple):
    """What a strategy has for one decision, besides its view."""

    rng: Rng
    is_abandoned: Callable[[], bool]
    # Long work says what share of it is done.
    report: Callable[[float], None] = lambda share: None

    def go_on(self) -> None:
        """A search calls this often."""
        if self.is_abandoned():
            raise Abandoned


# The moves to make, starting now. Any after the first are a plan for the rest of the turn.
Strategy = Callable[[View[S], Thought], Sequence[M]]


@dataclass(frozen=True)
class Strategies(Generic[S, M]):
    rules: Rules[S, M, Components]
    easy: Strategy[S, M]
    normal: Strategy[S, M]
    hard: Strategy[S, M]
    review: Callable[[GameOf[S], Thought], Review | SearchReview]
    # For a game for one whose win has a score: the best that is found from this state.
    best_score: Callable[[S, Thought], int] | None = None
    # For a game whose hard bot knows its chance to win.
    advise: Callable[[View[S], Thought], Advice] | None = None
    # Moves that win a game for one, with every card in sight.
    solve: Callable[[S, Thought], Sequence[M] | None] | None = None
    # The same in as few turns as it can find.
    solve_briefly: Callable[[S, Thought], Sequence[M] | None] | None = None
    # For a game that has puzzles: moves that reach a score in so many turns, and need no luck.
    reach: Callable[[View[S], int, int], Sequence[M] | None] | None = None
