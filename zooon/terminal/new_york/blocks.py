"""Pieces of a screen that know their own size, so that a layout is chosen before it is drawn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

# What a panel's border and padding take.
FRAME_WIDTH, FRAME_HEIGHT = 4, 2
# Below this width, panels go one above the other.
NARROW = 70
SEAT_COLOURS = ("cyan", "magenta", "green", "red", "blue", "yellow")


class Block(NamedTuple):
    picture: RenderableType
    width: int
    height: int


def cut(text: Text | str, width: int, pad: bool = False) -> Text:
    line = Text(text) if isinstance(text, str) else text.copy()
    line.truncate(max(width, 1), overflow="ellipsis", pad=pad)
    line.no_wrap = True
    return line


def lines(rows: Sequence[Text], width: int) -> Block:
    return Block(Group(*(cut(row, width) for row in rows)), width, len(rows))


def panel(
    title: Text | str, rows: Sequence[Text], width: int, height: int = 0, style: str = "dim"
) -> Block:
    height = max(height, len(rows) + FRAME_HEIGHT)
    heading = cut(title, width - FRAME_WIDTH - 2)
    heading.stylize_before("bold not dim")
    body = lines(rows, width - FRAME_WIDTH).picture
    framed = Panel(
        body,
        box.ROUNDED,
        title=heading if title else None,
        title_align="left",
        width=width,
        height=height,
        border_style=style,
    )
    return Block(framed, width, height)


def beside(*blocks: Block) -> Block:
    grid = Table.grid()
    for block in blocks:
        grid.add_column(width=block.width, no_wrap=True)
    grid.add_row(*(block.picture for block in blocks))
    return Block(grid, sum(b.width for b in blocks), max(b.height for b in blocks))


def stacked(*blocks: Block) -> Block:
    shown = [block for block in blocks if block.height]
    width = max((block.width for block in shown), default=0)
    return Block(Group(*(b.picture for b in shown)), width, sum(b.height for b in shown))


def blank(height: int, width: int = 1) -> Block:
    return lines([Text()] * max(height, 0), width)


def spread(left: Text, right: Text, width: int) -> Text:
    """Two texts at the ends of a line. The left one gives way."""
    return Text.assemble(cut(left, width - right.cell_len - 1, pad=True), " ", right)


def flow(parts: Iterable[Text], width: int, gap: str = " ", indent: int = 0) -> list[Text]:
    """As many parts on each line as fit."""
    rows: list[Text] = []
    for part in parts:
        if rows and rows[-1].cell_len + cell_len(gap) + part.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], (gap, "dim"), part)
        else:
            rows.append(Text.assemble(" " * indent if rows else "", part))
    return rows
