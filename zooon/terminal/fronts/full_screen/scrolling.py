"""Which rows of a frame are in the window."""

from ...drawing.sprite import Row, Sprite, Target, lines, row
from ...drawing.wrapping import wrap
from ...language import _
from ...table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout
from .frame import Frame


class Scroller:
    def __init__(self) -> None:
        # Rows scrolled past at the top, and the most that there could be.
        self._top: int | None = None
        self._overflow = 0
        self._followed: Target = None

    def reset(self) -> None:
        self._top = self._followed = None

    def scroll(self, rows: int) -> None:
        self._top = max(0, min((self._top or 0) + rows, self._overflow))

    def rows(self, frame: Frame, layout: Layout, height: int) -> list[Row]:
        body, foot = layout.body.rows, layout.foot.rows[-height:]
        room = height - len(foot)
        if len(body) <= room:
            self._top, self._overflow = None, 0
            return [*body, *[()] * (room - len(body)), *foot]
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
        return [*body[top : top + room], row([" ", more], layout.body.width, "dim"), *foot][
            -height:
        ]


def _keeping_in_sight(body: Sprite, cursor: Target, top: int, room: int) -> int:
    found = [y for y, each in enumerate(body.rows) if any(s.target == cursor for s in each)]
    if cursor is None or not found:
        return top
    return min(max(top, found[-1] + 1 - room), found[0])


def too_small(width: int) -> Layout:
    advice = _(
        "This window is too small. Make it {columns} by {rows} or larger: nothing is lost.",
        columns=SMALLEST_WIDTH,
        rows=SMALLEST_HEIGHT,
    )
    return Layout(lines(([text] for text in wrap(advice, width)), width))
