"""Scrolling: choosing which rows to show when a screen's content is taller than the window."""

from ...drawing.sprite import Row, Sprite, Target, row, sprite_from_rows
from ...drawing.wrapping import wrap
from ...language import _
from ...table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout
from .frame import Frame


class Scroller:
    """Scrolls the body of a layout, by request or to follow the cursor."""

    def __init__(self) -> None:
        # The index of the first visible row. None until the body needs scrolling.
        self._top_index: int | None = None
        self._max_top_index = 0
        # The cursor target that was last scrolled into view.
        self._last_cursor: Target = None

    def reset(self) -> None:
        self._top_index = self._last_cursor = None

    def scroll(self, row_count: int) -> None:
        """Scroll down, or up if `row_count` is negative."""
        self._top_index = max(0, min((self._top_index or 0) + row_count, self._max_top_index))

    def rows(self, frame: Frame, layout: Layout, height: int) -> list[Row]:
        """The `height` rows to show: the visible part of the body, and then the pinned bottom."""
        body = layout.body.rows
        pinned_rows = layout.pinned_bottom.rows[-height:]
        visible_height = height - len(pinned_rows)
        if len(body) <= visible_height:
            self._top_index = None
            self._max_top_index = 0
            empty_rows: list[Row] = [()] * (visible_height - len(body))
            return [*body, *empty_rows, *pinned_rows]
        # Reserve one row for the "more rows" indicator.
        visible_height = max(visible_height - 1, 0)
        self._max_top_index = len(body) - visible_height
        default_top_index = 0 if frame.starts_at_top else self._max_top_index
        top_index = (
            default_top_index
            if self._top_index is None
            else min(self._top_index, self._max_top_index)
        )
        if frame.cursor != self._last_cursor:
            self._last_cursor = frame.cursor
            top_index = _top_index_showing_cursor(
                layout.body, frame.cursor, top_index, visible_height
            )
        self._top_index = top_index
        indicator = _(
            "↑ {above} · ↓ {below} more rows: PgUp, PgDn",
            above=top_index,
            below=self._max_top_index - top_index,
        )
        rows = [
            *body[top_index : top_index + visible_height],
            row([" ", indicator], layout.body.width, "dim"),
            *pinned_rows,
        ]
        return rows[-height:]


def _top_index_showing_cursor(
    body: Sprite, cursor: Target, top_index: int, visible_height: int
) -> int:
    """The index of the top row after scrolling just far enough to show the cursor's target.

    If the target is taller than `visible_height`, the target's first rows are shown.
    """
    cursor_row_indexes = [
        y for y, spans in enumerate(body.rows) if any(span.target == cursor for span in spans)
    ]
    if cursor is None or not cursor_row_indexes:
        return top_index
    return min(max(top_index, cursor_row_indexes[-1] + 1 - visible_height), cursor_row_indexes[0])


def too_small_notice(width: int) -> Layout:
    """The notice that is shown instead of the usual content while the window is too small."""
    notice = _(
        "This window is too small. Make it {columns} by {rows} or larger: nothing is lost.",
        columns=SMALLEST_WIDTH,
        rows=SMALLEST_HEIGHT,
    )
    return Layout(sprite_from_rows(([text] for text in wrap(notice, width)), width))
