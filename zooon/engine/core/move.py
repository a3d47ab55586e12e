"""A decision, as data. Each game has a class for every kind, with named fields."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from .struct import Struct


class Move(Struct):
    """One decision. `str(move)` is its full notation.

    A kind of move is declared like a frozen dataclass: `class Draw(Move, verb="draw"): ...`.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str | None = None) -> None:
        super().__init_subclass__()
        if verb:
            cls.verb = verb

    @classmethod
    def of(cls, args: Iterable[object]) -> Self:
        """The move that has these `args`."""
        return cls(*args)

    @property
    def args(self) -> tuple[object, ...]:
        """What follows the verb in the notation: the fields, with any tuple spread out."""
        return tuple(_spread(self.as_dict().values()))

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])


def _spread(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, Move):
            yield from value.args
        elif type(value) is tuple:
            yield from _spread(value)
        else:
            yield value
