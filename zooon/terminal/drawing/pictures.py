"""Pixel pictures, read from data files and drawn with half-block characters."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from ...files.disk import read_toml, shipped_path
from .sprite import Row, Span, Sprite, Target


class PictureSize(NamedTuple):
    # The key for this size in the picture files.
    key: str
    # The width and height are in terminal cells. A cell is one pixel wide and two pixels high.
    width: int
    height: int


SMALL = PictureSize("small", 14, 5)
LARGE = PictureSize("large", 20, 8)
_FOLDER_PATH_PARTS = "data", "pictures"
_BACKGROUND_PIXEL = "."
# The greys of a silhouette and of its background, as 256-colour codes.
_SILHOUETTE_COLOUR = 241
_SILHOUETTE_BACKGROUND = 246


@cache
def palette() -> dict[str, int]:
    """Maps each letter used in a picture to a 256-colour code."""
    return read_toml(shipped_path(*_FOLDER_PATH_PARTS, "palette.toml"))


@cache
def picture_source_by_name() -> dict[str, dict[str, str]]:
    """Every picture's pixels as text, keyed by the picture's name and then by `PictureSize.key`."""
    files = [
        file
        for file in shipped_path(*_FOLDER_PATH_PARTS).glob("[!.]*.toml")
        if file.stem != "palette"
    ]
    return {name: sizes for file in sorted(files) for name, sizes in read_toml(file).items()}


def pixels(name: str, size: PictureSize) -> list[str]:
    """A picture's rows, with one letter per pixel.

    A file can omit the right half of a symmetrical row: `abc` stands for `abccba`.
    """
    rows = picture_source_by_name()[name][size.key].split()
    return [row if len(row) == size.width else row + row[::-1] for row in rows]


def picture(
    name: str, size: PictureSize, width: int, background: int, target: Target = None
) -> Sprite:
    """Draw a picture centred in `width` cells. `background` is a 256-colour code."""
    return _draw_in_colours(name, size, width, palette() | {_BACKGROUND_PIXEL: background}, target)


def silhouette(name: str, size: PictureSize, width: int, target: Target) -> Sprite:
    greys = dict.fromkeys(palette(), _SILHOUETTE_COLOUR) | {
        _BACKGROUND_PIXEL: _SILHOUETTE_BACKGROUND
    }
    return _draw_in_colours(name, size, width, greys, target)


def _draw_in_colours(
    name: str, size: PictureSize, width: int, colour_by_letter: dict[str, int], target: Target
) -> Sprite:
    # A picture that is too wide is cropped equally on both sides.
    left_crop = max(0, size.width - width) // 2
    pixel_rows = [
        row.center(width, _BACKGROUND_PIXEL)[left_crop : left_crop + width]
        for row in pixels(name, size)
    ]

    def half_block_row(upper_row: str, lower_row: str) -> Row:
        spans = []
        for (top, bottom), run in groupby(zip(upper_row, lower_row, strict=True)):
            text = (" " if top == bottom else "▀") * len(list(run))
            style = f"color({colour_by_letter[top]}) on color({colour_by_letter[bottom]})"
            spans.append(Span(text, style, target))
        return tuple(spans)

    upper_rows, lower_rows = pixel_rows[::2], pixel_rows[1::2]
    return Sprite(tuple(map(half_block_row, upper_rows, lower_rows)), width)
