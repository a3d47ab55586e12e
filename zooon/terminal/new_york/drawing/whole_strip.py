"""The whole strip on one page, and tiles as text."""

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
_ROWS = 4


def tile_rows(shape: int, cell: str = "██") -> list[str]:
    rows = write_shape(shape).split("/")
    return [row.replace("X", cell).replace(".", " " * len(cell)) for row in rows]


def whole_strip(state: State) -> Iterator[Text]:
    """Every space from the elephant on, with the buried tiles."""
    band = [""] * _ROWS
    for distance in range(len(state.bays)):
        elephant = "🐘" if distance == 0 else ""
        column = _column(state, space_at(state, distance), elephant)
        width = max(map(cell_len, column))
        if cell_len(band[0]) + width > PAGE_WIDTH:
            yield from _styled(band)
            band = [""] * _ROWS
        pairs = zip_longest(band, column, fillvalue="")
        band = [left + set_cell_size(text, width + 1) for left, text in pairs]
    yield from _styled(band)


def _column(state: State, index: int, elephant: str) -> list[str]:
    space = state.setup.components.strip[index]
    line = f"{NEW_YORK_ANIMALS[space.line]}+ " if space.line else ""
    tiles = [tile_rows(shape, "█") for shape in state.bays[index]]
    body = [
        "│" + " ".join(tile[y] if y < len(tile) else " " * len(tile[0]) for tile in tiles)
        for y in range(_ROWS - 1)
    ]
    for y, kind in enumerate(space.animals):
        body[y] += NEW_YORK_ANIMALS[kind]
    return [f"{line}{index + 1}{elephant}", *body]


def _styled(band: list[str]) -> Iterator[Text]:
    yield Text(band[0].rstrip(), "bold")
    for text in band[1:]:
        row = Text(text.rstrip(), "green")
        row.highlight_words(["│"], "dim")
        yield row
