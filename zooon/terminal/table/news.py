"""The news panel: what has happened since a player's last turn, shortened to fit its space."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from ..drawing.sprite import (
    Span,
    Sprite,
    left_and_right,
    padded,
    sprite_from_rows,
    width_of,
    wrap_items,
)
from ..drawing.wrapping import wrap
from ..language import cached

# The maximum width of a row that shows a single item in full.
MAX_ITEM_ROW_WIDTH = 60
# The indexes of the three versions in `NewsItem.texts`.
_FULL, _SHORT, _SYMBOL = range(3)
# An alarm is an urgent item. Each pair below is (version for normal items, version for alarms).
# The pairs are tried in order until the news fits, so normal items are shortened before alarms are.
_VERSIONS_TO_TRY = (
    (_FULL, _FULL),
    (_SHORT, _FULL),
    (_SYMBOL, _FULL),
    (_SHORT, _SHORT),
    (_SYMBOL, _SHORT),
    (_SYMBOL, _SYMBOL),
)


class NewsItem(NamedTuple):
    """One piece of news."""

    # The coloured emoji or name of the player who acted. It can be empty.
    marker: Span
    # Three versions of the item: the full text, a short text, and just a symbol.
    texts: tuple[str, str, str]
    # The score changes, such as "+6, you -6". The acting player's change comes first.
    score_changes_text: str = ""
    # The style of an alarm, or "" for a normal item. An alarm reports an attack on the viewer, or
    # the start of the last round.
    alarm_style: str = ""
    # Minor items are dimmed, and are the first to be dropped.
    is_minor: bool = False

    @property
    def is_alarm(self) -> bool:
        return bool(self.alarm_style)


@cached(size=16)
def news_panel(items: Sequence[NewsItem], width: int, height: int) -> Sprite:
    """Draw the most detailed layout of the news that fits the size."""
    # The panel has a margin of one column on each side.
    rows = next(layout for layout in _layouts(items, width - 2) if len(layout) <= height)
    return padded(sprite_from_rows(([" ", *row] for row in rows), width), width, height)


def _layouts(items: Sequence[NewsItem], width: int) -> Iterator[list[list[Span]]]:
    """Yield layouts, from the most detailed to the least detailed. A layout is a list of rows.

    At first each item has its own rows. Next the minor items are dropped. Then the major items
    share rows, with shorter and shorter texts. Finally they are dropped one at a time.
    """
    major_items = [item for item in items if not item.is_minor]
    for shown_items in (items, major_items):
        yield [
            row for item in shown_items for row in _item_rows(item, min(width, MAX_ITEM_ROW_WIDTH))
        ]
    for normal_version, alarm_version in _VERSIONS_TO_TRY:
        rows = _packed_rows(major_items, normal_version, alarm_version, width)
        if all(width_of(row) <= width for row in rows):
            yield rows
    while major_items:
        del major_items[_index_of_item_to_drop(major_items)]
        yield _packed_rows(major_items, _SYMBOL, _SYMBOL, width)
    yield []


def _item_rows(item: NewsItem, width: int) -> Iterator[list[Span]]:
    """The rows of one item: its marker, its full text wrapped, and its score changes."""
    marker_width = cell_len(item.marker.text)
    # The text has one space before it and one space after it.
    text_width = width - marker_width - 2
    full_text = f"! {item.texts[_FULL]}" if item.is_alarm else item.texts[_FULL]
    row_texts = [*wrap(full_text, text_width)]
    if cell_len(f"{row_texts[-1]} {item.score_changes_text}") > text_width:
        # The score changes do not fit beside the end of the text, so they get a row of their own.
        row_texts.append("")
    if item.is_alarm:
        style = item.alarm_style
    elif item.is_minor:
        style = "dim"
    else:
        style = "bold" if item.score_changes_text else ""
    for index, text in enumerate(row_texts):
        is_last_row = index == len(row_texts) - 1
        right_text = f"{item.score_changes_text} " if is_last_row else ""
        marker_or_indent = item.marker if index == 0 else Span(" " * marker_width)
        yield [
            marker_or_indent,
            *left_and_right([f" {text}"], [right_text], width - marker_width, style),
        ]


def _packed_rows(
    items: Sequence[NewsItem], normal_version: int, alarm_version: int, width: int
) -> list[list[Span]]:
    """Lay out the items in rows, with as many items in each row as fit.

    Consecutive items with the same marker show it only once.
    """
    spans_of_items = []
    previous_marker = None
    for item in items:
        version = alarm_version if item.is_alarm else normal_version
        changes_text = item.score_changes_text
        if version == _SYMBOL:
            # Keep only the first number: "+6, you -6" becomes "+6", and "you -6" becomes "-6".
            changes_text = changes_text.split(",")[0].rpartition(" ")[2]
        text = " ".join(
            filter(None, ["!" if item.is_alarm else "", item.texts[version], changes_text])
        )
        span = Span(text, item.alarm_style or ("bold" if changes_text else ""))
        spans_of_items.append(
            [span] if item.marker == previous_marker else [item.marker, Span(" "), span]
        )
        previous_marker = item.marker
    return wrap_items(spans_of_items, width, gap=" " if normal_version == _SYMBOL else "  ")


def _index_of_item_to_drop(items: Sequence[NewsItem]) -> int:
    """The index of the least important item. In a tie, the oldest item is dropped."""
    latest_index_by_marker = {item.marker: index for index, item in enumerate(items)}

    def importance(index: int) -> tuple[bool, bool]:
        is_latest_for_player = latest_index_by_marker[items[index].marker] == index
        return is_latest_for_player, items[index].is_alarm

    return min(range(len(items)), key=importance)
