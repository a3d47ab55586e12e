"""The whole screen of New York Zoo."""

from rich.padding import Padding
from rich.text import Text

from ...engine.new_york.options import MODE
from ...engine.new_york.state import LAPS, LONG_MARKER, State
from ..drawing import sprite
from ..drawing.grid import grid
from ..drawing.output import sprite_of
from ..language import _, _n, say
from ..table.captions import caption_sprite, lesson_sprite, sentence_sprite
from ..table.scene import Layout, Scene
from . import strip
from .blocks import (
    NARROW,
    SEAT_COLOURS,
    Block,
    beside,
    blank,
    cut,
    flow,
    lines,
    spread,
    stacked,
)
from .board import large_board, pen_label, small_board
from .ghost import Ghost
from .pages import standings
from .panels import Question, choice_rows, log_block, question_panel, race_chart

MENU_WIDTH = 34


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    caption, look = scene.caption, scene.look
    foot = sprite.stacked(lesson_sprite(caption, look, width), sentence_sprite(caption, width, 1))
    if caption.buttons and not scene.menu:
        foot = caption_sprite(caption, scene.cursor, look, width)
    return Layout(sprite_of(_table(scene, width, height - foot.height).picture, width), foot)


def draw_end(scene: Scene[State], width: int, height: int) -> Layout:
    headers, rows = standings(scene.view)
    table = Padding(grid(headers, [row.cells for row in rows]), (0, 1))
    log = log_block(scene.log[-2:], width, 2)
    body = stacked(log, Block(table, width, len(rows) + 2), blank(1), race_chart(scene.view, width))
    foot = caption_sprite(scene.caption, scene.cursor, scene.look, width)
    return Layout(sprite_of(body.picture, width), foot)


def _question(scene: Scene[State]) -> Question:
    if scene.menu is None:
        return Question(scene.caption.question)
    targets = [choice.target for choice in scene.menu.choices]
    at = targets.index(scene.cursor) if scene.cursor in targets else None
    return Question(scene.menu.question, choice_rows(scene.menu.choices, at), at or 0)


def _table(scene: Scene[State], width: int, height: int) -> Block:
    state = scene.view.state
    seat = scene.view.seat if scene.view.seat is not None else state.decider or 0
    zoo, ghost = state.zoos[seat], scene.picker if isinstance(scene.picker, Ghost) else None
    header = lines([_header(scene, seat, width)], width)
    labels = [pen_label(number, pen) for number, pen in enumerate(zoo.pens, 1)]
    pens = lines([Text.assemble(" ", row) for row in flow(labels, width - 1, " · ")], width)
    ahead = strip.ahead(state, width)
    fixed = header.height + pens.height + ahead.height

    board = large_board(zoo, ghost)
    if board.width + MENU_WIDTH > width or board.height + fixed + 3 > height:
        board = small_board(zoo, ghost)
    if width < NARROW + 8:
        middle = stacked(board, pens, ahead, question_panel(_question(scene), width, 7))
    else:
        menu = question_panel(_question(scene), min(width - board.width, 50), board.height)
        middle = stacked(beside(board, menu), pens, ahead)
    spare = height - header.height - middle.height
    rivals = _rivals(scene, seat, width)
    if rivals.height + 3 <= spare:
        middle, spare = stacked(middle, rivals), spare - rivals.height
    return stacked(header, middle, log_block(scene.log, width, max(spare, 1)))


def _header(scene: Scene[State], seat: int, width: int) -> Text:
    state = scene.view.state
    players = scene.view.players
    if state.setup.is_solo:
        markers = " ".join(f"{m}{'+' * (m == LONG_MARKER)}" for m in state.markers)
        status = _n(
            "lap {lap}, {count} space left · markers {markers}",
            "lap {lap}, {count} spaces left · markers {markers}",
            state.spaces_left,
            lap=min(state.lap, LAPS),
            markers=markers,
        )
        left = Text.assemble(" ", (say(MODE.title), "bold"), " · ", status)
        free = _n("{count} cell free", "{count} cells free", state.zoos[0].free.bit_count())
        return spread(left, Text(f"{free} ", "bold"), width)
    title, status = _zoo_title(scene, seat), _("round {round}", round=state.round)
    left = Text.assemble(" ", title, " · ", status)
    right, room = Text(_("free:")), (width - 28) // len(players) - 4
    for name, zoo, colour in zip(players, state.zoos, SEAT_COLOURS, strict=False):
        right += Text.assemble(
            " ", cut(Text(name, colour), room), (f" {zoo.free.bit_count()}", "bold")
        )
    return spread(left, right.append(" "), width)


def _zoo_title(scene: Scene[State], seat: int) -> Text:
    return Text(_("{player}'s zoo", player=scene.view.players[seat]), f"bold {SEAT_COLOURS[seat]}")


def _rivals(scene: Scene[State], seat: int, width: int) -> Block:
    boards = [lines([], 1)]
    for other, zoo in enumerate(scene.view.state.zoos):
        board = small_board(zoo)
        if other != seat and sum(b.width for b in boards) + board.width <= width:
            name = _zoo_title(scene, other)
            boards.append(stacked(lines([name], board.width), board))
    return beside(*boards)
