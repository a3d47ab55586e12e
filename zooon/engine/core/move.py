"""Moves: a player's decisions. Each game defines a subclass for each kind of move."""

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
        """Build a move from its `args`."""
        return cls(*args)

    @property
    def args(self) -> tuple[object, ...]:
        """The values written after the verb: the fields, with nested tuples and moves flattened."""
        return tuple(_flatten(self.as_dict().values()))

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])


def _flatten(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, Move):
            yield from value.args
        elif type(value) is tuple:
            yield from _flatten(value)
        else:
            yield value
