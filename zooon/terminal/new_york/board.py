"""Drawing a board and its tiles. Every piece reads without colour."""

from rich.text import Text

from ...engine.core.message import Word
from ...engine.new_york.shapes import LETTERS, ROWS, STRIDE, points_of, write_shape
from ...engine.new_york.state import Pen, Zoo
from ..language import _, say
from .blocks import Block, cut, lines
from .ghost import Ghost

COLOURS = {
    "meerkat": "yellow",
    "flamingo": "magenta",
    "kangaroo": "red",
    "penguin": "blue",
    "fox": "cyan",
    None: "",
}
_SHORT = {"meerkat": "mee", "flamingo": "fla", "kangaroo": "kan", "penguin": "png", "fox": "fox"}
# By the lines that meet: up 1, down 2, left 4, right 8.
_JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼"
_OUTSIDE, _FREE, _ATTRACTION, _GHOST, _CLASH = "outside", "free", "attraction", "ghost", "clash"
_FILLS = {
    _OUTSIDE: ("   ", ""),
    _FREE: (" · ", "dim"),
    _ATTRACTION: ("░░░", ""),
    _GHOST: ("▓▓▓", "bold green"),
    _CLASH: ("XXX", "bold red"),
}

Piece = str | int


def pen_label(number: int, pen: Pen) -> Text:
    resident = say(Word(pen.kind)) if pen.kind else _("empty")
    text = f" {resident} {pen.animals}/{pen.size}"
    return Text.assemble((str(number), "bold"), text, style=COLOURS[pen.kind])


def tile_rows(shape: int) -> list[Text]:
    rows = write_shape(shape).split("/")
    return [Text(row.replace("X", "██").replace(".", "  "), "green") for row in rows]


def _pieces(zoo: Zoo, ghost: Ghost | None) -> dict[tuple[int, int], Piece]:
    """What stands on each cell: an enclosure's index, or a word."""
    pieces: dict[tuple[int, int], Piece] = dict.fromkeys(points_of(zoo.board.ground), _ATTRACTION)
    pieces |= dict.fromkeys(points_of(zoo.free), _FREE)
    for index, pen in enumerate(zoo.pens):
        pieces |= dict.fromkeys(points_of(pen.cells), index)
    if ghost:
        pieces |= dict.fromkeys(points_of(ghost.cells), _CLASH)
        pieces |= dict.fromkeys(points_of(ghost.cells & zoo.free), _GHOST)
    return pieces


def _houses(zoo: Zoo) -> list[Text]:
    kinds: list[str | None] = [*zoo.houses, *[None] * (zoo.board.houses - len(zoo.houses))]
    return [
        Text("⌂ " + (say(Word(kind)) if kind else _("free")), COLOURS[kind] if kind else "dim")
        for kind in kinds
    ]


def _with_house(row: Text, house: Text | None, zoo: Zoo, ghost: Ghost | None, at: int) -> Text:
    """The houses are written in the corner that they take, unless the ghost is there."""
    is_under_tile = ghost and (ghost.cells & ~zoo.board.ground) >> (at * STRIDE) & 0xFFFF
    if house is None or is_under_tile:
        return row
    return Text.assemble(row[:2], cut(house, 10, pad=True), row[12:])


def small_board(zoo: Zoo, ghost: Ghost | None = None) -> Block:
    """A row of text for each row of cells. Underlines make the level edges of the outlines."""
    pieces, columns = _pieces(zoo, ghost), range(zoo.board.columns)

    def at(row: int, column: int) -> Piece:
        return pieces.get((row, column), _OUTSIDE)

    def line(row: int) -> Text:
        text = Text(f"{row + 1} " if row >= 0 else "  ", "dim" if row < 0 else "")
        for column in columns:
            piece, before = at(row, column), at(row, column - 1)
            edge = " underline" if piece != at(row + 1, column) else ""
            if isinstance(piece, int):
                fill, style = f" {piece + 1:<2}", f"bold {COLOURS[zoo.pens[piece].kind]}"
            else:
                fill, style = (f" {LETTERS[column]} ", "") if row < 0 else _FILLS[piece]
            text.append(
                "│" if piece != before else fill[0], (style if piece == before else "") + edge
            )
            text.append(fill[1:], style + edge)
        return text.append("│" if row >= 0 else "")

    houses = dict(enumerate(_houses(zoo)))
    rows = [line(-1), *(_with_house(line(r), houses.get(r), zoo, ghost, r) for r in range(ROWS))]
    return lines(rows, 3 * zoo.board.columns + 4)


def large_board(zoo: Zoo, ghost: Ghost | None = None) -> Block:
    """Full outlines, with each enclosure's number, kind and fill written inside it."""
    pieces, columns = _pieces(zoo, ghost), range(zoo.board.columns + 1)
    labels: dict[tuple[int, int], str] = {}
    for number, pen in enumerate(zoo.pens, 1):
        words = [f"#{number}", _SHORT.get(pen.kind or "", ""), f"{pen.animals}/{pen.size}"]
        labels |= dict(zip(points_of(pen.cells), filter(None, words), strict=False))

    def at(row: int, column: int) -> Piece:
        return pieces.get((row, column), _OUTSIDE)

    def paint(piece: Piece, label: str = "") -> tuple[str, str]:
        if isinstance(piece, int):
            return f"{label:<3}", f"reverse {COLOURS[zoo.pens[piece].kind]}"
        return _FILLS[piece]

    def between(piece: Piece, length: int) -> tuple[str, str]:
        fill, style = paint(piece)
        return fill[0] * length, style

    def edges(row: int) -> Text:
        text = Text("  ")
        for column in columns:
            a, b, c, d = (at(row - up, column - left) for up in (1, 0) for left in (1, 0))
            lines_meeting = (a != b) + 2 * (c != d) + 4 * (a != c) + 8 * (b != d)
            text.append(*((_JUNCTIONS[lines_meeting], "") if lines_meeting else between(d, 1)))
            text.append(*(("───", "") if b != d else between(d, 3)))
        return text

    def cells(row: int) -> Text:
        text = Text(f"{row + 1} ")
        for column in columns:
            piece = at(row, column)
            text.append(*(("│", "") if piece != at(row, column - 1) else between(piece, 1)))
            text.append(*paint(piece, labels.get((row, column), "")))
        return text

    houses = dict(enumerate(_houses(zoo)))
    rows = [Text("  " + "".join(f"  {LETTERS[c]} " for c in columns[:-1]), "dim")]
    for row in range(ROWS):
        rows += [edges(row), _with_house(cells(row), houses.get(row), zoo, ghost, row)]
    rows.append(edges(ROWS))
    width = 4 * zoo.board.columns + 4
    return lines([row[:width] for row in rows], width)
