"""Boards with their owners' names, side by side."""

from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite, blank, lines, stacked
from ...language import _
from ...table.names import short_names
from ...table.scene import Scene
from ..ghost import Ghost
from .art import Marks
from .board import board_sprite, own_board


def _title(scene: Scene[State], seat: int, width: int) -> Sprite:
    left = _("{cells} to cover", cells=scene.view.state.zoos[seat].free.bit_count())
    name = short_names(scene.view.players, width - len(left) - 2)[seat]
    return lines([[Span(name, "bold"), f"  {left}"]], width)


def own_sprite(scene: Scene[State], marks: Marks) -> Sprite:
    ghost = scene.picker.cells if isinstance(scene.picker, Ghost) else 0
    zoo = scene.view.state.zoos[scene.home]
    board = own_board(
        zoo, scene.home, marks.on_board(scene.home), scene.look, ghost, scene.is_picking
    )
    return stacked(_title(scene, scene.home, board.width), board)


def rival_sprite(scene: Scene[State], seat: int, marks: Marks) -> Sprite:
    board = board_sprite(scene.view.state.zoos[seat], seat, marks.on_board(seat), scene.look)
    return stacked(_title(scene, seat, board.width), blank(0, 1), board)
