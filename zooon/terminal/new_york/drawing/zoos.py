"""Drawing the players' boards with their title bars, and choosing which boards to show."""

from collections.abc import Sequence

from rich.cells import cell_len

from ....engine.core.players import DEFAULT_PLAYER_NAME
from ....engine.new_york.moves import PenAt, PlaceTile
from ....engine.new_york.state import State
from ...drawing.sprite import (
    Span,
    Sprite,
    blank,
    first_that_fits,
    left_and_right,
    split_by_width,
    stacked,
)
from ...language import _
from ...table.names import short_names
from ...table.scene import Scene
from ...table.seats import seat_style
from ..presentation import Deed, deeds_of, news_in
from ..targets import BoardTarget, HouseTarget, PenTarget
from ..tile_picker import TilePicker
from .art import Marks
from .board import board_sprite, with_coordinates
from .cells import BoardScene


def main_board_sprite(scene: Scene[State], marks: Marks, is_large: bool) -> Sprite:
    """The board of `scene.home_seat`, with its coordinates and any tile being previewed on it."""
    board_scene = _board_scene(scene, scene.home_seat, marks, is_large)._replace(
        numbered_pens=_numbered_pen_indexes(scene),
        preview_mask=_previewed_tile_mask(scene),
        is_placing=scene.is_picker_active,
    )
    board = with_coordinates(board_sprite(board_scene), board_scene.zoo.board.columns, is_large)
    return stacked(_title_bar(scene, scene.home_seat, board.width), board)


def titled_board_sprite(
    scene: Scene[State], seat: int, marks: Marks, is_large: bool, gap: int = 1
) -> Sprite:
    """A title bar, then `gap` blank rows, then a board with no coordinates or previewed tile."""
    board = board_sprite(_board_scene(scene, seat, marks, is_large))
    return stacked(_title_bar(scene, seat, board.width), blank(width=0, height=gap), board)


def visible_seats(
    scene: Scene[State], board_by_seat: dict[int, Sprite], width: int
) -> Sequence[int]:
    """Split the boards into pages that fit the width, and return the seats on the page to show.

    Show the page with the board under the cursor, or else with the decider's board. If neither is
    in `board_by_seat`, show the page chosen with < and >.
    """
    gap_width = 1
    pages = split_by_width(
        board_by_seat, lambda seat: board_by_seat[seat].width + gap_width, width
    ) or [[]]
    cursor = scene.cursor
    wanted_seat = scene.view.state.decider
    if isinstance(cursor, BoardTarget | PenTarget | HouseTarget) and cursor.seat in board_by_seat:
        wanted_seat = cursor.seat
    return next(
        (page for page in pages if wanted_seat in page), pages[scene.pages_flipped % len(pages)]
    )


def _previewed_tile_mask(scene: Scene[State]) -> int:
    if isinstance(scene.advised_move, PlaceTile):
        return scene.advised_move.cells.mask
    return scene.picker.cells if isinstance(scene.picker, TilePicker) else 0


def _numbered_pen_indexes(scene: Scene[State]) -> frozenset[int]:
    """The pens that show their numbers.

    A pen is numbered if the menu offers it, or if it is named by the advised move or by a move of
    the highlighted choice.
    """
    choices = scene.menu.choices if scene.menu else ()
    cursor_moves = [
        move for choice in choices if choice.target == scene.cursor for move in choice.moves
    ]
    move_arguments = (
        arg for move in (*cursor_moves, scene.advised_move) if move for arg in move.args
    )
    arguments_and_targets = [*move_arguments, *(choice.target for choice in choices)]
    return frozenset(
        thing.index for thing in arguments_and_targets if isinstance(thing, PenAt | PenTarget)
    )


def _board_scene(scene: Scene[State], seat: int, marks: Marks, is_large: bool) -> BoardScene:
    state = scene.view.state
    is_main_board_with_menu = bool(scene.menu) and seat == scene.home_seat
    should_highlight_news = not (state.is_over or is_main_board_with_menu)
    changed_masks = _changed_tile_masks(
        state, seat, news_in(scene) if should_highlight_news else []
    )
    flashing_masks = _changed_tile_masks(
        state, seat, deeds_of(scene.last_move_events) if scene.is_flashing else []
    )
    board_scene = BoardScene(state.zoos[seat], seat, marks.only_on_board(seat), is_large)
    return board_scene._replace(changed_tile_masks=changed_masks, flashing_mask=sum(flashing_masks))


def _changed_tile_masks(state: State, seat: int, deeds: Sequence[Deed]) -> frozenset[int]:
    """One cell mask for each enclosure or attraction changed by this seat's deeds."""
    seat_deeds = [deed for deed in deeds if deed.seat == seat]
    pens = state.zoos[seat].pens
    pen_masks = (pens[index].cells for deed in seat_deeds for index in deed.pen_indexes)
    return frozenset([*pen_masks, *(tile for deed in seat_deeds for tile in deed.tile_masks)])


def crown_or_blank(state: State, seat: int) -> str:
    """A crown if this player has fewer cells to cover than every rival, or else a space."""
    free_cell_count = state.zoos[seat].free.bit_count()
    rival_counts = [zoo.free.bit_count() for owner, zoo in enumerate(state.zoos) if owner != seat]
    return "👑" if rival_counts and free_cell_count < min(rival_counts) else " "


def _title_bar(scene: Scene[State], seat: int, width: int) -> Sprite:
    """The row above a board, in its owner's colour: the name, cells to cover, and any crown."""
    state = scene.view.state
    free_cell_count = state.zoos[seat].free.bit_count()
    name_width = width - cell_len(f"▸ {free_cell_count}👑 ")
    name = short_names(scene.view.players, name_width)[seat]
    if not state.setup.is_solo and seat == state.decider:
        title = "▸ " + first_that_fits([_("{player}'s turn", player=name), name], name_width)
    elif scene.view.players[seat] == DEFAULT_PLAYER_NAME:
        title = " " + _("Your zoo")
    else:
        title = f" {name}"
    count_texts = _("{cells} to cover", cells=free_cell_count), str(free_cell_count)
    count_text = first_that_fits(count_texts, width - cell_len(title) - cell_len(" 👑"))
    style = f"bold {seat_style(scene.occupants, seat, scene.look)}"
    title_span = Span(title, "strike" if seat in state.resigned else "")
    bar_row = left_and_right([title_span], [count_text, crown_or_blank(state, seat)], width, style)
    return Sprite((bar_row,), width)
