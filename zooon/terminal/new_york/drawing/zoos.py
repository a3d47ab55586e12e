"""Boards under their owners' names, and which of them are in sight."""

from collections.abc import Sequence

from rich.cells import cell_len

from ....engine.new_york import events
from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite, blank, first_that_fits, in_bands, lines, stacked
from ...language import _
from ...table.names import short_names
from ...table.scene import Scene
from ..ghost import Ghost
from ..targets import BoardOf, HouseOf, PenOf
from .art import Marks
from .board import BoardScene, board_sprite, with_coordinates


def own_sprite(scene: Scene[State], marks: Marks, scale: int) -> Sprite:
    ghost = scene.picker.cells if isinstance(scene.picker, Ghost) else 0
    own = _board(scene, scene.home, marks, scale)._replace(ghost=ghost, is_placing=scene.is_picking)
    board = with_coordinates(board_sprite(own), own.zoo.board.columns, scale)
    return stacked(_title(scene, scene.home, board.width), board)


def rival_sprite(scene: Scene[State], seat: int, marks: Marks, scale: int, gap: int = 1) -> Sprite:
    board = board_sprite(_board(scene, seat, marks, scale))
    return stacked(_title(scene, seat, board.width), blank(0, gap), board)


def in_sight(scene: Scene[State], boards: dict[int, Sprite], width: int) -> Sequence[int]:
    """The seats whose boards fit the width: with the one that is pointed at, or else playing."""
    pages = in_bands(boards, lambda seat: boards[seat].width + 1, width) or [[]]
    cursor, wanted = scene.cursor, scene.view.state.decider
    if isinstance(cursor, BoardOf | PenOf | HouseOf) and cursor.seat in boards:
        wanted = cursor.seat
    return next((page for page in pages if wanted in page), pages[scene.flips % len(pages)])


def _board(scene: Scene[State], seat: int, marks: Marks, scale: int) -> BoardScene:
    flashing = _changed_cells(scene, seat) if scene.is_flashing else 0
    return BoardScene(scene.view.state.zoos[seat], seat, marks.on_board(seat), scale, flashing)


def _changed_cells(scene: Scene[State], seat: int) -> int:
    pens, changed = scene.view.state.zoos[seat].pens, 0
    for event in (each for each in scene.latest if each.seat == seat):
        match event:
            case events.BuiltEnclosure(cells=cells) | events.BuiltAttraction(cells=cells):
                changed |= cells.mask
            case (
                events.Stocked(pen=pen)
                | events.Took(pen=int(pen))
                | events.Born(pen=pen)
                | events.Added(pen=pen)
            ):
                changed |= pens[pen - 1].cells
    return changed


def _title(scene: Scene[State], seat: int, width: int) -> Sprite:
    """The name comes first."""
    free = scene.view.state.zoos[seat].free.bit_count()
    name = short_names(scene.view.players, width - len(f" {free} "))[seat]
    counts = _("{cells} to cover", cells=free), _("{cells} left", cells=free), str(free)
    count = first_that_fits(counts, width - cell_len(name) - 2)
    return lines([[Span(name, "bold"), f" {count}"]], width)
