"""Sets of cells as bit masks: tiles, their rotations and flips, and where they fit.

A coordinate is the (row, column) pair of a cell, counted from 0. A mask is an int that has one bit
set for each of its cells. The index of that bit is `row * STRIDE + column`.

A shape is the one mask that stands for a tile, however the tile is moved, rotated or flipped (see
`shape_of`). A placement is the mask of the cells that a tile would cover on a board.

`ground` is the mask of a board's cells that can be built on, and `free` is the part of `ground`
that is not yet covered.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

ROWS = 9
# The number of bits per row. It exceeds the width of any board, so that a one-bit shift cannot wrap
# a cell onto another row of the board.
STRIDE = 16
COLUMN_LETTERS = "abcdefghijklmno"
# The one-cell shape. The supply of attractions with this shape is unlimited.
SINGLE_CELL = 1


def mask_of(coordinates: Iterable[tuple[int, int]]) -> int:
    return sum(1 << (row * STRIDE + column) for row, column in set(coordinates))


def coordinates_of(mask: int) -> Iterator[tuple[int, int]]:
    """The coordinates of a mask, in reading order."""
    while mask:
        lowest_bit = mask & -mask
        yield divmod(lowest_bit.bit_length() - 1, STRIDE)
        mask ^= lowest_bit


def read_cell(word: str) -> tuple[int, int] | None:
    """The coordinate of a cell such as `e1`, or None if the word is not a letter and a number.

    The coordinate can lie outside the board.
    """
    match = re.fullmatch(r"([a-z])([0-9]+)", word)
    return (int(match[2]) - 1, ord(match[1]) - ord("a")) if match else None


def in_grid(coordinate: tuple[int, int]) -> bool:
    """Whether the coordinate is in the grid from `a1` to `o9`. Every board fits in this grid."""
    row, column = coordinate
    return 0 <= row < ROWS and 0 <= column < len(COLUMN_LETTERS)


@lru_cache(maxsize=1 << 10)
def write_cells(mask: int) -> str:
    """The names of the mask's cells, such as `a1 b1 b2`."""
    return " ".join(f"{COLUMN_LETTERS[column]}{row + 1}" for row, column in coordinates_of(mask))


def read_shape(text: str) -> int | None:
    """Parse a shape written row by row, such as `XXX/.X.`. Return None if the text is invalid."""
    rows = text.lower().split("/")
    if not all(re.fullmatch(r"[x.]{1,9}", row) for row in rows) or len(rows) > ROWS:
        return None
    coordinates = [
        (row, column)
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol == "x"
    ]
    return shape_of(mask_of(coordinates)) if coordinates else None


@lru_cache(maxsize=1 << 9)
def write_shape(mask: int) -> str:
    """The mask as text, row by row, such as `XXX/.X.`."""
    height, width = extent(mask)
    symbols = [
        ["X" if mask >> (row * STRIDE + column) & 1 else "." for column in range(width)]
        for row in range(height)
    ]
    return "/".join(map("".join, symbols))


def extent(mask: int) -> tuple[int, int]:
    """The mask's height and width, measured from the top left corner of the grid."""
    rows, columns = zip(*coordinates_of(mask), strict=True)
    return max(rows) + 1, max(columns) + 1


def moved_to_corner(coordinates: list[tuple[int, int]]) -> int:
    """The mask of these coordinates, slid into the top left corner of the grid."""
    top, left = min(row for row, _ in coordinates), min(column for _, column in coordinates)
    return mask_of((row - top, column - left) for row, column in coordinates)


def rotated(mask: int) -> int:
    """The mask rotated clockwise by 90 degrees, and then slid into the top left corner."""
    return moved_to_corner([(column, -row) for row, column in coordinates_of(mask)])


def flipped(mask: int) -> int:
    """The mask mirrored from left to right, and then slid into the top left corner."""
    return moved_to_corner([(row, -column) for row, column in coordinates_of(mask)])


@lru_cache(maxsize=1 << 10)
def orientations(mask: int) -> tuple[int, ...]:
    """Every distinct rotation and flip of the mask, in increasing numeric order."""
    masks = []
    for _ in range(4):
        mask = rotated(mask)
        masks += [mask, flipped(mask)]
    return tuple(sorted(set(masks)))


@lru_cache(maxsize=1 << 12)
def shape_of(mask: int) -> int:
    """The shape of a tile, given the tile's mask in any location and orientation.

    The shape is the orientation whose mask is the lowest number. That orientation has the fewest
    rows, so a shape is never taller than it is wide.
    """
    return orientations(moved_to_corner(list(coordinates_of(mask))))[0]


@lru_cache(maxsize=1 << 9)
def placements(shape: int, ground: int) -> tuple[int, ...]:
    """Every placement of a shape, in any orientation, on an empty board."""
    shifts = range(ground.bit_length())
    candidates = (orientation << shift for orientation in orientations(shape) for shift in shifts)
    return tuple(cells for cells in candidates if cells & ground == cells)


def free_placements(shape: int, ground: int, free: int) -> list[int]:
    """The placements of a shape that cover only free cells."""
    return [cells for cells in placements(shape, ground) if cells & free == cells]


@lru_cache(maxsize=1 << 10)
def _bit_offsets_by_orientation(shape: int) -> tuple[tuple[int, ...], ...]:
    """For each orientation of a shape, the indexes of its set bits."""
    return tuple(
        tuple(row * STRIDE + column for row, column in coordinates_of(orientation))
        for orientation in orientations(shape)
    )


def fits(shape: int, free: int) -> bool:
    """Whether the shape fits anywhere on the free cells, in any orientation."""
    for offsets in _bit_offsets_by_orientation(shape):
        # Each bit of `possible_positions` is a place where the tile could go, given by the top left
        # corner of its bounding box. Start with -1, which has every bit set. Then, for each cell of
        # the tile, keep only the positions at which that cell lands on a free cell.
        possible_positions = -1
        for offset in offsets:
            possible_positions &= free >> offset
        if possible_positions:
            return True
    return False


def neighbours_of(cells: int) -> int:
    """The cells that share an edge with any of these cells. The result can overlap `cells`."""
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def patches(free: int) -> Iterator[int]:
    """Yield the mask of each connected area of free cells."""
    while free:
        # Start from the lowest set bit, and add free neighbours until there are none left to add.
        patch, grown_patch = 0, free & -free
        while patch != grown_patch:
            patch = grown_patch
            grown_patch = free & (patch | neighbours_of(patch))
        yield patch
        free ^= patch


def raggedness(free: int) -> int:
    """A measure of how hard the free cells are to cover. Lower is easier.

    The measure is the perimeter of the free area, plus penalties for isolated cells and for cells
    in passages that are one cell wide.
    """
    # `with_left` is the mask of the free cells whose left neighbour is free, and so on.
    with_left, with_right = free & (free << 1), free & (free >> 1)
    with_above, with_below = free & (free << STRIDE), free & (free >> STRIDE)
    # Each cell has four edges. Two adjacent free cells each lose one edge from the perimeter.
    adjacent_pair_count = with_left.bit_count() + with_above.bit_count()
    perimeter = 4 * free.bit_count() - 2 * adjacent_pair_count
    isolated_cells = free & ~(with_left | with_right | with_above | with_below)
    wide_area_cells = (with_left | with_right) & (with_above | with_below)
    narrow_cells = free & ~wide_area_cells
    return perimeter + 5 * isolated_cells.bit_count() + narrow_cells.bit_count()


def placements_neatest_first(shape: int, ground: int, free: int) -> list[int]:
    """The legal placements of a shape. Those that leave the lowest `raggedness` come first."""
    return sorted(free_placements(shape, ground, free), key=lambda cells: raggedness(free ^ cells))
