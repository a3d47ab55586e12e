"""The save format.

A save is self-contained: it includes the cards or tiles. A game is resumed from its stored state,
not by replaying its moves.

A save is one JSON object. The "head" is its first three keys: format, version and checksum. The
"body" is the other keys, which hold the game.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.event import CommonEvent, Event
from ..engine.core.game import AnyGame, Game
from ..engine.core.history import History, Step
from ..engine.core.message import Message
from ..engine.core.rules import AnyRules
from ..engine.core.schema import Stored
from ..engine.modes import options_as_dict, read_options, rules_of
from .card_sets import components_from_stored
from .disk import (
    MAX_BYTES,
    MAX_MEGABYTES,
    FilePath,
    read_text,
    reporting_file_errors,
    write_atomically,
)

FORMAT = "zooon-save"
VERSION = 4
# From this version on, the checksum covers only the body, with the keys sorted. In earlier
# versions, it also covers the format and the version, with the keys in file order.
_FIRST_VERSION_WITH_SORTED_KEYS = 4
# The head of a save that zooon wrote takes at most this many bytes.
_MAX_HEAD_BYTES = 100
# A file of invalid JSON counts as a damaged save if FORMAT is within this many leading characters.
_FORMAT_SEARCH_CHARS = 200
_CHECKSUM_PATTERN = re.compile(r'"checksum":\s*"(\w+)"')


class Occupant(NamedTuple):
    """A player's details other than the name."""

    # The bot that plays the seat, such as "hard", or None for a person.
    bot: str | None = None
    # The animal figure that represents the player.
    animeeple: str | None = None


# "forced" marks a move that was played automatically because it was the only legal one.
NoteKind = Literal["undo", "hint", "forced"]


class Note(NamedTuple):
    """An undo, a hint or a forced move. The game's log shows notes among the game's events."""

    # The number of events before this note in the log.
    event_index: int
    kind: NoteKind
    seat: int


@dataclass
class Record:
    """Everything that a save holds: the game, and the session's data about it."""

    game: AnyGame
    occupants: list[Occupant]
    # Whether every hand is shown to all the players.
    open_hands: bool = False
    # Whether a hint was given, or a move was undone. An undo that gave the player no advantage
    # does not count (see `Session.plan_undo`).
    assisted: bool = False
    notes: list[Note] = field(default_factory=list)
    id: str = field(default_factory=lambda: os.urandom(4).hex())
    # A practice game does not count in the players' results. It either repeats an earlier game's
    # deal, or is a daily deal that was started before its date.
    started_as_practice: bool = False
    # The date of the daily deal, or None for any other game.
    daily: date | None = None

    @property
    def human_names(self) -> list[str]:
        names_and_occupants = zip(self.game.players, self.occupants, strict=True)
        return [name for name, occupant in names_and_occupants if not occupant.bot]

    @property
    def has_begun(self) -> bool:
        """Whether the game is over, or a person has made a move in it."""
        occupants_that_moved = (
            self.occupants[step.seat] for step in self.game.steps if step.seat is not None
        )
        return self.game.is_over or any(not occupant.bot for occupant in occupants_that_moved)


def write_record(path: FilePath, record: Record) -> None:
    game = record.game
    body = {
        "over": game.is_over,
        "id": record.id,
        # The seed is written as text, because some JSON tools round a long number.
        "options": options_as_dict(game.options) | {"seed": str(game.options.seed)},
        "seats": [occupant._asdict() for occupant in record.occupants],
        "open_hands": record.open_hands,
        "assisted": record.assisted,
        "practice": record.started_as_practice,
        "daily": record.daily and record.daily.isoformat(),
        "notes": record.notes,
        "components": game.components.source,
        "start": game.rules.encode(game.start),
        "start_events": _event_rows(game.start.events or []),
        "steps": [(step.seat, str(step.move), _event_rows(step.events)) for step in game.steps],
        "state": game.rules.encode(game.state),
    }
    body_text = _compact_json(body, sort_keys=True)
    head_text = _compact_json(
        {"format": FORMAT, "version": VERSION, "checksum": _compute_checksum(body_text)}
    )
    with reporting_file_errors(path) as file:
        if len(body_text) > MAX_BYTES - _MAX_HEAD_BYTES:
            raise ZooError(
                Message("the game is too long for a save of {size} MB.", size=MAX_MEGABYTES)
            )
        # Join the two JSON objects as text, to avoid serializing the body a second time.
        save_text = f"{head_text.removesuffix('}')},{body_text.removeprefix('{')}\n"
        write_atomically(file, save_text.encode())


def read_record(path: FilePath, with_history: bool = True) -> Record:
    """Read a save.

    For speed, `with_history=False` skips the moves and events. Use such a game only for display.
    """
    with reporting_file_errors(path) as file:
        body = _parse_body(read_text(file))
        try:
            return _record_from_body(body, with_history)
        except (ZooError, LookupError, TypeError, ValueError, AttributeError):
            raise ZooError(
                Message("this save is damaged: its game does not hold together.")
            ) from None


class SaveSummary(NamedTuple):
    """A few fields for scanning many saves quickly. They are read without validation."""

    is_over: bool = False
    id: str | None = None
    # If False, the game does not belong in the players' results. If True, other checks decide.
    is_eligible_for_results: bool = False


def summary_of(path: FilePath) -> SaveSummary:
    """Read a save's summary. Returns a default SaveSummary if the file cannot be read."""
    try:
        with reporting_file_errors(path) as file:
            document = json.loads(read_text(file))
        has_people = not all(seat["bot"] for seat in document["seats"])
        is_eligible_for_results = (
            has_people and bool(document["steps"]) and not document.get("practice")
        )
        return SaveSummary(document["over"] is True, str(document["id"]), is_eligible_for_results)
    except (ZooError, ValueError, LookupError, TypeError, RecursionError):
        return SaveSummary()


def checksum_of(path: Path) -> str:
    """Return a save's stored checksum without verifying it, or "" if there is none.

    Use it to tell whether a save has changed: every move changes the checksum.
    """
    with path.open("rb") as file:
        checksum_match = _CHECKSUM_PATTERN.search(file.read(_MAX_HEAD_BYTES).decode("latin-1"))
    # If another program has reformatted the JSON, the checksum might be later in the file.
    checksum_match = checksum_match or _CHECKSUM_PATTERN.search(read_text(path))
    return checksum_match[1] if checksum_match else ""


def _compact_json(body: object, sort_keys: bool = False) -> str:
    return json.dumps(body, separators=(",", ":"), check_circular=False, sort_keys=sort_keys)


def _compute_checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _parse_body(text: str) -> dict[str, Stored]:
    """Parse a save, and check its format, its version and its checksum."""
    not_a_save_error = ZooError(Message("this is not a zooon save."))
    try:
        document = json.loads(text)
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise not_a_save_error
        version = document.get("version")
        stored_checksum = document.pop("checksum", None)
        has_sorted_keys = isinstance(version, int) and version >= _FIRST_VERSION_WITH_SORTED_KEYS
        if has_sorted_keys:
            del document["format"], document["version"]
        is_intact = stored_checksum == _compute_checksum(
            _compact_json(document, sort_keys=has_sorted_keys)
        )
    except (ValueError, RecursionError):
        cut_short_error = ZooError(
            Message("this save is damaged: it is cut short, or is not JSON.")
        )
        raise (
            cut_short_error if FORMAT in text[:_FORMAT_SEARCH_CHARS] else not_a_save_error
        ) from None
    if isinstance(version, int) and version > VERSION:
        problem = Message("this save is from a newer zooon (format {version}). Upgrade to open it.")
        raise ZooError(problem.fill(version=version))
    if not is_intact:
        raise ZooError(Message("this save is damaged: it has changed since it was written."))
    return document


def _record_from_body(body: dict[str, Stored], with_history: bool) -> Record:
    options = read_options(body["options"] | {"seed": int(body["options"]["seed"])})
    rules = rules_of(options.mode)
    components = components_from_stored(rules, body["components"])
    state = rules.decode(body["state"], options, components)
    # If the history is skipped, the current state stands in for the game's starting state.
    start_state = state
    steps: list[Step] = []
    if with_history:
        start_state = rules.decode(body["start"], options, components)
        start_state.events = _events_from_rows(rules, body["start_events"])
        steps = [
            Step(seat, move, tuple(_events_from_rows(rules, rows)))
            for seat, move, rows in body["steps"]
        ]
    return Record(
        game=Game(rules, options, components, state, start_state, History(steps)),
        occupants=[Occupant(**occupant) for occupant in body["seats"]],
        open_hands=body["open_hands"],
        assisted=body["assisted"],
        notes=[Note(*note) for note in body["notes"]],
        id=body["id"],
        started_as_practice=body.get("practice", False),
        daily=date.fromisoformat(body["daily"]) if body.get("daily") else None,
    )


def _event_rows(events: Iterable[Event]) -> list[Stored]:
    return [*map(_event_row, events)]


# This is cached because a game is saved after each move, and each save converts every event.
@lru_cache(maxsize=1 << 12)
def _event_row(event: Event) -> Stored:
    """Convert an event to the row that a save stores."""
    details = event.details
    secret_keys = [key for key in event.secret if key in details]
    witnesses = event.witnesses if secret_keys else ()
    return event.kind, event.seat, details, secret_keys, witnesses


def _events_from_rows(rules: AnyRules, rows: Stored) -> list[Event]:
    # Ignore a row's secret keys and witnesses, because the event's class knows what is secret.
    return [
        _event_classes_by_kind(rules)[kind].restore(seat, details)
        for kind, seat, details, *_ in rows
    ]


@cache
def _event_classes_by_kind(rules: AnyRules) -> dict[str, type[Event]]:
    return {
        cls.kind: cls for cls in (*CommonEvent.kind_classes(), *rules.event_class.kind_classes())
    }


def save(game: AnyGame, path: FilePath) -> None:
    """Write a game to a save file. Every seat is saved as a human player."""
    if not isinstance(game, Game):
        raise ZooError(Message("Only a game can be saved, and this is not one."))
    write_record(path, Record(game, [Occupant()] * len(game.players)))


def load(path: FilePath) -> Game:
    """Read the game in a save file. The returned game does not say which seats are bots."""
    return read_record(path).game
