"""A tile that is moved over the board by keys or the mouse, so that nobody has to type cells."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from ...engine.core.message import Message, paragraph
from ...engine.core.move import Move
from ...engine.new_york.legal import place
from ...engine.new_york.moves import PlaceTile
from ...engine.new_york.shapes import (
    ROWS,
    STRIDE,
    extent,
    flipped,
    moved_to_corner,
    placements_by_fit,
    points_of,
    rotated,
    write_cells,
)
from ...engine.new_york.state import Zoo
from ..drawing.sprite import Target
from ..language import _, _n, say
from ..table.menu import Choice
from .targets import Cell
from .words.places import area_in_words, cells_in_words, placement_in_words

# The number of placements that are suggested in words, for a player who cannot see the board.
SUGGESTION_COUNT = 5
# With Shift held, an arrow moves the tile this many cells.
SHIFT_STEP = 3
_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_ARROWS |= {
    f"s-{key}": (SHIFT_STEP * down, SHIFT_STEP * right) for key, (down, right) in _ARROWS.items()
}
# macOS Terminal does not send Shift-Up or Shift-Down, so - and + do the same.
_ARROWS |= {"-": _ARROWS["s-up"], "+": _ARROWS["s-down"]}
_TAB_DIRECTIONS = {"tab": 1, "s-tab": -1}
_TRANSFORMS: dict[str, Callable[[int], int]] = {
    **dict.fromkeys(("r", "wheel-down"), rotated),
    **dict.fromkeys(("l", "wheel-up"), lambda shape: rotated(rotated(rotated(shape)))),
    **dict.fromkeys(("f", "right-click"), flipped),
}
# Lists the legal placements of a tile, the neatest fit first.
# Cached because a new Ghost previews the tile each time the cursor moves along the strip.
_cached_placements_by_fit = lru_cache(maxsize=32)(placements_by_fit)


class Ghost:
    """A tile that hovers over the board until it is placed.

    The player may position the tile before the elephant's move has been played. `preceding_moves`
    then holds the elephant's move. `shape` is the tile's shape, and `cells` is the set of board
    cells that the tile hovers over. Both are bit masks.
    """

    key_help = Message("←↑↓→ move, Shift far · r l turn · f flip · Tab next fit · Enter · Esc back")
    hotkeys = "rlf-+"

    def __init__(self, zoo: Zoo, shape: int, preceding_moves: tuple[Move, ...] = ()) -> None:
        self._zoo = zoo
        self._preceding_moves = preceding_moves
        self._placements = _cached_placements_by_fit(shape, zoo.board.buildable_cells, zoo.free)
        self.question = Message("Place the enclosure") if preceding_moves else None
        # The placement that Tab last went to.
        self._placement_index = 0
        self.cells = self._placements[0]
        # While the tile follows the mouse, it is centred on this cell.
        self._mouse_cell: Cell | None = None

    @property
    def does_fit(self) -> bool:
        return self.cells in self._placements

    def press(self, key: str) -> None:
        rows, columns = zip(*points_of(self.cells), strict=True)
        top, left = min(rows), min(columns)
        shape = self.cells >> (top * STRIDE + left)
        if key in _TRANSFORMS:
            self._move_to(_TRANSFORMS[key](shape), top, left)
        elif key in _TAB_DIRECTIONS:
            self._placement_index = (self._placement_index + _TAB_DIRECTIONS[key]) % len(
                self._placements
            )
            self.cells = self._placements[self._placement_index]
            self._mouse_cell = None
        elif key in _ARROWS:
            height, width = extent(shape)
            down, right = _ARROWS[key]
            # The tile wraps round at the edges, so that the far side takes fewer key presses.
            top = (top + down) % (ROWS - height + 1)
            left = (left + right) % (self._zoo.board.columns - width + 1)
            self._mouse_cell = None
            self._move_to(shape, top, left)

    def point_at(self, target: Target) -> bool:
        """Centre the tile on the cell under the mouse. Return False if `target` is not a cell."""
        if isinstance(target, Cell):
            self._mouse_cell = target
            self._move_to(moved_to_corner([*points_of(self.cells)]), top=0, left=0)
        return isinstance(target, Cell)

    def _move_to(self, shape: int, top: int, left: int) -> None:
        """Put the tile at this row and column, or under the mouse, clamped to the board."""
        height, width = extent(shape)
        if self._mouse_cell:
            top, left = self._mouse_cell.row - height // 2, self._mouse_cell.column - width // 2
        top = max(0, min(top, ROWS - height))
        left = max(0, min(left, self._zoo.board.columns - width))
        self.cells = shape << (top * STRIDE + left)

    def moves(self) -> tuple[Move, ...]:
        return (*self._preceding_moves, place(self.cells)) if self.does_fit else ()

    def status(self) -> str:
        fit_text = _n(
            "It fits. Enter places it.",
            "It fits. Enter places it. Tab tries the next of {count} places.",
            len(self._placements),
        )
        if not self.does_fit:
            fit_text = _("It does not fit here: XX marks the clash.")
        return say(paragraph(fit_text, _("The wheel turns it, and a right click flips it.")))

    def suggestions(self) -> list[Choice]:
        """A few good placements, described in words.

        The best placement in each area of the board comes first, then the second best in each area.
        """
        count_by_area: Counter[str] = Counter()
        rank_in_area = {}
        for cells in self._placements:
            area = area_in_words(self._zoo.board, cells)
            rank_in_area[cells] = count_by_area[area]
            count_by_area[area] += 1
        return [
            self._choice_for(cells)
            for cells in sorted(rank_in_area, key=rank_in_area.__getitem__)[:SUGGESTION_COUNT]
        ]

    def _choice_for(self, cells: int) -> Choice:
        location, area = placement_in_words(self._zoo, cells), area_in_words(self._zoo.board, cells)
        # The name of the first cell distinguishes placements in the same area of the board.
        short_text = f"{area} {write_cells(cells).split()[0]}"
        return Choice(
            location, cells_in_words(cells), plain_short_text=short_text, move_to_play=place(cells)
        )

    def preselect_move(self, move: Move) -> None:
        """Position the tile where `move` would place it."""
        if isinstance(move, PlaceTile):
            self.cells = move.cells.mask
