"""Descriptions in words of tiles, cells and enclosures.

A tile or a set of cells is passed as a bit mask (see engine/new_york/shapes.py).
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import groupby

from ....engine.core.message import Message, Word, all_of, clauses
from ....engine.new_york.components import Board
from ....engine.new_york.shapes import (
    COLUMN_LETTERS,
    ROWS,
    coordinates_of,
    extent,
    neighbours_of,
    read_shape,
    shape_of,
)
from ....engine.new_york.state import Pen, Zoo
from ...language import _, _n, say

_SHAPE_NAMES = {
    read_shape("X"): Message("a single cell"),
    read_shape("XX/X."): Message("a corner of 3"),
    read_shape("XXX/X.."): Message("an L of 4"),
    read_shape("XXX/.X."): Message("a T of 4"),
    read_shape("XX./.XX"): Message("an S of 4"),
    read_shape("XXXX/X..."): Message("an L of 5"),
    read_shape("XXX/XX."): Message("a P of 5"),
    read_shape("XXX/X.X"): Message("a U of 5"),
    read_shape("XXX/X../X.."): Message("a corner of 5"),
    read_shape("XXX/.X./.X."): Message("a T of 5"),
    read_shape("XX./.XX/..X"): Message("a staircase of 5"),
    read_shape("XX./.X./.XX"): Message("a Z of 5"),
    read_shape(".X./XXX/.X."): Message("a cross of 5"),
}
_AREA_NAMES = (
    (Message("top left"), Message("top"), Message("top right")),
    (Message("left"), Message("middle"), Message("right")),
    (Message("bottom left"), Message("bottom"), Message("bottom right")),
)


def _rows_in_words(mask: int, cell_name_at: Callable[[int, int], str]) -> Iterator[str]:
    """Yield a text such as "a1 to c1" for each row. `cell_name_at` takes a row and a column."""
    for row, coordinates in groupby(coordinates_of(mask), key=lambda coordinate: coordinate[0]):
        run_texts = []
        for start, end in _consecutive_runs(column for _row, column in coordinates):
            first, last = cell_name_at(row, start), cell_name_at(row, end)
            run_texts.append(
                _("{first} to {last}", first=first, last=last) if end > start else first
            )
        yield say(all_of(run_texts))


def _consecutive_runs(columns: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last column of each run of consecutive columns."""
    runs: list[tuple[int, int]] = []
    for column in columns:
        if runs and runs[-1][1] == column - 1:
            start, _end = runs.pop()
        else:
            start = column
        runs.append((start, column))
    return runs


def shape_in_words(tile: int) -> str:
    """Name the tile's shape, or else list its cells row by row. No two shapes share a text."""
    shape = shape_of(tile)
    height, width = extent(shape)
    cell_count = shape.bit_count()
    if shape in _SHAPE_NAMES:
        return say(_SHAPE_NAMES[shape])
    if height == 1:
        return _("a line of {size}", size=cell_count)
    if cell_count == height * width:
        return _("a block of {height} by {width}", height=height, width=width)
    rows_text = reduce(
        lambda text_so_far, row_text: _("{rows}, then {row}", rows=text_so_far, row=row_text),
        _rows_in_words(shape, lambda row, column: str(column + 1)),
    )
    return _("a tile of {size}, by rows: {rows}", size=cell_count, rows=rows_text)


def cells_in_words(mask: int) -> str:
    return say(
        clauses(_rows_in_words(mask, lambda row, column: f"{COLUMN_LETTERS[column]}{row + 1}"))
    )


def area_in_words(board: Board, cells: int) -> str:
    """Name the area that contains the centre of `cells`, such as "top left"."""
    mean_row, mean_column = (
        sum(axis) / len(axis) for axis in zip(*coordinates_of(cells), strict=True)
    )
    return say(_AREA_NAMES[int(mean_row * 3 / ROWS)][int(mean_column * 3 / board.columns)])


def placement_in_words(zoo: Zoo, cells: int) -> str:
    """Where a tile would lie: its area of the board, and the enclosures that it touches."""
    touched_pen_numbers = [
        number for number, pen in enumerate(zoo.pens, 1) if pen.cells & neighbours_of(cells)
    ]
    area_name = area_in_words(zoo.board, cells)
    if not touched_pen_numbers:
        return area_name
    return _n(
        "{area}, beside enclosure {pens}",
        "{area}, beside enclosures {pens}",
        len(touched_pen_numbers),
        area=area_name,
        pens=all_of(touched_pen_numbers),
    )


def pen_in_words(number: int, pen: Pen) -> str:
    if pen.kind is None:
        return _("Enclosure {number}: empty, for {size}.", number=number, size=pen.size)
    template = Message("Enclosure {number}: {animal}, {animal_count} of {size}.")
    return say(
        template.fill(
            number=number, animal=Word(pen.kind), animal_count=pen.animal_count, size=pen.size
        )
    )
