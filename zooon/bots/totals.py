"""The games of a tournament, summed up as they finish so that memory stays flat."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt
from typing import TypedDict

from ..engine.modes import start_game
from .tournament import GameResult, Tournament


class SeatReport(TypedDict):
    bot: str
    wins: float
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float


class CardReport(TypedDict):
    kind: str
    # Its name as it is shown.
    label: str
    drawn: int
    played: int
    # Each zoo that played it in a game counts once.
    games_played: int
    win_rate_when_played: float | None
    win_rate_interval: tuple[float, float] | None


class AimReport(CardReport):
    in_play: int
    met: int


class Report(TypedDict):
    """What `simulate --json` prints."""

    games: int
    seats: list[SeatReport]
    mean_turns: float
    wins_by_turn_order: list[float]
    projects: dict[str, AimReport]
    cards: dict[str, CardReport]
    seed: int


class Totals:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament, seats = tournament, len(tournament.levels)
        self.games = self.turns = 0
        self._wins, self._wins_by_place = [Fraction()] * seats, [Fraction()] * seats
        self._scores = [0] * seats
        self._in_play, self._met = Counter[str](), Counter[str]()
        game = start_game(tournament.options, tournament.components)
        self._subjects = game.rules.subjects(game.state)
        self._sharers = game.rules.team_size(game.options)
        self._drawn, self._played, self._players = Counter[str](), Counter[str](), Counter[str]()
        self._wins_with: dict[str, float] = defaultdict(float)

    def add(self, outcome: GameResult) -> None:
        self.games += 1
        self.turns += outcome.turns
        for seat, score in enumerate(outcome.scores):
            self._scores[seat] += score
            self._wins[seat] += outcome.wins[seat]
            self._wins_by_place[seat] += outcome.wins_by_place[seat]
        self._in_play.update(name for name, _ in outcome.aims)
        self._met.update(name for name, is_met in outcome.aims if is_met)
        self._drawn.update(outcome.uses.drawn)
        self._played.update([name for name, _ in outcome.uses.played])
        wins = [float(share) * self._sharers for share in outcome.wins_by_place]
        sides = len(wins) // self._sharers
        for name, side in dict.fromkeys((name, seat % sides) for name, seat in outcome.uses.played):
            self._players[name] += 1
            self._wins_with[name] += wins[side]

    def _card(self, name: str) -> CardReport:
        games, wins = self._players[name], self._wins_with[name]
        return CardReport(
            kind=self._subjects[name].kind,
            label=self._subjects[name].label,
            drawn=self._drawn[name],
            played=self._played[name],
            games_played=games,
            win_rate_when_played=wins / games if games else None,
            win_rate_interval=wilson(wins, games) if games else None,
        )

    def report(self) -> Report:
        """Teammates split a win, and each has all of it in their rate."""
        options, levels, sharers = self._tournament.options, self._tournament.levels, self._sharers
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
                name: {"in_play": self._in_play[name], "met": self._met[name], **self._card(name)}
                for name in sorted(self._in_play)
            },
            cards={
                name: self._card(name)
                for name, it in self._subjects.items()
                if it.kind != "project"
            },
            seed=options.seed,
        )


def wilson(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The confidence interval of a win rate: at 95%, unless `z` says otherwise."""
    rate = wins / games
    centre = rate + z * z / (2 * games)
    spread = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
