"""The last screen: the finished boards, the standings and the race."""

from rich.cells import cell_len, set_cell_size

from ....engine.new_york import scoring
from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite, lines, packed, stacked
from ...language import _
from ...table.captions import verdict_sprite, what_next_sprite
from ...table.names import short_names
from ...table.race import race
from ...table.scene import Layout, Scene
from .art import Marks
from .zoos import in_sight, rival_sprite

NAME_WIDTH, ROUND_WIDTH = 10, 4


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state, marks = scene.view.state, Marks.of(scene)
    ranked = scoring.ranked(state)
    top, sheet = verdict_sprite(scene, width), _sheet(scene, ranked, width)
    foot = what_next_sprite(scene, width)
    room = height - top.height - sheet.height - foot.height
    for scale in (2, 1):
        boards = {seat: rival_sprite(scene, seat, marks, scale, gap=0) for seat in ranked}
        if (shown := packed(boards.values(), width)).height <= room:
            break
    else:
        seats = in_sight(scene, boards, width)
        more = [[Span(" " + _("< and > show the other boards."), "dim")]] * (seats != ranked)
        shown = stacked(packed((boards[seat] for seat in seats), width), lines(more, width))
    return Layout(stacked(top, shown, sheet), foot)


def _sheet(scene: Scene[State], ranked: list[int], width: int) -> Sprite:
    """A row for each player: their result, and then the cells still to cover every few rounds."""
    state, history = scene.view.state, race(scene.view)
    names = short_names(scene.view.players, NAME_WIDTH)
    heads, legend = [_("Score"), _("Animals")], _("To cover in round")

    def results(name: str, cells: list[str], style: str) -> list[Span]:
        figures = (cell.rjust(cell_len(head) + 2) for cell, head in zip(cells, heads, strict=True))
        return [Span(" " + set_cell_size(name, NAME_WIDTH), "bold"), Span("".join(figures), style)]

    room = width - NAME_WIDTH - sum(cell_len(text) + 3 for text in (*heads, legend))
    rounds = range(len(history) - 1, -1, -max(1, -(-len(history) * ROUND_WIDTH // max(room, 1))))
    numbers = "".join(f"{n:>{ROUND_WIDTH}}" for n in reversed(rounds))
    rows = [[*results("", heads, "dim"), Span(f"   {legend}{numbers}", "dim")]]
    for seat in ranked:
        # A solo win scores the spaces left, and is no count of cells.
        left = "".join(f"{max(-history[n][seat], 0):>{ROUND_WIDTH}}" for n in reversed(rounds))
        lane = Span(" " * (cell_len(legend) + 3) + left)
        rows.append(
            [*results(names[seat], [*map(str, scoring.standing(state, seat))], "bold"), lane]
        )
    return lines(rows, width)
