"""Scrolling: choosing which rows to show when a frame is taller than the window."""

from ...drawing.sprite import Row, Sprite, Target, lines, row
from ...drawing.wrapping import wrap
from ...language import _
from ...table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout
from .frame import Frame


class Scroller:
    """Tracks the scroll position of a frame's body, and follows the cursor when it moves."""

    def __init__(self) -> None:
        # The index of the first visible row. None until the body needs scrolling.
        self._top: int | None = None
        # How many rows of the body do not fit.
        self._overflow = 0
        # The cursor target that was last scrolled into view.
        self._last_cursor: Target = None

    def reset(self) -> None:
        self._top = self._last_cursor = None

    def scroll(self, rows: int) -> None:
        self._top = max(0, min((self._top or 0) + rows, self._overflow))

    def rows(self, frame: Frame, layout: Layout, height: int) -> list[Row]:
        """The `height` rows to show: the visible part of the body, and then the fixed foot."""
        body = layout.body.rows
        foot = layout.foot.rows[-height:]
        room = height - len(foot)
        if len(body) <= room:
            self._top = None
            self._overflow = 0
            empty_rows: list[Row] = [()] * (room - len(body))
            return [*body, *empty_rows, *foot]
        # Reserve one row for the "more rows" indicator.
        room = max(room - 1, 0)
        self._overflow = len(body) - room
        default_top = 0 if frame.starts_at_top else self._overflow
        top = default_top if self._top is None else min(self._top, self._overflow)
        if frame.cursor != self._last_cursor:
            self._last_cursor = frame.cursor
            top = _top_showing_cursor(layout.body, frame.cursor, top, room)
        self._top = top
        indicator = _(
            "↑ {above} · ↓ {below} more rows: PgUp, PgDn", above=top, below=self._overflow - top
        )
        rows = [*body[top : top + room], row([" ", indicator], layout.body.width, "dim"), *foot]
        return rows[-height:]


def _top_showing_cursor(body: Sprite, cursor: Target, top: int, room: int) -> int:
    """Scroll from `top` just far enough to show the cursor's target, and return the new top row.

    `room` is the number of visible rows. If the target has more rows than that, the target's first
    rows are shown.
    """
    cursor_rows = [
        y for y, spans in enumerate(body.rows) if any(span.target == cursor for span in spans)
    ]
    if cursor is None or not cursor_rows:
        return top
    return min(max(top, cursor_rows[-1] + 1 - room), cursor_rows[0])


def too_small_notice(width: int) -> Layout:
    """The notice that replaces every frame while the window is too small."""
    advice = _(
        "This window is too small. Make it {columns} by {rows} or larger: nothing is lost.",
        columns=SMALLEST_WIDTH,
        rows=SMALLEST_HEIGHT,
    )
    return Layout(lines(([text] for text in wrap(advice, width)), width))
