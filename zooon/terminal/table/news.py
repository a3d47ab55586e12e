"""What has happened since a player's last turn, in as many words as there is room for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from ..drawing.sprite import Span, Sprite, ends, fill_rows, lines, padded, width_of
from ..drawing.wrapping import wrap
from ..language import cached

WIDEST_LINE = 60
# The indexes of an item's texts.
_FULL, _SHORT, _SIGN = range(3)
# The lengths to try in turn: of a usual item, and of an alarm, which keeps its words for longer.
_LENGTHS = (
    (_FULL, _FULL),
    (_SHORT, _FULL),
    (_SIGN, _FULL),
    (_SHORT, _SHORT),
    (_SIGN, _SHORT),
    (_SIGN, _SIGN),
)


class NewsItem(NamedTuple):
    """One piece of news."""

    # The marker of the player who did it.
    marker: Span
    # The news in full and in short, each after its emoji, and then as a sign alone.
    texts: tuple[str, str, str]
    points: str = ""
    # The style of an alarm: what was done to the reader, or the last round. Empty for the rest.
    alarm: str = ""
    is_minor: bool = False


@cached(16)
def arranged(items: Sequence[NewsItem], width: int, height: int) -> Sprite:
    """The fullest telling of the news that fits the size."""
    rows = next(rows for rows in _ever_shorter(items, width - 2) if len(rows) <= height)
    return padded(lines(([" ", *each] for each in rows), width), width, height)


def _ever_shorter(items: Sequence[NewsItem], width: int) -> Iterator[list[list[Span]]]:
    """Ever shorter layouts: a line for each item, then several to a row, then fewer items."""
    major = [item for item in items if not item.is_minor]
    for shown in (items, major):
        yield [each for item in shown for each in _lines(item, min(width, WIDEST_LINE))]
    for usual, urgent in _LENGTHS:
        rows = _run_together(major, usual, urgent, width)
        if all(width_of(each) <= width for each in rows):
            yield rows
    while major:
        del major[_least_missed(major)]
        yield _run_together(major, _SIGN, _SIGN, width)
    yield []


def _lines(item: NewsItem, width: int) -> Iterator[list[Span]]:
    """One item in full, wrapped beside its marker, with its points at the end."""
    room = width - cell_len(item.marker.text) - 1
    text = f"! {item.texts[_FULL]}" if item.alarm else item.texts[_FULL]
    texts = [*wrap(text, room - 1)]
    if cell_len(f"{texts[-1]} {item.points}") >= room:
        texts.append("")
    if item.alarm:
        style = item.alarm
    elif item.is_minor:
        style = "dim"
    else:
        style = "bold" if item.points else ""
    for at, each in enumerate(texts):
        points = f"{item.points} " if at == len(texts) - 1 else ""
        start = item.marker if at == 0 else Span(" " * cell_len(item.marker.text))
        yield [start, *ends([f" {each}"], [points], room + 1, style)]


def _run_together(
    items: Sequence[NewsItem], usual: int, urgent: int, width: int
) -> list[list[Span]]:
    """Several items to a row. `urgent` is the index of the text for alarms, `usual` for others."""
    pieces = []
    previous_marker = None
    for item in items:
        length = urgent if item.alarm else usual
        points = item.points
        if length == _SIGN:
            # A sign alone has room for one number: the doer's points, or else the first victim's.
            points = points.split(",")[0].rpartition(" ")[2]
        text = " ".join(filter(None, ["!" if item.alarm else "", item.texts[length], points]))
        said = Span(text, item.alarm or ("bold" if points else ""))
        pieces.append([said] if item.marker == previous_marker else [item.marker, Span(" "), said])
        previous_marker = item.marker
    return fill_rows(pieces, width, gap=" " if usual == _SIGN else "  ")


def _least_missed(items: Sequence[NewsItem]) -> int:
    """The index of the item to drop: the oldest, but each player's latest and alarms go last."""
    latest = {item.marker: at for at, item in enumerate(items)}

    def importance(at: int) -> tuple[bool, bool]:
        is_latest = latest[items[at].marker] == at
        return is_latest, bool(items[at].alarm)

    return min(range(len(items)), key=importance)
