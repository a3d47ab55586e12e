"""The sizes that a card or a stack comes in."""

from typing import NamedTuple

from ...drawing import pictures
from ...drawing.pictures import PictureSize


class Size(NamedTuple):
    rows: int
    # The default width. Cards with no picture are resized to share the available width.
    width: int
    picture: PictureSize | None = None


# A chip is a stack drawn in one row.
CHIP = Size(1, 14)
# These three sizes have only text and symbols, and no picture.
FLAT = Size(2, 20)
LOW = Size(3, 14)
ROOMY = Size(4, 14)
# The 2 extra rows are the row of symbols above the picture and the name below it.
PICTURED = Size(pictures.SMALL.height + 2, pictures.SMALL.width, pictures.SMALL)
LARGE = Size(pictures.LARGE.height + 2, pictures.LARGE.width, pictures.LARGE)
# The most rows that may be cropped from a picture to save space.
MAX_CROPPED_ROWS = 2
