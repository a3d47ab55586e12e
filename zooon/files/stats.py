"""The results of finished games, and the last table that was set up."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.options import Options
from ..engine.core.schema import Entry, Stored
from ..engine.modes import challenge, read_options, write_options
from .disk import file_errors, home, read_text, write_atomically
from .saves import Record, Seat

VERSION = 1


class Result(NamedTuple):
    """How one person did in one game."""

    player: str
    mode: str
    # A solo game's level or board.
    challenge: str | None
    assisted: bool
    won: bool
    score: int
    rounds: int
    # The day whose deal it was.
    daily: date | None


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best: Result | None = None

    def add(self, result: Result) -> None:
        self.games += 1
        self.wins += result.won
        self.streak = self.streak + 1 if result.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.best = max(
            filter(None, (self.best, result)), key=lambda r: (r.won, r.score, -r.rounds)
        )


def add_result(record: Record) -> None:
    """One line a game, appended, so that two games ending at once both count."""
    game = record.game
    people = [name for name, seat in zip(game.players, record.seats, strict=True) if not seat.bot]
    line = {
        "version": VERSION,
        "id": record.id,
        "mode": game.options.mode,
        "challenge": challenge(game.options),
        "assisted": record.assisted,
        "rounds": game.state.round,
        "scores": {name: game.scores[name] for name in people},
        "winners": game.winners,
        **({"daily": record.daily.isoformat()} if record.daily else {}),
    }
    with file_errors(home() / "results.jsonl") as path:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            # The newline in front keeps a line that was torn from spoiling this one.
            file.write(f"\n{json.dumps(line)}")


def read_results() -> tuple[list[Result], int]:
    """Every result, oldest first, and the number of lines that could not be read."""
    with file_errors(home() / "results.jsonl") as path:
        lines = read_text(path).split("\n") if path.exists() else []
    games: dict[str, list[Result]] = {}
    unread = 0
    for line in filter(str.strip, lines):
        try:
            game = json.loads(line)
            games.setdefault(Entry(game["id"]).text(), _results(game))
        except (ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            unread += 1
    return [result for results in games.values() for result in results], unread


def _results(game: Stored) -> list[Result]:
    Entry(game["version"]).number(VERSION, VERSION)
    rung = None if game["challenge"] is None else Entry(game["challenge"]).text()
    common = (Entry(game["mode"]).text(), rung, Entry(game["assisted"]).flag())
    rounds = Entry(game["rounds"]).integer()
    day = date.fromisoformat(game["daily"]) if "daily" in game else None
    return [
        Result(name, *common, name in game["winners"], Entry(score).integer(), rounds, day)
        for name, score in game["scores"].items()
    ]


def streak_of_days(results: Iterable[Result], last: date) -> int:
    """The days in a row, up to this one, whose deal has been played to its end."""
    days = {result.daily.toordinal() for result in results if result.daily}
    return next(streak for streak in count() if last.toordinal() - streak not in days)


def remember_table(options: Options, seats: list[Seat]) -> None:
    """Only a convenience, so a failure is not worth a warning."""
    table = {
        "version": VERSION,
        "options": write_options(options),
        "seats": [s._asdict() for s in seats],
    }
    with suppress(OSError, ZooError):
        home().mkdir(parents=True, exist_ok=True)
        write_atomically(home() / "last-table.json", json.dumps(table))


def last_table() -> tuple[Options, list[Seat]] | None:
    try:
        table = json.loads(read_text(home() / "last-table.json"))
        options = read_options(table["options"])
        seats = [Seat(**seat) for seat in table["seats"]]
        is_sound = all(isinstance(part, str | None) for seat in seats for part in seat)
        return (options, seats) if is_sound and len(seats) == len(options.players) else None
    except (OSError, ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
