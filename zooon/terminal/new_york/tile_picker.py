"""A tile that the player steers over the board with the keys or the mouse."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from ...engine.core.message import Message, paragraph
from ...engine.core.move import Move
from ...engine.new_york.legal import cached_place_tile_move
from ...engine.new_york.moves import PlaceTile
from ...engine.new_york.shapes import (
    ROWS,
    STRIDE,
    coordinates_of,
    extent,
    flipped,
    moved_to_corner,
    placements_neatest_first,
    rotated,
    write_cells,
)
from ...engine.new_york.state import Zoo
from ..drawing.sprite import Target
from ..language import _, _n, say
from ..table.menu import Choice
from .targets import CellTarget
from .words.places import area_in_words, cells_in_words, placement_in_words

# A player who cannot see the board is offered this many placements, in words.
SUGGESTION_COUNT = 5
# With Shift held, an arrow moves the tile this many cells.
SHIFT_DISTANCE = 3
# How far each key moves the tile, as (rows down, columns right). The prefix "s-" means Shift.
_OFFSET_BY_KEY = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_OFFSET_BY_KEY |= {
    f"s-{key}": (SHIFT_DISTANCE * down, SHIFT_DISTANCE * right)
    for key, (down, right) in _OFFSET_BY_KEY.items()
}
# macOS Terminal does not send Shift-Up or Shift-Down, so the keys - and + stand in for them.
_OFFSET_BY_KEY |= {"-": _OFFSET_BY_KEY["s-up"], "+": _OFFSET_BY_KEY["s-down"]}
# Tab and Shift-Tab go to the next or the previous legal placement.
_INDEX_STEP_BY_KEY = {"tab": 1, "s-tab": -1}
# `rotated` turns a tile 90 degrees clockwise, so three calls turn it 90 degrees anticlockwise.
_TRANSFORM_BY_KEY: dict[str, Callable[[int], int]] = {
    **dict.fromkeys(("r", "wheel-down"), rotated),
    **dict.fromkeys(("l", "wheel-up"), lambda mask: rotated(rotated(rotated(mask)))),
    **dict.fromkeys(("f", "right-click"), flipped),
}
# The cache speeds up the preview of a bay's tile, which makes a new TilePicker after every input.
_cached_placements_neatest_first = lru_cache(maxsize=32)(placements_neatest_first)


class TilePicker:
    """A tile that hovers over the board until it is placed. Implements the `Picker` protocol.

    `shape` is the tile's shape, as a bit mask.

    On the full screen, a bay's tile can be positioned before the elephant's move is played. That
    pending move is in `moves_to_play_first`.
    """

    key_help = Message("←↑↓→ move, Shift far · r l turn · f flip · Tab next fit · Enter · Esc back")
    hotkeys = "rlf-+"

    def __init__(self, zoo: Zoo, shape: int, moves_to_play_first: tuple[Move, ...] = ()) -> None:
        self._zoo = zoo
        self._moves_to_play_first = moves_to_play_first
        # Each placement is a bit mask of the board cells that the tile would cover.
        self._legal_placements = _cached_placements_neatest_first(
            shape, zoo.board.all_cells, zoo.free
        )
        is_elephant_move_pending = bool(moves_to_play_first)
        # The question to show under the table, or None to keep the menu's question.
        self.question = Message("Place the enclosure") if is_elephant_move_pending else None
        # The index of the legal placement that the player last reached with Tab or Shift-Tab.
        self._placement_index = 0
        # A bit mask of the board cells that the tile hovers over.
        self.cells = self._legal_placements[0]
        # While the tile follows the mouse, it is centred on this cell. Otherwise this is None.
        self._mouse_cell: CellTarget | None = None

    @property
    def does_fit(self) -> bool:
        return self.cells in self._legal_placements

    def press(self, key: str) -> None:
        rows, columns = zip(*coordinates_of(self.cells), strict=True)
        top, left = min(rows), min(columns)
        # The tile as it is now rotated and flipped, but slid to the top left corner of the grid.
        oriented_shape = self.cells >> (top * STRIDE + left)
        if key in _TRANSFORM_BY_KEY:
            oriented_shape = _TRANSFORM_BY_KEY[key](oriented_shape)
            if self._mouse_cell:
                self._centre_on(oriented_shape, self._mouse_cell)
            else:
                self._move_to(oriented_shape, top, left)
        elif key in _INDEX_STEP_BY_KEY:
            next_index = self._placement_index + _INDEX_STEP_BY_KEY[key]
            self._placement_index = next_index % len(self._legal_placements)
            self.cells = self._legal_placements[self._placement_index]
            self._mouse_cell = None
        elif key in _OFFSET_BY_KEY:
            height, width = extent(oriented_shape)
            down, right = _OFFSET_BY_KEY[key]
            # The tile wraps round at the edges, so that fewer key presses reach the far side.
            top = (top + down) % (ROWS - height + 1)
            left = (left + right) % (self._zoo.board.columns - width + 1)
            self._mouse_cell = None
            self._move_to(oriented_shape, top, left)

    def point_at(self, target: Target) -> bool:
        """Centre the tile on the cell under the mouse. Return False if `target` is not a cell."""
        if isinstance(target, CellTarget):
            self._mouse_cell = target
            self._centre_on(moved_to_corner([*coordinates_of(self.cells)]), target)
        return isinstance(target, CellTarget)

    def _centre_on(self, oriented_shape: int, cell: CellTarget) -> None:
        height, width = extent(oriented_shape)
        self._move_to(oriented_shape, top=cell.row - height // 2, left=cell.column - width // 2)

    def _move_to(self, oriented_shape: int, top: int, left: int) -> None:
        """Put the tile's top left corner at this row and column, but keep the tile on the board."""
        height, width = extent(oriented_shape)
        top = max(0, min(top, ROWS - height))
        left = max(0, min(left, self._zoo.board.columns - width))
        self.cells = oriented_shape << (top * STRIDE + left)

    def moves_to_play(self) -> tuple[Move, ...]:
        """The moves that Enter would play, or () if the tile does not fit where it hovers."""
        return (
            (*self._moves_to_play_first, cached_place_tile_move(self.cells))
            if self.does_fit
            else ()
        )

    def status(self) -> str:
        """The sentence under the table, which says whether the tile fits where it hovers."""
        fit_text = _n(
            "It fits. Enter places it.",
            "It fits. Enter places it. Tab tries the next of {count} places.",
            len(self._legal_placements),
        )
        if not self.does_fit:
            fit_text = _("It does not fit here: XX marks the clash.")
        return say(paragraph(fit_text, _("The wheel turns it, and a right click flips it.")))

    def suggestions(self) -> list[Choice]:
        """A few good placements, described in words.

        For variety, the best placement in each area of the board comes before any second-best one.
        """
        count_by_area: Counter[str] = Counter()
        rank_in_area_by_placement = {}
        for cells in self._legal_placements:
            area = area_in_words(self._zoo.board, cells)
            rank_in_area_by_placement[cells] = count_by_area[area]
            count_by_area[area] += 1
        return [
            self._choice_for(cells)
            for cells in sorted(
                rank_in_area_by_placement, key=rank_in_area_by_placement.__getitem__
            )[:SUGGESTION_COUNT]
        ]

    def _choice_for(self, cells: int) -> Choice:
        area = area_in_words(self._zoo.board, cells)
        # The name of the first cell distinguishes placements in the same area of the board.
        first_cell_name = write_cells(cells).split()[0]
        return Choice(
            label=placement_in_words(self._zoo, cells),
            detail=cells_in_words(cells),
            plain_mode_short_text=f"{area} {first_cell_name}",
            move_to_play=cached_place_tile_move(cells),
        )

    def preselect_move(self, move: Move) -> None:
        """Position the tile where `move` would place it."""
        if isinstance(move, PlaceTile):
            self.cells = move.cells.mask
