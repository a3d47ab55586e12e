"""The final screen: the winner, the finished boards, the standings and the progress by round."""

from math import ceil

from rich.cells import cell_len, set_cell_size

from ....engine.new_york import scoring
from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite, beside, blank, lines, packed, stacked
from ...language import _
from ...table.captions import achievements_sprite, result_sprite, what_next_sprite
from ...table.names import short_names
from ...table.race import score_history
from ...table.scene import Layout, Scene
from .art import Marks
from .residents import residents_sprite
from .zoos import plain_board_sprite, visible_seats

NAME_WIDTH = 10
ROUND_WIDTH = 4


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state = scene.view.state
    marks = Marks.of(scene)
    ranked = scoring.ranked(state)
    footer = what_next_sprite(scene, width)
    # A solo game has no score sheet, because other text on this screen already gives the score.
    sheet = blank(0, 0) if state.setup.is_solo else _score_sheet(scene, ranked, width)
    below_boards = stacked(sheet, achievements_sprite(scene, width))
    min_result_height = 1
    board_rows = height - footer.height - below_boards.height - min_result_height
    boards = _boards(scene, marks, width, board_rows)
    spare_rows = board_rows - boards.height
    animals = residents_sprite(state.zoos[ranked[0]], marks, width, spare_rows)
    spare_rows -= animals.height
    result_height = 3 if spare_rows >= 4 else min_result_height
    result = result_sprite(scene, ranked[0], width, result_height)
    spare_rows -= result.height - min_result_height
    parts = [_centred(part, width) for part in (result, boards, animals) if part.height]
    # Use any spare rows as gaps: one blank row after each part, starting from the top.
    spaced = [
        stacked(part, blank(0, 1)) if index < spare_rows else part
        for index, part in enumerate(parts)
    ]
    return Layout(stacked(*spaced, below_boards), footer)


def all_boards(scene: Scene[State], width: int) -> Sprite:
    """Every board, best player first. The boards are large if each one fits the width."""
    ranked = scoring.ranked(scene.view.state)
    marks = Marks.of(scene)
    is_large = all(
        plain_board_sprite(scene, seat, marks, is_large=True).width < width for seat in ranked
    )
    return packed(
        (plain_board_sprite(scene, seat, marks, is_large, gap=0) for seat in ranked), width
    )


def _boards(scene: Scene[State], marks: Marks, width: int, height: int) -> Sprite:
    """All the boards at the largest size that fits, or else one page of small boards."""
    ranked = scoring.ranked(scene.view.state)
    for is_large in (True, False):
        boards = {seat: plain_board_sprite(scene, seat, marks, is_large, gap=0) for seat in ranked}
        shown = packed(boards.values(), width)
        if shown.height <= height and shown.width <= width:
            return shown
    seats = visible_seats(scene, boards, width)
    paging_hint = (
        [[Span(" " + _("< and > show the other boards."), "dim")]] if seats != ranked else []
    )
    return stacked(packed((boards[seat] for seat in seats), width), lines(paging_hint, width))


def _centred(sprite: Sprite, width: int) -> Sprite:
    return beside(blank(max(0, width - sprite.width) // 2, 0), sprite)


def _score_sheet(scene: Scene[State], ranked: list[int], width: int) -> Sprite:
    """A row for each player: their score, their animals, and their uncovered cells by round."""
    state = scene.view.state
    scores_by_round = score_history(scene.view)
    names = short_names(scene.view.players, NAME_WIDTH)
    headings = [_("Score"), _("Animals")]
    # This heading is followed by round numbers. Under each round number is the number of cells that
    # each player still had to cover after that round.
    rounds_heading = _("To cover in round")

    def standing_spans(name: str, texts: list[str], style: str) -> list[Span]:
        figures = (
            text.rjust(cell_len(heading) + 2) for text, heading in zip(texts, headings, strict=True)
        )
        return [Span(" " + set_cell_size(name, NAME_WIDTH), "bold"), Span("".join(figures), style)]

    rounds_width = (
        width - NAME_WIDTH - sum(cell_len(text) + 3 for text in (*headings, rounds_heading))
    )
    # As many rounds as fit are shown, evenly spaced and ending with the last.
    round_interval = max(1, ceil(len(scores_by_round) * ROUND_WIDTH / max(rounds_width, 1)))
    rounds = sorted(range(len(scores_by_round) - 1, -1, -round_interval))
    round_numbers = "".join(f"{number:>{ROUND_WIDTH}}" for number in rounds)
    rows = [
        [*standing_spans("", headings, "dim"), Span(f"   {rounds_heading}{round_numbers}", "dim")]
    ]
    for seat in ranked:
        to_cover = "".join(f"{-scores_by_round[number][seat]:>{ROUND_WIDTH}}" for number in rounds)
        progress = Span(" " * (cell_len(rounds_heading) + 3) + to_cover)
        figures = [str(figure) for figure in scoring.score_and_tiebreak(state, seat)]
        rows.append([*standing_spans(names[seat], figures, "bold"), progress])
    return lines(rows, width)
