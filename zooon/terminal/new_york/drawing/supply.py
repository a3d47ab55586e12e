"""Drawing the unplaced tiles: the attractions, and a short game's starting tiles."""

from collections import Counter
from collections.abc import Iterable

from ....engine.new_york.shapes import SINGLE_CELL, shape_of
from ...drawing.look import GOLD, Tint
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    blank,
    padded,
    split_by_width,
    sprite_from_rows,
    stacked,
)
from ...language import _, cached
from ..targets import TileTarget
from .art import ATTRACTION_TINT, ENCLOSURE_TINT, Marks, tile_sprite

# The width of the attractions panel when it is a column beside the boards.
ATTRACTIONS_WIDTH = 18
# The height of the attractions panel, with its title, when it is a single row of tiles.
ATTRACTIONS_HEIGHT = 3


@cached(8)
def attractions_sprite(remaining_shapes: tuple[int, ...], marks: Marks, width: int) -> Sprite:
    title = sprite_from_rows([[Span(" " + _("Attractions"), "bold")]], width)
    return stacked(
        title, _piles_sprite((*remaining_shapes, SINGLE_CELL), ATTRACTION_TINT, width, marks)
    )


def starting_tiles_sprite(tile_masks: Iterable[int], width: int, marks: Marks) -> Sprite:
    return _piles_sprite(tile_masks, ENCLOSURE_TINT, width, marks, left_margin=2)


def _piles_sprite(
    tile_masks: Iterable[int], tint: Tint, width: int, marks: Marks, left_margin: int = 0
) -> Sprite:
    """Draw a pile for each shape, wrapped to the width, with a blank row between rows of piles.

    The masks may be in any orientation. Tiles of the same shape share a pile.
    """
    count_by_shape = Counter(map(shape_of, tile_masks))
    piles = [
        beside(blank(left_margin, height=0), _pile_sprite(shape, count, tint, marks))
        for shape, count in count_by_shape.items()
    ]
    pile_rows = [
        beside(*pile_row) for pile_row in split_by_width(piles, lambda pile: pile.width, width)
    ]
    return stacked(
        *(padded(pile_row, width, pile_row.height + 1) for pile_row in pile_rows[:-1]),
        *pile_rows[-1:],
    )


def _pile_sprite(shape: int, count: int, tint: Tint, marks: Marks) -> Sprite:
    target = TileTarget(shape)
    tile = tile_sprite(shape, GOLD if target == marks.cursor else tint, marks.look, target)
    count_text = f"×{count}" if count > 1 else ""
    mark_sign = sprite_from_rows([[Span(marks.sign(target), "bold", target)]], width=1)
    count_label = sprite_from_rows([[Span(count_text, target=target)]], width=len(count_text))
    return beside(mark_sign, tile, count_label)
