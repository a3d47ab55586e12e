"""The sizes that a card or a stack comes in."""

from typing import NamedTuple

from ...drawing import pictures
from ...drawing.pictures import PictureSize


class Size(NamedTuple):
    rows: int
    # In columns. For cards without pictures it is only a default: they share the available width.
    width: int
    picture: PictureSize | None = None


CHIP = Size(1, 14)
TWO_ROW_CARD = Size(2, 20)
THREE_ROW_CARD = Size(3, 14)
FOUR_ROW_CARD = Size(4, 14)
# The 2 extra rows in these sizes hold the symbols above the picture and the name below it.
SMALL_PICTURE_CARD = Size(pictures.SMALL.height + 2, pictures.SMALL.width, pictures.SMALL)
LARGE_PICTURE_CARD = Size(pictures.LARGE.height + 2, pictures.LARGE.width, pictures.LARGE)
# The most rows that may be cropped from a picture to save space.
MAX_CROPPED_ROWS = 2
