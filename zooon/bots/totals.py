"""The games of a tournament, summed up as they finish so that memory stays flat."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from typing import TypedDict

from ..engine.modes import rules_of
from .tournament import Outcome, Tournament


class SeatReport(TypedDict):
    bot: str
    wins: float
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float


class AimReport(TypedDict):
    in_play: int
    met: int


class Report(TypedDict):
    """What `simulate --json` prints."""

    games: int
    seats: list[SeatReport]
    mean_turns: float
    wins_by_turn_order: list[float]
    projects: dict[str, AimReport]
    seed: int


class Totals:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament, seats = tournament, len(tournament.levels)
        self.games = self.turns = 0
        self._wins, self._wins_by_place = [Fraction()] * seats, [Fraction()] * seats
        self._scores = [0] * seats
        self._in_play, self._met = Counter[str](), Counter[str]()

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.turns += outcome.turns
        for seat, score in enumerate(outcome.scores):
            self._scores[seat] += score
            self._wins[seat] += outcome.wins[seat]
            self._wins_by_place[seat] += outcome.wins_by_place[seat]
        self._in_play.update(name for name, _ in outcome.aims)
        self._met.update(name for name, is_met in outcome.aims if is_met)

    def report(self) -> Report:
        """Teammates split a win, and each has all of it in their rate."""
        options, levels = self._tournament.options, self._tournament.levels
        sharers = rules_of(options.mode).team_size(options)
        return Report(
            games=self.games,
            seats=[
                SeatReport(
                    bot=level,
                    wins=float(wins),
                    win_rate=float(wins * sharers / self.games),
                    win_rate_interval=wilson(float(wins * sharers), self.games),
                    mean_score=score / self.games,
                )
                for level, wins, score in zip(levels, self._wins, self._scores, strict=True)
            ],
            mean_turns=self.turns / self.games,
            wins_by_turn_order=[float(wins) for wins in self._wins_by_place],
            projects={
                name: AimReport(in_play=self._in_play[name], met=self._met[name])
                for name in sorted(self._in_play)
            },
            seed=options.seed,
        )


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z, rate = 1.96, wins / games
    centre = rate + z * z / (2 * games)
    spread = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
