"""Tournament statistics. Only running sums are kept, so memory use stays constant."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt
from typing import TypedDict

from ..engine.modes import start_game
from .tournament import GameResult, Tournament


class BotReport(TypedDict):
    """How one of the bots did."""

    bot: str
    wins: float
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float


class CardReport(TypedDict):
    """How often a card was drawn and played, and the win rate of the zoos that played it."""

    kind: str
    # The card's display name.
    label: str
    drawn: int
    played: int
    # The number of zoos that played the card, summed over all games.
    games_played: int
    win_rate_when_played: float | None
    win_rate_interval: tuple[float, float] | None


class ProjectReport(CardReport):
    """A CardReport, plus how often the project was in play and how often it was met."""

    in_play: int
    met: int


class Report(TypedDict):
    """What `simulate --json` prints."""

    games: int
    # Despite the name, this has one report per bot, in command-line order, and not one per seat.
    seats: list[BotReport]
    mean_turns: float
    wins_by_turn_order: list[float]
    projects: dict[str, ProjectReport]
    cards: dict[str, CardReport]
    seed: int


class Totals:
    """Running sums, to which each game's result is added."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        game = start_game(tournament.options, tournament.components)
        self._reported_cards = game.rules.cards_for_statistics(game.state)
        self._team_size = game.rules.team_size(game.options)
        self.games = 0
        self.turns = 0

        seat_count = len(tournament.bot_names)
        self._wins_by_bot = [Fraction()] * seat_count
        self._wins_by_turn_order = [Fraction()] * seat_count
        self._score_sum_by_bot = [0] * seat_count

        # The counters below are keyed by the name of a card or project.
        self._in_play_counts = Counter[str]()
        self._met_counts = Counter[str]()
        self._draw_counts = Counter[str]()
        self._play_counts = Counter[str]()
        self._zoos_that_played = Counter[str]()
        self._wins_when_played: dict[str, float] = defaultdict(float)

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.turns += result.turns
        for bot_index, score in enumerate(result.scores):
            self._score_sum_by_bot[bot_index] += score
            self._wins_by_bot[bot_index] += result.wins[bot_index]
        for seat, share in enumerate(result.wins_by_turn_order):
            self._wins_by_turn_order[seat] += share
        self._in_play_counts.update(project for project, _is_met in result.side_goal_outcomes)
        self._met_counts.update(project for project, is_met in result.side_goal_outcomes if is_met)
        self._draw_counts.update(result.card_usage.drawn)
        self._play_counts.update([name for name, _ in result.card_usage.played])

        # Each teammate holds an equal share of the win, so multiply by the team size (1 without
        # teams) to get the whole team's.
        team_wins = [float(share) * self._team_size for share in result.wins_by_turn_order]
        team_count = len(team_wins) // self._team_size
        # Teammates sit `team_count` seats apart. Count each card once per team.
        for name, team in dict.fromkeys(
            (name, seat % team_count) for name, seat in result.card_usage.played
        ):
            self._zoos_that_played[name] += 1
            self._wins_when_played[name] += team_wins[team]

    def _card_report(self, name: str) -> CardReport:
        zoo_count, wins = self._zoos_that_played[name], self._wins_when_played[name]
        return CardReport(
            kind=self._reported_cards[name].kind,
            label=self._reported_cards[name].label,
            drawn=self._draw_counts[name],
            played=self._play_counts[name],
            games_played=zoo_count,
            win_rate_when_played=wins / zoo_count if zoo_count else None,
            win_rate_interval=wilson_interval(wins, zoo_count) if zoo_count else None,
        )

    def report(self) -> Report:
        """Return the statistics of the games added so far.

        Teammates split each win in `wins`, but `win_rate` is the whole team's. If a team of two
        wins all 10 games, each teammate has `wins` 5 and `win_rate` 1.
        """
        bot_names = self._tournament.bot_names
        return Report(
            games=self.games,
            seats=[
                BotReport(
                    bot=bot_name,
                    wins=float(wins),
                    win_rate=float(wins * self._team_size / self.games),
                    win_rate_interval=wilson_interval(float(wins * self._team_size), self.games),
                    mean_score=score_sum / self.games,
                )
                for bot_name, wins, score_sum in zip(
                    bot_names, self._wins_by_bot, self._score_sum_by_bot, strict=True
                )
            ],
            mean_turns=self.turns / self.games,
            wins_by_turn_order=[float(wins) for wins in self._wins_by_turn_order],
            projects={
                name: {
                    "in_play": self._in_play_counts[name],
                    "met": self._met_counts[name],
                    **self._card_report(name),
                }
                for name in sorted(self._in_play_counts)
            },
            cards={
                name: self._card_report(name)
                for name, card in self._reported_cards.items()
                if card.kind != "project"
            },
            seed=self._tournament.options.seed,
        )


def wilson_interval(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The Wilson confidence interval of a win rate. The default `z` gives 95% confidence."""
    rate = wins / games
    centre = rate + z * z / (2 * games)
    spread = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
