"""Which rows of a frame are in the window."""

from ...drawing.sprite import Row, Sprite, Target, lines, row
from ...drawing.wrapping import wrap
from ...language import _
from ...table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout
from .frame import Frame


class Scroller:
    """Owns how far a frame's body has been scrolled, and follows the cursor when that moves."""

    def __init__(self) -> None:
        # The rows scrolled past at the top. None until a body that is too tall is shown.
        self._top: int | None = None
        # The rows of the body that do not fit.
        self._overflow = 0
        # The cursor that was last brought into sight.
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
        # One row goes to saying how many more there are.
        room = max(room - 1, 0)
        self._overflow = len(body) - room
        usual = 0 if frame.starts_at_top else self._overflow
        top = usual if self._top is None else min(self._top, self._overflow)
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
    """The top row that is nearest to this one and shows the cursor's target, or its start."""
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
