"""The save format. A save stands alone, and resumes from its state, not from its moves."""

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
from ..engine.modes import read_options, rules_of, write_options
from .card_sets import components_from
from .disk import MAX_BYTES, FilePath, file_errors, read_text, write_atomically

FORMAT = "zooon-save"
VERSION = 4
# From this version on, the checksum is of the body with its keys sorted, and not as written.
_FIRST_SORTED = 4
# As we write a save, its format and its checksum are within so many bytes of its start.
_HEAD_BYTES = 100
# Text that is not JSON is a damaged save if it names the format within so many characters.
_FORMAT_WITHIN = 200
_CHECKSUM = re.compile(r'"checksum":\s*"(\w+)"')


class Seat(NamedTuple):
    """Who sits there, beyond a name. `bot` is a level, or None for a person."""

    bot: str | None = None
    # The animal figure that stands for the player.
    animeeple: str | None = None


# "forced" is a move that was made for a player who had no other.
NoteKind = Literal["undo", "hint", "forced"]


class Note(NamedTuple):
    """Something for the log that the rules did not cause. It comes `after` so many events."""

    after: int
    kind: NoteKind
    seat: int


@dataclass
class Record:
    """A game, and what the table knows about it."""

    game: AnyGame
    seats: list[Seat]
    open_hands: bool = False
    # Whether there has been a hint, or an undo that the log records.
    assisted: bool = False
    notes: list[Note] = field(default_factory=list)
    id: str = field(default_factory=lambda: os.urandom(4).hex())
    # A game that goes over a deal again, or whose day has not come, is in no records.
    is_practice: bool = False
    # The day whose deal it is.
    daily: date | None = None

    @property
    def people(self) -> list[str]:
        seated = zip(self.game.players, self.seats, strict=True)
        return [name for name, seat in seated if not seat.bot]

    @property
    def has_begun(self) -> bool:
        """Whether the game is over, or a person has made a move in it."""
        movers = (self.seats[step.seat] for step in self.game.steps if step.seat is not None)
        return self.game.is_over or any(not seat.bot for seat in movers)


def write_record(path: FilePath, record: Record) -> None:
    game = record.game
    body = {
        "over": game.is_over,
        "id": record.id,
        # The seed is written as text, since JSON tools round a long number.
        "options": write_options(game.options) | {"seed": str(game.options.seed)},
        "seats": [seat._asdict() for seat in record.seats],
        "open_hands": record.open_hands,
        "assisted": record.assisted,
        "practice": record.is_practice,
        "daily": record.daily and record.daily.isoformat(),
        "notes": record.notes,
        "components": game.components.source,
        "start": game.rules.encode(game.start),
        "start_events": _rows(game.start.events or []),
        "steps": [(step.seat, str(step.move), _rows(step.events)) for step in game.steps],
        "state": game.rules.encode(game.state),
    }
    text = _dump(body, sort_keys=True)
    head = _dump({"format": FORMAT, "version": VERSION, "checksum": _checksum(text)})
    with file_errors(path) as file:
        if len(text) > MAX_BYTES - _HEAD_BYTES:
            raise ZooError(
                Message("the game is too long for a save of {size} MB.", size=MAX_BYTES >> 20)
            )
        # The two JSON objects become one, so that the body is not dumped a second time.
        whole = f"{head.removesuffix('}')},{text.removeprefix('{')}\n"
        write_atomically(file, whole.encode())


def read_record(path: FilePath, with_past: bool = True) -> Record:
    """Read a save. Without its past, a game is quicker to read, and is only for looking at."""
    with file_errors(path) as file:
        body = _read_body(read_text(file))
        try:
            return _record(body, with_past)
        except (ZooError, LookupError, TypeError, ValueError, AttributeError):
            raise ZooError(
                Message("this save is damaged: its game does not hold together.")
            ) from None


class SaveSummary(NamedTuple):
    """What a save says of itself, unchecked, so that many are quick to go through."""

    is_over: bool = False
    id: str | None = None
    # False for a game that is sure not to be in the records.
    may_count: bool = False


def summary_of(path: FilePath) -> SaveSummary:
    """The cover of a save, or a blank one if the file cannot be read."""
    try:
        with file_errors(path) as file:
            body = json.loads(read_text(file))
        has_people = not all(seat["bot"] for seat in body["seats"])
        may_count = has_people and bool(body["steps"]) and not body.get("practice")
        return SaveSummary(body["over"] is True, str(body["id"]), may_count)
    except (ZooError, ValueError, LookupError, TypeError, RecursionError):
        return SaveSummary()


def checksum_of(path: Path) -> str:
    """The checksum that a save states, which changes with every move. Empty if it has none."""
    with path.open("rb") as file:
        found = _CHECKSUM.search(file.read(_HEAD_BYTES).decode("latin-1"))
    # Another program may have laid the file out anew.
    found = found or _CHECKSUM.search(read_text(path))
    return found[1] if found else ""


def _dump(body: object, sort_keys: bool = False) -> str:
    return json.dumps(body, separators=(",", ":"), check_circular=False, sort_keys=sort_keys)


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _read_body(text: str) -> dict[str, Stored]:
    """Parse a save, and check its format, its version and its checksum."""
    foreign = ZooError(Message("this is not a zooon save."))
    try:
        body = json.loads(text)
        if not isinstance(body, dict) or body.get("format") != FORMAT:
            raise foreign
        version = body.get("version")
        checksum = body.pop("checksum", None)
        is_sorted = isinstance(version, int) and version >= _FIRST_SORTED
        if is_sorted:
            del body["format"], body["version"]
        is_intact = checksum == _checksum(_dump(body, sort_keys=is_sorted))
    except (ValueError, RecursionError):
        cut_short = ZooError(Message("this save is damaged: it is cut short, or is not JSON."))
        raise cut_short if FORMAT in text[:_FORMAT_WITHIN] else foreign from None
    if isinstance(version, int) and version > VERSION:
        newer = Message("this save is from a newer zooon (format {version}). Upgrade to open it.")
        raise ZooError(newer.fill(version=version))
    if not is_intact:
        raise ZooError(Message("this save is damaged: it has changed since it was written."))
    return body


def _record(body: dict[str, Stored], with_past: bool) -> Record:
    options = read_options(body["options"] | {"seed": int(body["options"]["seed"])})
    rules = rules_of(options.mode)
    components = components_from(rules, body["components"])
    start = state = rules.decode(body["state"], options, components)
    steps: list[Step] = []
    if with_past:
        start = rules.decode(body["start"], options, components)
        start.events = _events(rules, body["start_events"])
        steps = [
            Step(seat, move, tuple(_events(rules, rows))) for seat, move, rows in body["steps"]
        ]
    return Record(
        game=Game(rules, options, components, state, start, History(steps)),
        seats=[Seat(**seat) for seat in body["seats"]],
        open_hands=body["open_hands"],
        assisted=body["assisted"],
        notes=[Note(*note) for note in body["notes"]],
        id=body["id"],
        is_practice=body.get("practice", False),
        daily=date.fromisoformat(body["daily"]) if body.get("daily") else None,
    )


def _rows(events: Iterable[Event]) -> list[Stored]:
    return [*map(_row, events)]


# A game is saved after every move, and most of its events are ones that it has met before.
@lru_cache(maxsize=1 << 12)
def _row(event: Event) -> Stored:
    """An event as a save has it: its kind, seat, details, secret keys, and who saw those."""
    details = event.details
    secret = [key for key in event.secret if key in details]
    witnesses = event.witnesses if secret else ()
    return event.kind, event.seat, details, secret, witnesses


def _events(rules: AnyRules, rows: Stored) -> list[Event]:
    return [_event_kinds(rules)[kind].restore(seat, details) for kind, seat, details, *_ in rows]


@cache
def _event_kinds(rules: AnyRules) -> dict[str, type[Event]]:
    return {cls.kind: cls for cls in (*CommonEvent.kinds(), *rules.event_class.kinds())}


def save(game: AnyGame, path: FilePath) -> None:
    """Write a game to a file, exactly as it stands."""
    if not isinstance(game, Game):
        raise ZooError(Message("Only a game can be saved, and this is not one."))
    write_record(path, Record(game, [Seat()] * len(game.players)))


def load(path: FilePath) -> Game:
    """The game that a file holds. Its bots, if it had any, are not part of it."""
    return read_record(path).game
