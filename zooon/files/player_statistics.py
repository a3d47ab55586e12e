"""Computes each player's statistics, such as wins and streaks, from the results of their games."""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..engine.core.text import fold
from .results import Result, Rival, results_or_empty
from .saves import Record


@dataclass
class Tally:
    """One player's wins, streaks and best game in one group of games."""

    games: int = 0
    wins: int = 0
    # The current number of wins in a row.
    streak: int = 0
    best_streak: int = 0
    best_result: Result | None = None
    # An unfinished game may yet be resumed. Once a later game is finished, the unfinished one
    # counts as abandoned, and breaks the streak.
    _is_latest_game_unfinished: bool = False

    def add(self, result: Result) -> None:
        if not result.has_outcome:
            self._is_latest_game_unfinished = True
            return
        if self._is_latest_game_unfinished:
            self.streak = 0
            self._is_latest_game_unfinished = False
        self.games += 1
        if result.won:
            self.wins += 1
            self.streak += 1
        else:
            self.streak = 0
        self.best_streak = max(self.best_streak, self.streak)
        if result.ended_without_resignation:
            self.best_result = max(self.best_result or result, result, key=_best_game_key)

    def end_streak_unless_won(self, result: Result) -> None:
        """End the streak if the game was lost or abandoned, without adding the game to the tally.

        This is for a solo game that had a hint or an undo. If a tally of unassisted games ignored
        such a game, a losing player could keep a streak by taking a hint.
        """
        if not result.has_outcome:
            self._is_latest_game_unfinished = True
        elif not result.won:
            self.streak = 0


def _best_game_key(result: Result) -> tuple[bool, int, int]:
    """The sort key for the best game: a win first, then a higher score, then fewer rounds."""
    return result.won, result.score, -result.rounds


class Category(NamedTuple):
    """A group of games whose results can be compared."""

    has_house_rules: bool
    mode: str
    # In solo, the level of Zoo On or the board of New York Zoo. Empty for a multiplayer game.
    solo_difficulty: str
    # Whether a solo game had a hint or an undo. Always False for multiplayer games.
    assisted: bool

    @classmethod
    def of(cls, result: Result) -> "Category":
        is_solo = bool(result.solo_difficulty)
        is_assisted = is_solo and result.assisted
        return cls(result.has_house_rules, result.mode, result.solo_difficulty or "", is_assisted)


class RivalGroup(NamedTuple):
    """A person, or all the bots of one level. Games with house rules are counted separately."""

    has_house_rules: bool
    is_bot: bool
    # A person's name, or a bot's level.
    name: str


@dataclass
class HeadToHead:
    """How a player has done against one opponent."""

    games: int = 0
    # Games in which the player finished ahead of the opponent.
    won: int = 0
    # Games in which the player finished behind the opponent.
    lost: int = 0


@dataclass
class PlayerStatistics:
    name: str
    # `games` and `wins` include every category of game.
    games: int = 0
    wins: int = 0
    # This tally leaves out assisted solo games, and games with house rules.
    standard_games: Tally = field(default_factory=Tally)
    # The win in `standard_games` that took the fewest rounds, of those with no resignation.
    fastest_win: Result | None = None
    by_category: dict[Category, Tally] = field(default_factory=lambda: defaultdict(Tally))
    head_to_head: dict[RivalGroup, HeadToHead] = field(
        default_factory=lambda: defaultdict(HeadToHead)
    )
    # The names of all the animals that the player has ever had in their zoo in Zoo On.
    collected_animals: set[str] = field(default_factory=set)

    def add(self, result: Result, spelling_by_folded_name: dict[str, str]) -> None:
        """Add the result of one game to the statistics.

        `spelling_by_folded_name` makes "Ann" and "ann" count as one person.
        """
        self.collected_animals.update(result.housed_animals)
        if result.has_outcome:
            self.games += 1
            if result.won:
                self.wins += 1
            self._add_head_to_head(result, spelling_by_folded_name)
        category = Category.of(result)
        self.by_category[category].add(result)
        if category.assisted:
            unassisted_category = category._replace(assisted=False)
            self.by_category[unassisted_category].end_streak_unless_won(result)
        if category.has_house_rules:
            return
        if category.assisted:
            self.standard_games.end_streak_unless_won(result)
        else:
            self.standard_games.add(result)
            if result.won and result.ended_without_resignation:
                self.fastest_win = min(
                    self.fastest_win or result, result, key=lambda win: win.rounds
                )

    def _add_head_to_head(self, result: Result, spelling_by_folded_name: dict[str, str]) -> None:
        # Each person is a group of one. All the bots of one level form one group.
        rivals_by_group: dict[RivalGroup, list[Rival]] = defaultdict(list)
        for rival in result.rivals:
            spelling = (
                rival.name
                if rival.is_bot
                else spelling_by_folded_name.get(fold(rival.name), rival.name)
            )
            group = RivalGroup(result.has_house_rules, rival.is_bot, name=spelling)
            rivals_by_group[group].append(rival)
        for group, rivals in rivals_by_group.items():
            head_to_head = self.head_to_head[group]
            head_to_head.games += 1
            if any(rival.is_ahead for rival in rivals):
                head_to_head.lost += 1
            elif all(rival.is_behind for rival in rivals):
                head_to_head.won += 1


def statistics_by_player(results: list[Result]) -> dict[str, PlayerStatistics]:
    """Each player's statistics, keyed by the first recorded spelling of their name."""
    # The results are read in reverse, so that the earliest spelling overwrites the later ones.
    spelling_by_folded_name = {fold(result.player): result.player for result in reversed(results)}
    by_player: dict[str, PlayerStatistics] = {}
    for result in results:
        name = spelling_by_folded_name[fold(result.player)]
        by_player.setdefault(name, PlayerStatistics(name)).add(result, spelling_by_folded_name)
    return by_player


def daily_deal_streak(results: Iterable[Result], last_day: date) -> int:
    """For how many days in a row the daily deal was completed, counting back from `last_day`."""
    completed_ordinals = {
        result.daily_date.toordinal()
        for result in results
        if result.daily_date and result.ended_without_resignation
    }
    return next(
        days_back
        for days_back in itertools.count()
        if last_day.toordinal() - days_back not in completed_ordinals
    )


def statistics_by_folded_name(results: list[Result]) -> dict[str, PlayerStatistics]:
    """Each player's statistics, keyed by `fold(name)`, so that "Ann" and "ann" share a key."""
    return {fold(name): statistics for name, statistics in statistics_by_player(results).items()}


def statistics_without_game(record: Record) -> dict[str, PlayerStatistics]:
    """Each player's statistics from all games except `record`'s game, keyed by `fold(name)`."""
    return statistics_by_folded_name(
        [result for result in results_or_empty() if result.game_id != record.id]
    )
