"""The sizes that a card or a stack comes in."""

from typing import NamedTuple

from ...drawing import pictures
from ...drawing.pictures import PictureSize


class Size(NamedTuple):
    rows: int
    # The width in columns. Cards without a picture share the available columns, so for those cards
    # this width is only a default.
    width: int
    picture: PictureSize | None = None


# A chip is a stack drawn in one row.
CHIP = Size(1, 14)
TWO_ROW_CARD = Size(2, 20)
THREE_ROW_CARD = Size(3, 14)
FOUR_ROW_CARD = Size(4, 14)
# The next two sizes have a picture, a row of symbols above the picture, and a name below it.
WITH_SMALL_PICTURE = Size(pictures.SMALL.height + 2, pictures.SMALL.width, pictures.SMALL)
WITH_LARGE_PICTURE = Size(pictures.LARGE.height + 2, pictures.LARGE.width, pictures.LARGE)
# The most rows that may be cropped from a picture to save space.
MAX_CROPPED_ROWS = 2
