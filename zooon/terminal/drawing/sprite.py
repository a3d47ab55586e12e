"""Sprites (rectangles of styled text whose parts can be pointed at), and ways to combine them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions
from rich.segment import Segment

# What can be pointed at: a card, a stack, a pile, a button.
Target = Hashable
T = TypeVar("T")


class Span(NamedTuple):
    """A run of text (never parsed as markup), with a rich style and the target it belongs to."""

    text: str
    style: str = ""
    target: Target = None


Row = tuple[Span, ...]
Parts = Iterable[Span | str]


class Sprite(NamedTuple):
    """A rich renderable in which every row is exactly `width` cells wide."""

    rows: tuple[Row, ...]
    width: int

    @property
    def height(self) -> int:
        return len(self.rows)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for spans in self.rows:
            yield from (Segment(span.text, console.get_style(span.style)) for span in spans)
            yield Segment.line()


def width_of(parts: Parts) -> int:
    return sum(cell_len(part if isinstance(part, str) else part.text) for part in parts)


def cut(text: str, width: int) -> str:
    """The text, truncated with an ellipsis if it is wider than `width`."""
    if cell_len(text) <= width:
        return text
    # Cutting through a wide character leaves a space, which is stripped before the ellipsis.
    return set_cell_size(text, width - 1).rstrip(" ") + "…" if width > 1 else " " * width


def row(
    parts: Parts,
    width: int,
    style: str = "",
    target: Target = None,
    align: Literal["left", "centre"] = "left",
) -> Row:
    """Join the parts, cut or padded to the width. A part's style and target override the row's."""
    spans = []
    room = width
    for part in parts:
        text, own_style, own_target = (part, "", None) if isinstance(part, str) else part
        needed = cell_len(text)
        if needed > room:
            text = set_cell_size(cut(text, room), room)
            needed = room
        if text:
            span_target = target if own_target is None else own_target
            spans.append(Span(text, f"{style} {own_style}".strip(), span_target))
            room -= needed
    left_padding = room // 2 if align == "centre" else 0
    if left_padding:
        spans.insert(0, Span(" " * left_padding, style, target))
    if room > left_padding:
        spans.append(Span(" " * (room - left_padding), style, target))
    return tuple(spans)


def left_and_right(
    left: Parts, right: Parts, width: int, style: str = "", target: Target = None
) -> Row:
    """A row with `left` and `right` at its two ends. If they do not fit, `left` is cut first."""
    right = list(right)
    room = min(width_of(right), width)
    return row(left, width - room, style, target) + row(right, room, style, target)


def first_that_fits(texts: Sequence[str], width: int) -> str:
    """The first text that fits the width, or the last text if none fits."""
    return next((text for text in texts if cell_len(text) <= width), texts[-1])


def lines(rows: Iterable[Parts], width: int) -> Sprite:
    """A sprite of these rows, each cut or padded to the width."""
    return Sprite(tuple(row(parts, width) for parts in rows), width)


@lru_cache(maxsize=256)
def blank(width: int, height: int, style: str = "", target: Target = None) -> Sprite:
    return Sprite((row((), width, style, target),) * height, width)


def beside(*sprites: Sprite) -> Sprite:
    """The sprites side by side, aligned at the top."""
    height = max((sprite.height for sprite in sprites), default=0)
    columns = [sprite.rows + blank(sprite.width, height - sprite.height).rows for sprite in sprites]
    rows = tuple(sum(pieces, ()) for pieces in zip(*columns, strict=True))
    return Sprite(rows, sum(sprite.width for sprite in sprites))


def stacked(*sprites: Sprite) -> Sprite:
    """The sprites one under another, aligned at the left."""
    width = max((sprite.width for sprite in sprites), default=0)
    rows = tuple(spans for sprite in sprites for spans in padded(sprite, width).rows)
    return Sprite(rows, width)


def padded(sprite: Sprite, width: int, height: int = 0) -> Sprite:
    """The sprite, padded with blanks on the right and below to at least this size."""
    rows = sprite.rows
    width = max(width, sprite.width)
    if width > sprite.width:
        margin = Span(" " * (width - sprite.width))
        rows = tuple((*each, margin) for each in rows)
    return Sprite(rows + blank(width, height - sprite.height).rows, width)


def restyled(sprite: Sprite, style: str) -> Sprite:
    """The sprite with a base style added to every span. A span's own style takes priority."""
    rows = (
        tuple(span._replace(style=f"{style} {span.style}".strip()) for span in spans)
        for spans in sprite.rows
    )
    return Sprite(tuple(rows), sprite.width)


def split_by_width(things: Iterable[T], get_width: Callable[[T], int], width: int) -> list[list[T]]:
    """Split the things, in order, into groups that each fit the width."""
    groups: list[list[T]] = []
    room = 0
    for thing in things:
        if not groups or get_width(thing) > room:
            groups.append([])
            room = width
        groups[-1].append(thing)
        room -= get_width(thing)
    return groups


def packed(sprites: Iterable[Sprite], width: int) -> Sprite:
    """Lay the sprites out left to right, each after a one-cell gap, wrapping at the width."""
    spaced = (beside(blank(1, 0), sprite) for sprite in sprites)
    return stacked(
        *(beside(*group) for group in split_by_width(spaced, lambda each: each.width, width))
    )


def fill_rows(items: Iterable[Sequence[Span]], width: int, gap: str = " ") -> list[list[Span]]:
    """Rows that each hold as many whole items as fit, with `gap` between the items."""
    rows: list[list[Span]] = []
    gap_width = cell_len(gap)
    for first, *rest in split_by_width(
        items, lambda item: width_of(item) + gap_width, width + gap_width
    ):
        spans = list(first)
        for item in rest:
            gap_style = item[0].style if spans[-1].style == item[0].style else ""
            spans += [Span(gap, gap_style), *item]
        rows.append(spans)
    return rows
