"""Which rows of a frame are in the window."""

from ...drawing.sprite import Row, Sprite, Target, lines, row
from ...drawing.wrapping import wrap
from ...language import _
from ...table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout
from .frame import Frame


class Scroller:
    """Tracks the scroll position of a frame's body, and scrolls to the cursor when it moves."""

    def __init__(self) -> None:
        # The rows scrolled past at the top. None until a body that is too tall is shown.
        self._top: int | None = None
        # How many rows of the body do not fit.
        self._overflow = 0
        # The cursor target that was last scrolled into view.
        self._followed: Target = None

    def reset(self) -> None:
        self._top = self._followed = None

    def scroll(self, rows: int) -> None:
        self._top = max(0, min((self._top or 0) + rows, self._overflow))

    def rows(self, frame: Frame, layout: Layout, height: int) -> list[Row]:
        """The rows that fill the height: as much of the body as fits, and then the foot."""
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
        if frame.cursor != self._followed:
            self._followed = frame.cursor
            top = _keeping_in_sight(layout.body, frame.cursor, top, room)
        self._top = top
        more = _(
            "↑ {above} · ↓ {below} more rows: PgUp, PgDn", above=top, below=self._overflow - top
        )
        rows = [*body[top : top + room], row([" ", more], layout.body.width, "dim"), *foot]
        return rows[-height:]


def _keeping_in_sight(body: Sprite, cursor: Target, top: int, room: int) -> int:
    """Return the scroll position nearest to `top` that shows the cursor's target.

    If the target is taller than `room`, its first rows are shown.
    """
    found = [y for y, spans in enumerate(body.rows) if any(span.target == cursor for span in spans)]
    if cursor is None or not found:
        return top
    return min(max(top, found[-1] + 1 - room), found[0])


def too_small(width: int) -> Layout:
    """What is shown in place of any frame while the window is too small."""
    advice = _(
        "This window is too small. Make it {columns} by {rows} or larger: nothing is lost.",
        columns=SMALLEST_WIDTH,
        rows=SMALLEST_HEIGHT,
    )
    return Layout(lines(([text] for text in wrap(advice, width)), width))
