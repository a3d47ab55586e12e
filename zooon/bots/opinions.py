"""What the strongest bot thinks: of one decision, for a hint, and of a whole game, for a review."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.core.move import Move


class Advice(NamedTuple):
    move: Move
    # What it is being compared with, and the chance to win after each, where those are known.
    other: Move | None = None
    chances: tuple[float, float] | None = None


class Mistake(NamedTuple):
    seat: int
    # How many moves had been played before it.
    move_number: int
    round: int
    played: Move
    better: Move
    # To win: after the better move, and after the one that was played.
    chances: tuple[float, float]

    @property
    def cost(self) -> float:
        return self.chances[0] - self.chances[1]


class Story(NamedTuple):
    """How the game went for one seat, by what that seat could see."""

    # To win, as each round began, and last the result.
    chances: Sequence[float]
    # The chance that its draws gained, next to average ones, and that all of its mistakes cost.
    luck: float
    slips: float
    # The few that cost most, worst first.
    mistakes: Sequence[Mistake]


class Solution(NamedTuple):
    """Moves that win a game for one, played from after so many of its own."""

    move_number: int
    round: int
    moves: Sequence[Move]


class Review(NamedTuple):
    stories: Sequence[Story]
    # Where one plays alone: from the deal, and in a lost game from as late as any was found.
    solution: Solution | None = None
    last_chance: Solution | None = None

    @property
    def mistakes(self) -> list[Mistake]:
        every = (mistake for story in self.stories for mistake in story.mistakes)
        return sorted(every, key=lambda mistake: -mistake.cost)
