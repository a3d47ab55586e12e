"""The final screen: the winner, the finished boards, the standings and the progress by round."""

from math import ceil

from rich.cells import cell_len, set_cell_size

from ....engine.new_york import scoring
from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite, beside, blank, sprite_from_rows, stacked, wrap_sprites
from ...language import _
from ...table.captions import achievements_sprite, result_banner, what_next_sprite
from ...table.names import short_names
from ...table.scene import Layout, Scene
from ...table.score_history import score_history
from .art import Marks
from .portraits import portraits_sprite
from .zoos import titled_board_sprite, visible_seats

NAME_WIDTH = 10
ROUND_WIDTH = 4
_MIN_BANNER_HEIGHT = 1
_TALL_BANNER_HEIGHT = 3


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state = scene.view.state
    marks = Marks.of(scene)
    ranked_seats = scoring.seats_best_first(state)
    best_seat = ranked_seats[0]
    footer = what_next_sprite(scene, width)
    # A solo game has no score sheet, because other text on this screen already gives the score.
    sheet = blank(0, 0) if state.setup.is_solo else _score_sheet(scene, ranked_seats, width)
    below_boards = stacked(sheet, achievements_sprite(scene, width))
    max_boards_height = height - footer.height - below_boards.height - _MIN_BANNER_HEIGHT
    boards = _boards_that_fit(scene, marks, width, max_boards_height)
    spare_rows = max_boards_height - boards.height
    animal_portraits = portraits_sprite(state.zoos[best_seat], marks, width, spare_rows)
    spare_rows -= animal_portraits.height
    has_room_for_tall_banner = spare_rows > _TALL_BANNER_HEIGHT
    banner_height = _TALL_BANNER_HEIGHT if has_room_for_tall_banner else _MIN_BANNER_HEIGHT
    banner = result_banner(scene, best_seat, width, banner_height)
    spare_rows -= banner.height - _MIN_BANNER_HEIGHT
    parts = [_centred(part, width) for part in (banner, boards, animal_portraits) if part.height]
    # Use any spare rows as gaps: one blank row after each part, starting from the top.
    spaced_parts = [
        stacked(part, blank(width=0, height=1)) if index < spare_rows else part
        for index, part in enumerate(parts)
    ]
    return Layout(stacked(*spaced_parts, below_boards), footer)


def draw_all_boards(scene: Scene[State], width: int) -> Sprite:
    """Every board, best player first. The boards are large if each one fits the width."""
    ranked_seats = scoring.seats_best_first(scene.view.state)
    marks = Marks.of(scene)
    is_large = all(
        titled_board_sprite(scene, seat, marks, is_large=True).width < width
        for seat in ranked_seats
    )
    return wrap_sprites(
        (titled_board_sprite(scene, seat, marks, is_large, gap=0) for seat in ranked_seats), width
    )


def _boards_that_fit(scene: Scene[State], marks: Marks, width: int, height: int) -> Sprite:
    """All the boards at the largest size that fits, or else one page of small boards."""
    ranked_seats = scoring.seats_best_first(scene.view.state)
    for is_large in (True, False):
        boards = {
            seat: titled_board_sprite(scene, seat, marks, is_large, gap=0) for seat in ranked_seats
        }
        arranged_boards = wrap_sprites(boards.values(), width)
        if arranged_boards.height <= height and arranged_boards.width <= width:
            return arranged_boards
    # After the loop, `boards` holds the small boards.
    seats_on_page = visible_seats(scene, boards, width)
    paging_hint = (
        [[Span(" " + _("< and > show the other boards."), "dim")]]
        if seats_on_page != ranked_seats
        else []
    )
    return stacked(
        wrap_sprites((boards[seat] for seat in seats_on_page), width),
        sprite_from_rows(paging_hint, width),
    )


def _centred(sprite: Sprite, width: int) -> Sprite:
    return beside(blank(max(0, width - sprite.width) // 2, height=0), sprite)


def _score_sheet(scene: Scene[State], ranked_seats: list[int], width: int) -> Sprite:
    """A row for each player: their score, their animal count, and their free cells by round."""
    state = scene.view.state
    scores_by_round = score_history(scene.view)
    names = short_names(scene.view.players, NAME_WIDTH)
    headings = [_("Score"), _("Animals")]
    # This reads `To cover in round 0 1 2`. Under each number is how many cells were free then.
    free_cells_heading = _("To cover in round")

    def name_and_column_spans(name: str, texts: list[str], style: str) -> list[Span]:
        columns = (
            text.rjust(cell_len(heading) + 2) for text, heading in zip(texts, headings, strict=True)
        )
        return [Span(" " + set_cell_size(name, NAME_WIDTH), "bold"), Span("".join(columns), style)]

    rounds_width = (
        width - NAME_WIDTH - sum(cell_len(text) + 3 for text in (*headings, free_cells_heading))
    )
    # If the rounds do not all fit, show every nth round, always including the last.
    round_interval = max(1, ceil(len(scores_by_round) * ROUND_WIDTH / max(rounds_width, 1)))
    shown_rounds = sorted(range(len(scores_by_round) - 1, -1, -round_interval))
    round_numbers_text = "".join(f"{number:>{ROUND_WIDTH}}" for number in shown_rounds)
    rows = [
        [
            *name_and_column_spans("", headings, "dim"),
            Span(f"   {free_cells_heading}{round_numbers_text}", "dim"),
        ]
    ]
    for seat in ranked_seats:
        # A score is minus the number of free cells.
        free_cells_text = "".join(
            f"{-scores_by_round[number][seat]:>{ROUND_WIDTH}}" for number in shown_rounds
        )
        progress = Span(" " * (cell_len(free_cells_heading) + 3) + free_cells_text)
        texts = [str(number) for number in scoring.score_and_tiebreak(state, seat)]
        rows.append([*name_and_column_spans(names[seat], texts, "bold"), progress])
    return sprite_from_rows(rows, width)
