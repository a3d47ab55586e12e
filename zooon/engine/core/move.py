"""`Move`, the base class of all moves. Each game defines a subclass for each kind of move."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from .struct import Struct


class Move(Struct):
    """One decision of a player. `str(move)` is the move as it is typed, such as `draw deck`.

    A subclass declares its fields as a frozen dataclass does. It gives its verb, which is the first
    word of the typed move, as a class keyword: `class Draw(Move, verb="draw"): ...`.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str | None = None) -> None:
        super().__init_subclass__()
        if verb:
            cls.verb = verb

    @classmethod
    def of(cls, args: Iterable[object]) -> Self:
        """Build a move from the values that follow its verb.

        This version takes one value for each field. A subclass can override the method to collect
        several values into one field.
        """
        return cls(*args)

    @property
    def args(self) -> tuple[object, ...]:
        """The values that follow the verb in the typed move.

        They are the values of the fields, in order. A field that holds a tuple is replaced by the
        tuple's items, and a field that holds another move is replaced by that move's `args`.
        """
        return tuple(_flatten(self.as_dict().values()))

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])


def _flatten(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, Move):
            yield from value.args
        # A `Struct`, such as a reference to a pile, is a subclass of tuple but is a single value.
        # So test for the exact type.
        elif type(value) is tuple:
            yield from _flatten(value)
        else:
            yield value
