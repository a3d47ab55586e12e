"""Pixel pictures, read from data files and drawn with half-block characters."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from ...files.disk import read_toml, shipped
from .sprite import Row, Span, Sprite, Target


class PictureSize(NamedTuple):
    # The key for this size in the picture files.
    key: str
    # The width and height are in terminal cells. A cell is two pixels high.
    width: int
    height: int


SMALL = PictureSize("small", 14, 5)
LARGE = PictureSize("large", 20, 8)
_FOLDER = "data", "pictures"
# The greys of a silhouette and of its background, as 256-colour codes.
_SILHOUETTE_COLOUR = 241
_SILHOUETTE_BACKGROUND = 246


@cache
def palette() -> dict[str, int]:
    """Maps each letter used in a picture to a 256-colour code."""
    return read_toml(shipped(*_FOLDER, "palette.toml"))


@cache
def drawings() -> dict[str, dict[str, str]]:
    """Every picture's pixels as text, keyed by the picture's name and then by `PictureSize.key`."""
    files = [file for file in shipped(*_FOLDER).glob("[!.]*.toml") if file.stem != "palette"]
    return {name: sizes for file in sorted(files) for name, sizes in read_toml(file).items()}


def pixels(name: str, size: PictureSize) -> list[str]:
    """A picture's rows, with one letter per pixel.

    A file may give only the left half of a symmetrical row. The right half is added by mirroring.
    """
    rows = drawings()[name][size.key].split()
    return [each if len(each) == size.width else each + each[::-1] for each in rows]


def picture(
    name: str, size: PictureSize, width: int, background: int, target: Target = None
) -> Sprite:
    """Draw a picture centred in `width` cells. `background` is a 256-colour code."""
    return _painted(name, size, width, palette() | {".": background}, target)


def silhouette(name: str, size: PictureSize, width: int, target: Target) -> Sprite:
    """Draw a picture as a grey silhouette."""
    greys = dict.fromkeys(palette(), _SILHOUETTE_COLOUR) | {".": _SILHOUETTE_BACKGROUND}
    return _painted(name, size, width, greys, target)


def _painted(
    name: str, size: PictureSize, width: int, colours: dict[str, int], target: Target
) -> Sprite:
    # A picture that is too wide is cropped equally on both sides.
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
