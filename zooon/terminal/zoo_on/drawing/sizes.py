"""The sizes that a card comes in."""

from typing import NamedTuple

from ...drawing import pictures
from ...drawing.pictures import PictureSize


class Size(NamedTuple):
    width: int
    # Of a card in the hand or the marketplace, with its footer, and of a stack in a zoo.
    card_rows: int
    stack_rows: int
    picture: PictureSize | None = None


# A stack of this size is a chip: a few cells in a row.
TINY = Size(18, 2, 1)
COMPACT = Size(14, 4, 3)
PICTURED = Size(
    pictures.SMALL.width, pictures.SMALL.height + 3, pictures.SMALL.height + 2, pictures.SMALL
)
LARGE = Size(
    pictures.LARGE.width, pictures.LARGE.height + 3, pictures.LARGE.height + 2, pictures.LARGE
)
