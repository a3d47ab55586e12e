"""A bar chart of a player's chance to win, round by round."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from ...bots.opinions import SeatReview
from ..drawing.look import Look, alarm_style
from ..drawing.sprite import Span, Sprite, sprite_from_rows
from ..language import _

_BLOCK_BY_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MIN_LEFT_MARGIN = 6
_MAX_BAR_WIDTH = 5
# Two rows go under the bars: the round numbers, and each mistake's rank (1 is the worst).
_ROWS_UNDER_BARS = 2
_ROUNDS_PER_AXIS_LABEL = 5
# Bar styles by the terminal's colour count: (normal round, round with a mistake, final result).
_BAR_STYLES = {
    256: ("color(72)", "color(203)", "color(178)"),
    16: ("green", "red", "yellow"),
    0: ("",) * 3,
}


def draw_chance_chart(seat_review: SeatReview, look: Look, width: int, height: int) -> Sprite:
    """Draw a bar for each round and a bar for the result. Label the bars that have mistakes."""
    left_margin = max(_MIN_LEFT_MARGIN, cell_len(_("round")) + 1)
    width_for_bars = width - left_margin - cell_len(_("end"))
    # In a long game, one bar covers several rounds, and shows the first round's chance.
    rounds_per_bar = ceil(len(seat_review.chances) / width_for_bars)
    # `seat_review.chances` has a value for each round, and then the game's result.
    round_index_of_each_bar = range(0, len(seat_review.chances) - 1, rounds_per_bar)
    bar_chances = [
        *(seat_review.chances[round_index] for round_index in round_index_of_each_bar),
        seat_review.chances[-1],
    ]
    bar_width = max(1, min(_MAX_BAR_WIDTH, width_for_bars // len(bar_chances)))
    full_bar_height = height - _ROWS_UNDER_BARS
    mistake_labels = [
        _mistake_label(
            seat_review, first_round=round_index + 1, last_round=round_index + rounds_per_bar
        )
        for round_index in round_index_of_each_bar
    ]
    normal_style, mistake_style, result_style = _BAR_STYLES[look.colour_count]
    styles = [
        *(mistake_style if mistake_label else normal_style for mistake_label in mistake_labels),
        result_style,
    ]

    rows: list[Sequence[Span | str]] = []
    for row_index in reversed(range(full_bar_height)):
        percent_label = {0: "0%", full_bar_height // 2: "50%", full_bar_height - 1: "100%"}.get(
            row_index, ""
        )
        bar_texts = [
            _bar_row(_block_character(chance, row_index, full_bar_height), bar_width)
            for chance in bar_chances
        ]
        rows.append(
            [Span(f"{percent_label:>{left_margin - 1}} ", "dim"), *map(Span, bar_texts, styles)]
        )

    axis_title = " " * (left_margin - 1 - cell_len(_("round"))) + _("round")
    axis_labels = _round_axis_labels(round_index_of_each_bar, bar_width)
    rows.append([Span(f"{axis_title} {axis_labels}{_('end')}", "dim")])

    mistake_row: list[Span | str] = [" " * left_margin]
    for mistake_label in mistake_labels:
        mistake_row += [
            Span(mistake_label[:bar_width], alarm_style(look)),
            " " * (bar_width - len(mistake_label)),
        ]
    return sprite_from_rows([*rows, mistake_row], width)


def _mistake_label(seat_review: SeatReview, first_round: int, last_round: int) -> str:
    """The ranks of the mistakes in these rounds: "13" means the worst and the third worst."""
    ranked_mistakes = enumerate(seat_review.worst_mistakes, 1)
    return "".join(
        str(rank) for rank, mistake in ranked_mistakes if first_round <= mistake.round <= last_round
    )


def _round_axis_labels(round_index_of_each_bar: range, bar_width: int) -> str:
    """The axis labels under the bars. A label is the first round that its bar covers."""
    bars_cover_several_rounds = round_index_of_each_bar.step > 1
    axis = ""
    for bar_index, round_index in enumerate(round_index_of_each_bar):
        round_number = round_index + 1
        column = bar_index * bar_width
        has_label = (
            round_number == 1
            or round_number % _ROUNDS_PER_AXIS_LABEL == 0
            or bars_cover_several_rounds
        )
        if has_label and len(axis) <= column:
            axis = f"{axis:<{column}}{round_number} "
    width = len(round_index_of_each_bar) * bar_width
    return axis[:width].ljust(width)


def _block_character(chance: float, row_index: int, full_bar_height: int) -> str:
    """A bar's character in one row, where row 0 is the bottom. Even 0% shows a thin bar."""
    eighths = max(1, round(chance * full_bar_height * 8)) - 8 * row_index
    return _BLOCK_BY_EIGHTHS[min(max(eighths, 0), 8)]


def _bar_row(block: str, width: int) -> str:
    """One row of a bar. To separate the bars, a bar wider than two columns ends in a blank."""
    return block * (width - 1) + " " if width > 2 else block * width
