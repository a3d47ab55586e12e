"""`Move`, the base class of all moves. Each game defines a subclass for each kind of move."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from .struct import Struct


class Move(Struct):
    """One decision of a player. `str(move)` gives its notation, such as `draw deck`.

    A subclass declares its fields as a frozen dataclass does. It passes its verb, the first word of
    the notation, as a class keyword: `class Draw(Move, verb="draw"): ...`.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str | None = None) -> None:
        super().__init_subclass__()
        if verb:
            cls.verb = verb

    @classmethod
    def of(cls, args: Iterable[object]) -> Self:
        """Build a move from the values that follow its verb.

        Each value fills one field. Override this method to collect several values into one field.
        """
        return cls(*args)

    @property
    def args(self) -> tuple[object, ...]:
        """The values that follow the verb: the fields, with tuples and nested moves flattened."""
        return tuple(_flatten(self.as_dict().values()))

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])


def _flatten(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, Move):
            yield from value.args
        # Test the exact type: a `Struct` such as `Pile` is also a tuple, but must stay one value.
        elif type(value) is tuple:
            yield from _flatten(value)
        else:
            yield value
