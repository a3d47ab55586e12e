"""What each cell of a board shows.

A cell is "free" if no tile covers it. A cell of an enclosure is "vacant" if it holds no animal.
A "mask" is a set of cells, stored as the bits of an integer.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ....engine.new_york.shapes import ROWS, coordinates_of, mask_of, neighbours_of
from ....engine.new_york.state import Pen, Zoo
from ...drawing.look import ALARM, GOLD, GREY, WHITE, Look, Tint, cursor_style
from ...drawing.sprite import Target
from ...drawing.symbols import NEW_YORK_ANIMALS
from ..targets import CellTarget, HouseTarget, PenTarget
from .art import ATTRACTION_TINT, Marks, attraction_sign


class Fill(NamedTuple):
    """An enclosure's background: a tint, and a hatching character for terminals without colour."""

    tint: Tint
    hatching: str
    # The text colour of vacant cells on a 256-colour terminal. The default, 16, is black.
    vacant_text_colour: int = 16


# Light and dark fills alternate. No fill resembles the colour of an attraction or of the cursor.
# Each text colour is similar to its background, so that the symbols in vacant cells are faint.
_FILLS = (
    Fill(Tint(156, "bright_green"), "░", 71),
    Fill(Tint(32, "blue"), "/", 117),
    Fill(Tint(222, "yellow"), "▒", 136),
    Fill(Tint(34, "green"), "=", 120),
    Fill(Tint(117, "bright_cyan"), "\\", 25),
    Fill(Tint(133, "bright_blue"), "~", 225),
)
# Shown on an enclosure's last vacant cell.
NEARLY_FULL_SIGN = "+1"
VACANT_SYMBOL = "○"
# A recently changed enclosure shows this sign beside a vacant cell's symbol.
CHANGED_SIGN = "*"
NEW_ATTRACTION_SIGN = "✨"
# This tint is used only on 256-colour terminals, so it needs no 16-colour name.
_FREE_CELL_TINT = Tint(238, basic_colour_name="")
# The letter shown for each animal on a terminal without colour.
ANIMAL_LETTERS = {"meerkat": "M", "flamingo": "F", "kangaroo": "K", "penguin": "P", "fox": "X"}

# A cell's (row, column).
Point = tuple[int, int]


class CellAppearance(NamedTuple):
    """What one cell shows. Its text is two columns wide, or up to three if drawn large."""

    text: str = "  "
    style: str = ""
    # When cells are drawn large, a dark border separates cells of different areas. For example,
    # each enclosure is an area, and all the attractions together are another.
    area_id: Hashable = None
    fill: Fill | None = None
    target: Target = None


class BoardScene(NamedTuple):
    """Everything needed to draw a board. It is also the key of the cached drawing."""

    zoo: Zoo
    seat: int
    marks: Marks
    # Whether the cells are drawn large.
    is_large: bool = False
    # The indexes of the enclosures that must show their label, such as "#3". If `is_large` is set,
    # any enclosure with two or more vacant cells shows its label too.
    numbered_pens: frozenset[int] = frozenset()
    # The cell mask of each tile that has changed since the viewer's last turn.
    changed_tile_masks: frozenset[int] = frozenset()
    # The mask of the cells that are flashing because the last move changed them.
    flashing_mask: int = 0
    # The mask of the tile that is being previewed on the board, or 0.
    preview_mask: int = 0
    # Whether the player is positioning a tile, which makes every cell a mouse target.
    is_placing: bool = False


def cell_appearances(scene: BoardScene) -> dict[Point, CellAppearance]:
    """The appearance of every cell. The cells are painted in layers, each over the one before."""
    zoo, look = scene.zoo, scene.marks.look
    all_coordinates = ((row, column) for row in range(ROWS) for column in range(zoo.board.columns))
    cells = dict.fromkeys(all_coordinates, CellAppearance())
    attraction = CellAppearance(
        attraction_sign(look),
        ATTRACTION_TINT.style(look),
        area_id="attractions",
        fill=_unhatched_fill(ATTRACTION_TINT),
    )
    # A zoo does not list its attractions. So paint every buildable cell as an attraction, and then
    # paint the free cells and the enclosures on top.
    cells |= dict.fromkeys(coordinates_of(zoo.board.all_cells), attraction)
    cells |= dict.fromkeys(coordinates_of(zoo.free), _free_cell_appearance(look))
    # Put NEW_ATTRACTION_SIGN on every changed tile. Enclosures are painted over it below, so it is
    # left only on attractions.
    for tile_mask in scene.changed_tile_masks:
        cells[next(coordinates_of(tile_mask))] = attraction._replace(text=NEW_ATTRACTION_SIGN)
    for pen_index, fill in enumerate(enclosure_fills(tuple(pen.cells for pen in zoo.pens))):
        cells |= _enclosure_appearances(scene, pen_index, fill)
    cells |= _house_appearances(zoo, scene.seat, scene.marks)
    for coordinate in coordinates_of(scene.flashing_mask):
        cells[coordinate] = cells[coordinate]._replace(
            style=cursor_style(look), fill=_unhatched_fill(GOLD)
        )
    # The previewed tile shows "[]" on free cells, and "XX" where it is blocked.
    for mask, tint, text in (
        (scene.preview_mask, ALARM, "XX"),
        (scene.preview_mask & zoo.free, GOLD, "[]"),
    ):
        style = tint.style(look) or "reverse"
        appearance = CellAppearance(text, style, area_id="preview", fill=_unhatched_fill(tint))
        cells |= dict.fromkeys(coordinates_of(mask), appearance)
    if scene.is_placing:
        return {
            coordinate: appearance._replace(target=CellTarget(*coordinate))
            for coordinate, appearance in cells.items()
        }
    return cells


def nearly_full_style(look: Look) -> str:
    """The style of NEARLY_FULL_SIGN."""
    if look.colour_count == 256:
        return "bold color(231) on color(160)"
    return "bold bright_white on red" if look.colour_count else "bold reverse"


def _unhatched_fill(tint: Tint) -> Fill:
    return Fill(tint, hatching=" ")


def _free_cell_appearance(look: Look) -> CellAppearance:
    if look.colour_count < 256:
        return CellAppearance("· ", "dim")
    style = f"color(246) on color({_FREE_CELL_TINT.palette_index})"
    return CellAppearance("· ", style, area_id="ground", fill=_unhatched_fill(_FREE_CELL_TINT))


def _enclosure_appearances(
    scene: BoardScene, pen_index: int, fill: Fill
) -> Iterator[tuple[Point, CellAppearance]]:
    """The appearances of one enclosure's cells: first its animals, then its vacant cells."""
    marks, look = scene.marks, scene.marks.look
    pen = scene.zoo.pens[pen_index]
    target = PenTarget(scene.seat, pen_index)
    is_at_cursor = target == marks.cursor
    vacant_count = pen.size - pen.animal_count
    if is_at_cursor:
        fill = Fill(GOLD, fill.hatching)
    elif _is_white(scene.zoo, pen_index):
        fill = Fill(WHITE, fill.hatching)
    base_style = cursor_style(look) if is_at_cursor else fill.tint.style(look)
    base_appearance = CellAppearance("", base_style, area_id=target, fill=fill, target=target)
    # Keep the mark's sign if it is ▸ (cursor or picked) or ★ (advised). Drop • (selectable).
    mark_sign = marks.sign(target).strip(" •")
    uses_vacant_text_colour = look.colour_count == 256 and not mark_sign
    text_style = f" color({fill.vacant_text_colour})" if uses_vacant_text_colour else ""
    vacant_appearance = base_appearance._replace(
        text=_vacant_text(mark_sign, fill, look), style=base_style + text_style
    )
    vacant_appearances = [vacant_appearance] * vacant_count
    # A lone vacant cell can show only one sign. The pen's number beats NEARLY_FULL_SIGN, which
    # beats CHANGED_SIGN.
    if vacant_count and pen.cells in scene.changed_tile_masks and not mark_sign:
        vacant_appearances[0] = base_appearance._replace(
            text=vacant_appearance.text[0] + CHANGED_SIGN, style=f"bold {base_style}"
        )
    if vacant_count == 1:
        vacant_appearances[0] = base_appearance._replace(
            text=NEARLY_FULL_SIGN, style=nearly_full_style(look)
        )
    if (vacant_count and pen_index in scene.numbered_pens) or (scene.is_large and vacant_count > 1):
        number_text = f"{mark_sign or '#'}{pen_index + 1}"
        if not scene.is_large:
            # A small cell is two columns wide, so a two-digit number loses the sign in front of it.
            number_text = number_text[-2:]
        number_style = base_style
        if vacant_count == 1 and not is_at_cursor:
            number_style = nearly_full_style(look)
        elif pen_index in scene.numbered_pens:
            number_style = marks.style(target) or GREY.style(look)
        vacant_appearances[-1] = base_appearance._replace(text=number_text, style=number_style)
    animal_appearance = base_appearance._replace(text=_animal_text(pen, fill, look))
    animal_appearances = [animal_appearance] * pen.animal_count
    pen_masks = tuple(each.cells for each in scene.zoo.pens)
    coordinates = cells_in_occupancy_order(pen_masks)[pen_index]
    return zip(coordinates, [*animal_appearances, *vacant_appearances], strict=True)


def _is_white(zoo: Zoo, pen_index: int) -> bool:
    """Whether an enclosure is drawn white, to show that it is one animal short of full.

    Two white neighbours would look like one enclosure, so the newer one keeps its colour.
    """
    pen = zoo.pens[pen_index]
    older_neighbours = (
        other for other in zoo.pens[:pen_index] if other.cells & neighbours_of(pen.cells)
    )
    return pen.is_one_short_of_full and not any(
        other.is_one_short_of_full for other in older_neighbours
    )


def _vacant_text(mark_sign: str, fill: Fill, look: Look) -> str:
    if look.colour_count:
        return f"{mark_sign or VACANT_SYMBOL} "
    return (mark_sign or fill.hatching) + fill.hatching


def _animal_text(pen: Pen, fill: Fill, look: Look) -> str:
    if pen.kind is None:
        return ""
    return (
        NEW_YORK_ANIMALS[pen.kind]
        if look.colour_count
        else fill.hatching + ANIMAL_LETTERS[pen.kind]
    )


def _house_appearances(zoo: Zoo, seat: int, marks: Marks) -> Iterator[tuple[Point, CellAppearance]]:
    """Each house has a row of three cells at the top left: its symbol, its animal and its mark."""
    for house_index in range(zoo.board.house_count):
        target = HouseTarget(seat, house_index)
        house_symbol = "🏠" if marks.look.has_emoji else "⌂⌂"
        is_occupied = house_index < len(zoo.animals_in_houses)
        animal_symbol = (
            NEW_YORK_ANIMALS[zoo.animals_in_houses[house_index]] if is_occupied else "  "
        )
        for column, text in enumerate((house_symbol, animal_symbol, f"{marks.sign(target)} ")):
            yield (house_index, column), CellAppearance(text, marks.style(target), target=target)


@lru_cache(maxsize=16)
def enclosure_fills(pen_masks: tuple[int, ...]) -> list[Fill]:
    """Choose a fill for each enclosure, avoiding the fills of its older neighbours if possible.

    A fill depends only on older enclosures, so it does not change when more are built.
    """
    chosen_fills: list[Fill] = []
    for pen_index, pen_mask in enumerate(pen_masks):
        neighbour_fills = {
            fill
            for fill, older_mask in zip(chosen_fills, pen_masks, strict=False)
            if older_mask & neighbours_of(pen_mask)
        }
        # Each enclosure tries the fills from a different starting point, so that the colours vary.
        candidates = [_FILLS[(pen_index + offset) % len(_FILLS)] for offset in range(len(_FILLS))]
        unused_candidates = [fill for fill in candidates if fill not in neighbour_fills]
        chosen_fills.append((unused_candidates or candidates)[0])
    return chosen_fills


@lru_cache(maxsize=16)
def cells_in_occupancy_order(pen_masks: tuple[int, ...]) -> list[list[Point]]:
    """For each enclosure, its cells in the order that animals occupy them.

    The last cell shows the enclosure's number. The numbers of different enclosures are kept apart
    if possible, because 12 next to 11 would look like 1211.
    """
    coordinates_by_pen = []
    mask_beside_numbers = 0
    for pen_mask in pen_masks:
        mask_clear_of_numbers = pen_mask & ~mask_beside_numbers
        *_, number_coordinate = coordinates_of(mask_clear_of_numbers or pen_mask)
        other_coordinates = [
            coordinate for coordinate in coordinates_of(pen_mask) if coordinate != number_coordinate
        ]
        coordinates_by_pen.append([*other_coordinates, number_coordinate])
        number_mask = mask_of([number_coordinate])
        # Shifting a mask by one bit moves its cells one column to the right or to the left.
        mask_beside_numbers |= number_mask << 1 | number_mask >> 1
    return coordinates_by_pen
