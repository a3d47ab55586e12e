"""What each cell of a board shows. Each cell of an enclosure shows an animal or is vacant."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ....engine.new_york.shapes import ROWS, around, mask_of, points_of
from ....engine.new_york.state import Pen, Zoo
from ...drawing.look import ALARM, GOLD, GREY, WHITE, Look, Tint, cursor_style
from ...drawing.sprite import Target
from ...drawing.symbols import NEW_YORK_ANIMALS
from ..targets import Cell, HouseOf, PenOf
from .art import ATTRACTION_TINT, Marks, attraction_sign


class Fill(NamedTuple):
    """An enclosure's background: a tint, and a hatching character for terminals without colour."""

    tint: Tint
    hatching: str
    # The text colour of vacant cells on a 256-colour terminal. The default is black. The fills in
    # `_FILLS` use a shade of their tint, so that the text does not obscure the enclosure's shape.
    vacant_text_colour: int = 16


# Light and dark fills alternate. None resembles the colour of an attraction or of the cursor.
_FILLS = (
    Fill(Tint(156, "bright_green"), "░", 71),
    Fill(Tint(32, "blue"), "/", 117),
    Fill(Tint(222, "yellow"), "▒", 136),
    Fill(Tint(34, "green"), "=", 120),
    Fill(Tint(117, "bright_cyan"), "\\", 25),
    Fill(Tint(133, "bright_blue"), "~", 225),
)
# The sign on the last vacant cell of an enclosure that is one animal short of full.
ONE_MORE = "+1"
VACANT_SYMBOL = "○"
# The sign on a recently changed enclosure. It is drawn beside a vacant cell's symbol.
CHANGED_SIGN = "*"
NEW_ATTRACTION = "✨"
_FREE_CELL_TINT = Tint(238, "")
# The letter shown for each animal on a terminal without colour.
ANIMAL_LETTERS = {"meerkat": "M", "flamingo": "F", "kangaroo": "K", "penguin": "P", "fox": "X"}

Point = tuple[int, int]


class CellAppearance(NamedTuple):
    """What one cell shows. Its text is two columns wide, or up to three if drawn large."""

    text: str = "  "
    style: str = ""
    # Identifies the area that the cell belongs to, such as one enclosure or all the attractions.
    # No fence is drawn between two cells of the same area.
    area: Hashable = None
    fill: Fill | None = None
    target: Target = None


class BoardScene(NamedTuple):
    """All that the drawing of a board depends on, so that it can be cached."""

    zoo: Zoo
    seat: int
    marks: Marks
    is_large: bool = False
    # The indexes of the enclosures that can be chosen now. Unless `is_large` is set, only these
    # show their numbers.
    numbered: frozenset[int] = frozenset()
    # The cell mask of each tile that has changed since the viewer's last turn.
    changed: frozenset[int] = frozenset()
    # The mask of the cells that are flashing because the last move changed them.
    flashing: int = 0
    # The mask of the tile that is being previewed on the board, or 0.
    ghost: int = 0
    # Whether the player is positioning a tile, which makes every cell a mouse target.
    is_placing: bool = False


def appearances(scene: BoardScene) -> dict[Point, CellAppearance]:
    """The appearance of every cell. Each layer is painted over those before it."""
    zoo, look = scene.zoo, scene.marks.look
    grid = ((row, column) for row in range(ROWS) for column in range(zoo.board.columns))
    cells = dict.fromkeys(grid, CellAppearance())
    attraction = CellAppearance(
        attraction_sign(look),
        ATTRACTION_TINT.style(look),
        "attractions",
        Fill(ATTRACTION_TINT, " "),
    )
    # Paint every cell that can be built on as an attraction. The free cells and the enclosures are
    # painted afterwards, so only the real attractions keep this appearance.
    cells |= dict.fromkeys(points_of(zoo.board.buildable_cells), attraction)
    cells |= dict.fromkeys(points_of(zoo.free), _free_cell_appearance(look))
    # Mark the first cell of each changed tile. If the tile is an enclosure, the next loop paints
    # over the mark.
    for tile in scene.changed:
        cells[next(points_of(tile))] = attraction._replace(text=NEW_ATTRACTION)
    for index, fill in enumerate(fills(tuple(pen.cells for pen in zoo.pens))):
        cells |= _enclosure_appearances(scene, index, fill)
    cells |= _house_appearances(zoo, scene.seat, scene.marks)
    for at in points_of(scene.flashing):
        cells[at] = cells[at]._replace(style=cursor_style(look), fill=Fill(GOLD, " "))
    # Paint the whole previewed tile as blocked, then repaint its part on free cells as valid.
    for tile, tint, text in ((scene.ghost, ALARM, "XX"), (scene.ghost & zoo.free, GOLD, "[]")):
        appearance = CellAppearance(text, tint.style(look) or "reverse", "ghost", Fill(tint, " "))
        cells |= dict.fromkeys(points_of(tile), appearance)
    if scene.is_placing:
        return {
            point: appearance._replace(target=Cell(*point)) for point, appearance in cells.items()
        }
    return cells


def one_more_style(look: Look) -> str:
    """The style of the ONE_MORE sign."""
    if look.colours == 256:
        return "bold color(231) on color(160)"
    return "bold bright_white on red" if look.colours else "bold reverse"


def _free_cell_appearance(look: Look) -> CellAppearance:
    if look.colours < 256:
        return CellAppearance("· ", "dim")
    style = f"color(246) on color({_FREE_CELL_TINT.number})"
    return CellAppearance("· ", style, "ground", Fill(_FREE_CELL_TINT, " "))


def _enclosure_appearances(
    scene: BoardScene, index: int, fill: Fill
) -> Iterator[tuple[Point, CellAppearance]]:
    """The appearances of one enclosure's cells: first its animals, then its vacant cells."""
    marks, look = scene.marks, scene.marks.look
    pen = scene.zoo.pens[index]
    target = PenOf(scene.seat, index)
    vacancies = pen.size - pen.animal_count
    if target == marks.cursor:
        fill = Fill(GOLD, fill.hatching)
    elif _is_white(scene.zoo, index):
        fill = Fill(WHITE, fill.hatching)
    base_appearance = CellAppearance(
        "", cursor_style(look) if target == marks.cursor else fill.tint.style(look)
    )
    base_appearance = base_appearance._replace(area=target, fill=fill, target=target)
    # An enclosure shows the signs ▸ (cursor or picked) and ★ (advised), but not • (selectable).
    sign = marks.sign(target).strip(" •")
    text_colour = f" color({fill.vacant_text_colour})" if look.colours == 256 and not sign else ""
    vacant_appearance = base_appearance._replace(
        text=_vacant_text(sign, fill, look), style=base_appearance.style + text_colour
    )
    vacant_appearances = [vacant_appearance] * vacancies
    if pen.cells in scene.changed and not sign:
        vacant_appearances[0] = base_appearance._replace(
            text=vacant_appearances[0].text[0] + CHANGED_SIGN, style=f"bold {base_appearance.style}"
        )
    if vacancies == 1:
        vacant_appearances[0] = base_appearance._replace(text=ONE_MORE, style=one_more_style(look))
    if index in scene.numbered or (scene.is_large and vacancies > 1):
        number = f"{sign or '#'}{index + 1}"
        style = base_appearance.style
        if vacancies == 1 and target != marks.cursor:
            style = one_more_style(look)
        elif index in scene.numbered:
            style = marks.style(target) or GREY.style(look)
        vacant_appearances[-1] = base_appearance._replace(
            text=number if scene.is_large else number[-2:], style=style
        )
    animal = base_appearance._replace(text=_animal_text(pen, fill, look))
    order = cells_in_occupancy_order(tuple(each.cells for each in scene.zoo.pens))[index]
    return zip(order, [*[animal] * pen.animal_count, *vacant_appearances], strict=True)


def _is_white(zoo: Zoo, index: int) -> bool:
    """Whether an enclosure is drawn white, to show that it is one animal short of full.

    If two such enclosures touch, the newer keeps its colour, so that the two stay distinct.
    """
    nearly_full = [pen for pen in zoo.pens[: index + 1] if pen.size - pen.animal_count == 1]
    if zoo.pens[index] not in nearly_full:
        return False
    *earlier, pen = nearly_full
    return not any(other.cells & around(pen.cells) for other in earlier)


def _vacant_text(sign: str, fill: Fill, look: Look) -> str:
    if look.colours:
        return f"{sign or VACANT_SYMBOL} "
    return (sign or fill.hatching) + fill.hatching


def _animal_text(pen: Pen, fill: Fill, look: Look) -> str:
    if pen.kind is None:
        return ""
    return NEW_YORK_ANIMALS[pen.kind] if look.colours else fill.hatching + ANIMAL_LETTERS[pen.kind]


def _house_appearances(zoo: Zoo, seat: int, marks: Marks) -> Iterator[tuple[Point, CellAppearance]]:
    for index in range(zoo.board.houses):
        target = HouseOf(seat, index)
        house = "🏠" if marks.look.has_emoji else "⌂⌂"
        animal = NEW_YORK_ANIMALS[zoo.houses[index]] if index < len(zoo.houses) else "  "
        for column, text in enumerate((house, animal, f"{marks.sign(target)} ")):
            yield (index, column), CellAppearance(text, marks.style(target), target=target)


@lru_cache(maxsize=16)
def fills(pen_masks: tuple[int, ...]) -> list[Fill]:
    """Choose a fill for each enclosure, avoiding the fills of its older neighbours if possible.

    A fill depends only on older enclosures, so it does not change when more are built.
    """
    found: list[Fill] = []
    for index, cells in enumerate(pen_masks):
        taken = {
            fill for fill, other in zip(found, pen_masks, strict=False) if other & around(cells)
        }
        candidates = [_FILLS[(index + n) % len(_FILLS)] for n in range(len(_FILLS))]
        # Pick the first candidate that no neighbour uses, or the first candidate if all are used.
        found.append(min(candidates, key=taken.__contains__))
    return found


@lru_cache(maxsize=16)
def cells_in_occupancy_order(pen_masks: tuple[int, ...]) -> list[list[Point]]:
    """For each enclosure, its cells in the order that animals occupy them.

    The last cell shows the enclosure's number. If possible, that cell is not next to another
    enclosure's number, because 12 next to 11 would look like 1211.
    """
    orders = []
    beside_a_number = 0
    for cells in pen_masks:
        clear_of_numbers = cells & ~beside_a_number
        *_, last = points_of(clear_of_numbers or cells)
        orders.append([*(point for point in points_of(cells) if point != last), last])
        beside_a_number |= mask_of([last]) << 1 | mask_of([last]) >> 1
    return orders
