"""Sets of cells as bit masks: tiles, their rotations and flips, and where they fit.

A point is a (row, column) pair counted from 0, and its bit is `row * STRIDE + column`. A shape is
the canonical mask of a tile, independent of position and orientation (see `shape_of`). `ground` is
the mask of the cells that can be built on, and `free` is the part of `ground` not yet covered.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

ROWS = 9
# The number of bits per row. It exceeds the width of any board, so that shifting a mask by one bit
# never moves a cell onto the board's next row.
STRIDE = 16
# The names of the columns, from left to right.
LETTERS = "abcdefghijklmno"
# The one-cell shape. The supply of attractions with this shape is unlimited.
SINGLE = 1


def mask_of(points: Iterable[tuple[int, int]]) -> int:
    return sum(1 << (row * STRIDE + column) for row, column in set(points))


def points_of(mask: int) -> Iterator[tuple[int, int]]:
    """The points of a mask, in reading order."""
    while mask:
        lowest = mask & -mask
        yield divmod(lowest.bit_length() - 1, STRIDE)
        mask ^= lowest


def read_cell(word: str) -> tuple[int, int] | None:
    """Parse a cell name such as `e1`, or return None. The point may be outside the board."""
    match = re.fullmatch(r"([a-z])([0-9]+)", word)
    return (int(match[2]) - 1, ord(match[1]) - ord("a")) if match else None


def in_grid(point: tuple[int, int]) -> bool:
    row, column = point
    return 0 <= row < ROWS and 0 <= column < len(LETTERS)


@lru_cache(maxsize=1 << 10)
def write_cells(mask: int) -> str:
    return " ".join(f"{LETTERS[column]}{row + 1}" for row, column in points_of(mask))


def read_shape(text: str) -> int | None:
    """Parse a shape written row by row, such as `XXX/.X.`. Return None if the text is invalid."""
    rows = text.lower().split("/")
    if not all(re.fullmatch(r"[x.]{1,9}", row) for row in rows) or len(rows) > ROWS:
        return None
    points = [
        (row, column)
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol == "x"
    ]
    return shape_of(mask_of(points)) if points else None


@lru_cache(maxsize=1 << 9)
def write_shape(mask: int) -> str:
    height, width = extent(mask)
    symbols = [
        ["X" if mask >> (row * STRIDE + column) & 1 else "." for column in range(width)]
        for row in range(height)
    ]
    return "/".join(map("".join, symbols))


def extent(mask: int) -> tuple[int, int]:
    """The mask's height and width, measured from the top left corner of the grid."""
    rows, columns = zip(*points_of(mask), strict=True)
    return max(rows) + 1, max(columns) + 1


def moved_to_corner(points: list[tuple[int, int]]) -> int:
    """The mask of these points, slid into the top left corner of the grid."""
    top, left = min(row for row, _ in points), min(column for _, column in points)
    return mask_of((row - top, column - left) for row, column in points)


def rotated(mask: int) -> int:
    """The tile after a quarter turn clockwise, in the top left corner."""
    return moved_to_corner([(column, -row) for row, column in points_of(mask)])


def flipped(mask: int) -> int:
    return moved_to_corner([(row, -column) for row, column in points_of(mask)])


@lru_cache(maxsize=1 << 10)
def orientations(mask: int) -> tuple[int, ...]:
    found = []
    for _ in range(4):
        mask = rotated(mask)
        found += [mask, flipped(mask)]
    return tuple(sorted(set(found)))


@lru_cache(maxsize=1 << 12)
def shape_of(mask: int) -> int:
    """The canonical mask of a tile, which is the same for every position and orientation.

    The orientation with the lowest numeric value is chosen, which is never taller than it is wide.
    """
    return orientations(moved_to_corner(list(points_of(mask))))[0]


@lru_cache(maxsize=1 << 9)
def placements(shape: int, ground: int) -> tuple[int, ...]:
    """The mask of every position and orientation in which a shape fits on an empty board."""
    shifts = range(ground.bit_length())
    shifted = (orientation << shift for orientation in orientations(shape) for shift in shifts)
    return tuple(cells for cells in shifted if cells & ground == cells)


def fitting(shape: int, ground: int, free: int) -> list[int]:
    """The placements of a shape that cover only free cells."""
    return [cells for cells in placements(shape, ground) if cells & free == cells]


@lru_cache(maxsize=1 << 10)
def _offsets(shape: int) -> tuple[tuple[int, ...], ...]:
    """For each orientation of a shape, the indexes of its set bits."""
    return tuple(
        tuple(row * STRIDE + column for row, column in points_of(orientation))
        for orientation in orientations(shape)
    )


def fits(shape: int, free: int) -> bool:
    """Whether the shape fits anywhere on the free cells, in any orientation."""
    # An empty row is added above the board, so the candidate positions start one row above it.
    free_with_top_margin = free << STRIDE
    for offsets in _offsets(shape):
        # One bit for each candidate position of the tile's top left corner, all set at first. Each
        # shift clears the positions at which one cell of the tile would not be free.
        corners = -1
        for offset in offsets:
            corners &= free_with_top_margin >> offset
        if corners:
            return True
    return False


def around(cells: int) -> int:
    """The cells that share an edge with any of these cells. The result may overlap `cells`."""
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def patches(free: int) -> Iterator[int]:
    """Yield the mask of each connected area of free cells."""
    while free:
        patch, grown = 0, free & -free
        while patch != grown:
            patch = grown
            grown = free & (patch | around(patch))
        yield patch
        free ^= patch


def raggedness(free: int) -> int:
    """A measure of how hard the free cells are to cover. Lower is easier.

    The measure is the perimeter of the free area, plus penalties for isolated cells and for cells
    in passages that are one cell wide.
    """
    # `left` is the mask of the free cells whose left neighbour is free, and so on.
    left, right = free & free << 1, free & free >> 1
    up, down = free & free << STRIDE, free & free >> STRIDE
    perimeter = 4 * free.bit_count() - 2 * (left.bit_count() + up.bit_count())
    isolated = free & ~(left | right | up | down)
    in_wide_area = (left | right) & (up | down)
    return perimeter + 5 * isolated.bit_count() + (free & ~in_wide_area).bit_count()


def placements_by_fit(shape: int, ground: int, free: int) -> list[int]:
    """The legal placements of a shape. Those that leave the lowest `raggedness` come first."""
    return sorted(fitting(shape, ground, free), key=lambda cells: raggedness(free ^ cells))
