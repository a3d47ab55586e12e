"""The sizes that a card or a stack comes in."""

from typing import NamedTuple

from ...drawing import pictures
from ...drawing.pictures import PictureSize


class Size(NamedTuple):
    rows: int
    # The usual width. Cards with no picture share out what there is.
    width: int
    picture: PictureSize | None = None


# A stack of one row is a chip. The next three sizes have only words and signs.
CHIP = Size(1, 14)
FLAT = Size(2, 20)
LOW = Size(3, 14)
ROOMY = Size(4, 14)
# A picture has a row of signs above it, and a name under it.
PICTURED = Size(pictures.SMALL.height + 2, pictures.SMALL.width, pictures.SMALL)
LARGE = Size(pictures.LARGE.height + 2, pictures.LARGE.width, pictures.LARGE)
# When rows are short, a picture may lose so many.
MOST_CROPPED_ROWS = 2
