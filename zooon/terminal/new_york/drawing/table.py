"""The whole table: your board, the rivals' and the attractions, and under them the strip."""

from collections.abc import Sequence
from typing import NamedTuple

from ....engine.new_york.options import MODE
from ....engine.new_york.shapes import ROWS
from ....engine.new_york.state import LONG_MARKER, State
from ...drawing.sprite import Span, Sprite, blank, ends, packed, stacked
from ...language import _, _n, say
from ...table.captions import caption_sprite, usual_height
from ...table.names import short_names
from ...table.news import news_sprite
from ...table.scene import Layout, Scene
from ..targets import BoardOf, Tile
from . import strip
from .art import Marks
from .residents import LEAST_HEIGHT, residents_sprite
from .supply import attractions_sprite, starting_tiles_sprite
from .zoos import in_sight, own_sprite, rival_sprite

# Above a board: its title, and the letters of its columns.
BOARD_HEADING = 2
NEWS_ROWS = 2
NARROWEST_STOPS = 12


class _Boards(NamedTuple):
    sprite: Sprite
    rivals: Sequence[int]


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state, marks = scene.view.state, Marks.of(scene)
    foot = caption_sprite(scene.caption, scene.cursor, scene.look, width)
    boards = _boards(scene, marks, width, height - usual_height(scene.caption) - strip.HEIGHT - 1)
    tiles = starting_tiles_sprite(state.zoos[scene.home].tiles, width, marks)
    further = (
        blank(0, 0) if state.setup.is_solo else strip.further_sprite(state, width, width, marks)
    )
    middle = stacked(boards.sprite, tiles, further, strip.strip_sprite(state, width, marks))
    spare = height - foot.height - middle.height
    # The header gives way to a short game's starting tiles. The boards have the names too.
    header = _header(scene, boards.rivals, width, marks) if spare or not tiles.rows else blank(0, 0)
    spare -= header.height
    residents = residents_sprite(state.zoos[scene.home], marks, width, spare - NEWS_ROWS)
    news = news_sprite(scene, width, max(spare - residents.height, 0))
    return Layout(stacked(header, middle, residents, news), foot)


def _boards(scene: Scene[State], marks: Marks, width: int, height: int) -> _Boards:
    """All at twice the size if there is room, and else as many rivals as fit."""
    state, rivals = scene.view.state, _rivals(scene)
    supply = attractions_sprite(state.attractions, marks.only(Tile))
    columns = sum(zoo.board.columns for zoo in state.zoos)
    is_large = (
        4 * columns + len(rivals) + supply.width + 4 <= width
        and height >= 2 * ROWS + BOARD_HEADING + LEAST_HEIGHT + NEWS_ROWS
    )
    own = own_sprite(scene, marks, 1 + is_large)
    room = width - own.width - supply.width - 2
    if state.setup.is_solo:
        further = strip.further_sprite(state, width, max(room - 2, NARROWEST_STOPS), marks)
        return _Boards(packed([own, supply, further], width), ())
    boards = {seat: rival_sprite(scene, seat, marks, 1 + is_large) for seat in rivals}
    everything = packed([own, *boards.values(), supply], width)
    if everything.height + NEWS_ROWS <= height or everything.height == own.height:
        return _Boards(everything, rivals)
    shown = in_sight(scene, boards, room) if room > min(b.width for b in boards.values()) else ()
    return _Boards(packed([own, *(boards[seat] for seat in shown), supply], width), shown)


def _rivals(scene: Scene[State]) -> list[int]:
    seats = len(scene.view.players)
    return [(scene.home + n) % seats for n in range(1, seats)]


def _header(scene: Scene[State], shown: Sequence[int], width: int, marks: Marks) -> Sprite:
    state, title = scene.view.state, Span(f" {say(MODE.title)}", "bold")
    if state.setup.is_solo:
        status = _n(
            "{count} space left · markers {markers}",
            "{count} spaces left · markers {markers}",
            state.spaces_left,
            markers=" ".join(f"{m}{'+' * (m == LONG_MARKER)}" for m in state.markers),
        )
        return Sprite((ends([title], [Span(f"{status} ", "bold")], width),), width)
    when = " · " + _("round {round}", round=state.round)
    tabs = _tabs(scene, shown, width, marks) if len(shown) < len(state.zoos) - 1 else []
    return Sprite((ends([title, when], tabs, width),), width)


def _tabs(scene: Scene[State], shown: Sequence[int], width: int, marks: Marks) -> list[Span]:
    """Pointing at a name brings that board into sight, and so do the keys at either end."""
    zoos = scene.view.state.zoos
    names = short_names(scene.view.players, max(3, (width - 24) // len(zoos) - 4))
    tabs = [
        Span(
            f"{marks.sign(BoardOf(seat))}{names[seat]} {zoos[seat].free.bit_count()} ",
            marks.style(BoardOf(seat)) or ("bold" if seat in shown else "dim"),
            BoardOf(seat),
        )
        for seat in _rivals(scene)
    ]
    return [Span("<", "bold"), *tabs, Span("> ", "bold")]
