"""A board: enclosures as filled shapes, with an animal on each cell that is taken."""

from collections.abc import Iterator
from functools import lru_cache

from ....engine.new_york.shapes import LETTERS, ROWS, around, points_of
from ....engine.new_york.state import Pen, Zoo
from ...drawing.look import ALARM, GOLD, Look, Tint, pointed
from ...drawing.sprite import Span, Sprite, lines
from ...drawing.symbols import NEW_YORK_ANIMALS
from ..targets import Cell, HouseOf, PenOf
from .art import ATTRACTION, Marks

_PENS = (
    Tint(151, "bright_green"),
    Tint(153, "bright_cyan"),
    Tint(223, "yellow"),
    Tint(79, "green"),
    Tint(147, "bright_blue"),
    Tint(230, "cyan"),
)
_GROUND = 95
_LETTERS = {"meerkat": "M", "flamingo": "F", "kangaroo": "K", "penguin": "P", "fox": "X"}

Point = tuple[int, int]
Cells = dict[Point, Span]


@lru_cache(maxsize=16)
def board_sprite(zoo: Zoo, seat: int, marks: Marks, look: Look) -> Sprite:
    return lines(_rows(zoo, _cells(zoo, seat, marks, look, ghost=0)), 2 * zoo.board.columns)


@lru_cache(maxsize=16)
def own_board(
    zoo: Zoo, seat: int, marks: Marks, look: Look, ghost: int, is_placing: bool
) -> Sprite:
    """With the names of its rows and columns. A tile can be dropped on any cell."""
    cells = _cells(zoo, seat, marks, look, ghost)
    if is_placing:
        cells = {point: span._replace(target=Cell(*point)) for point, span in cells.items()}
    letters = [Span("  " + " ".join(LETTERS[: zoo.board.columns]), "dim")]
    rows = ([Span(f"{n} ", "dim"), *each] for n, each in enumerate(_rows(zoo, cells), 1))
    return lines([letters, *rows], 2 * zoo.board.columns + 2)


def _rows(zoo: Zoo, cells: Cells) -> Iterator[list[Span]]:
    return ([cells[row, column] for column in range(zoo.board.columns)] for row in range(ROWS))


def _cells(zoo: Zoo, seat: int, marks: Marks, look: Look, ghost: int) -> Cells:
    grid = ((row, column) for row in range(ROWS) for column in range(zoo.board.columns))
    cells = dict.fromkeys(grid, Span("  "))
    ride = Span("##" if look.is_ascii else "🎡", ATTRACTION.style(look))
    bare = f"color(223) on color({_GROUND})" if look.colours == 256 else "dim"
    cells |= dict.fromkeys(points_of(zoo.board.ground), ride)
    cells |= dict.fromkeys(points_of(zoo.free), Span("· ", bare))
    for index, tint in enumerate(_tints(tuple(pen.cells for pen in zoo.pens))):
        cells |= _pen(zoo.pens[index], PenOf(seat, index), tint, marks, look)
    for index in range(zoo.board.houses):
        target, housed = HouseOf(seat, index), zoo.houses[index:]
        style, animal = marks.style(target), NEW_YORK_ANIMALS[housed[0]] if housed else "  "
        texts = "⌂⌂" if look.is_ascii else "🏠", animal, f"{marks.sign(target)} "
        cells |= {(index, column): Span(t, style, target) for column, t in enumerate(texts)}
    cells |= dict.fromkeys(points_of(ghost), Span("XX", ALARM.style(look) or "reverse"))
    fitting = Span("[]", GOLD.style(look) or "reverse")
    return cells | dict.fromkeys(points_of(ghost & zoo.free), fitting)


def _pen(pen: Pen, target: PenOf, tint: Tint, marks: Marks, look: Look) -> Cells:
    """Its number stands in its last cell. With no colour, every cell has its last digit."""
    number, mark = str(target.index + 1), marks.sign(target)
    style = pointed(look) if target == marks.cursor else tint.style(look)
    if look.colours:
        taken, empty = NEW_YORK_ANIMALS[pen.kind] if pen.kind else "", f"{mark} "
        last = f"{mark}{number}"[-2:]
    else:
        taken = number[-1] + _LETTERS.get(pen.kind or "", "")
        empty = last = number[-1] + mark.replace(" ", "_")
    texts = [*[taken] * pen.animals, *[empty] * (pen.size - pen.animals - 1), last]
    return {at: Span(t, style, target) for at, t in zip(points_of(pen.cells), texts, strict=False)}


@lru_cache(maxsize=16)
def _tints(pens: tuple[int, ...]) -> list[Tint]:
    """Each differs from the neighbours built before it, so it never changes."""
    tints: list[Tint] = []
    for index, cells in enumerate(pens):
        taken = {tint for tint, other in zip(tints, pens, strict=False) if other & around(cells)}
        in_turn = [_PENS[(index + n) % len(_PENS)] for n in range(len(_PENS))]
        tints.append(min(in_turn, key=taken.__contains__))
    return tints
