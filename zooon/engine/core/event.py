"""What happened, as data. Each game has a class for every kind, with named fields."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import ClassVar, Self

from .schema import Stored
from .struct import Struct


class Detail(Struct):
    """A field of an event that is more than a number, a name or a tuple of them."""

    def stored(self) -> object:
        """The value in a form that JSON can hold."""
        raise NotImplementedError

    @classmethod
    def restore(cls, stored: object) -> Self:
        """Rebuild the value from what `stored` gave."""
        raise NotImplementedError


class Event(Struct):
    """Something that happened in a game.

    Each kind is declared like a frozen dataclass: `class Built(Event, kind="built"): seat: int`.
    """

    kind: ClassVar[str]
    # The fields that only the witnesses see. For anybody else they are None.
    secret: ClassVar[tuple[str, ...]] = ()
    # The key in `details` of each field whose name is not its key.
    keys: ClassVar[Mapping[str, str]] = {}
    # Whether it puts cards in the hand of its seat that they have not seen there.
    deals_cards: ClassVar[bool] = False

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        if kind:
            cls.kind = kind

    @property
    def seat(self) -> int | None:
        """Who did it. An event that is somebody's doing has this as its first field."""
        return None

    @property
    def witnesses(self) -> tuple[int, ...]:
        """The seats that see the secret fields."""
        return () if self.seat is None else (self.seat,)

    def reveals_to(self, seat: int) -> bool:
        """Whether the seat learns something from it that an undo cannot take back."""
        return False

    def seen_by(self, seat: int | None) -> Self:
        """The event with its secret fields set to None, unless the seat is a witness."""
        if not self.secret or seat in self.witnesses:
            return self
        return type(self)(**self.as_dict() | dict.fromkeys(self.secret))

    def stored_fields(self) -> dict[str, Stored]:
        """Every field as JSON, under its own name."""
        return {name: _stored(value) for name, value in self.as_dict().items()}

    @property
    def details(self) -> dict[str, Stored]:
        """A new dict of the fields as JSON, without the seat and any hidden secret."""
        return {
            self.keys.get(name, name): value
            for name, value in self.stored_fields().items()
            if name != "seat" and not (value is None and name in self.secret)
        }

    @classmethod
    def restore(cls, seat: int | None, details: Mapping[str, object]) -> Self:
        """The event that had this seat and these details."""
        stored = {**dict.fromkeys(cls.secret), **details, "seat": seat}
        types = cls.__annotations__
        fields = (
            _restored(stored[cls.keys.get(name, name)], types.get(name)) for name in cls._fields
        )
        return cls(*fields)

    @classmethod
    def kinds(cls) -> Iterator[type["Event"]]:
        """Every kind of event under this class."""
        for subclass in cls.__subclasses__():
            if "kind" in vars(subclass):
                yield subclass
            else:
                yield from subclass.kinds()


def _stored(value: object) -> object:
    if isinstance(value, Detail):
        return value.stored()
    return list(value) if isinstance(value, tuple) else value


def _restored(stored: object, declared: object) -> object:
    if isinstance(declared, type) and issubclass(declared, Detail):
        return declared.restore(stored)
    return tuple(stored) if isinstance(stored, list) else stored


@lru_cache(maxsize=1 << 12)
def shared(kind: Callable[..., Event], *fields: object) -> Event:
    """The event `kind(*fields)`, from a cache. Reusing events spares the garbage collector."""
    return kind(*fields)


class CommonEvent(Event):
    """An event that every game has, for shared code to read."""


class TurnEnded(CommonEvent, kind="turn-ended"):
    seat: int
    # Whether the same player has another turn.
    again: bool


class Scored(CommonEvent, kind="scored"):
    """Some score has changed. `scores` and `before` each have a number for every seat."""

    seat: int
    round: int
    scores: tuple[int, ...]
    before: tuple[int, ...]


class Resigned(CommonEvent, kind="resigned"):
    seat: int

    def reveals_to(self, seat: int) -> bool:
        # Nothing is revealed, but this keeps an undo from taking a resignation back unasked.
        return True
