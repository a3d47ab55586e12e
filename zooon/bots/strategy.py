"""What a game must provide to be played by the computer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from ..engine.core.game import GameOf, View
from ..engine.core.generator import Rng
from ..engine.core.rules import Components, M, Rules, S
from .opinions import Advice, ChanceReview, SearchReview


class Abandoned(Exception):
    """Raised to stop a search whose result is no longer needed."""


class SearchContext(NamedTuple):
    """What a search receives from its caller."""

    rng: Rng
    is_abandoned: Callable[[], bool]
    # A long search calls this with a fraction from 0 to 1.
    report_progress: Callable[[float], None] = lambda progress: None

    def stop_if_abandoned(self) -> None:
        """Raise Abandoned if the search was cancelled. A search must call this method often."""
        if self.is_abandoned():
            raise Abandoned


# A strategy returns the move to make now, followed by any moves planned for later in the turn.
# `S` is a game's type of state, and `M` is its type of move.
Strategy = Callable[[View[S], SearchContext], Sequence[M]]


@dataclass(frozen=True)
class Strategies(Generic[S, M]):
    """A game's three bot levels, its review, and some optional searches."""

    rules: Rules[S, M, Components]
    easy: Strategy[S, M]
    normal: Strategy[S, M]
    hard: Strategy[S, M]
    # Analyses a played game, to show where it was won or lost.
    review: Callable[[GameOf[S], SearchContext], ChanceReview | SearchReview]
    # Searches for the best possible score from a state. This search is required only if a solo win
    # earns a score, as in New York Zoo.
    best_score: Callable[[S, SearchContext], int] | None = None
    # Gives a hint with the chance to win. None if the game's hard bot does not estimate chances.
    advise: Callable[[View[S], SearchContext], Advice] | None = None
    # Finds moves that win a solo game, or returns None. The search can see the hidden cards.
    solve: Callable[[S, SearchContext], Sequence[M] | None] | None = None
    # Like `solve`, but tries to win in as few turns as possible.
    solve_in_few_turns: Callable[[S, SearchContext], Sequence[M] | None] | None = None
    # Solves a puzzle without relying on luck, given a target score and a number of turns.
    solve_puzzle: Callable[[View[S], int, int], Sequence[M] | None] | None = None
