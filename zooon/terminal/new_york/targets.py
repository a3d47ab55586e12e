"""The things on the table that can be pointed at."""

from ...engine.core.struct import Struct
from ...engine.new_york.moves import Steps
from ..table.buttons import ButtonTarget


class BoardTarget(Struct):
    seat: int


class PenTarget(Struct):
    seat: int
    index: int


class HouseTarget(Struct):
    seat: int
    index: int


class CellTarget(Struct):
    """A cell of the decider's board. Cells are targets only while a tile is being placed."""

    row: int
    column: int


class StopTarget(Struct):
    """A space where the elephant can stop.

    `steps` is how far the elephant moves, or "free" for the solo move that spends no range marker.
    """

    steps: Steps


class SpaceTarget(Struct):
    """A space of the action strip, or the breeding line just before that space.

    If the player can move the elephant there, the space's target is a `StopTarget` instead.
    """

    index: int


class TileTarget(Struct):
    """A tile that has not been placed yet. `shape` is a bit mask of its cells."""

    shape: int


YES, NO, DONE = ButtonTarget("yes"), ButtonTarget("no"), ButtonTarget("done")
