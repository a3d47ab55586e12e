"""The file of results: a line when a game is begun or left, and one when it ends."""

import json
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.schema import Entry, Stored
from ..engine.modes import challenge, house_rules
from .disk import file_errors, home
from .saves import Record

VERSION = 2
# What a line of version 1 does not say. It was written only at the end of a game.
_BEFORE_2: dict[str, Stored] = {
    "over": True,
    "date": None,
    "house_rules": False,
    "bots": {},
    "partners": [],
    "resigned": [],
    "housed": {},
}


class Rival(NamedTuple):
    # A bot goes by its level.
    name: str
    is_bot: bool
    won: bool


class Result(NamedTuple):
    """How one person did in one game, or how they stood when they left it."""

    player: str
    mode: str
    # A solo game's level or board.
    challenge: str | None
    assisted: bool
    has_house_rules: bool
    # Whether the game is over, or they have resigned.
    is_settled: bool
    # Whether it came to its end with nobody resigning.
    is_played_out: bool
    won: bool
    score: int
    rounds: int
    day: date | None
    # The day whose deal it was.
    daily: date | None
    rivals: tuple[Rival, ...]
    housed: tuple[str, ...]


def add_result(record: Record, housed: Mapping[str, list[str]]) -> None:
    """One write that appends, so that two games ending at once both count."""
    game, seats = record.game, dict(zip(record.game.players, record.seats, strict=True))
    sides = len(seats) // game.rules.team_size(game.options)
    line = {
        "version": VERSION,
        "id": record.id,
        "over": game.is_over,
        "date": date.today().isoformat(),
        "mode": game.options.mode,
        "challenge": challenge(game.options),
        "house_rules": bool(house_rules(game.options)),
        "assisted": record.assisted,
        "rounds": game.state.round,
        "scores": {name: game.scores[name] for name, seat in seats.items() if not seat.bot},
        "bots": {name: seat.bot for name, seat in seats.items() if seat.bot},
        "partners": [game.players[side::sides] for side in range(sides) if sides < len(seats)],
        "winners": game.winners,
        "resigned": [game.players[seat] for seat in game.state.resigned],
        "housed": housed,
        **({"daily": record.daily.isoformat()} if record.daily else {}),
    }
    with file_errors(home() / "results.jsonl") as path:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab", buffering=0) as file:
            # The newline in front keeps a line that was torn from spoiling this one.
            file.write(f"\n{json.dumps(line)}".encode())


def read_results() -> tuple[list[Result], int]:
    """In the order in which the games began, and the number of lines that could not be read."""
    with file_errors(home() / "results.jsonl") as path:
        lines = path.read_bytes().split(b"\n") if path.exists() else []
    games: dict[str, list[Result]] = {}
    ended, unread = set(), 0
    for line in filter(bytes.strip, lines):
        try:
            game = _BEFORE_2 | json.loads(line)
            if (name := Entry(game["id"]).text()) not in ended:
                games[name] = _results(game)
                if game["over"]:
                    ended.add(name)
        except (ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            unread += 1
    return [result for results in games.values() for result in results], unread


def _results(game: Stored) -> list[Result]:
    Entry(game["version"]).number(1, VERSION)
    is_over = Entry(game["over"]).flag()
    return [
        Result(
            name,
            Entry(game["mode"]).text(),
            None if game["challenge"] is None else Entry(game["challenge"]).text(),
            Entry(game["assisted"]).flag(),
            Entry(game["house_rules"]).flag(),
            is_over or name in game["resigned"],
            is_over and not game["resigned"],
            name in game["winners"],
            Entry(score).integer(),
            Entry(game["rounds"]).integer(),
            _day(game["date"]),
            _day(game.get("daily")),
            _rivals(game, name),
            tuple(item.text() for item in Entry(game["housed"].get(name, [])).items()),
        )
        for name, score in game["scores"].items()
    ]


def _day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _rivals(game: Stored, player: str) -> tuple[Rival, ...]:
    team = next((team for team in game["partners"] if player in team), [player])
    return tuple(
        Rival(
            Entry(game["bots"].get(name, name)).text(),
            name in game["bots"],
            name in game["winners"],
        )
        for name in (*game["scores"], *game["bots"])
        if name not in team
    )
