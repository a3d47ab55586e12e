"""The sizes that a card or a stack comes in."""

from typing import NamedTuple

from ...drawing import pictures
from ...drawing.pictures import PictureSize


class Size(NamedTuple):
    rows: int
    # For a card with no picture this is only a default, since such cards share the available width.
    width: int
    picture: PictureSize | None = None


# A chip is a stack drawn in one row.
CHIP = Size(1, 14)
# FLAT, LOW and ROOMY have only text and symbols, and no picture.
FLAT = Size(2, 20)
LOW = Size(3, 14)
ROOMY = Size(4, 14)
# The 2 extra rows are for symbols above the picture and for the name below the picture.
SIZE_WITH_PICTURE = Size(pictures.SMALL.height + 2, pictures.SMALL.width, pictures.SMALL)
LARGE = Size(pictures.LARGE.height + 2, pictures.LARGE.width, pictures.LARGE)
# The most rows that may be cropped from a picture to save space.
MAX_CROPPED_ROWS = 2
