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
    """One player's wins, streaks and best game, over some of their games."""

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
        if self._has_left:
            self.streak = 0
            self._has_left = False
        self.games += 1
        if result.won:
            self.wins += 1
            self.streak += 1
        else:
            self.streak = 0
        self.best_streak = max(self.best_streak, self.streak)
        if result.is_played_out:
            self.best = max(self.best or result, result, key=_merit)

    def add_assisted(self, result: Result) -> None:
        """Let an assisted game end the streak, so that a hint is no way out of a loss.

        The game itself is counted in another tally.
        """
        if not result.is_settled:
            self._has_left = True
        elif not result.won:
            self.streak = 0


def _merit(result: Result) -> tuple[bool, int, int]:
    """Games are ranked by a win, then by the score, then by the fewest rounds."""
    return result.won, result.score, -result.rounds


class Category(NamedTuple):
    """What games must have in common for their results to be compared."""

    has_house_rules: bool
    mode: str
    challenge: str
    # Whether it had a hint or an undo. Only games for one player are set apart for that.
    assisted: bool

    @classmethod
    def of(cls, result: Result) -> "Category":
        is_assisted = bool(result.challenge) and result.assisted
        return cls(result.has_house_rules, result.mode, result.challenge or "", is_assisted)


class Opponent(NamedTuple):
    """A person or a level of bot. Games against them with house rules are counted apart."""

    has_house_rules: bool
    is_bot: bool
    name: str


@dataclass
class Duel:
    """How a player has done against one opponent."""

    games: int = 0
    # Games in which the player finished ahead of the rival, and behind.
    won: int = 0
    lost: int = 0


@dataclass
class Records:
    """All that one player's results come to."""

    name: str
    # These two count the games of every category.
    games: int = 0
    wins: int = 0
    # These two are of games by the usual rules, and unassisted.
    overall: Tally = field(default_factory=Tally)
    fastest: Result | None = None
    kinds: dict[Category, Tally] = field(default_factory=lambda: defaultdict(Tally))
    duels: dict[Opponent, Duel] = field(default_factory=lambda: defaultdict(Duel))
    # The animals that the player has ever housed.
    album: set[str] = field(default_factory=set)

    def add(self, result: Result, spellings: dict[str, str]) -> None:
        """Count one result. `spellings` gives each folded name as it was first written."""
        self.album.update(result.housed)
        if result.is_settled:
            self.games += 1
            if result.won:
                self.wins += 1
            self._add_duels(result, spellings)
        category = Category.of(result)
        self.kinds[category].add(result)
        if category.assisted:
            self.kinds[category._replace(assisted=False)].add_assisted(result)
        if category.has_house_rules:
            return
        if category.assisted:
            self.overall.add_assisted(result)
        else:
            self.overall.add(result)
            if result.won and result.is_played_out:
                self.fastest = min(self.fastest or result, result, key=lambda win: win.rounds)

    def _add_duels(self, result: Result, spellings: dict[str, str]) -> None:
        # Several bots of one level are one opponent.
        rivals: dict[Opponent, list[Rival]] = defaultdict(list)
        for rival in result.rivals:
            spelling = rival.name if rival.is_bot else spellings.get(fold(rival.name), rival.name)
            rivals[Opponent(result.has_house_rules, rival.is_bot, spelling)].append(rival)
        for opponent, alike in rivals.items():
            duel = self.duels[opponent]
            duel.games += 1
            if any(rival.is_ahead for rival in alike):
                duel.lost += 1
            elif all(rival.is_behind for rival in alike):
                duel.won += 1


def records_of(results: list[Result]) -> dict[str, Records]:
    """Each player's records, under their name as it was first written."""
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
    """Each player's records without this game, under their folded name."""
    return by_folded_name([result for result in readable_results() if result.game_id != record.id])
