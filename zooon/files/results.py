"""The results file, results.jsonl. Each line summarizes one game, and is built from its save.

A game can have several lines, and the latest line is used. However, once a line says that the game
is over, any later lines for that game are ignored. Reading the results also appends a line for each
save that has no up-to-date line.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.schema import Entry, Stored
from ..engine.modes import house_rules, solo_difficulty
from .disk import append_line, file_errors, home
from .saved_games import every_daily_save, saved_games
from .saves import Record, checksum_of, read_record, summary_of
from .seen_deals import is_repeat

VERSION = 3
# Default values for the keys that lines of earlier versions lack. `over` is True because version 1
# lines were written only for finished games.
_DEFAULTS: dict[str, Stored] = {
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
    # A person's name, or a bot's level.
    name: str
    is_bot: bool
    # Whether the rival finished ahead of, or behind, the player. In a tie both are False.
    is_ahead: bool
    is_behind: bool


class Result(NamedTuple):
    """One person's result in one game, which may be unfinished."""

    game_id: str
    player: str
    mode: str
    # A solo game's level or board.
    solo_difficulty: str | None
    assisted: bool
    has_house_rules: bool
    # Whether the result is final: the game is over, or this player has resigned.
    has_outcome: bool
    # Whether the game is over and nobody resigned.
    ended_without_resignation: bool
    won: bool
    score: int
    rounds: int
    # The date on which the game was saved.
    day: date | None
    # The date of the daily deal, or None for any other game.
    daily: date | None
    rivals: tuple[Rival, ...]
    # The animals that the player housed in this game, for their album of collected animals.
    housed: tuple[str, ...]


class _RecordedGame(NamedTuple):
    """What the results file says about one game."""

    results: list[Result]
    is_over: bool
    # The checksum of the save that `results` was made from.
    checksum: str | None
    # When the game's earliest recorded save was written, as a Unix timestamp. A later line for the
    # same game replaces the other fields, but not this field.
    first_recorded_at: float


def add_result(save: Path) -> None:
    """Append a line for the game in this save, if the game belongs in the results."""
    record = read_record(save)
    if _belongs_in_results(record):
        _append(_line_of(record, save))


def results_or_empty() -> list[Result]:
    """The results, or an empty list if they cannot be read, so that play can continue."""
    with suppress(ZooError):
        return read_results()[0]
    return []


def read_results() -> tuple[list[Result], int]:
    """Return the results, and the number of unreadable lines.

    The results are in the order in which their games were first recorded.
    """
    games, unreadable = _read_file()
    return _update_and_list_results(games, [saved.path for saved in saved_games()]), unreadable


def read_daily_results() -> list[Result]:
    """The results of daily deals only. Other lines are not parsed, which keeps this fast."""
    games, _unreadable = _read_file(containing=b'"daily"')
    return _update_and_list_results(games, every_daily_save())


def _update_and_list_results(games: dict[str, _RecordedGame], saves: list[Path]) -> list[Result]:
    """Append any lines that are missing for these saves, and return all the games' results."""
    for line in _missing_lines(saves, games):
        _merge_line(line, games)
        # If the write fails, as on a full disk, the line is built again on the next read.
        with suppress(ZooError):
            _append(line)
    in_order = sorted(games.values(), key=lambda game: game.first_recorded_at)
    return [result for game in in_order for result in game.results]


def ensure_result_recorded(save: Path) -> None:
    """Make sure that the results have this save's line, so that the save can be deleted.

    Raises ZooError if the line cannot be written.
    """
    games, _unreadable = _read_file()
    for line in _missing_lines([save], games):
        _append(line)


def is_practice(record: Record) -> bool:
    """Whether the game was started as practice, or one of its players had already seen the deal."""
    return record.is_practice or is_repeat(record)


def _belongs_in_results(record: Record) -> bool:
    return record.has_begun and bool(record.people) and not is_practice(record)


def _file() -> Path:
    return home() / "results.jsonl"


def _append(line: ResultLine) -> None:
    with file_errors(_file()) as path:
        append_line(path, json.dumps(line))


def _read_file(containing: bytes = b"") -> tuple[dict[str, _RecordedGame], int]:
    """Return the games by id, and the number of unreadable lines.

    Lines that do not contain the bytes `containing` are skipped.
    """
    with file_errors(_file()) as path:
        lines = path.read_bytes().split(b"\n") if path.exists() else []
    games: dict[str, _RecordedGame] = {}
    unreadable = 0
    for line in lines:
        if not line.strip() or containing not in line:
            continue
        try:
            _merge_line(_DEFAULTS | json.loads(line), games)
        except (ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            unreadable += 1
    return games, unreadable


def _merge_line(line: ResultLine, games: dict[str, _RecordedGame]) -> None:
    """Store the line's data in `games`, unless the game is already stored there as finished."""
    game_id = Entry(line["id"]).text()
    earlier = games.get(game_id)
    if not (earlier and earlier.is_over):
        first_recorded_at = earlier.first_recorded_at if earlier else float(line["saved_at"])
        games[game_id] = _RecordedGame(
            _results(line), line["over"], str(line["checksum"]), first_recorded_at
        )


def _missing_lines(saves: list[Path], games: dict[str, _RecordedGame]) -> Iterator[ResultLine]:
    """Yield a new line for each save that has changed since its game's last line.

    `saves` must be sorted newest first.
    """
    id_by_checksum = {game.checksum: game_id for game_id, game in games.items()}
    finished = {game_id for game_id, game in games.items() if game.is_over}
    # A game can have several saves. Once one of them has been handled, the game's older saves are
    # skipped. The exception is an older save in which the game is over.
    handled_ids: set[str | None] = set()
    for save in saves:
        with suppress(OSError, ZooError):
            if game_id := id_by_checksum.get(checksum_of(save)):
                handled_ids.add(game_id)
                continue
            summary = summary_of(save)
            is_superseded = summary.id in finished or (
                summary.id in handled_ids and not summary.is_over
            )
            if is_superseded or not summary.may_belong_in_results:
                continue
            record = read_record(save)
            if _belongs_in_results(record):
                handled_ids.add(summary.id)
                if summary.is_over:
                    finished.add(record.id)
                yield _line_of(record, save)


def _line_of(record: Record, save: Path) -> ResultLine:
    game = record.game
    seats = dict(zip(game.players, record.seats, strict=True))
    with file_errors(save):
        saved_at, checksum = save.stat().st_mtime, checksum_of(save)
    # A side is a team, or a single player in a game without teams. Seat n is on side `n % sides`.
    sides = len(seats) // game.rules.team_size(game.options)
    teams = [game.players[side::sides] for side in range(sides)]
    seats_that_moved = [step.seat for step in game.steps]
    events = game.events()
    line: ResultLine = {
        "version": VERSION,
        "id": record.id,
        "checksum": checksum,
        "saved_at": saved_at,
        "over": game.is_over,
        "date": date.fromtimestamp(saved_at).isoformat(),
        "mode": game.options.mode,
        "challenge": solo_difficulty(game.options),
        "house_rules": bool(house_rules(game.options)),
        "assisted": record.assisted,
        "rounds": game.state.round,
        "scores": {name: game.scores[name] for name in record.people},
        "bots": {name: seat.bot for name, seat in seats.items() if seat.bot},
        "bot_scores": {name: game.scores[name] for name, seat in seats.items() if seat.bot},
        "moved": [name for seat, name in enumerate(game.players) if seat in seats_that_moved],
        "partners": [team for team in teams if len(team) > 1],
        "winners": game.winners,
        "resigned": [game.players[seat] for seat in game.state.resigned],
        "housed": {
            name: game.rules.housed(game.start, events, game.players.index(name))
            for name in record.people
        },
    }
    if record.daily:
        line["daily"] = record.daily.isoformat()
    return line


def _results(line: ResultLine) -> list[Result]:
    """A result for each person in the line. Raises an exception if the line is damaged."""
    Entry(line["version"]).integer_between(1, VERSION)
    is_over = Entry(line["over"]).flag()
    return [
        Result(
            game_id=line["id"],
            player=name,
            mode=Entry(line["mode"]).text(),
            solo_difficulty=None if line["challenge"] is None else Entry(line["challenge"]).text(),
            assisted=Entry(line["assisted"]).flag(),
            has_house_rules=Entry(line["house_rules"]).flag(),
            has_outcome=is_over or name in line["resigned"],
            ended_without_resignation=is_over and not line["resigned"],
            won=name in line["winners"],
            score=Entry(score).integer(),
            rounds=Entry(line["rounds"]).integer(),
            day=_day(line["date"]),
            daily=_day(line.get("daily")),
            rivals=_rivals(line, name),
            housed=tuple(item.text() for item in Entry(line["housed"].get(name, [])).items()),
        )
        for name, score in line["scores"].items()
        # An unfinished game gives no result to a player who has not yet moved.
        if is_over or line["moved"] is None or name in line["moved"]
    ]


def _day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _rivals(line: ResultLine, player: str) -> tuple[Rival, ...]:
    team = next((team for team in line["partners"] if player in team), [player])
    return tuple(
        Rival(
            name=Entry(line["bots"].get(name, name)).text(),
            is_bot=name in line["bots"],
            is_ahead=_is_ahead(line, name, player),
            is_behind=_is_ahead(line, player, name),
        )
        for name in (*line["scores"], *line["bots"])
        if name not in team
    )


def _is_ahead(line: ResultLine, one: str, other: str) -> bool:
    """Whether one player finished ahead of the other.

    Winners rank first, and players who resigned rank last. The rest are ranked by score.
    """
    has_won, other_has_won = one in line["winners"], other in line["winners"]
    has_resigned, other_has_resigned = one in line["resigned"], other in line["resigned"]
    if has_won != other_has_won:
        return has_won
    if has_resigned != other_has_resigned:
        return other_has_resigned
    if has_won or has_resigned:
        return False
    # Before version 3, a line has no scores for its bots.
    scores = line["scores"] | line["bot_scores"]
    return one in scores and other in scores and bool(scores[one] > scores[other])
