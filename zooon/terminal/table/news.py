"""The news panel: what has happened since a player's last turn, shortened to fit its space."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from ..drawing.sprite import Span, Sprite, fill_rows, left_and_right, lines, padded, width_of
from ..drawing.wrapping import wrap
from ..language import cached

MAX_LINE_WIDTH = 60
# Indexes into `NewsItem.texts`.
_FULL, _SHORT, _SYMBOL = range(3)
# The versions of the text to try, in order. Each pair is (index for normal items, index for
# alarms). An alarm is an urgent item, so normal items are shortened before alarms are.
_TEXT_INDEXES = (
    (_FULL, _FULL),
    (_SHORT, _FULL),
    (_SYMBOL, _FULL),
    (_SHORT, _SHORT),
    (_SYMBOL, _SHORT),
    (_SYMBOL, _SYMBOL),
)


class NewsItem(NamedTuple):
    """One piece of news."""

    # The coloured emoji that identifies the player who acted.
    marker: Span
    # Three versions of the item: the full text, a short text, and just a symbol.
    texts: tuple[str, str, str]
    # The score changes, such as "+6, you -6". The acting player's change comes first.
    points: str = ""
    # The style of an alarm (an attack on the viewer, or the last round). "" for a normal item.
    alarm_style: str = ""
    # Minor items are dimmed, and are the first to be dropped.
    is_minor: bool = False


@cached(16)
def news_panel(items: Sequence[NewsItem], width: int, height: int) -> Sprite:
    """Draw the most detailed layout of the news that fits the size."""
    rows = next(rows for rows in _layouts(items, width - 2) if len(rows) <= height)
    return padded(lines(([" ", *each] for each in rows), width), width, height)


def _layouts(items: Sequence[NewsItem], width: int) -> Iterator[list[list[Span]]]:
    """Yield layouts, from the most detailed to the least detailed.

    At first each item has its own rows. Then items share rows. Finally items are dropped.
    """
    major = [item for item in items if not item.is_minor]
    for shown in (items, major):
        yield [each for item in shown for each in _item_rows(item, min(width, MAX_LINE_WIDTH))]
    for normal_index, alarm_index in _TEXT_INDEXES:
        rows = _packed_rows(major, normal_index, alarm_index, width)
        if all(width_of(each) <= width for each in rows):
            yield rows
    while major:
        del major[_least_important(major)]
        yield _packed_rows(major, _SYMBOL, _SYMBOL, width)
    yield []


def _item_rows(item: NewsItem, width: int) -> Iterator[list[Span]]:
    """The rows of one item: its marker, its full text wrapped, and its score changes."""
    room = width - cell_len(item.marker.text) - 1
    text = f"! {item.texts[_FULL]}" if item.alarm_style else item.texts[_FULL]
    texts = [*wrap(text, room - 1)]
    if cell_len(f"{texts[-1]} {item.points}") >= room:
        texts.append("")
    if item.alarm_style:
        style = item.alarm_style
    elif item.is_minor:
        style = "dim"
    else:
        style = "bold" if item.points else ""
    for at, each in enumerate(texts):
        points = f"{item.points} " if at == len(texts) - 1 else ""
        start = item.marker if at == 0 else Span(" " * cell_len(item.marker.text))
        yield [start, *left_and_right([f" {each}"], [points], room + 1, style)]


def _packed_rows(
    items: Sequence[NewsItem], normal_index: int, alarm_index: int, width: int
) -> list[list[Span]]:
    """Lay out several items to a row. The two indexes select from each item's `texts`."""
    pieces = []
    previous_marker = None
    for item in items:
        text_index = alarm_index if item.alarm_style else normal_index
        points = item.points
        if text_index == _SYMBOL:
            # Beside a symbol, show only the first score change, without the player's name.
            points = points.split(",")[0].rpartition(" ")[2]
        text = " ".join(
            filter(None, ["!" if item.alarm_style else "", item.texts[text_index], points])
        )
        span = Span(text, item.alarm_style or ("bold" if points else ""))
        pieces.append([span] if item.marker == previous_marker else [item.marker, Span(" "), span])
        previous_marker = item.marker
    return fill_rows(pieces, width, gap=" " if normal_index == _SYMBOL else "  ")


def _least_important(items: Sequence[NewsItem]) -> int:
    """The index of the least important item, which is the next to be dropped.

    Each player's latest item ranks highest, and alarms rank next. In a tie the oldest item goes.
    """
    latest = {item.marker: at for at, item in enumerate(items)}

    def importance(at: int) -> tuple[bool, bool]:
        is_latest = latest[items[at].marker] == at
        return is_latest, bool(items[at].alarm_style)

    return min(range(len(items)), key=importance)
