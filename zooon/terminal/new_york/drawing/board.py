"""Draws a board with small or large cells. With large cells, a dark fence borders each tile."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from ....engine.new_york.shapes import COLUMN_LETTERS, ROWS
from ...drawing.look import Look
from ...drawing.sprite import Row, Span, Sprite, beside, sprite_from_rows, stacked
from .cells import BoardScene, CellAppearance, cell_appearances

_FENCE_COLOUR = 234
ROW_NUMBERS_WIDTH = 2
# A blank cell that stands in for a neighbour beyond the edge of the board.
_OFF_BOARD = CellAppearance()


class CellSize(NamedTuple):
    """The size of one board cell, in terminal columns and rows."""

    width: int
    height: int


SMALL_CELL = CellSize(2, 1)
LARGE_CELL = CellSize(4, 2)
_FENCE_WIDTH = 1
_INNER_WIDTH = LARGE_CELL.width - _FENCE_WIDTH


def cell_size(is_large: bool) -> CellSize:
    return LARGE_CELL if is_large else SMALL_CELL


@lru_cache(maxsize=32)
def board_sprite(scene: BoardScene) -> Sprite:
    column_count = scene.zoo.board.columns
    appearance_by_cell = cell_appearances(scene)
    grid = [
        tuple(appearance_by_cell[row, column] for column in range(column_count))
        for row in range(ROWS)
    ]
    if scene.is_large:
        rows_below = [*grid[1:], (_OFF_BOARD,) * column_count]
        text_rows = [
            text_row
            for row, row_below in zip(grid, rows_below, strict=True)
            for text_row in _large_text_rows(row, row_below, scene.marks.look)
        ]
    else:
        text_rows = [
            tuple(Span(appearance.text, appearance.style, appearance.target) for appearance in row)
            for row in grid
        ]
    return Sprite(tuple(text_rows), cell_size(scene.is_large).width * column_count)


def with_coordinates(board: Sprite, column_count: int, is_large: bool) -> Sprite:
    cell_width, cell_height = cell_size(is_large)
    letters = "".join(letter.center(cell_width) for letter in COLUMN_LETTERS[:column_count])
    row_numbers = (
        str(y // cell_height + 1) if y % cell_height == 0 else "" for y in range(board.height)
    )
    margin = sprite_from_rows(([Span(number, "dim")] for number in row_numbers), ROW_NUMBERS_WIDTH)
    header = sprite_from_rows(
        [[" " * ROW_NUMBERS_WIDTH, Span(letters, "dim")]], board.width + ROW_NUMBERS_WIDTH
    )
    return stacked(header, beside(margin, board))


@lru_cache(maxsize=256)
def _large_text_rows(
    row: tuple[CellAppearance, ...], row_below: tuple[CellAppearance, ...], look: Look
) -> tuple[Row, Row]:
    """The two lines of text for one row of a large board.

    At a tile's right edge, the fence takes the cell's last text column. At its bottom edge, the
    fence takes the lower half of the cell's second line.
    """
    first_line: list[Span] = []
    second_line: list[Span] = []
    appearances_right, appearances_below_right = (
        [*row[1:], _OFF_BOARD],
        [*row_below[1:], _OFF_BOARD],
    )
    for appearance, right, below, below_right in zip(
        row, appearances_right, row_below, appearances_below_right, strict=True
    ):
        joins_right = right.area_id == appearance.area_id
        joins_below = below.area_id == appearance.area_id
        joins_corner = joins_right and joins_below and below_right.area_id == appearance.area_id
        first_line += _first_line_spans(appearance, joins_right, look)
        second_line.append(
            _textless_span(
                appearance, _INNER_WIDTH, look, fill_upper_half=True, fill_lower_half=joins_below
            )
        )
        second_line.append(
            _textless_span(
                appearance,
                _FENCE_WIDTH,
                look,
                fill_upper_half=joins_right,
                fill_lower_half=joins_corner,
            )
        )
    return _merge_spans(first_line), _merge_spans(second_line)


def _first_line_spans(appearance: CellAppearance, joins_right: bool, look: Look) -> Iterator[Span]:
    if left_padding := _INNER_WIDTH - cell_len(appearance.text):
        yield _textless_span(
            appearance, left_padding, look, fill_upper_half=True, fill_lower_half=True
        )
    yield Span(appearance.text, appearance.style, appearance.target)
    yield _textless_span(
        appearance, _FENCE_WIDTH, look, fill_upper_half=joins_right, fill_lower_half=joins_right
    )


def _textless_span(
    appearance: CellAppearance, width: int, look: Look, fill_upper_half: bool, fill_lower_half: bool
) -> Span:
    """A span for a part of a cell that has no text.

    Each character has an upper and a lower half. A filled half has the tile's colour, and an
    unfilled half is fence. Callers never fill the lower half alone.
    """
    if appearance.fill is None:
        return Span(" " * width, "", appearance.target)
    if fill_upper_half and fill_lower_half:
        character = " " if look.colour_count else appearance.fill.hatching
        return Span(character * width, appearance.fill.tint.style(look), appearance.target)
    if not look.has_pictures:
        return Span(" " * width, "", appearance.target)
    style = f"color({appearance.fill.tint.palette_index}) on color({_FENCE_COLOUR})"
    return Span(("▀" if fill_upper_half else " ") * width, style, appearance.target)


def _merge_spans(spans: list[Span]) -> Row:
    """Join adjacent spans with the same style and target, since fewer spans paint faster."""
    runs = groupby(spans, key=lambda span: (span.style, span.target))
    return tuple(
        Span("".join(span.text for span in run), *style_and_target)
        for style_and_target, run in runs
    )
