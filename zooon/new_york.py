"""The public classes of New York Zoo's moves, events and pieces, for use in other programs."""

from .engine.core.event import Resigned, Scored, TurnEnded
from .engine.core.resigning import Resign
from .engine.new_york.events import (
    Added, Born, BuiltAttraction, BuiltEnclosure, CrossedLine, Ended, Filled, Kept, Moved, Passed,
    SetAside, Stocked, Took, TookNothing,
)  # fmt: skip
from .engine.new_york.facts import BoardFacts as Board
from .engine.new_york.facts import EnclosureFacts as Enclosure
from .engine.new_york.facts import SpaceFacts as Space
from .engine.new_york.facts import TileFacts as Tile
from .engine.new_york.moves import (
    Add, Breed, Cells, Keep, MoveElephant, Pass, PenAt, PlaceTile, Stock, Take,
)  # fmt: skip

__all__ = [
    "Add", "Added", "Board", "Born", "Breed", "BuiltAttraction", "BuiltEnclosure", "Cells",
    "CrossedLine", "Enclosure", "Ended", "Filled", "Keep", "Kept", "MoveElephant", "Moved", "Pass",
    "Passed", "PenAt", "PlaceTile", "Resign", "Resigned", "Scored", "SetAside", "Space", "Stock",
    "Stocked", "Take", "Tile", "Took", "TookNothing", "TurnEnded",
]  # fmt: skip
