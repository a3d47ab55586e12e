"""The results: each line is made from a save, and missing ones are made on reading."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.schema import Entry, Stored
from ..engine.modes import challenge, house_rules
from .disk import append_line, file_errors, home
from .saved_games import every_daily_save, saved_games
from .saves import Record, checksum_of, cover_of, read_record
from .seen_deals import is_repeat

VERSION = 3
# What the lines of earlier versions do not say. Version 1 was written only at the end of a game.
_UNSAID: dict[str, Stored] = {
    "over": True,
    "date": None,
    "house_rules": False,
    "bots": {},
    "partners": [],
    "resigned": [],
    "housed": {},
    "checksum": None,
    "saved_at": 0,
    "bot_scores": {},
    "moved": None,
}

ResultLine = dict[str, Stored]


class Rival(NamedTuple):
    # A bot goes by its level.
    name: str
    is_bot: bool
    # Whether they finished ahead of the player, or behind. Level, it is neither.
    is_ahead: bool
    is_behind: bool


class Result(NamedTuple):
    """How one person did in one game, or how they stood when they left it."""

    game_id: str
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


class _Game(NamedTuple):
    """What the line that counts says of one game."""

    results: list[Result]
    is_over: bool
    # Of the save that the line was made from.
    checksum: str | None
    # When the game's first line was saved, in seconds since 1970.
    began_at: float


def add_result(save: Path) -> None:
    if _counts(record := read_record(save)):
        _append(_line_of(record, save))


def readable_results() -> list[Result]:
    """The results, or none if they cannot be read: a game matters more than its records."""
    with suppress(ZooError):
        return read_results()[0]
    return []


def read_results() -> tuple[list[Result], int]:
    """In the order in which the games began, and the number of lines that could not be read."""
    games, unread = _read_file()
    return _brought_up_to_date(games, [saved.path for saved in saved_games()]), unread


def read_daily_results() -> list[Result]:
    """Those of the daily deals alone, which is quick even beside thousands of other games."""
    return _brought_up_to_date(_read_file(only_with=b'"daily"')[0], every_daily_save())


def _brought_up_to_date(games: dict[str, _Game], saves: list[Path]) -> list[Result]:
    for line in _missing_lines(saves, games):
        _take_in(line, games)
        # If the disk is still full, the line is made again next time.
        with suppress(ZooError):
            _append(line)
    in_order = sorted(games.values(), key=lambda game: game.began_at)
    return [result for game in in_order for result in game.results]


def record_now(save: Path) -> None:
    """See that the results can do without this save. Raises ZooError if they cannot be written."""
    for line in _missing_lines([save], _read_file()[0]):
        _append(line)


def is_practice(record: Record) -> bool:
    """Whether it was begun as such, or is on a deal that has been seen."""
    return record.is_practice or is_repeat(record)


def _counts(record: Record) -> bool:
    return record.has_begun and bool(record.people) and not is_practice(record)


def _file() -> Path:
    return home() / "results.jsonl"


def _append(line: ResultLine) -> None:
    with file_errors(_file()) as path:
        append_line(path, json.dumps(line))


def _read_file(only_with: bytes = b"") -> tuple[dict[str, _Game], int]:
    """The games by id, and the number of lines that could not be read."""
    with file_errors(_file()) as path:
        lines = path.read_bytes().split(b"\n") if path.exists() else []
    games: dict[str, _Game] = {}
    unread = 0
    for line in (line for line in lines if line.strip() and only_with in line):
        try:
            _take_in(_UNSAID | json.loads(line), games)
        except (ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            unread += 1
    return games, unread


def _take_in(line: ResultLine, games: dict[str, _Game]) -> None:
    """A game's latest line counts, until one says that it is over."""
    game_id = Entry(line["id"]).text()
    earlier = games.get(game_id)
    if not (earlier and earlier.is_over):
        began_at = earlier.began_at if earlier else float(line["saved_at"])
        games[game_id] = _Game(_results(line), line["over"], str(line["checksum"]), began_at)


def _missing_lines(saves: list[Path], games: dict[str, _Game]) -> Iterator[ResultLine]:
    """A line for each of these saves, newest first, that has changed since its game's last."""
    up_to_date = {game.checksum: game_id for game_id, game in games.items()}
    finished = {game_id for game_id, game in games.items() if game.is_over}
    # Of several copies of one game, the newest counts, unless an older one is finished.
    met: set[str | None] = set()
    for save in saves:
        with suppress(OSError, ZooError):
            if game_id := up_to_date.get(checksum_of(save)):
                met.add(game_id)
                continue
            cover = cover_of(save)
            is_outdone = cover.id in finished or (cover.id in met and not cover.is_over)
            if cover.may_count and not is_outdone and _counts(record := read_record(save)):
                met.add(cover.id)
                if cover.is_over:
                    finished.add(record.id)
                yield _line_of(record, save)


def _line_of(record: Record, save: Path) -> ResultLine:
    game, seats = record.game, dict(zip(record.game.players, record.seats, strict=True))
    with file_errors(save):
        saved_at, checksum = save.stat().st_mtime, checksum_of(save)
    sides, events = len(seats) // game.rules.team_size(game.options), game.events()
    teams = [game.players[side::sides] for side in range(sides)]
    return {
        "version": VERSION,
        "id": record.id,
        "checksum": checksum,
        "saved_at": saved_at,
        "over": game.is_over,
        "date": date.fromtimestamp(saved_at).isoformat(),
        "mode": game.options.mode,
        "challenge": challenge(game.options),
        "house_rules": bool(house_rules(game.options)),
        "assisted": record.assisted,
        "rounds": game.state.round,
        "scores": {name: game.scores[name] for name in record.people},
        "bots": {name: seat.bot for name, seat in seats.items() if seat.bot},
        "bot_scores": {name: game.scores[name] for name, seat in seats.items() if seat.bot},
        "moved": [name for at, name in enumerate(seats) if any(s.seat == at for s in game.steps)],
        "partners": [team for team in teams if len(team) > 1],
        "winners": game.winners,
        "resigned": [game.players[seat] for seat in game.state.resigned],
        "housed": {
            name: game.rules.housed(game.start, events, game.players.index(name))
            for name in record.people
        },
        **({"daily": record.daily.isoformat()} if record.daily else {}),
    }


def _results(game: Stored) -> list[Result]:
    Entry(game["version"]).number(1, VERSION)
    is_over = Entry(game["over"]).flag()
    return [
        Result(
            game["id"],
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
        # Somebody whose turn never came has not played.
        if is_over or game["moved"] is None or name in game["moved"]
    ]


def _day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _rivals(game: Stored, player: str) -> tuple[Rival, ...]:
    team = next((team for team in game["partners"] if player in team), [player])
    return tuple(
        Rival(
            Entry(game["bots"].get(name, name)).text(),
            name in game["bots"],
            _is_ahead(game, name, player),
            _is_ahead(game, player, name),
        )
        for name in (*game["scores"], *game["bots"])
        if name not in team
    )


def _is_ahead(game: Stored, one: str, other: str) -> bool:
    """Winners come first and those who resigned last. The rest go by their points."""
    ranks = [(name in game["winners"], name not in game["resigned"]) for name in (one, other)]
    if ranks[0] != ranks[1] or ranks[0] != (False, True):
        return ranks[0] > ranks[1]
    # Before version 3, a line has no scores for its bots.
    scores = game["scores"] | game["bot_scores"]
    return one in scores and other in scores and bool(scores[one] > scores[other])
