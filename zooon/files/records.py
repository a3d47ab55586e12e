"""What the results come to, for each player: wins, streaks, best games and rivals."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from typing import NamedTuple

from ..engine.core.text import fold
from .results import Result, Rival, readable_results
from .saves import Record


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best: Result | None = None
    # A game that was left ends the streak, once a later one has been played to its end.
    _has_left: bool = False

    def add(self, result: Result) -> None:
        if not result.is_settled:
            self._has_left = True
            return
        self.games += 1
        self.wins += result.won
        self.streak = (0 if self._has_left else self.streak) + 1 if result.won else 0
        self.best_streak, self._has_left = max(self.best_streak, self.streak), False
        if result.is_played_out:
            self.best = max(
                filter(None, (self.best, result)), key=lambda r: (r.won, r.score, -r.rounds)
            )

    def add_assisted(self, result: Result) -> None:
        """It counts elsewhere, but asking for a hint is no way out of a loss."""
        self._has_left |= not result.is_settled
        if result.is_settled and not result.won:
            self.streak = 0


class Category(NamedTuple):
    """Games that can be compared."""

    has_house_rules: bool
    mode: str
    challenge: str
    # Of a game alone.
    assisted: bool

    @classmethod
    def of(cls, result: Result) -> "Category":
        is_assisted = bool(result.challenge) and result.assisted
        return cls(result.has_house_rules, result.mode, result.challenge or "", is_assisted)


class Opponent(NamedTuple):
    has_house_rules: bool
    is_bot: bool
    name: str


@dataclass
class Duel:
    games: int = 0
    # Games in which the player finished ahead of the rival, and behind.
    won: int = 0
    lost: int = 0


@dataclass
class Records:
    """One player's."""

    name: str
    # Of every kind of game.
    games: int = 0
    wins: int = 0
    # These two are of games by the usual rules, and unassisted.
    overall: Tally = field(default_factory=Tally)
    fastest: Result | None = None
    kinds: dict[Category, Tally] = field(default_factory=lambda: defaultdict(Tally))
    duels: dict[Opponent, Duel] = field(default_factory=lambda: defaultdict(Duel))
    album: set[str] = field(default_factory=set)

    def add(self, result: Result, spellings: dict[str, str]) -> None:
        self.album.update(result.housed)
        if result.is_settled:
            self.games += 1
            self.wins += 1 if result.won else 0
        self.kinds[kind := Category.of(result)].add(result)
        if kind.assisted:
            self.kinds[kind._replace(assisted=False)].add_assisted(result)
        if not kind.has_house_rules:
            (self.overall.add_assisted if kind.assisted else self.overall.add)(result)
            if result.won and result.is_played_out and not kind.assisted:
                self.fastest = min(self.fastest or result, result, key=lambda r: r.rounds)
        # Several bots of one level are one rival.
        rivals: dict[Opponent, list[Rival]] = defaultdict(list)
        for rival in result.rivals if result.is_settled else ():
            spelling = rival.name if rival.is_bot else spellings.get(fold(rival.name), rival.name)
            rivals[Opponent(kind.has_house_rules, rival.is_bot, spelling)].append(rival)
        for opponent, alike in rivals.items():
            duel = self.duels[opponent]
            duel.games += 1
            if any(rival.is_ahead for rival in alike):
                duel.lost += 1
            elif all(rival.is_behind for rival in alike):
                duel.won += 1


def records_of(results: list[Result]) -> dict[str, Records]:
    """By each name as it was first written."""
    spellings = {fold(result.player): result.player for result in reversed(results)}
    records: dict[str, Records] = {}
    for result in results:
        name = spellings[fold(result.player)]
        records.setdefault(name, Records(name)).add(result, spellings)
    return records


def streak_of_days(results: Iterable[Result], last: date) -> int:
    """The days in a row, up to this one, whose deal has been played to its end."""
    days = {result.daily.toordinal() for result in results if result.daily and result.is_played_out}
    return next(streak for streak in count() if last.toordinal() - streak not in days)


def by_folded_name(results: list[Result]) -> dict[str, Records]:
    return {fold(name): records for name, records in records_of(results).items()}


def records_before(record: Record) -> dict[str, Records]:
    """By each folded name, the records without this game."""
    return by_folded_name([it for it in readable_results() if it.game_id != record.id])
