"""Drawing each board under a title bar with its owner's name, and choosing the boards to show."""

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
from ..ghost import Ghost
from ..presentation import Deed, deeds_of, news_in
from ..targets import BoardOf, HouseOf, PenOf
from .art import Marks
from .board import board_sprite, with_coordinates
from .cells import BoardScene


def main_board_sprite(scene: Scene[State], marks: Marks, is_large: bool) -> Sprite:
    """The board of seat `scene.home`, with its coordinates and any tile being previewed on it."""
    board_scene = _board_scene(scene, scene.home, marks, is_large)._replace(
        numbered=_pens_showing_numbers(scene),
        ghost=_previewed_tile(scene),
        is_placing=scene.is_picker_active,
    )
    board = with_coordinates(board_sprite(board_scene), board_scene.zoo.board.columns, is_large)
    return stacked(_title_bar(scene, scene.home, board.width), board)


def plain_board_sprite(
    scene: Scene[State], seat: int, marks: Marks, is_large: bool, gap: int = 1
) -> Sprite:
    """A board under its title bar, without coordinates or a previewed tile."""
    board = board_sprite(_board_scene(scene, seat, marks, is_large))
    return stacked(_title_bar(scene, seat, board.width), blank(0, gap), board)


def visible_seats(scene: Scene[State], boards: dict[int, Sprite], width: int) -> Sequence[int]:
    """The seats of one page of boards that fits the width.

    It is the page with the board under the cursor, or else the page with the decider's board.
    Failing both, it is the page that the player has turned to with < and >.
    """
    pages = split_by_width(boards, lambda seat: boards[seat].width + 1, width) or [[]]
    cursor = scene.cursor
    wanted_seat = scene.view.state.decider
    if isinstance(cursor, BoardOf | PenOf | HouseOf) and cursor.seat in boards:
        wanted_seat = cursor.seat
    return next(
        (page for page in pages if wanted_seat in page), pages[scene.pages_flipped % len(pages)]
    )


def _previewed_tile(scene: Scene[State]) -> int:
    if isinstance(scene.advised_move, PlaceTile):
        return scene.advised_move.cells.mask
    return scene.picker.cells if isinstance(scene.picker, Ghost) else 0


def _pens_showing_numbers(scene: Scene[State]) -> frozenset[int]:
    """The indexes of the enclosures that are drawn with their numbers.

    An enclosure shows its number if it can be picked now. It also shows its number if it is named
    by the advised move, or by a move that the choice at the cursor leads to.
    """
    choices = scene.menu.choices if scene.menu else ()
    moves = [move for choice in choices if choice.target == scene.cursor for move in choice.moves]
    arguments = (arg for move in (*moves, scene.advised_move) if move for arg in move.args)
    candidates = [*arguments, *(choice.target for choice in choices)]
    return frozenset(thing.index for thing in candidates if isinstance(thing, PenAt | PenOf))


def _board_scene(scene: Scene[State], seat: int, marks: Marks, is_large: bool) -> BoardScene:
    state = scene.view.state
    # Recent changes are not highlighted after the game ends, or on the main board during a menu.
    shows_changes = bool(state.tasks) and not (scene.menu and seat == scene.home)
    changed = _changed_tiles(state, seat, news_in(scene) if shows_changes else [])
    flashing = _changed_tiles(state, seat, deeds_of(scene.latest) if scene.is_flashing else [])
    board = BoardScene(state.zoos[seat], seat, marks.on_board(seat), is_large)
    return board._replace(changed=changed, flashing=sum(flashing))


def _changed_tiles(state: State, seat: int, deeds: Sequence[Deed]) -> frozenset[int]:
    """The cell mask of each enclosure and attraction that this seat's deeds changed."""
    seat_deeds = [deed for deed in deeds if deed.seat == seat]
    pens = state.zoos[seat].pens
    pen_cells = (pens[index].cells for deed in seat_deeds for index in deed.pens)
    return frozenset([*pen_cells, *(tile for deed in seat_deeds for tile in deed.tiles)])


def crown(state: State, seat: int) -> str:
    """A crown if this player has fewer cells to cover than every rival, or else a space."""
    free_cells = state.zoos[seat].free.bit_count()
    others = [zoo.free.bit_count() for other, zoo in enumerate(state.zoos) if other != seat]
    return "👑" if others and free_cells < min(others) else " "


def _title_bar(scene: Scene[State], seat: int, width: int) -> Sprite:
    """The row above a board, in its owner's colour: name, turn, cells to cover, and any crown."""
    state = scene.view.state
    free = state.zoos[seat].free.bit_count()
    name_width = width - cell_len(f"▸ {free}👑 ")
    name = short_names(scene.view.players, name_width)[seat]
    if not state.setup.is_solo and seat == state.decider:
        name = "▸ " + first_that_fits([_("{player}'s turn", player=name), name], name_width)
    elif scene.view.players[seat] == DEFAULT_PLAYER_NAME:
        name = " " + _("Your zoo")
    else:
        name = f" {name}"
    count_texts = _("{cells} to cover", cells=free), str(free)
    count_text = first_that_fits(count_texts, width - cell_len(name) - 3)
    style = f"bold {seat_style(scene.seats, seat, scene.look)}"
    title = Span(name, "strike" if seat in state.resigned else "")
    return Sprite((left_and_right([title], [count_text, crown(state, seat)], width, style),), width)
