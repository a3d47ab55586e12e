"""The whole strip as a page, and tiles as text for it."""

from rich.text import Text

from ...engine.core.message import Word, series
from ...engine.new_york.shapes import write_shape
from ...engine.new_york.state import State
from ...engine.new_york.strip import space_at
from ..language import _, say


def tile_rows(shape: int) -> list[Text]:
    rows = write_shape(shape).split("/")
    return [Text(row.replace("X", "██").replace(".", "  "), "green") for row in rows]


def whole_loop(state: State) -> list[Text]:
    """Every space from the elephant on, with the buried tiles."""
    rows = []
    for distance in range(len(state.bays)):
        number = space_at(state, distance) + 1
        space = state.setup.components.strip[number - 1]
        if space.line:
            rows.append(
                Text(
                    "   " + _("── {animal} breeding line ──", animal=Word(space.line)),
                    "bold",
                )
            )
        label = Text(f"{number:>2} {'🐘' if number == state.elephant + 1 else '  '} ", "bold")
        tiles = [tile_rows(shape) for shape in state.bays[number - 1]]
        if not tiles:
            rows.append(
                Text.assemble(label, say(series(map(Word, space.animals))) or _("empty bay"))
            )
        for row in range(max(map(len, tiles), default=0)):
            parts = [tile[row].plain if row < len(tile) else "" for tile in tiles]
            drawing = "".join(f"{part:<13}" for part in parts)
            rows.append(Text.assemble(label if row == 0 else "      ", (drawing, "green")))
        rows.append(Text())
    return rows
