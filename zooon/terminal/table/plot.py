"""A bar chart of a player's chance to win, round by round."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from ...bots.opinions import SeatReview
from ..drawing.look import Look, alarm_style
from ..drawing.sprite import Span, Sprite, lines
from ..language import _

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MIN_MARGIN = 6
_WIDEST_BAR = 5
# One row has the round numbers, and one row has the mistake numbers.
_ROWS_UNDER_BARS = 2
_ROUNDS_PER_LABEL = 5
# Bar styles by the terminal's colour count: (normal round, round with a mistake, final result).
_BAR_STYLES = {
    256: ("color(72)", "color(203)", "color(178)"),
    16: ("green", "red", "yellow"),
    0: ("",) * 3,
}


def plot(seat_review: SeatReview, look: Look, width: int, height: int) -> Sprite:
    """Draw a bar for each round and a bar for the result. Mistakes are numbered under the bars."""
    margin = max(_MIN_MARGIN, cell_len(_("round")) + 1)
    room = width - margin - cell_len(_("end"))
    # In a long game, one bar covers several rounds, and shows the first round's chance.
    rounds_per_bar = ceil(len(seat_review.chances) / room)
    # The index in `seat_review.chances` of each bar's first round. Index 0 is round 1.
    bar_starts = range(0, len(seat_review.chances) - 1, rounds_per_bar)
    chances = [*(seat_review.chances[start] for start in bar_starts), seat_review.chances[-1]]
    bar_width = max(1, min(_WIDEST_BAR, room // len(chances)))
    bar_height = height - _ROWS_UNDER_BARS
    mistake_labels = [
        _mistake_numbers(seat_review, first_round=start + 1, last_round=start + rounds_per_bar)
        for start in bar_starts
    ]
    normal_style, mistake_style, result_style = _BAR_STYLES[look.colours]
    styles = [
        *(mistake_style if mistake_label else normal_style for mistake_label in mistake_labels),
        result_style,
    ]

    rows: list[Sequence[Span | str]] = []
    for row_index in reversed(range(bar_height)):
        label = {0: "0%", bar_height // 2: "50%", bar_height - 1: "100%"}.get(row_index, "")
        bars = [_bar(_block(chance, row_index, bar_height), bar_width) for chance in chances]
        rows.append([Span(f"{label:>{margin - 1}} ", "dim"), *map(Span, bars, styles)])

    title = " " * (margin - 1 - cell_len(_("round"))) + _("round")
    rows.append([Span(f"{title} {_round_numbers(bar_starts, bar_width)}{_('end')}", "dim")])

    numbers: list[Span | str] = [" " * margin]
    for mistake_label in mistake_labels:
        numbers += [
            Span(mistake_label[:bar_width], alarm_style(look)),
            " " * (bar_width - len(mistake_label)),
        ]
    return lines([*rows, numbers], width)


def _mistake_numbers(seat_review: SeatReview, first_round: int, last_round: int) -> str:
    """The label under a bar: the number of each of the worst mistakes made in the bar's rounds."""
    numbered = enumerate(seat_review.worst_mistakes, 1)
    return "".join(
        str(number) for number, mistake in numbered if first_round <= mistake.round <= last_round
    )


def _round_numbers(bar_starts: range, bar_width: int) -> str:
    """The axis labels under the bars. A label is the first round that its bar covers."""
    axis = ""
    for bar, start in enumerate(bar_starts):
        number = start + 1
        column = bar * bar_width
        has_label = number == 1 or number % _ROUNDS_PER_LABEL == 0 or bar_starts.step > 1
        if has_label and len(axis) <= column:
            axis = f"{axis:<{column}}{number} "
    width = len(bar_starts) * bar_width
    return axis[:width].ljust(width)


def _block(chance: float, row_index: int, bar_height: int) -> str:
    """A bar's character in one row, where row 0 is the bottom. Even 0% shows a thin bar."""
    eighths = max(1, round(chance * bar_height * 8)) - 8 * row_index
    return _EIGHTHS[min(max(eighths, 0), 8)]


def _bar(block: str, width: int) -> str:
    """One row of a bar. If the bar is wider than two cells, its last cell is left blank."""
    return block * (width - 1) + " " if width > 2 else block * width
