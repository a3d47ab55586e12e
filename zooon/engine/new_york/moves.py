"""The moves of New York Zoo, and the types of their arguments."""

from typing import Final, Literal, Self

from ..core.errors import UnknownMove
from ..core.event import JsonConvertible
from ..core.message import Message
from ..core.move import Move
from ..core.struct import Struct
from ..core.text import quote
from .shapes import in_grid, mask_of, read_cell, write_cells

HOUSE: Final = "house"
# A value of `MoveElephant.steps` in solo: go to the next animal space, and spend no range marker.
TO_NEXT_ANIMAL_SPACE: Final = "free"


class Cells(JsonConvertible):
    """A set of cells on a board, such as `Cells.named("e1 f1")`."""

    mask: int

    def __str__(self) -> str:
        return write_cells(self.mask)

    def to_json(self) -> str:
        """The cells as they are written in JSON, such as "e1 f1"."""
        return str(self)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(str(self).split())

    @classmethod
    def named(cls, names: str) -> Self:
        coordinates = [read_cell(name) for name in names.lower().split()]
        if not all(cell and in_grid(cell) for cell in coordinates):
            raise UnknownMove(Message("{word} is not a cell.", word=quote(names)))
        return cls(mask_of(filter(None, coordinates)))

    @classmethod
    def from_json(cls, stored: object) -> Self:
        return cls.named(str(stored))


class PenAt(Struct):
    """An enclosure of the player who makes the move. The index counts from 0."""

    index: int

    def __str__(self) -> str:
        return f"pen{self.index + 1}"


HouseOrPen = Literal["house"] | PenAt
# A number of steps, or TO_NEXT_ANIMAL_SPACE (which is "free" because it costs no marker).
Steps = int | Literal["free"]


class NewYorkMove(Move):
    pass


class MoveElephant(NewYorkMove, verb="move"):
    steps: Steps


class PlaceTile(NewYorkMove, verb="place"):
    cells: Cells


class Stock(NewYorkMove, verb="stock"):
    """Move one or two animals into the enclosure that has just been built."""

    animal: str
    # Where each animal comes from.
    sources: tuple[HouseOrPen, ...]


class Take(NewYorkMove, verb="take"):
    """Take one new animal at an animal space."""

    animal: str
    # Where the animal goes.
    home: HouseOrPen


class Add(NewYorkMove, verb="add"):
    """Move an animal from a house into the enclosure that has just gained an animal of its kind."""


class Keep(NewYorkMove, verb="keep"):
    """When a full enclosure is emptied, move one of its animals into a house."""


class Breed(NewYorkMove, verb="breed"):
    pens: tuple[PenAt, ...]


class Pass(NewYorkMove, verb="pass"):
    pass


PASS, ADD, KEEP = Pass(), Add(), Keep()
