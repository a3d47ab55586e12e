"""What the strongest bot thinks: of one decision, for a hint, and of a whole game, for a review."""

from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple

from ..engine.core.move import Move

MISTAKES_SHOWN = 3


class Advice(NamedTuple):
    """The move that a hint advises, with the chance to win after it.

    A chance is given only by a bot that knows one, and is 0 or 1 only where that is proved.
    """

    move: Move
    chance: float | None = None
    # The move that the advised one is compared with.
    other: Move | None = None
    other_chance: float | None = None
    # Moves that win whatever the hidden cards are, beginning with this one.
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
        """What a hint would have said, had it been compared with the move that was played."""
        after_better, after_played = self.chances
        return Advice(self.better, after_better, self.played, after_played, self.sure_line)


class Setback(NamedTuple):
    """A steep fall of the chance to win that no mistake accounts for."""

    round: int
    # The chance to win in that round, and in the next round or at the end of the game.
    chances: tuple[float, float]


class Story(NamedTuple):
    """How the game went for one seat, by what that seat could see."""

    # The chance to win as each round began, or just before its mistake. The result comes last.
    chances: Sequence[float]
    # How much the seat's draws added to its chance to win, compared with average draws.
    luck: float
    # The worst mistake comes first, and a round has at most one.
    mistakes: Sequence[Mistake]
    setbacks: Sequence[Setback] = ()
    # The rounds in which the player made a move.
    turns: int = 0

    @property
    def worst_mistakes(self) -> Sequence[Mistake]:
        return self.mistakes[:MISTAKES_SHOWN]

    @property
    def lost_to_mistakes(self) -> float:
        """The share of its chance to win that the mistakes gave away, each from what was left."""
        chances = (mistake.chances for mistake in self.mistakes)
        return 1 - prod(after_played / after_better for after_better, after_played in chances)


class Solution(NamedTuple):
    """Other moves for a game that was played, to follow its first `move_number` moves."""

    move_number: int
    round: int
    moves: Sequence[Move]


class Review(NamedTuple):
    """The review of a game that has luck, with a story for each seat."""

    stories: Sequence[Story]
    # In a game for one, a way to win from the deal.
    solution: Solution | None = None
    # If that game was lost, a way to win from the latest turn for which one was found.
    last_chance: Solution | None = None

    @property
    def mistakes(self) -> list[Mistake]:
        """The worst mistakes of all the seats, the costliest first."""
        every = (mistake for story in self.stories for mistake in story.worst_mistakes)
        return sorted(every, key=lambda mistake: -mistake.cost)


# lost-points         a turn of a game for one lowered the best score that could be had
# missed-win          the player could have won in that turn
# missed-forced-win   the player could have made sure of winning by the next turn
# allowed-win         the move let a rival win
FindingKind = Literal["lost-points", "missed-win", "missed-forced-win", "allowed-win"]


class Finding(NamedTuple):
    """A move for which a search found a better one, in a game that has no luck."""

    kind: FindingKind
    seat: int
    played: Move
    # What to play instead: to the end of a game for one, or else to the end of the turn.
    better: Solution
    # In a game for one, the best score that was found before the move, and after it.
    scores: tuple[int, int] | None = None

    @property
    def cost(self) -> int | None:
        """The points that the move lost, in a game for one."""
        if not self.scores:
            return None
        before, after = self.scores
        return before - after


class SearchReview(NamedTuple):
    """The review of a game that has no luck, and so no chances."""

    # The worst finding comes first.
    findings: Sequence[Finding]
    # In a game for one, the best line from the deal if it wins, and its score in any case.
    solution: Solution | None = None
    best_score: int | None = None
