"""The `events` step of a rule check. It lists events that the last move must have caused."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.core.event import CommonEvent, Event
from ..engine.core.game import AnyGame
from ..engine.core.message import Message
from ..engine.core.rules import Comparison
from ..engine.core.schema import Entry, Stored
from ..engine.core.text import fold, fold_ignoring_accents, slug


class _Expected(NamedTuple):
    """An event as a check describes it."""

    kind: str
    # Only the fields that the check gives are compared.
    fields: dict[str, Stored]

    def is_met_by(self, event: Event) -> bool:
        return event.kind == self.kind and _matches(self.fields, event.stored_fields())


def compare_events(game: AnyGame, listed: Entry) -> Comparison:
    """Check that the listed events occur, in order, among the events of the last move."""
    expected = [_read_expected(game, item) for item in listed.items()]
    if not expected:
        raise listed.error(Message("it expects nothing."))
    events = game.steps[-1].events if game.steps else ()
    # The iterator is shared, so the search for each event starts after the previous match.
    remaining_events = iter(events)
    if all(any(map(each.is_met_by, remaining_events)) for each in expected):
        return Comparison(listed.where, listed.value, listed.value)
    # The check has failed, so report the actual events. An event's fields are reported only if the
    # check gave fields for that kind of event.
    kinds_to_report_in_full = {each.kind for each in expected if each.fields}
    found = [
        {"kind": event.kind, **event.stored_fields()}
        if event.kind in kinds_to_report_in_full
        else event.kind
        for event in events
    ]
    return Comparison(listed.where, listed.value, found)


def _read_expected(game: AnyGame, item: Entry) -> _Expected:
    """Read an expected event: either just its kind, or a table with its kind and some fields."""
    classes = {each.kind: each for each in (*CommonEvent.kinds(), *game.rules.event_class.kinds())}
    unknown = Message("unknown event {word}.")
    if not isinstance(item.value, Mapping):
        return _Expected(item.known_name(classes, unknown), {})
    # Read the table twice: first for the event's kind, which decides the other allowed keys.
    all_field_names = {name for each in classes.values() for name in each._fields}
    kind = item.section(("kind", *sorted(all_field_names)))["kind"].known_name(classes, unknown)
    table = item.section(("kind", *classes[kind]._fields))
    fields = {name: entry.value for name, entry in table if name != "kind"}
    if isinstance(fields.get("seat"), str):
        fields["seat"] = table["seat"].seat(game.players)
    return _Expected(kind, fields)


def _matches(given: Stored, found: Stored) -> bool:
    """Whether a value written in a check matches the value in an event."""
    match given, found:
        case dict(), dict():
            given_fields = {fold(key): value for key, value in given.items()}
            return all(
                key in found and _matches(given_fields[key], found[key]) for key in given_fields
            )
        case list(), list():
            return len(given) == len(found) and all(map(_matches, given, found))
        case str(), str():
            return fold_ignoring_accents(slug(given)) == fold_ignoring_accents(slug(found))
        case str(), None:
            # TOML has no null, so a check writes "none".
            return fold(given) == "none"
    return type(given) is type(found) and bool(given == found)
