"""Which rows of a frame are in the window."""

from collections.abc import Callable
from typing import NamedTuple

from ..drawing.sprite import Row, Sprite, Target, blank, lines, row
from ..drawing.wrapping import wrap
from ..language import _
from ..table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout


class Frame(NamedTuple):
    """What the window shows until the next one."""

    draw: Callable[[int, int], Layout] = lambda width, height: Layout(blank(width, 0))
    # The row under the prompt, for a width.
    footer: Callable[[int], Row] = lambda width: ()
    # With no prompt, nothing can be typed.
    prompt: str | None = None
    # Characters that are keys, not text, on an empty line.
    hotkeys: str = ""
    # Whether the wheel and the right button work a picker, and do not scroll and go back.
    is_picking: bool = False
    # Whether a body that is too tall starts at its top, and not at its foot.
    starts_at_top: bool = False
    # Stands for what is being asked. It can be answered only once it has been painted.
    question: object = None
    # What is kept in sight when the body scrolls.
    cursor: Target = None


class Viewport:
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
