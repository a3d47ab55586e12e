"""The data types of a hint (about one decision) and of a review (about a whole game).

Zoo On has luck, so its review is a `ChanceReview`, which estimates chances to win. New York Zoo has
no luck, so its review is a `SearchReview`, which lists better moves that a search has found.
"""

from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple

from ..engine.core.move import Move

# A review shows at most this many mistakes for each seat.
MISTAKES_SHOWN = 3


class Advice(NamedTuple):
    """The move that a hint advises, with the chance to win after it.

    `chance` is None if the bot does not estimate chances. A chance of exactly 0 is a proved
    loss, and a chance of exactly 1 is a proved win.
    """

    move: Move
    chance: float | None = None
    # An alternative move to compare with the advised one.
    other_move: Move | None = None
    # The chance to win after `other_move`.
    other_chance: float | None = None
    # A sequence that wins whatever the hidden cards are, starting with `move`. Empty if not found.
    sure_win_line: Sequence[Move] = ()


class Mistake(NamedTuple):
    """A move whose chance to win was clearly lower than the best move's."""

    seat: int
    # How many moves had been played before the mistake.
    move_index: int
    round: int
    played: Move
    better: Move
    # The pair (chance to win after the better move, chance to win after the played move).
    chances: tuple[float, float]
    # The moves of a sure win that begins with `better`. Empty if no sure win was found.
    sure_win_line: Sequence[Move] = ()

    @property
    def cost(self) -> float:
        """The drop in the chance to win. A drop from 0.5 to 0.25 is a cost of 0.25."""
        after_better, after_played = self.chances
        return after_better - after_played

    @property
    def advice(self) -> Advice:
        """A hint that advises the better move, and compares it with the move that was played."""
        after_better, after_played = self.chances
        return Advice(self.better, after_better, self.played, after_played, self.sure_win_line)


class Setback(NamedTuple):
    """A steep drop in the chance to win that was not caused by a mistake."""

    # The round in which the drop began.
    round: int
    # The pair (chance to win before the drop, chance to win after the drop).
    chances: tuple[float, float]


class SeatReview(NamedTuple):
    """One seat's part of a review. Each move is judged only from what that seat could see."""

    # For each round, the chance to win at the round's first decision. If the round has a mistake,
    # the chance just before the mistake is used instead. An extra value at the end is the game's
    # result: 1 for a win, or 0 for a loss.
    chances: Sequence[float]
    # How much the seat's draws from the deck raised its chance to win, relative to average draws.
    # Bad luck is negative.
    luck: float
    # The worst mistake comes first. At most one mistake is listed per round.
    mistakes: Sequence[Mistake]
    setbacks: Sequence[Setback] = ()
    # The number of rounds in which the player made a move.
    rounds_played: int = 0

    @property
    def worst_mistakes(self) -> Sequence[Mistake]:
        return self.mistakes[:MISTAKES_SHOWN]

    @property
    def lost_to_mistakes(self) -> float:
        """The fraction of the chance to win that was lost through all the mistakes together.

        The losses compound: two mistakes that each halve the chance leave a quarter of it, so
        the result is 0.75.
        """
        chance_pairs = (mistake.chances for mistake in self.mistakes)
        fraction_kept = prod(
            after_played / after_better for after_better, after_played in chance_pairs
        )
        return 1 - fraction_kept


class RecommendedLine(NamedTuple):
    """A sequence of moves that a review recommends, starting from some point in the real game."""

    # How many moves of the real game are played before the sequence starts.
    move_index: int
    # The round in which the sequence starts.
    round: int
    moves: Sequence[Move]


class ChanceReview(NamedTuple):
    """The review of a game that has luck."""

    seat_reviews: Sequence[SeatReview]
    # In a solo game, a way to win from the very start. None if no way was found.
    win_from_start: RecommendedLine | None = None
    # In a lost solo game, a way to win that starts as late in the game as the search could find.
    win_from_last_winnable_turn: RecommendedLine | None = None

    @property
    def worst_mistakes(self) -> list[Mistake]:
        """Each seat's `worst_mistakes`, merged into one list with the costliest first."""
        all_mistakes = (
            mistake for seat_review in self.seat_reviews for mistake in seat_review.worst_mistakes
        )
        return sorted(all_mistakes, key=lambda mistake: -mistake.cost)


# The kinds of mistake that a search can find in a game without luck:
# lost-points         a turn of a solo game lowered the best achievable score
# missed-win          the player could have won in the turn, but did not
# missed-forced-win   the player could have made sure of winning by the next turn
# allowed-win         the move let a rival win
FindingKind = Literal["lost-points", "missed-win", "missed-forced-win", "allowed-win"]


class Finding(NamedTuple):
    """A mistake in a game without luck: a search found a better move than the one played."""

    kind: FindingKind
    seat: int
    played: Move
    # The moves to play instead: to the end of the game in solo, otherwise to the end of the turn.
    better_line: RecommendedLine
    # In a solo game, the pair (best reachable score before the played move, best reachable score
    # after the played move).
    best_score_before_and_after: tuple[int, int] | None = None

    @property
    def cost(self) -> int | None:
        """The points that the played move lost in a solo game, or None in any other game."""
        if not self.best_score_before_and_after:
            return None
        best_before, best_after = self.best_score_before_and_after
        return best_before - best_after


class SearchReview(NamedTuple):
    """The review of a game without luck. It lists search results instead of chances to win."""

    # In a solo game, the costliest finding comes first. In any other game, the findings are grouped
    # by seat, and each seat's latest finding comes first.
    findings: Sequence[Finding]
    # In a solo game, the best sequence of moves found from the start, if that sequence wins.
    best_line: RecommendedLine | None = None
    # In a solo game, the score of the best sequence found, whether or not it wins.
    best_score: int | None = None
