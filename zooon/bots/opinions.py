"""The data types of a hint (about one decision) and of a review (about a whole game)."""

from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple

from ..engine.core.move import Move

MISTAKES_SHOWN = 3


class Advice(NamedTuple):
    """The move that a hint advises, with the chance to win after it.

    `chance` is None if the bot does not estimate chances. It is exactly 0 or 1 only if proved.
    """

    move: Move
    chance: float | None = None
    # An alternative move to compare with the advised one.
    other: Move | None = None
    # The chance to win after `other`.
    other_chance: float | None = None
    # Moves that win whatever the hidden cards are, beginning with `move`. Empty if none were found.
    sure_line: Sequence[Move] = ()


class Mistake(NamedTuple):
    """A move that left a clearly lower chance to win than the best one would have."""

    seat: int
    # How many moves had been played before it.
    move_number: int
    round: int
    played: Move
    better: Move
    # The chance to win after the better move, and after the one that was played.
    chances: tuple[float, float]
    # If the better move won for sure, the moves of that win.
    sure_line: Sequence[Move] = ()

    @property
    def cost(self) -> float:
        """How much of the chance to win was lost."""
        after_better, after_played = self.chances
        return after_better - after_played

    @property
    def advice(self) -> Advice:
        """The mistake as a hint: it advises the better move, compared with the move played."""
        after_better, after_played = self.chances
        return Advice(self.better, after_better, self.played, after_played, self.sure_line)


class Setback(NamedTuple):
    """A steep fall of the chance to win that no mistake accounts for."""

    round: int
    # The chance to win in that round, and in the next round or at the end of the game.
    chances: tuple[float, float]


class Story(NamedTuple):
    """The review of one seat's game, judged only from what that seat could see."""

    # One chance to win per round: at its first decision, or just before its mistake if it has one.
    # A final entry is the result: 1 for a win, or 0 for a loss.
    chances: Sequence[float]
    # How much the seat's draws added to its chance to win, compared with average draws.
    luck: float
    # The worst mistake comes first, and a round has at most one.
    mistakes: Sequence[Mistake]
    setbacks: Sequence[Setback] = ()
    # The number of rounds in which the player made a move.
    turns: int = 0

    @property
    def worst_mistakes(self) -> Sequence[Mistake]:
        return self.mistakes[:MISTAKES_SHOWN]

    @property
    def lost_to_mistakes(self) -> float:
        """The fraction of the chance to win that the mistakes lost in total.

        The losses compound: two mistakes that each halve the chance lose 0.75 of it.
        """
        chances = (mistake.chances for mistake in self.mistakes)
        return 1 - prod(after_played / after_better for after_better, after_played in chances)


class Solution(NamedTuple):
    """A sequence of moves to play after the first `move_number` moves of a finished game."""

    move_number: int
    round: int
    moves: Sequence[Move]


class Review(NamedTuple):
    """The review of a game that has luck, with a story for each seat."""

    stories: Sequence[Story]
    # In a solo game, a way to win from the deal.
    solution: Solution | None = None
    # If that game was lost, a way to win from the latest turn for which one was found.
    last_chance: Solution | None = None

    @property
    def mistakes(self) -> list[Mistake]:
        """The worst mistakes of all the seats, the costliest first."""
        every = (mistake for story in self.stories for mistake in story.worst_mistakes)
        return sorted(every, key=lambda mistake: -mistake.cost)


# lost-points         a turn of a solo game lowered the best achievable score
# missed-win          the player could have won in that turn
# missed-forced-win   the player could have made sure of winning by the next turn
# allowed-win         the move let a rival win
FindingKind = Literal["lost-points", "missed-win", "missed-forced-win", "allowed-win"]


class Finding(NamedTuple):
    """A move for which a search found a better one, in a game that has no luck."""

    kind: FindingKind
    seat: int
    played: Move
    # The moves to play instead: to the end of the game in solo, otherwise to the end of the turn.
    better: Solution
    # In a solo game, the best score that was found before the move, and after it.
    scores: tuple[int, int] | None = None

    @property
    def cost(self) -> int | None:
        """The points that the move lost, in a solo game."""
        if not self.scores:
            return None
        before, after = self.scores
        return before - after


class SearchReview(NamedTuple):
    """The review of a game without luck. It lists search results instead of chances to win."""

    # The worst finding comes first.
    findings: Sequence[Finding]
    # In a solo game, the best sequence of moves found from the start, if that sequence wins.
    solution: Solution | None = None
    # In a solo game, the score of the best sequence found, whether or not it wins.
    best_score: int | None = None
