"""The whole table: your board, the rivals' and the attractions, and under them the strip."""

from collections import Counter

from ....engine.new_york.options import MODE
from ....engine.new_york.shapes import ROWS, SINGLE, shape_of
from ....engine.new_york.state import LONG_MARKER, State
from ...drawing.look import GOLD, Tint
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    ends,
    in_bands,
    lines,
    packed,
    padded,
    stacked,
)
from ...language import _, _n, say
from ...table.captions import caption_sprite
from ...table.names import short_names
from ...table.news import news_sprite
from ...table.scene import Layout, Scene
from ..targets import BoardOf, HouseOf, PenOf, Tile
from .art import ATTRACTION, ENCLOSURE, Marks, tile_sprite
from .residents import residents_sprite
from .strip import further_sprite, strip_sprite
from .zoos import own_sprite, rival_sprite

SUPPLY_WIDTH = 18
# A title, the columns' letters, and the cells.
BOARD_ROWS = ROWS + 2
NEWS_ROWS = 2


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state, look, marks = scene.view.state, scene.look, Marks.of(scene)
    foot = caption_sprite(scene.caption, scene.cursor, look, width)
    ahead, beyond = strip_sprite(state, width, marks, look)
    own, supply = own_sprite(scene, marks), _supply(scene, marks)
    spare = height - foot.height - ahead.height - 1
    if state.setup.is_solo:
        room = width - own.width - supply.width - 4
        boards = packed([own, supply, further_sprite(beyond, max(room, 12), marks)], width)
    else:
        rivals = {seat: rival_sprite(scene, seat, marks) for seat in _rivals(scene)}
        boards = packed([own, *rivals.values(), supply], width)
        if boards.height + NEWS_ROWS > spare:
            room = (width - own.width - supply.width - 2) // (own.width - 1)
            boards = packed([own, *(rivals[s] for s in _in_sight(scene, room)), supply], width)
        further = further_sprite(beyond, width - 2, marks).rows
        boards = stacked(boards, lines(([" ", *each] for each in further), width))
    residents = residents_sprite(
        state.zoos[scene.home], look, width, spare - boards.height - NEWS_ROWS
    )
    spare -= residents.height
    news = news_sprite(scene, width, max(spare - boards.height, 0))
    return Layout(stacked(_header(scene, width, marks), boards, ahead, residents, news), foot)


def _rivals(scene: Scene[State]) -> list[int]:
    seats = len(scene.view.players)
    return [(scene.home + n) % seats for n in range(1, seats)]


def _in_sight(scene: Scene[State], room: int) -> list[int]:
    """So many rivals, with the one who is pointed at or else playing among them."""
    rivals, cursor, room = _rivals(scene), scene.cursor, max(room, 0)
    wanted = scene.view.state.decider
    if isinstance(cursor, BoardOf | PenOf | HouseOf):
        wanted = cursor.seat
    first = (
        rivals.index(wanted) // room * room
        if room and wanted is not None and wanted in rivals
        else 0
    )
    return rivals[first : first + room]


def _header(scene: Scene[State], width: int, marks: Marks) -> Sprite:
    """At a table it names every rival. Pointing at one brings their board into sight."""
    state, title = scene.view.state, Span(f" {say(MODE.title)}", "bold")
    if state.setup.is_solo:
        status = _n(
            "{count} space left · markers {markers}",
            "{count} spaces left · markers {markers}",
            state.spaces_left,
            markers=" ".join(f"{m}{'+' * (m == LONG_MARKER)}" for m in state.markers),
        )
        return Sprite((ends([title], [Span(f"{status} ", "bold")], width),), width)
    names = short_names(scene.view.players, max(3, (width - 24) // len(state.zoos) - 4))
    tabs = [
        Span(
            f"{marks.sign(BoardOf(seat))}{names[seat]} {state.zoos[seat].free.bit_count()} ",
            marks.style(BoardOf(seat)),
            BoardOf(seat),
        )
        for seat in _rivals(scene)
    ]
    when = " · " + _("round {round}", round=state.round)
    return Sprite((ends([title, when], tabs, width),), width)


def _supply(scene: Scene[State], marks: Marks) -> Sprite:
    """The attractions that are left, or in a short game the tiles to start with."""
    state = scene.view.state
    if tiles := state.zoos[scene.home].tiles:
        title, tint, width = _("Your starting tiles"), ENCLOSURE, 2 * SUPPLY_WIDTH + 10
    else:
        title, tint, width = _("Attractions"), ATTRACTION, SUPPLY_WIDTH
        tiles = (*state.attractions, SINGLE)
    counts = Counter(map(shape_of, tiles))
    piles = [_pile(scene, shape, count, tint, marks) for shape, count in counts.items()]
    bands = [beside(*band) for band in in_bands(piles, lambda pile: pile.width, width)]
    spaced = [*(padded(band, width, band.height + 1) for band in bands[:-1]), bands[-1]]
    return padded(stacked(lines([[Span(f" {title}", "bold")]], width), *spaced), width, BOARD_ROWS)


def _pile(scene: Scene[State], shape: int, count: int, tint: Tint, marks: Marks) -> Sprite:
    target = Tile(shape)
    tile = tile_sprite(shape, GOLD if target == scene.cursor else tint, scene.look, target)
    copies = f"×{count}" * (count > 1)
    mark = lines([[Span(marks.sign(target), "bold", target)]], 1)
    return beside(mark, tile, lines([[Span(copies, "", target)]], len(copies)))
