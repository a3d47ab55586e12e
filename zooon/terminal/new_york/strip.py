"""Drawing the action strip."""

from rich.text import Text

from ...engine.core.message import Word, series
from ...engine.new_york import strip
from ...engine.new_york.state import State
from ..language import _, say
from .blocks import Block, beside, lines
from .board import COLOURS, tile_rows

HEIGHT = 4
_GAP = 2


def _column(rows: list[Text]) -> Block:
    width = max(row.cell_len for row in rows) + _GAP
    return lines(rows + [Text()] * (HEIGHT - len(rows)), width)


def _animals(state: State, space: int) -> list[Text]:
    return [
        Text(say(Word(kind)), COLOURS[kind]) for kind in state.setup.components.strip[space].animals
    ]


def _line(kind: str) -> Block:
    words = ("", *_("{animal}\nbreeds", animal=Word(kind)).split("\n"), "")
    return _column([Text.assemble(("┃", "bold"), (word, COLOURS[kind])) for word in words])


def ahead(state: State, width: int) -> Block:
    """From the elephant on, as far as there is room. Spaces in reach show their steps."""
    steps: dict[int, list[str]] = {}
    for stop in strip.in_reach(state) if state.spaces_left or not state.setup.is_solo else ():
        steps.setdefault(stop.distance, []).append(str(stop.steps))
    columns = [lines([], 1)]
    last = state.spaces_left if state.setup.is_solo else len(state.bays)
    for distance in range(min(last, len(state.bays) - 1) + 1):
        space = strip.space_at(state, distance)
        if distance and (kind := state.setup.components.strip[space].line):
            columns.append(_line(kind))
        body = tile_rows(state.bays[space][0]) if state.bays[space] else _animals(state, space)
        label = "/".join(sorted(steps.get(distance, [])))
        head = Text(f" {label} ", "bold reverse") if label else Text("·", "dim")
        if not distance:
            columns.append(
                _column([Text.assemble("🐘", head if label else ""), *(body if label else [])])
            )
        elif body:
            columns.append(_column([head, *body]))
    while sum(column.width for column in columns) > width and columns[2:]:
        columns.pop()
    return beside(*columns)


def whole_loop(state: State) -> list[Text]:
    """Every space, with the buried tiles."""
    rows = []
    for number, space in enumerate(state.setup.components.strip, 1):
        if space.line:
            rows.append(
                Text(
                    "   " + _("── {animal} breeding line ──", animal=Word(space.line)),
                    COLOURS[space.line],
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
