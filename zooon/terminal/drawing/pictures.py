"""Pixel pictures, kept as data and drawn in half blocks."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from ...files.disk import read_toml, shipped
from .sprite import Row, Span, Sprite, Target


class PictureSize(NamedTuple):
    # The size's name in the files of pictures.
    key: str
    # In cells. A cell is two pixels high.
    width: int
    height: int


SMALL = PictureSize("small", 14, 5)
LARGE = PictureSize("large", 20, 8)
_FOLDER = "data", "pictures"
# The greys of an outline, among the 256 colours.
_OUTLINE_SHAPE = 241
_OUTLINE_GROUND = 246


@cache
def palette() -> dict[str, int]:
    """The colour, of 256, that each letter of a picture stands for."""
    return read_toml(shipped(*_FOLDER, "palette.toml"))


@cache
def drawings() -> dict[str, dict[str, str]]:
    """The rows of letters of every picture, by the picture's name and then by its size."""
    files = [file for file in shipped(*_FOLDER).glob("[!.]*.toml") if file.stem != "palette"]
    return {name: sizes for file in sorted(files) for name, sizes in read_toml(file).items()}


def pixels(name: str, size: PictureSize) -> list[str]:
    """A picture's rows, with a letter for each pixel. A row of half the width is mirrored."""
    rows = drawings()[name][size.key].split()
    return [each if len(each) == size.width else each + each[::-1] for each in rows]


def picture(name: str, size: PictureSize, width: int, ground: int, target: Target = None) -> Sprite:
    """A picture in the middle of the width, on a ground of one of the 256 colours."""
    return _painted(name, size, width, palette() | {".": ground}, target)


def outline(name: str, size: PictureSize, width: int, target: Target) -> Sprite:
    """A picture's shape alone, in greys."""
    greys = dict.fromkeys(palette(), _OUTLINE_SHAPE) | {".": _OUTLINE_GROUND}
    return _painted(name, size, width, greys, target)


def _painted(
    name: str, size: PictureSize, width: int, colours: dict[str, int], target: Target
) -> Sprite:
    # A picture that is too wide loses as much at each side.
    left = max(0, size.width - width) // 2
    rows = [each.center(width, ".")[left : left + width] for each in pixels(name, size)]

    def cells(upper: str, lower: str) -> Row:
        spans = []
        for (top, bottom), run in groupby(zip(upper, lower, strict=True)):
            text = (" " if top == bottom else "▀") * len(list(run))
            spans.append(Span(text, f"color({colours[top]}) on color({colours[bottom]})", target))
        return tuple(spans)

    upper_rows, lower_rows = rows[::2], rows[1::2]
    return Sprite(tuple(map(cells, upper_rows, lower_rows)), width)
