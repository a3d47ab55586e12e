"""The data types of a hint (about one decision) and of a review (about a whole game)."""

from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple

from ..engine.core.move import Move

MISTAKES_SHOWN = 3


class Advice(NamedTuple):
    """The move that a hint advises, with the chance to win after it.

    `chance` is None if the bot does not estimate chances. A chance of exactly 0 or 1 is a proved
    loss or win.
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
    """A move that left a clearly lower chance to win than the best move would have left."""

    seat: int
    # How many moves had been played before the mistake.
    moves_before: int
    round: int
    played: Move
    better: Move
    # The chance to win after the better move, and after the move that was played.
    chances: tuple[float, float]
    # The moves of a sure win that begins with `better`. Empty if no sure win was found.
    sure_line: Sequence[Move] = ()

    @property
    def cost(self) -> float:
        """How much of the chance to win was lost."""
        after_better, after_played = self.chances
        return after_better - after_played

    @property
    def advice(self) -> Advice:
        """A hint that advises the better move, and compares it with the move that was played."""
        after_better, after_played = self.chances
        return Advice(self.better, after_better, self.played, after_played, self.sure_line)


class Setback(NamedTuple):
    """A steep drop in the chance to win that was not caused by a mistake."""

    # The round in which the drop began.
    round: int
    # The chance to win before the drop, and the chance to win after the drop.
    chances: tuple[float, float]


class SeatReview(NamedTuple):
    """The review of one seat's game, judged only from what that seat could see."""

    # For each round, the chance to win at the round's first decision. If the round has a mistake,
    # the chance just before the mistake is used instead. An extra value at the end is the game's
    # result: 1 for a win, or 0 for a loss.
    chances: Sequence[float]
    # How much the seat's draws added to its chance to win, compared with average draws.
    luck: float
    # The worst mistake comes first. At most one mistake is listed per round.
    mistakes: Sequence[Mistake]
    setbacks: Sequence[Setback] = ()
    # The number of rounds in which the player made a move.
    turns: int = 0

    @property
    def worst_mistakes(self) -> Sequence[Mistake]:
        return self.mistakes[:MISTAKES_SHOWN]

    @property
    def lost_to_mistakes(self) -> float:
        """The fraction of the chance to win that was lost through all the mistakes together.

        The losses compound: two mistakes that each halve the chance lose 0.75 of the chance.
        """
        chances = (mistake.chances for mistake in self.mistakes)
        return 1 - prod(after_played / after_better for after_better, after_played in chances)


class Solution(NamedTuple):
    """A sequence of moves to play after the first `moves_before` moves of a finished game."""

    moves_before: int
    round: int
    moves: Sequence[Move]


class ChanceReview(NamedTuple):
    """The review of a game that has luck."""

    seat_reviews: Sequence[SeatReview]
    # In a solo game, a way to win from the deal.
    solution: Solution | None = None
    # In a lost solo game, a way to win from as late a turn as the search could find.
    last_chance: Solution | None = None

    @property
    def worst_mistakes(self) -> list[Mistake]:
        """Each seat's `worst_mistakes`, merged into one list with the costliest first."""
        merged = (
            mistake for seat_review in self.seat_reviews for mistake in seat_review.worst_mistakes
        )
        return sorted(merged, key=lambda mistake: -mistake.cost)


# lost-points         a turn of a solo game lowered the best achievable score
# missed-win          the player could have won in that turn
# missed-forced-win   the player could have made sure of winning by the next turn
# allowed-win         the move let a rival win
FindingKind = Literal["lost-points", "missed-win", "missed-forced-win", "allowed-win"]


class Finding(NamedTuple):
    """A move that a search was able to improve on, in a game that has no luck."""

    kind: FindingKind
    seat: int
    played: Move
    # The moves to play instead. In solo they run to the end of the game. In multiplayer they run
    # to the end of the turn.
    better_line: Solution
    # In a solo game, the best achievable score that the search found before and after the move.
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
