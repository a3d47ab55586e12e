"""Draws a board with small or large cells. With large cells, a dark fence borders each tile."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from ....engine.new_york.shapes import LETTERS, ROWS
from ...drawing.look import Look
from ...drawing.sprite import Row, Span, Sprite, beside, lines, stacked
from .cells import BoardScene, CellAppearance, appearances

_FENCE_COLOUR = 234
# A blank cell that stands in for a neighbour beyond the edge of the board.
_OFF_BOARD = CellAppearance()


class CellSize(NamedTuple):
    """The size of one board cell, in terminal columns and rows."""

    width: int
    height: int


SMALL_CELL = CellSize(2, 1)
LARGE_CELL = CellSize(4, 2)
# The last column of a large cell is kept for the fence.
_INNER_WIDTH = LARGE_CELL.width - 1


def cell_size(is_large: bool) -> CellSize:
    return LARGE_CELL if is_large else SMALL_CELL


@lru_cache(maxsize=32)
def board_sprite(scene: BoardScene) -> Sprite:
    columns = scene.zoo.board.columns
    cells = appearances(scene)
    grid = [tuple(cells[row, column] for column in range(columns)) for row in range(ROWS)]
    if scene.is_large:
        rows_below = [*grid[1:], (_OFF_BOARD,) * columns]
        pairs = zip(grid, rows_below, strict=True)
        rows = [each for pair in pairs for each in _large_rows(*pair, scene.marks.look)]
    else:
        rows = [
            tuple(Span(appearance.text, appearance.style, appearance.target) for appearance in row)
            for row in grid
        ]
    return Sprite(tuple(rows), cell_size(scene.is_large).width * columns)


def with_coordinates(board: Sprite, columns: int, is_large: bool) -> Sprite:
    width, height = cell_size(is_large)
    letters = "".join(letter.center(width) for letter in LETTERS[:columns])
    numbers = (str(y // height + 1) if y % height == 0 else "" for y in range(board.height))
    margin = lines(([Span(number, "dim")] for number in numbers), 2)
    return stacked(lines([["  ", Span(letters, "dim")]], board.width + 2), beside(margin, board))


@lru_cache(maxsize=256)
def _large_rows(
    row: tuple[CellAppearance, ...], below: tuple[CellAppearance, ...], look: Look
) -> tuple[Row, Row]:
    """The two rows of text for one row of a large board.

    At a tile's right edge, the cell's last column is drawn as fence. At a tile's bottom edge, the
    lower half of the cell's second text row is drawn as fence.
    """
    top: list[Span] = []
    bottom: list[Span] = []
    appearances_right, appearances_below_right = [*row[1:], _OFF_BOARD], [*below[1:], _OFF_BOARD]
    for appearance, right, under, diagonal in zip(
        row, appearances_right, below, appearances_below_right, strict=True
    ):
        joins_right = right.area == appearance.area
        joins_down = under.area == appearance.area
        joins_corner = joins_right and joins_down and diagonal.area == appearance.area
        top += _upper_row_spans(appearance, joins_right, look)
        bottom.append(
            _textless_span(
                appearance, _INNER_WIDTH, look, fill_upper_half=True, fill_lower_half=joins_down
            )
        )
        bottom.append(
            _textless_span(
                appearance, 1, look, fill_upper_half=joins_right, fill_lower_half=joins_corner
            )
        )
    return _merged(top), _merged(bottom)


def _upper_row_spans(appearance: CellAppearance, joins_right: bool, look: Look) -> Iterator[Span]:
    # Text that is narrower than the cell is padded on the left.
    if margin := _INNER_WIDTH - cell_len(appearance.text):
        yield _textless_span(appearance, margin, look, fill_upper_half=True, fill_lower_half=True)
    yield Span(appearance.text, appearance.style, appearance.target)
    yield _textless_span(
        appearance, 1, look, fill_upper_half=joins_right, fill_lower_half=joins_right
    )


def _textless_span(
    appearance: CellAppearance, width: int, look: Look, fill_upper_half: bool, fill_lower_half: bool
) -> Span:
    """A span for the columns of a cell that have no text.

    The span is one row of text, with an upper and a lower half. A filled half has the tile's
    colour, and an unfilled half is fence. The lower half is never filled without the upper half.
    """
    if appearance.fill is None:
        return Span(" " * width, "", appearance.target)
    if fill_upper_half and fill_lower_half:
        character = " " if look.colours else appearance.fill.hatching
        return Span(character * width, appearance.fill.tint.style(look), appearance.target)
    if not look.has_pictures:
        return Span(" " * width, "", appearance.target)
    style = f"color({appearance.fill.tint.number}) on color({_FENCE_COLOUR})"
    return Span(("▀" if fill_upper_half else " ") * width, style, appearance.target)


def _merged(spans: list[Span]) -> Row:
    """Join adjacent spans with the same style and target, since fewer spans paint faster."""
    runs = groupby(spans, key=lambda span: (span.style, span.target))
    return tuple(
        Span("".join(span.text for span in run), *style_and_target)
        for style_and_target, run in runs
    )
