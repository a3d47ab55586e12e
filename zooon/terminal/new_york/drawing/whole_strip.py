"""Draws the whole action strip on one page, and single tiles as text."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ....engine.new_york.shapes import write_shape
from ....engine.new_york.state import State
from ....engine.new_york.strip import space_at
from ...drawing.symbols import NEW_YORK_ANIMALS

PAGE_WIDTH = 78
# A space takes one row for its number, and three for the tallest tile.
_ROWS_PER_SPACE = 4


def tile_rows(shape: int, square_text: str = "██") -> list[str]:
    """A tile as rows of text, with each square of the tile drawn as `square_text`."""
    rows = write_shape(shape).split("/")
    return [row.replace("X", square_text).replace(".", " " * len(square_text)) for row in rows]


def whole_strip(state: State) -> Iterator[Text]:
    """Draw every space, starting at the elephant, with all the tiles in each bay."""
    # Spaces are added side by side to these rows, until the page's width is full.
    rows = [""] * _ROWS_PER_SPACE
    for distance in range(len(state.tiles_by_space)):
        elephant = "🐘" if distance == 0 else ""
        space_rows = _space_rows(state, space_at(state, distance), elephant)
        width = max(map(cell_len, space_rows))
        if cell_len(rows[0]) + width > PAGE_WIDTH:
            yield from _styled(rows)
            rows = [""] * _ROWS_PER_SPACE
        pairs = zip_longest(rows, space_rows, fillvalue="")
        rows = [left + set_cell_size(text, width + 1) for left, text in pairs]
    yield from _styled(rows)


def _space_rows(state: State, index: int, elephant: str) -> list[str]:
    space = state.setup.components.strip[index]
    breeding_sign = f"{NEW_YORK_ANIMALS[space.line]}+ " if space.line else ""
    tiles = [tile_rows(shape, square_text="█") for shape in state.tiles_by_space[index]]
    body = [
        "│" + " ".join(tile[y] if y < len(tile) else " " * len(tile[0]) for tile in tiles)
        for y in range(_ROWS_PER_SPACE - 1)
    ]
    for y, kind in enumerate(space.animals):
        body[y] += NEW_YORK_ANIMALS[kind]
    return [f"{breeding_sign}{index + 1}{elephant}", *body]


def _styled(rows: list[str]) -> Iterator[Text]:
    yield Text(rows[0].rstrip(), "bold")
    for text in rows[1:]:
        row = Text(text.rstrip(), "green")
        row.highlight_words(["│"], "dim")
        yield row
