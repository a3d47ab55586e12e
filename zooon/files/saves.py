"""The save format. A save stands alone, and resumes from its state, not from its moves."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.event import Event
from ..engine.core.game import Game, Step
from ..engine.modes import MODES, read_options
from .card_sets import components_from
from .disk import MAX_BYTES, FilePath, naming, read_text, write_atomically

FORMAT = "zooon-save"
VERSION = 1


class Seat(NamedTuple):
    """Who sits there, beyond a name. `bot` is a level, or None for a person."""

    bot: str | None = None
    animeeple: str | None = None


class Note(NamedTuple):
    """Something for the log that the rules did not cause. It comes `after` so many events."""

    after: int
    kind: str
    seat: int


@dataclass
class Record:
    """A game, and what the table knows about it."""

    game: Game[Any]
    seats: list[Seat]
    open_hands: bool = False
    assisted: bool = False
    notes: list[Note] = field(default_factory=list)
    id: str = field(default_factory=lambda: os.urandom(4).hex())


def write_record(path: FilePath, record: Record) -> None:
    game = record.game
    body = {
        "format": FORMAT,
        "version": VERSION,
        "over": game.is_over,
        "id": record.id,
        "options": asdict(game.options),
        "seats": [seat._asdict() for seat in record.seats],
        "open_hands": record.open_hands,
        "assisted": record.assisted,
        "notes": record.notes,
        "components": game.components.source,
        "start": game.rules.encode(game.start),
        "start_events": game.start.events,
        "steps": [(step.seat, str(step.move), step.events) for step in game.steps],
        "state": game.rules.encode(game.state),
    }
    text = _dump(body)
    with naming(path) as file:
        if len(text) > MAX_BYTES - 100:
            raise ZooError(f"the game is too long for a save of {MAX_BYTES >> 20} MB.")
        write_atomically(file, f'{text[:-1]},"checksum":"{_checksum(text)}"}}\n')


def read_record(path: FilePath) -> Record:
    with naming(path) as file:
        body = _read_body(read_text(file))
        try:
            return _record(body)
        except (ZooError, LookupError, TypeError, ValueError, AttributeError):
            raise ZooError("this save is damaged: its game does not hold together.") from None


def is_finished(path: FilePath) -> bool:
    """Told from the first few bytes, so that a folder of old games is quick to go through."""
    with naming(path) as file, file.open("rb") as stream:
        return b'"over":true' in stream.read(64)


def _dump(body: object) -> str:
    return json.dumps(body, separators=(",", ":"), check_circular=False)


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _read_body(text: str) -> dict[str, Any]:
    foreign = ZooError("this is not a zooon save.")
    try:
        body = json.loads(text)
        if not isinstance(body, dict) or body.get("format") != FORMAT:
            raise foreign
        version, checksum = body.get("version"), body.pop("checksum", None)
        is_intact = checksum == _checksum(_dump(body))
    except (ValueError, RecursionError):
        cut_short = ZooError("this save is damaged: it is cut short, or is not JSON.")
        raise cut_short if FORMAT in text[:200] else foreign from None
    if isinstance(version, int) and version > VERSION:
        raise ZooError(f"this save is from a newer zooon (format {version}). Upgrade to open it.")
    if not is_intact:
        raise ZooError("this save is damaged: it has changed since it was written.")
    return body


def _record(body: dict[str, Any]) -> Record:
    options = read_options(body["options"])
    rules = MODES[options.mode].rules
    components = components_from(rules, body["components"])
    start, state = (rules.decode(body[key], options, components) for key in ("start", "state"))
    start.events = _events(body["start_events"])
    steps = [Step(seat, move, _events(events)) for seat, move, events in body["steps"]]
    return Record(
        Game(rules, options, components, state, start, steps),
        [Seat(**seat) for seat in body["seats"]],
        body["open_hands"],
        body["assisted"],
        [Note(*note) for note in body["notes"]],
        body["id"],
    )


def _events(rows: list[Any]) -> list[Event]:
    return [
        Event(kind, seat, details, tuple(secret), tuple(witnesses))
        for kind, seat, details, secret, witnesses in rows
    ]


def save(game: Game[Any], path: FilePath) -> None:
    """Write a game to a file, exactly as it stands."""
    write_record(path, Record(game, [Seat()] * len(game.players)))


def load(path: FilePath) -> Game[Any]:
    return read_record(path).game
