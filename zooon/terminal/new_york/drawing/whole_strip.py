"""Draws the whole action strip as a page of text. `tile_rows` draws a single tile."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ....engine.new_york.shapes import write_shape
from ....engine.new_york.state import State
from ....engine.new_york.strip import space_at
from ...drawing.symbols import NEW_YORK_ANIMALS
from .strip import TILE_ROWS

PAGE_WIDTH = 78
# A space is drawn as its number, with its tiles or animals underneath.
_ROWS_PER_SPACE = 1 + TILE_ROWS


def tile_rows(shape: int, square_text: str = "██") -> list[str]:
    """A tile as rows of text, with each square of the tile drawn as `square_text`."""
    rows = write_shape(shape).split("/")
    return [row.replace("X", square_text).replace(".", " " * len(square_text)) for row in rows]


def whole_strip(state: State) -> Iterator[Text]:
    """Draw every space, starting at the elephant, with all the tiles in each bay."""
    # The strip is too long for one line, so it is cut into bands that each fit across the page.
    band_rows = [""] * _ROWS_PER_SPACE
    for distance in range(len(state.tiles_by_space)):
        space_rows = _space_rows(state, space_at(state, distance), has_elephant=distance == 0)
        space_width = max(map(cell_len, space_rows))
        if cell_len(band_rows[0]) + space_width > PAGE_WIDTH:
            yield from _styled_band(band_rows)
            band_rows = [""] * _ROWS_PER_SPACE
        row_pairs = zip_longest(band_rows, space_rows, fillvalue="")
        band_rows = [
            band_row + set_cell_size(space_row, space_width + 1)
            for band_row, space_row in row_pairs
        ]
    yield from _styled_band(band_rows)


def _space_rows(state: State, space_index: int, has_elephant: bool) -> list[str]:
    elephant = "🐘" if has_elephant else ""
    space = state.setup.components.strip[space_index]
    breeding_sign = f"{NEW_YORK_ANIMALS[space.breeding_kind]}+ " if space.breeding_kind else ""
    drawn_tiles = [tile_rows(shape, square_text="█") for shape in state.tiles_by_space[space_index]]
    body_rows = [
        "│" + " ".join(tile[y] if y < len(tile) else " " * len(tile[0]) for tile in drawn_tiles)
        for y in range(TILE_ROWS)
    ]
    for y, kind in enumerate(space.animals):
        body_rows[y] += NEW_YORK_ANIMALS[kind]
    return [f"{breeding_sign}{space_index + 1}{elephant}", *body_rows]


def _styled_band(rows: list[str]) -> Iterator[Text]:
    yield Text(rows[0].rstrip(), "bold")
    for text in rows[1:]:
        row = Text(text.rstrip(), "green")
        row.highlight_words(["│"], "dim")
        yield row
