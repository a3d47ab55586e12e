"""The mistakes found by game reviews, stored so that the statistics can show a player's habits."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.schema import Entry
from .disk import append_line, file_errors, home

VERSION = 1


class Reviewed(NamedTuple):
    """A review's findings for one person in one game."""

    # The number of turns that the person played.
    turns: int
    # The kind of each mistake.
    mistakes: Sequence[str]


def add_review(game_id: str, players: Mapping[str, Reviewed]) -> None:
    if read_reviews().get(game_id) != players:
        stored = {name: findings._asdict() for name, findings in players.items()}
        with file_errors(_file()) as path:
            append_line(path, json.dumps({"version": VERSION, "id": game_id, "players": stored}))


def read_reviews() -> dict[str, dict[str, Reviewed]]:
    """The findings by game id, then by player name.

    If the file has several lines for one game, the last valid line is used.
    """
    with file_errors(_file()) as path:
        lines = path.read_bytes().split(b"\n") if path.exists() else []
    games = {}
    for text in lines:
        # A damaged line is skipped. Reviewing that game again writes a new line.
        with suppress(ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            line = json.loads(text)
            # This raises if the version is unknown, so such a line is skipped too.
            Entry(line["version"]).integer_between(1, VERSION)
            games[Entry(line["id"]).text()] = {
                name: Reviewed(
                    Entry(findings["turns"]).integer(),
                    [kind.text() for kind in Entry(findings["mistakes"]).items()],
                )
                for name, findings in line["players"].items()
            }
    return games


def _file() -> Path:
    return home() / "reviews.jsonl"
