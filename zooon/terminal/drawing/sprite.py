"""Rectangles of styled text that know what they show, and ways to put them together."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

# What can be pointed at: a card, a stack, a pile, a button.
Target = Hashable


class Span(NamedTuple):
    """`text` is only ever text. `style` is one of rich's."""

    text: str
    style: str = ""
    target: Target = None


Row = tuple[Span, ...]
Parts = Iterable[Span | str]


class Sprite(NamedTuple):
    """Every row is exactly as wide as the sprite."""

    rows: tuple[Row, ...]
    width: int

    @property
    def height(self) -> int:
        return len(self.rows)


def width_of(parts: Parts) -> int:
    return sum(cell_len(part if isinstance(part, str) else part.text) for part in parts)


def cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 1 else " " * width


def row(
    parts: Parts,
    width: int,
    style: str = "",
    target: Target = None,
    align: Literal["left", "centre"] = "left",
) -> Row:
    """Cut or padded to the width. The style lies under each part's own."""
    spans, room = [], width
    for part in parts:
        text, own, aim = Span(part) if isinstance(part, str) else part
        if text := cut(text, room):
            spans.append(Span(text, f"{style} {own}".strip(), target if aim is None else aim))
            room -= cell_len(text)
    before = room // 2 if align == "centre" else 0
    left, right = (Span(" " * spaces, style, target) for spaces in (before, room - before))
    return tuple(span for span in (left, *spans, right) if span.text)


def ends(left: Parts, right: Parts, width: int, style: str = "", target: Target = None) -> Row:
    """Two texts at the ends of a row. The left one gives way."""
    right = list(right)
    room = min(width_of(right), width)
    return row(left, width - room, style, target) + row(right, room, style, target)


def first_that_fits(texts: Sequence[str], width: int) -> str:
    """Or else the last."""
    return next((text for text in texts if cell_len(text) <= width), texts[-1])


def lines(rows: Iterable[Parts], width: int) -> Sprite:
    return Sprite(tuple(row(parts, width) for parts in rows), width)


def blank(width: int, height: int, style: str = "", target: Target = None) -> Sprite:
    return Sprite((row((), width, style, target),) * height, width)


def beside(*sprites: Sprite) -> Sprite:
    """Their tops are level."""
    height = max((sprite.height for sprite in sprites), default=0)
    columns = [s.rows + blank(s.width, height - s.height).rows for s in sprites]
    rows = tuple(sum(pieces, ()) for pieces in zip(*columns, strict=True))
    return Sprite(rows, sum(sprite.width for sprite in sprites))


def stacked(*sprites: Sprite) -> Sprite:
    """Their left edges are level."""
    width = max((sprite.width for sprite in sprites), default=0)
    return Sprite(tuple(r for sprite in sprites for r in padded(sprite, width).rows), width)


def padded(sprite: Sprite, width: int, height: int = 0) -> Sprite:
    """At least so large."""
    rows, width = sprite.rows, max(width, sprite.width)
    if width > sprite.width:
        margin = Span(" " * (width - sprite.width))
        rows = tuple((*each, margin) for each in rows)
    return Sprite(rows + blank(width, height - sprite.height).rows, width)


def flow(items: Iterable[Sequence[Span]], width: int, gap: str = " ") -> list[list[Span]]:
    """As many items in each row as fit."""
    rows: list[list[Span]] = []
    room = 0
    for item in items:
        needed = width_of(item)
        if rows and needed + cell_len(gap) <= room:
            rows[-1] += [Span(gap, item[0].style if rows[-1][-1].style == item[0].style else "")]
            rows[-1] += item
            room -= needed + cell_len(gap)
        else:
            rows.append(list(item))
            room = width - needed
    return rows


def words(text: str, width: int, style: str = "") -> list[list[Span]]:
    """Items for `flow`. A word that is wider than a row is broken."""
    pieces = (piece for word in text.split() for piece in chop_cells(word, max(width, 2)))
    return [[Span(piece, style)] for piece in pieces]


@lru_cache(maxsize=256)
def wrap(text: str, width: int) -> tuple[str, ...]:
    return tuple("".join(span.text for span in each) for each in flow(words(text, width), width))
