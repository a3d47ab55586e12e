"""Each player's statistics, computed from the results: wins, streaks, best games and rivals."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from typing import NamedTuple

from ..engine.core.text import fold
from .results import Result, Rival, results_or_empty
from .saves import Record


@dataclass
class Tally:
    """One player's wins, streaks and best game, over some of their games."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best: Result | None = None
    # Whether a game was left unfinished since the last counted game. The streak is reset only when
    # a later game is counted, because until then the unfinished game may still be resumed.
    _has_abandoned_game: bool = False

    def add(self, result: Result) -> None:
        if not result.has_outcome:
            self._has_abandoned_game = True
            return
        if self._has_abandoned_game:
            self.streak = 0
            self._has_abandoned_game = False
        self.games += 1
        if result.won:
            self.wins += 1
            self.streak += 1
        else:
            self.streak = 0
        self.best_streak = max(self.best_streak, self.streak)
        if result.ended_without_resignation:
            self.best = max(self.best or result, result, key=_ranking_key)

    def add_assisted(self, result: Result) -> None:
        """Apply an assisted game (one with a hint or an undo) to this tally's streak only.

        Losing or abandoning the game ends the streak, so that a player cannot protect a streak by
        taking a hint in a lost game. The game itself is counted in a separate tally.
        """
        if not result.has_outcome:
            self._has_abandoned_game = True
        elif not result.won:
            self.streak = 0


def _ranking_key(result: Result) -> tuple[bool, int, int]:
    """The sort key for the best game: a win first, then a higher score, then fewer rounds."""
    return result.won, result.score, -result.rounds


class Category(NamedTuple):
    """What games must have in common for their results to be compared."""

    has_house_rules: bool
    mode: str
    # A solo game's level or board. Empty for a multiplayer game.
    solo_difficulty: str
    # Whether a solo game had a hint or an undo. Always False for multiplayer games.
    assisted: bool

    @classmethod
    def of(cls, result: Result) -> "Category":
        is_assisted = bool(result.solo_difficulty) and result.assisted
        return cls(result.has_house_rules, result.mode, result.solo_difficulty or "", is_assisted)


class Opponent(NamedTuple):
    """A person or a bot level that a player has played against.

    Games with house rules are counted separately, so `has_house_rules` is part of this value.
    """

    has_house_rules: bool
    is_bot: bool
    name: str


@dataclass
class Duel:
    """How a player has done against one opponent."""

    games: int = 0
    # Games in which the player finished ahead of the opponent.
    won: int = 0
    # Games in which the player finished behind the opponent.
    lost: int = 0


@dataclass
class PlayerStatistics:
    """All of one player's statistics."""

    name: str
    # `games` and `wins` include every category of game.
    games: int = 0
    wins: int = 0
    # The tally of all games without house rules, except assisted solo games.
    overall: Tally = field(default_factory=Tally)
    # The win that took the fewest rounds. Only games in `overall` with no resignation count.
    fastest: Result | None = None
    by_category: dict[Category, Tally] = field(default_factory=lambda: defaultdict(Tally))
    duels: dict[Opponent, Duel] = field(default_factory=lambda: defaultdict(Duel))
    # The animals that the player has ever housed.
    album: set[str] = field(default_factory=set)

    def add(self, result: Result, spellings: dict[str, str]) -> None:
        """Count one result. `spellings` maps each case-folded name to its first spelling."""
        self.album.update(result.housed)
        if result.has_outcome:
            self.games += 1
            if result.won:
                self.wins += 1
            self._add_duels(result, spellings)
        category = Category.of(result)
        self.by_category[category].add(result)
        if category.assisted:
            self.by_category[category._replace(assisted=False)].add_assisted(result)
        if category.has_house_rules:
            return
        if category.assisted:
            self.overall.add_assisted(result)
        else:
            self.overall.add(result)
            if result.won and result.ended_without_resignation:
                self.fastest = min(self.fastest or result, result, key=lambda win: win.rounds)

    def _add_duels(self, result: Result, spellings: dict[str, str]) -> None:
        # Several bots of one level are one opponent.
        rivals: dict[Opponent, list[Rival]] = defaultdict(list)
        for rival in result.rivals:
            spelling = rival.name if rival.is_bot else spellings.get(fold(rival.name), rival.name)
            rivals[Opponent(result.has_house_rules, rival.is_bot, spelling)].append(rival)
        for opponent, seats_of_opponent in rivals.items():
            duel = self.duels[opponent]
            duel.games += 1
            if any(rival.is_ahead for rival in seats_of_opponent):
                duel.lost += 1
            elif all(rival.is_behind for rival in seats_of_opponent):
                duel.won += 1


def statistics_by_player(results: list[Result]) -> dict[str, PlayerStatistics]:
    """Each player's statistics, keyed by the first recorded spelling of their name."""
    spellings = {fold(result.player): result.player for result in reversed(results)}
    by_player: dict[str, PlayerStatistics] = {}
    for result in results:
        name = spellings[fold(result.player)]
        by_player.setdefault(name, PlayerStatistics(name)).add(result, spellings)
    return by_player


def streak_of_days(results: Iterable[Result], last: date) -> int:
    """How many days in a row, up to and including `last`, the daily deal was completed."""
    days = {
        result.daily.toordinal()
        for result in results
        if result.daily and result.ended_without_resignation
    }
    return next(streak for streak in count() if last.toordinal() - streak not in days)


def statistics_by_folded_name(results: list[Result]) -> dict[str, PlayerStatistics]:
    return {fold(name): statistics for name, statistics in statistics_by_player(results).items()}


def statistics_without_game(record: Record) -> dict[str, PlayerStatistics]:
    """Each player's statistics from all games except this one, keyed by `fold(name)`."""
    return statistics_by_folded_name(
        [result for result in results_or_empty() if result.game_id != record.id]
    )
