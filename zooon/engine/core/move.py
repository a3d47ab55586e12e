"""Moves. Each game has a class for every kind, with named fields."""

from collections import namedtuple
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, Literal, Self, dataclass_transform

from .struct import declared_fields, refuse_change

# What a program may give to `Move(verb, args)`.
ReleasedVerb = Literal[
    "add", "breed", "build", "discard", "draw", "keep", "move", "order", "pass", "place", "play",
    "refill", "refresh", "stock", "take", "trade",
]  # fmt: skip

# A move is a pair, which compares and hashes in C. To mypy it is not, so nothing can index it.
if TYPE_CHECKING:

    class _Pair:
        def __new__(cls, verb: ReleasedVerb, args: tuple[object, ...] = ()) -> Self: ...

        @property
        def verb(self) -> str: ...

        @property
        def args(self) -> tuple[object, ...]: ...

else:
    _Pair = namedtuple("Move", ("verb", "args"), defaults=[()])


class Move(_Pair):
    """One decision. `str(move)` is its full notation, and moves are equal if that is."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    def __repr__(self) -> str:
        return f"<Move {self}>"


@dataclass_transform(frozen_default=True)
class TypedMove(Move):
    """Declared like a frozen dataclass: `class Draw(TypedMove, verb="draw"): source: Pile`."""

    VERB: ClassVar[str]
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, verb: str | None = None) -> None:
        cls._fields += declared_fields(cls)
        type.__setattr__(cls, "__match_args__", cls._fields)
        if verb:
            cls.VERB = verb

    def __new__(cls, *values: object, **named: object) -> Self:
        values += tuple(named[name] for name in cls._fields[len(values) :])
        move = super().__new__(cls, cls.VERB, tuple(_flat(values)))  # type: ignore[arg-type]
        vars(move).update(zip(cls._fields, values, strict=True))
        return move

    @classmethod
    def of(cls, args: Iterable[object]) -> Self:
        """The move with these arguments, in the order of its notation."""
        return cls.__new__(cls, *args)

    __setattr__ = __delattr__ = refuse_change

    def __getnewargs__(self) -> tuple[object, ...]:
        return tuple(vars(self).values())


def _flat(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, Move):
            yield from value.args
        elif type(value) is tuple:
            yield from _flat(value)
        else:
            yield value
