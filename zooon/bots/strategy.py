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
    # Long work calls this with the share of it that is done, from 0 to 1.
    report: Callable[[float], None] = lambda share: None

    def stop_if_abandoned(self) -> None:
        """Raise Abandoned if nobody is waiting any more. A search must call this often."""
        if self.is_abandoned():
            raise Abandoned


# A strategy returns the move to make now, and after it any plan for the rest of the turn.
Strategy = Callable[[View[S], Thought], Sequence[M]]


@dataclass(frozen=True)
class Strategies(Generic[S, M]):
    """A game's three levels of bot, its review, and whichever searches it has a use for."""

    rules: Rules[S, M, Components]
    easy: Strategy[S, M]
    normal: Strategy[S, M]
    hard: Strategy[S, M]
    review: Callable[[GameOf[S], Thought], Review | SearchReview]
    # Finds the best score to be had from a state, in a game for one whose win has a score.
    best_score: Callable[[S, Thought], int] | None = None
    # Gives a hint with chances, in a game whose hard bot knows its chance to win.
    advise: Callable[[View[S], Thought], Advice] | None = None
    # Finds moves that win a game for one, with every card in sight.
    solve: Callable[[S, Thought], Sequence[M] | None] | None = None
    # Finds such a win in as few turns as it can.
    solve_briefly: Callable[[S, Thought], Sequence[M] | None] | None = None
    # Solves a puzzle: given a target score and a number of turns, finds moves that need no luck.
    reach: Callable[[View[S], int, int], Sequence[M] | None] | None = None
