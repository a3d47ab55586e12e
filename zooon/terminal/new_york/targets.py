"""The things on the table that can be pointed at."""

from ...engine.core.struct import Struct
from ...engine.new_york.moves import Steps
from ..table.buttons import Press


class BoardOf(Struct):
    seat: int


class PenOf(Struct):
    seat: int
    index: int


class HouseOf(Struct):
    seat: int
    index: int


class Cell(Struct):
    """A cell of the player's own board, which is a target only while a tile is being placed."""

    row: int
    column: int


class StopAt(Struct):
    """A space that the elephant can reach, identified by the steps of the move to it."""

    steps: Steps


class SpaceAt(Struct):
    """A space of the strip that is not offered as a stop."""

    index: int


class Tile(Struct):
    """A tile that has not been placed yet."""

    shape: int


YES, NO, DONE = Press("yes"), Press("no"), Press("done")
