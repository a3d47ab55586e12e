"""Sets of cells as bit masks: tiles, their turns and flips, and where they fit.

A point is a (row, column) pair counted from 0, and its bit is `row * STRIDE + column`. A shape is
a tile that is on no board, as `shape_of` gives it. `ground` is the cells of a board that can be
built on, and `free` is those of them that are not yet covered.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

ROWS = 9
# Wider than any board, so that a shift by one never wraps a cell onto the next row.
STRIDE = 16
LETTERS = "abcdefghijklmno"
# The shape of one cell, which is the attraction that never runs out.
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
    """The point that a name such as `e1` stands for. It need not be on any board."""
    match = re.fullmatch(r"([a-z])([0-9]+)", word)
    return (int(match[2]) - 1, ord(match[1]) - ord("a")) if match else None


def in_grid(point: tuple[int, int]) -> bool:
    row, column = point
    return 0 <= row < ROWS and 0 <= column < len(LETTERS)


@lru_cache(maxsize=1 << 10)
def write_cells(mask: int) -> str:
    return " ".join(f"{LETTERS[column]}{row + 1}" for row, column in points_of(mask))


def read_shape(text: str) -> int | None:
    """The shape that a text such as `XXX/.X.` draws row by row, or None if it draws none."""
    rows = text.lower().split("/")
    if not all(re.fullmatch(r"[x.]{1,9}", row) for row in rows) or len(rows) > ROWS:
        return None
    points = [
        (row, column)
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if mark == "x"
    ]
    return shape_of(mask_of(points)) if points else None


@lru_cache(maxsize=1 << 9)
def write_shape(mask: int) -> str:
    height, width = extent(mask)
    marks = [
        ["X" if mask >> (row * STRIDE + column) & 1 else "." for column in range(width)]
        for row in range(height)
    ]
    return "/".join(map("".join, marks))


def extent(mask: int) -> tuple[int, int]:
    """The rows and columns from the top left corner of the grid to the far side of the mask."""
    rows, columns = zip(*points_of(mask), strict=True)
    return max(rows) + 1, max(columns) + 1


def cornered(points: list[tuple[int, int]]) -> int:
    """The mask of these points, slid into the top left corner of the grid."""
    top, left = min(row for row, _ in points), min(column for _, column in points)
    return mask_of((row - top, column - left) for row, column in points)


def rotated(mask: int) -> int:
    """The tile after a quarter turn clockwise, in the top left corner."""
    return cornered([(column, -row) for row, column in points_of(mask)])


def flipped(mask: int) -> int:
    return cornered([(row, -column) for row, column in points_of(mask)])


@lru_cache(maxsize=1 << 10)
def orientations(mask: int) -> tuple[int, ...]:
    found = []
    for _ in range(4):
        mask = rotated(mask)
        found += [mask, flipped(mask)]
    return tuple(sorted(set(found)))


@lru_cache(maxsize=1 << 12)
def shape_of(mask: int) -> int:
    """The one mask that stands for all of a tile's orientations. It lies flat."""
    return orientations(cornered(list(points_of(mask))))[0]


@lru_cache(maxsize=1 << 9)
def placements(shape: int, ground: int) -> tuple[int, ...]:
    """Every way that a shape lies on an empty board."""
    shifts = range(ground.bit_length())
    laid = (turned << shift for turned in orientations(shape) for shift in shifts)
    return tuple(cells for cells in laid if cells & ground == cells)


def fitting(shape: int, ground: int, free: int) -> list[int]:
    return [cells for cells in placements(shape, ground) if cells & free == cells]


@lru_cache(maxsize=1 << 10)
def _offsets(shape: int) -> tuple[tuple[int, ...], ...]:
    """For each orientation of a shape, the numbers of its bits."""
    return tuple(
        tuple(row * STRIDE + column for row, column in points_of(turned))
        for turned in orientations(shape)
    )


def fits(shape: int, free: int) -> bool:
    """Whether the shape fits anywhere. Each shift tries one of its cells at every place at once."""
    padded = free << STRIDE
    for offsets in _offsets(shape):
        # Every bit is set: so far, the tile's corner could be anywhere.
        corners = -1
        for offset in offsets:
            corners &= padded >> offset
        if corners:
            return True
    return False


def around(cells: int) -> int:
    """Every cell that is next to one of these."""
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def patches(free: int) -> Iterator[int]:
    """The separate areas that the free cells make."""
    while free:
        patch, grown = 0, free & -free
        while patch != grown:
            patch = grown
            grown = free & (patch | around(patch))
        yield patch
        free ^= patch


def raggedness(free: int) -> int:
    """How awkward the free cells are to cover: their outline, and more for dead ends and holes."""
    # Each of these is the free cells that have a free neighbour on that side.
    left, right = free & free << 1, free & free >> 1
    up, down = free & free << STRIDE, free & free >> STRIDE
    outline = 4 * free.bit_count() - 2 * (left.bit_count() + up.bit_count())
    holes = free & ~(left | right | up | down)
    roomy = (left | right) & (up | down)
    return outline + 5 * holes.bit_count() + (free & ~roomy).bit_count()


def snuggest(shape: int, ground: int, free: int) -> list[int]:
    """The placements that fit, those that leave the tidiest space first."""
    return sorted(fitting(shape, ground, free), key=lambda cells: raggedness(free ^ cells))
