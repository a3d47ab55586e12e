"""Stores the mistakes that reviews find, so that the statistics can show a player's habits."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.schema import Entry
from .disk import append_line, reporting_file_errors, user_data_folder

FORMAT_VERSION = 1


class MistakeSummary(NamedTuple):
    """A review's findings for one person in one game."""

    # The number of rounds in which the person made a move.
    turns: int
    # The kind of each mistake that the person made.
    mistakes: Sequence[str]


def add_review(game_id: str, findings_by_name: Mapping[str, MistakeSummary]) -> None:
    """Append the findings of a game's players, unless the same findings are already stored."""
    if read_reviews().get(game_id) != findings_by_name:
        players_json = {name: findings._asdict() for name, findings in findings_by_name.items()}
        with reporting_file_errors(_reviews_path()) as path:
            append_line(
                path,
                json.dumps({"version": FORMAT_VERSION, "id": game_id, "players": players_json}),
            )


def read_reviews() -> dict[str, dict[str, MistakeSummary]]:
    """The findings by game id, then by player name.

    If the file has several lines for one game, the last valid line is used.
    """
    with reporting_file_errors(_reviews_path()) as path:
        lines = path.read_bytes().split(b"\n") if path.exists() else []
    findings_by_game_id = {}
    for line in lines:
        # A damaged line is skipped. Reviewing that game again writes a new line.
        with suppress(ZooError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            review = json.loads(line)
            # An unknown version raises ZooError here, so its line is skipped too.
            Entry(review["version"]).integer_between(1, FORMAT_VERSION)
            findings_by_game_id[Entry(review["id"]).text()] = {
                name: MistakeSummary(
                    Entry(findings["turns"]).integer(),
                    [kind.text() for kind in Entry(findings["mistakes"]).list_entries()],
                )
                for name, findings in review["players"].items()
            }
    return findings_by_game_id


def _reviews_path() -> Path:
    return user_data_folder() / "reviews.jsonl"
