"""A bar chart of a player's chance to win, round by round."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from ...bots.opinions import Story
from ..drawing.look import Look, alarm_style
from ..drawing.sprite import Span, Sprite, lines
from ..language import _

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MIN_MARGIN = 6
_WIDEST_BAR = 5
# One row numbers the rounds, and one the mistakes.
_ROWS_UNDER_BARS = 2
_ROUNDS_PER_LABEL = 5
# Bar styles by the terminal's colour count: (normal round, round with a mistake, final result).
_BAR_STYLES = {
    256: ("color(72)", "color(203)", "color(178)"),
    16: ("green", "red", "yellow"),
    0: ("",) * 3,
}


def plot(story: Story, look: Look, width: int, height: int) -> Sprite:
    """A bar for each round and one for the end, with each mistake's number under its round."""
    margin = max(_MIN_MARGIN, cell_len(_("round")) + 1)
    room = width - margin - cell_len(_("end"))
    # In a long game, one bar covers several rounds, and shows the chance in the first of them.
    rounds_per_bar = ceil(len(story.chances) / room)
    starts = range(0, len(story.chances) - 1, rounds_per_bar)
    chances = [*(story.chances[start] for start in starts), story.chances[-1]]
    bar_width = max(1, min(_WIDEST_BAR, room // len(chances)))
    bar_height = height - _ROWS_UNDER_BARS
    marks = [_mistake_numbers(story, start, start + rounds_per_bar) for start in starts]
    normal_style, mistake_style, result_style = _BAR_STYLES[look.colours]
    styles = [*(mistake_style if mark else normal_style for mark in marks), result_style]

    rows: list[Sequence[Span | str]] = []
    for level in reversed(range(bar_height)):
        label = {0: "0%", bar_height // 2: "50%", bar_height - 1: "100%"}.get(level, "")
        bars = [_bar(_block(chance, level, bar_height), bar_width) for chance in chances]
        rows.append([Span(f"{label:>{margin - 1}} ", "dim"), *map(Span, bars, styles)])

    title = " " * (margin - 1 - cell_len(_("round"))) + _("round")
    rows.append([Span(f"{title} {_round_numbers(starts, bar_width)}{_('end')}", "dim")])

    numbers: list[Span | str] = [" " * margin]
    for mark in marks:
        numbers += [Span(mark[:bar_width], alarm_style(look)), " " * (bar_width - len(mark))]
    return lines([*rows, numbers], width)


def _mistake_numbers(story: Story, after_round: int, last_round: int) -> str:
    numbered = enumerate(story.worst_mistakes, 1)
    return "".join(
        str(number) for number, mistake in numbered if after_round < mistake.round <= last_round
    )


def _round_numbers(starts: range, bar_width: int) -> str:
    """The axis labels under the bars. `starts` has the number of rounds before each bar."""
    axis = ""
    for bar, start in enumerate(starts):
        number = start + 1
        column = bar * bar_width
        has_label = number == 1 or number % _ROUNDS_PER_LABEL == 0 or starts.step > 1
        if has_label and len(axis) <= column:
            axis = f"{axis:<{column}}{number} "
    width = len(starts) * bar_width
    return axis[:width].ljust(width)


def _block(chance: float, level: int, bar_height: int) -> str:
    """A bar's character in row `level`, where 0 is the bottom. Even 0% shows a thin bar."""
    eighths = max(1, round(chance * bar_height * 8)) - 8 * level
    return _EIGHTHS[min(max(eighths, 0), 8)]


def _bar(block: str, width: int) -> str:
    """One row of a bar, which ends in a gap if it is wide enough to spare one."""
    return block * (width - 1) + " " if width > 2 else block * width
