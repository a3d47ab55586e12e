"""Events, which report what happened. A game defines a subclass for each kind of event."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import ClassVar, Self

from .schema import Stored
from .struct import Struct


class JsonConvertible(Struct):
    """Base class for field values that need their own conversion to JSON."""

    def to_json(self) -> object:
        """The value in a form that JSON can hold."""
        raise NotImplementedError

    @classmethod
    def from_json(cls, stored: object) -> Self:
        """Rebuild the value from the result of `to_json()`."""
        raise NotImplementedError


class Event(Struct):
    """Something that happened in a game.

    Each kind is declared like a frozen dataclass: `class Built(Event, kind="built"): seat: int`.
    """

    kind: ClassVar[str]
    # The names of the fields that only the seats in `witnesses` see. Other seats see None.
    secret: ClassVar[tuple[str, ...]] = ()
    # Maps a field's name to its key in `details`, for the fields where the two differ.
    json_key_by_field: ClassVar[Mapping[str, str]] = {}
    # Whether the event puts cards from the deck or a rival into the acting player's hand. In
    # pass-and-play, the game then waits for the player to look at them before hiding the hand.
    adds_new_cards_to_hand: ClassVar[bool] = False

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        if kind:
            cls.kind = kind

    @property
    def seat(self) -> int | None:
        """The seat that acted, or None. Subclasses override this by declaring a `seat` field."""
        return None

    @property
    def witnesses(self) -> tuple[int, ...]:
        """The seats that see the secret fields."""
        return () if self.seat is None else (self.seat,)

    def may_reveal_to(self, seat: int) -> bool:
        """Whether the event shows hidden information to this seat.

        A player is warned before undoing such an event, since they cannot forget what they saw.
        """
        return False

    def seen_by(self, seat: int | None) -> Self:
        """The event with its secret fields set to None, unless the seat is a witness."""
        if not self.secret or seat in self.witnesses:
            return self
        return type(self)(**self.as_dict() | dict.fromkeys(self.secret))

    def fields_as_json(self) -> dict[str, Stored]:
        """Every field as a JSON value, keyed by field name. No field is omitted."""
        return {name: _to_json_value(value) for name, value in self.as_dict().items()}

    @property
    def details(self) -> dict[str, Stored]:
        """The fields by their JSON names. `seat` and any secret that is None are omitted."""
        return {
            self.json_key_by_field.get(name, name): value
            for name, value in self.fields_as_json().items()
            if name != "seat" and not (value is None and name in self.secret)
        }

    @classmethod
    def restore(cls, seat: int | None, details: Mapping[str, object]) -> Self:
        """Rebuild an event from its `seat` and `details`, as read from a save."""
        stored_by_json_name = {**dict.fromkeys(cls.secret), **details, "seat": seat}
        type_by_field = cls.__annotations__
        field_values = (
            _from_json_value(
                stored_by_json_name[cls.json_key_by_field.get(name, name)], type_by_field.get(name)
            )
            for name in cls._fields
        )
        return cls(*field_values)

    @classmethod
    def kind_classes(cls) -> Iterator[type["Event"]]:
        """Yield each subclass that declares a `kind`, looking inside intermediate base classes."""
        for subclass in cls.__subclasses__():
            if "kind" in vars(subclass):
                yield subclass
            else:
                yield from subclass.kind_classes()


def _to_json_value(value: object) -> object:
    if isinstance(value, JsonConvertible):
        return value.to_json()
    return list(value) if isinstance(value, tuple) else value


def _from_json_value(stored: object, field_type: object) -> object:
    if isinstance(field_type, type) and issubclass(field_type, JsonConvertible):
        return field_type.from_json(stored)
    return tuple(stored) if isinstance(stored, list) else stored


@lru_cache(maxsize=1 << 12)
def cached_event(event_class: Callable[..., Event], *field_values: object) -> Event:
    """Build an event, or reuse an equal one. Reuse reduces garbage collection."""
    return event_class(*field_values)


class CommonEvent(Event):
    """Base class of the events that both games report. Shared code can read these events."""


class TurnEnded(CommonEvent, kind="turn-ended"):
    seat: int
    # Whether the same player has another turn.
    again: bool


class Scored(CommonEvent, kind="scored"):
    """A score changed. `scores` has each seat's new score. `before` has each seat's old score."""

    seat: int
    round: int
    scores: tuple[int, ...]
    before: tuple[int, ...]


class Resigned(CommonEvent, kind="resigned"):
    seat: int

    def may_reveal_to(self, seat: int) -> bool:
        # Make undo ask for confirmation, although a resignation reveals nothing.
        return True
