"""The results file, results.jsonl. Each line summarizes one game, and is built from its save.

The file is append-only, so a game can have several lines. The line used is the first that records
the game as finished, or else the latest.

Reading the results also appends any lines that are missing or out of date.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.schema import Entry, Stored
from ..engine.modes import describe_house_rules, solo_difficulty
from .disk import append_line, reporting_file_errors, user_data_folder
from .saved_games import every_daily_save, saved_games
from .saves import Record, checksum_of, read_record, summary_of
from .seen_deals import is_repeated_deal

# Each line stores the format version that it was written in.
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
    "moved": None,  # The players who have made a move. None if that was not recorded.
}

# One line of the file, as a JSON object. `_line_of` shows its keys.
ResultLine = dict[str, Stored]


class Rival(NamedTuple):
    """One opponent of the player in a `Result`."""

    # A person's name, or a bot's level.
    name: str
    is_bot: bool
    # The rival's finish, relative to the player. In a tie both are False.
    is_ahead: bool
    is_behind: bool


class Result(NamedTuple):
    """One person's result in one game, which may be unfinished."""

    game_id: str
    player: str
    mode: str
    # The level of a solo game of Zoo On, or the board of a solo game of New York Zoo.
    solo_difficulty: str | None
    # Whether a hint or an undo helped a player.
    assisted: bool
    has_house_rules: bool
    # Whether the result is final: the game is over, or this player has resigned.
    has_outcome: bool
    # Whether the game is over and nobody resigned.
    ended_without_resignation: bool
    won: bool
    score: int
    rounds: int
    saved_on: date | None
    # The date of the daily deal, or None for any other game.
    daily_date: date | None
    rivals: tuple[Rival, ...]
    housed_animals: tuple[str, ...]


class _RecordedGame(NamedTuple):
    """What the results file says about one game."""

    results: list[Result]
    is_over: bool
    # The checksum of the save that `results` was made from.
    checksum: str | None
    # The `saved_at` of the game's first line, as a Unix timestamp.
    first_recorded_at: float


def add_result(save: Path) -> None:
    """Append a line for the game in this save, if the game belongs in the results."""
    record = read_record(save)
    if _belongs_in_results(record):
        _append_to_file(_line_of(record, save))


def results_or_empty() -> list[Result]:
    """The results, or an empty list if they cannot be read, so that play can continue."""
    with suppress(ZooError):
        results, _unreadable_count = read_results()
        return results
    return []


def read_results() -> tuple[list[Result], int]:
    """Return the results, oldest game first, and the number of unreadable lines."""
    games, unreadable_count = _read_file()
    saves = [saved_game.path for saved_game in saved_games()]
    return _update_and_list_results(games, saves), unreadable_count


def read_daily_results() -> list[Result]:
    """The results of the daily deals. For speed, the lines of other games are not parsed."""
    games, _unreadable_count = _read_file(containing=b'"daily"')
    return _update_and_list_results(games, every_daily_save())


def _update_and_list_results(games: dict[str, _RecordedGame], saves: list[Path]) -> list[Result]:
    """Append any lines that are missing for these saves, and return all the games' results."""
    for line in _missing_lines(saves, games):
        _merge_line_into(games, line)
        # If the write fails, as on a full disk, the line is built again on the next read.
        with suppress(ZooError):
            _append_to_file(line)
    oldest_games_first = sorted(games.values(), key=lambda game: game.first_recorded_at)
    return [result for game in oldest_games_first for result in game.results]


def ensure_result_recorded(save: Path) -> None:
    """Make sure that the results have this save's line, so that the save can be deleted.

    Raises ZooError if the line cannot be written.
    """
    games, _unreadable_count = _read_file()
    for line in _missing_lines([save], games):
        _append_to_file(line)


def is_practice(record: Record) -> bool:
    """Whether the game is practice, which is left out of the results.

    A game is practice if it was started as practice, or if any person in it had started the same
    deal before.
    """
    return record.started_as_practice or is_repeated_deal(record)


def _belongs_in_results(record: Record) -> bool:
    return record.has_begun and bool(record.human_names) and not is_practice(record)


def _results_path() -> Path:
    return user_data_folder() / "results.jsonl"


def _append_to_file(line: ResultLine) -> None:
    with reporting_file_errors(_results_path()) as path:
        append_line(path, json.dumps(line))


def _read_file(containing: bytes = b"") -> tuple[dict[str, _RecordedGame], int]:
    """Return the games by id, and the number of unreadable lines.

    If `containing` is given, only the lines that contain those bytes are read.
    """
    with reporting_file_errors(_results_path()) as path:
        lines = path.read_bytes().split(b"\n") if path.exists() else []
    games: dict[str, _RecordedGame] = {}
    unreadable_count = 0
    for line in lines:
        if not line.strip() or containing not in line:
            continue
        try:
            _merge_line_into(games, _DEFAULTS | json.loads(line))
        except (ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            unreadable_count += 1
    return games, unreadable_count


def _merge_line_into(games: dict[str, _RecordedGame], line: ResultLine) -> None:
    """Store the line's data in `games`, unless the game is already stored there as finished."""
    game_id = Entry(line["id"]).text()
    stored_game = games.get(game_id)
    if not (stored_game and stored_game.is_over):
        first_recorded_at = (
            stored_game.first_recorded_at if stored_game else float(line["saved_at"])
        )
        games[game_id] = _RecordedGame(
            results=_results_in(line),
            is_over=line["over"],
            checksum=str(line["checksum"]),
            first_recorded_at=first_recorded_at,
        )


def _missing_lines(saves: list[Path], games: dict[str, _RecordedGame]) -> Iterator[ResultLine]:
    """Yield a new line for each save whose game has no line yet, or has an outdated line.

    `saves` must be sorted newest first.
    """
    id_by_checksum = {game.checksum: game_id for game_id, game in games.items()}
    finished_ids = {game_id for game_id, game in games.items() if game.is_over}
    # A game can have several saves, and the newest supplies its line. But a finished save takes
    # priority over an unfinished one, even if the finished save is older.
    ids_already_seen: set[str | None] = set()
    for save in saves:
        with suppress(OSError, ZooError):
            if game_id := id_by_checksum.get(checksum_of(save)):
                ids_already_seen.add(game_id)
                continue
            summary = summary_of(save)
            is_superseded = summary.id in finished_ids or (
                summary.id in ids_already_seen and not summary.is_over
            )
            if is_superseded or not summary.is_eligible_for_results:
                continue
            record = read_record(save)
            if _belongs_in_results(record):
                ids_already_seen.add(summary.id)
                if summary.is_over:
                    finished_ids.add(record.id)
                yield _line_of(record, save)


def _line_of(record: Record, save: Path) -> ResultLine:
    game = record.game
    occupant_by_name = dict(zip(game.players, record.occupants, strict=True))
    with reporting_file_errors(save):
        saved_at, checksum = save.stat().st_mtime, checksum_of(save)
    # Teammates sit opposite each other. Without teams, each player is a team of one.
    team_count = len(occupant_by_name) // game.rules.team_size(game.options)
    teams = [game.players[team_index::team_count] for team_index in range(team_count)]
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
        "challenge": solo_difficulty(game.options),  # A solo game's level or board.
        "house_rules": bool(describe_house_rules(game.options)),
        "assisted": record.assisted,
        "rounds": game.state.round,
        "scores": {name: game.scores[name] for name in record.human_names},
        "bots": {name: occupant.bot for name, occupant in occupant_by_name.items() if occupant.bot},
        "bot_scores": {
            name: game.scores[name] for name, occupant in occupant_by_name.items() if occupant.bot
        },
        "moved": [name for seat, name in enumerate(game.players) if seat in seats_that_moved],
        "partners": [team for team in teams if len(team) > 1],
        "winners": game.winners,
        "resigned": [game.players[seat] for seat in game.state.resigned],
        "housed": {
            name: game.rules.housed_animals(game.start, events, game.players.index(name))
            for name in record.human_names
        },
    }
    if record.daily:
        line["daily"] = record.daily.isoformat()
    return line


def _results_in(line: ResultLine) -> list[Result]:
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
            saved_on=_parse_date(line["date"]),
            daily_date=_parse_date(line.get("daily")),
            rivals=_rivals(line, name),
            housed_animals=tuple(
                item.text() for item in Entry(line["housed"].get(name, [])).list_entries()
            ),
        )
        for name, score in line["scores"].items()
        # In an unfinished game, only the people who have moved get a result. Lines of earlier
        # versions lack `moved`, so they give everybody a result.
        if is_over or line["moved"] is None or name in line["moved"]
    ]


def _parse_date(text: str | None) -> date | None:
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
        # `scores` is keyed by the names of the people, and `bots` by the names of the bots.
        for name in (*line["scores"], *line["bots"])
        if name not in team
    )


def _is_ahead(line: ResultLine, player: str, other: str) -> bool:
    """Whether `player` finished ahead of `other`.

    Winners rank first, and players who resigned rank last. The rest are ranked by score.
    """
    has_won, other_has_won = player in line["winners"], other in line["winners"]
    has_resigned, other_has_resigned = player in line["resigned"], other in line["resigned"]
    if has_won != other_has_won:
        return has_won
    if has_resigned != other_has_resigned:
        return other_has_resigned
    if has_won or has_resigned:
        # Both players won, or both resigned, so they are tied.
        return False
    # Before version 3, a line has no scores for its bots. A missing score counts as a tie.
    scores = line["scores"] | line["bot_scores"]
    return player in scores and other in scores and bool(scores[player] > scores[other])
