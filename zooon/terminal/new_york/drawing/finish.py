"""The last screen: the finished boards, the standings and the race."""

from rich.cells import set_cell_size

from ....engine.new_york.state import State
from ...drawing.grid import grid
from ...drawing.look import pointed
from ...drawing.output import sprite_of
from ...drawing.sprite import Span, Sprite, beside, blank, lines, packed, row, stacked
from ...language import _
from ...table.captions import caption_sprite
from ...table.names import short_names
from ...table.race import race
from ...table.scene import Layout, Scene
from ..pages import standings
from .art import Marks
from .zoos import rival_sprite

RACE_NAME = 10


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    marks, (headers, rows) = Marks.of(scene), standings(scene.view)
    foot = caption_sprite(
        scene.caption._replace(question=_("What next?")), scene.cursor, scene.look, width
    )
    style = pointed(scene.look)
    verdict = Sprite((row([f"🏆 {scene.caption.question}"], width, style, None, "centre"),), width)
    table = sprite_of(grid(headers, [each.cells for each in rows]), width - 1)
    boards = packed([rival_sprite(scene, seat, marks) for seat in range(len(rows))], width)
    sheet = beside(blank(1, 1), stacked(table, _race(scene, width - 1)))
    return Layout(stacked(boards, sheet), stacked(verdict, foot))


def _race(scene: Scene[State], width: int) -> Sprite:
    """The scores after every few rounds."""
    history, names = race(scene.view), short_names(scene.view.players, RACE_NAME)
    step = -(-len(history) // ((width - RACE_NAME) // 5))
    rounds = range(len(history) - 1, -1, -step)[::-1]
    rows = [(_("round"), [*rounds])]
    rows += [(name, [history[n][seat] for n in rounds]) for seat, name in enumerate(names)]
    return lines(
        (
            [Span(set_cell_size(name, RACE_NAME), "bold"), *(f"{n:>5}" for n in numbers)]
            for name, numbers in rows
        ),
        width,
    )
