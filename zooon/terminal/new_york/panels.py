"""The panels beside the board: the question, the log, and the race chart."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from ...engine.core.game import AnyView
from ..language import _
from ..table.log import LogLine
from ..table.menu import Choice
from ..table.race import race
from .blocks import (
    FRAME_HEIGHT,
    SEAT_COLOURS,
    Block,
    flow,
    lines,
    panel,
)

CHART_HEIGHT = 7


class Question(NamedTuple):
    title: str
    rows: Sequence[Text] = ()
    # The row to keep in sight.
    cursor: int = 0


def choice_rows(choices: Sequence[Choice], cursor: int | None) -> list[Text]:
    labels = [Text(choice.label) for choice in choices]
    noted = [label.cell_len for label, c in zip(labels, choices, strict=True) if c.note]
    column = min(max(noted, default=0), 14)
    rows = []
    for at, (label, choice) in enumerate(zip(labels, choices, strict=True)):
        label.pad_right(max(0, column - label.cell_len))
        if at == cursor:
            label.stylize("bold reverse")
        note = (choice.note, "" if at == cursor else "dim")
        row = Text.assemble("▸ " if at == cursor else "  ", label, "  ", note)
        row.rstrip()
        rows.append(Text.assemble(row, style="dim") if choice.is_dim else row)
    return rows


def question_panel(question: Question, width: int, height: int) -> Block:
    """Rows that do not fit scroll with the cursor."""
    rows, room = list(question.rows), max(height - FRAME_HEIGHT, 3)
    if len(rows) > room:
        top = max(0, min(question.cursor - room + 2, len(rows) - room))
        below = len(rows) - top - room
        rows = rows[top : top + room]
        if top:
            rows[0] = Text("  " + _("↑ {rows} more", rows=top + 1), "dim")
        if below:
            rows[-1] = Text("  " + _("↓ {rows} more", rows=below + 1), "dim")
    return panel(question.title, rows, width, height, "green")


def _log_rows(log: Sequence[LogLine], width: int, is_brief: bool) -> list[Text]:
    """A line for each turn, or in brief one running paragraph."""

    def words(line: LogLine) -> list[Text]:
        text = ("! " if line.is_urgent else "") + (line.brief if is_brief else line.text)
        return [Text(word, "bold red" if line.is_urgent else "") for word in text.split()]

    paragraphs = [[word for line in log for word in words(line)]] if is_brief else map(words, log)
    return [Text.assemble(" ", row) for text in paragraphs for row in flow(text, width - 2)]


def log_block(log: Sequence[LogLine], width: int, height: int) -> Block:
    """When room is short the oldest lines go first, but never one that was done to the reader."""
    rows, kept = _log_rows(log, width, is_brief=False), list(log)
    if len(rows) > height:
        rows = _log_rows(log, width, is_brief=True)
    while len(rows) > height and kept[1:]:
        kept.remove(next((line for line in kept if not line.is_urgent), kept[0]))
        more = [] if any(line.is_urgent for line in kept) else [LogLine("", "…", "")]
        rows = _log_rows([*more, *kept], width, is_brief=True)
    return lines((rows + [Text()] * height)[: max(height, 0)], width)


def race_chart(view: AnyView, width: int) -> Block:
    """Each player's line is drawn with their number, so that it reads without colour."""
    history = race(view)
    low, high = min(map(min, history)), max(map(max, history))
    columns = max(2, min(width - 8, 2 * len(history)))
    cells = [[Text(" ")] * columns for _ in range(CHART_HEIGHT)]
    # Teammates share a line.
    courses: dict[tuple[int, ...], list[int]] = {}
    for seat, course in enumerate(zip(*history, strict=True)):
        courses.setdefault(course, []).append(seat)
    legend = Text(" " * 6 + _("rounds 1 to {last}", last=len(history) - 1), "dim")
    for number, (course, seats) in enumerate(courses.items()):
        mark = Text(str(number + 1), f"not dim {SEAT_COLOURS[number]}")
        legend += Text.assemble("  ", mark, " ", " & ".join(view.players[s] for s in seats))
        for column in range(columns):
            score = course[round(column * (len(course) - 1) / (columns - 1))]
            row = round((high - score) * (CHART_HEIGHT - 1) / (high - low or 1))
            # Where lines meet, they take turns.
            if cells[row][column].plain == " " or column % len(courses) == number:
                cells[row][column] = mark
    labels = [str(high), *[""] * (CHART_HEIGHT - 2), str(low)]
    rows = [Text.assemble((f"{y:>4} │", "dim"), *row) for y, row in zip(labels, cells, strict=True)]
    return lines([*rows, legend], width)
