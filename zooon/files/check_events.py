"""The `events` key of a rule check. It lists events that the latest move must have caused."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.core.event import CommonEvent, Event
from ..engine.core.game import AnyGame
from ..engine.core.message import Message
from ..engine.core.rules import Comparison
from ..engine.core.schema import Entry, Stored
from ..engine.core.text import fold, fold_ignoring_accents, slug


class _ExpectedEvent(NamedTuple):
    """An event as a check describes it."""

    kind: str
    # Only the fields that the check gives are compared.
    fields: dict[str, Stored]

    def is_met_by(self, event: Event) -> bool:
        return event.kind == self.kind and _matches(self.fields, event.fields_as_json())


def compare_events(game: AnyGame, events_entry: Entry) -> Comparison:
    """Compare the events that a check lists with the events of the latest move.

    The listed events must occur in order. Other events are allowed between them.
    """
    expected_events = [_read_expected_event(game, item) for item in events_entry.list_entries()]
    if not expected_events:
        raise events_entry.error(Message("it expects nothing."))
    actual_events = game.steps[-1].events if game.steps else ()
    # Every search consumes the same iterator, so each search starts after the previous match.
    remaining_events = iter(actual_events)
    if all(any(map(expected.is_met_by, remaining_events)) for expected in expected_events):
        return Comparison(events_entry.where, expected=events_entry.value, found=events_entry.value)
    # The check has failed, so report the actual events.
    kinds_with_given_fields = {expected.kind for expected in expected_events if expected.fields}
    reported_events = [
        {"kind": event.kind, **event.fields_as_json()}
        if event.kind in kinds_with_given_fields
        else event.kind
        for event in actual_events
    ]
    return Comparison(events_entry.where, expected=events_entry.value, found=reported_events)


def _read_expected_event(game: AnyGame, item: Entry) -> _ExpectedEvent:
    """Read an expected event: either just its kind, or a TOML table of its kind and some fields."""
    event_classes = (*CommonEvent.kind_classes(), *game.rules.event_class.kind_classes())
    class_by_kind = {event_class.kind: event_class for event_class in event_classes}
    unknown_kind_error = Message("unknown event {word}.")
    if not isinstance(item.value, Mapping):
        return _ExpectedEvent(item.known_name(class_by_kind, unknown_kind_error), fields={})
    # The allowed keys depend on the kind, so read the table twice. First allow every event's
    # fields, to find the kind. Then allow only the fields of that kind.
    all_field_names = {
        name for event_class in class_by_kind.values() for name in event_class._fields
    }
    kind_entry = item.section(("kind", *sorted(all_field_names)))["kind"]
    kind = kind_entry.known_name(class_by_kind, unknown_kind_error)
    section = item.section(("kind", *class_by_kind[kind]._fields))
    fields = {name: entry.value for name, entry in section if name != "kind"}
    if isinstance(fields.get("seat"), str):
        # The check gave a player's name, but an event holds the number of the player's seat.
        fields["seat"] = section["seat"].seat(game.players)
    return _ExpectedEvent(kind, fields)


def _matches(expected: Stored, actual: Stored) -> bool:
    """Whether a value written in a check matches the value in an event.

    In a table, only the keys that the check gives are compared.
    Strings match loosely: "Shady Déal" matches "shady-deal".
    """
    match expected, actual:
        case dict(), dict():
            expected_fields = {fold(key): value for key, value in expected.items()}
            return all(
                key in actual and _matches(expected_fields[key], actual[key])
                for key in expected_fields
            )
        case list(), list():
            return len(expected) == len(actual) and all(map(_matches, expected, actual))
        case str(), str():
            return fold_ignoring_accents(slug(expected)) == fold_ignoring_accents(slug(actual))
        case str(), None:
            # TOML has no null, so a check writes "none".
            return fold(expected) == "none"
    # The types are compared too, because Python treats True as equal to 1.
    return type(expected) is type(actual) and bool(expected == actual)
