"""Sprites, which are rectangles of styled text, and functions that build and combine them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions
from rich.segment import Segment

# Identifies something that the player can point at, such as a card, a stack or a button.
Target = Hashable
T = TypeVar("T")


class Span(NamedTuple):
    """A piece of literal text, with its style (in the `rich` library's syntax) and its target."""

    text: str
    style: str = ""
    target: Target = None


Row = tuple[Span, ...]
Parts = Iterable[Span | str]


class Sprite(NamedTuple):
    """Rows that the `rich` library can print. Each is exactly `width` terminal cells wide."""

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
    # `rstrip` removes the space that is left by cutting through a wide character.
    return set_cell_size(text, width - 1).rstrip(" ") + "…" if width > 1 else " " * width


def row(
    parts: Parts,
    width: int,
    style: str = "",
    target: Target = None,
    align: Literal["left", "centre"] = "left",
) -> Row:
    """Join the parts, and cut or pad the row to the width.

    A part's own style and target take priority over `style` and `target`.
    """
    spans = []
    remaining_width = width
    for part in parts:
        text, own_style, own_target = (part, "", None) if isinstance(part, str) else part
        text_width = cell_len(text)
        if text_width > remaining_width:
            text = set_cell_size(cut(text, remaining_width), remaining_width)
            text_width = remaining_width
        if text:
            span_target = target if own_target is None else own_target
            spans.append(Span(text, f"{style} {own_style}".strip(), span_target))
            remaining_width -= text_width
    left_padding = remaining_width // 2 if align == "centre" else 0
    if left_padding:
        spans.insert(0, Span(" " * left_padding, style, target))
    if remaining_width > left_padding:
        spans.append(Span(" " * (remaining_width - left_padding), style, target))
    return tuple(spans)


def left_and_right(
    left: Parts, right: Parts, width: int, style: str = "", target: Target = None
) -> Row:
    """A row with `left` and `right` at its two ends. If they do not fit, `left` is cut first."""
    right = list(right)
    right_width = min(width_of(right), width)
    return row(left, width - right_width, style, target) + row(right, right_width, style, target)


def first_that_fits(texts: Sequence[str], width: int) -> str:
    """The first text that fits the width, or the last text if none fits."""
    return next((text for text in texts if cell_len(text) <= width), texts[-1])


def sprite_from_rows(rows: Iterable[Parts], width: int) -> Sprite:
    """A sprite of these rows, each cut or padded to the width."""
    return Sprite(tuple(row(parts, width) for parts in rows), width)


@lru_cache(maxsize=256)
def blank(width: int, height: int, style: str = "", target: Target = None) -> Sprite:
    return Sprite((row((), width, style, target),) * height, width)


def beside(*sprites: Sprite) -> Sprite:
    """The sprites side by side, aligned at the top."""
    height = max((sprite.height for sprite in sprites), default=0)
    rows_by_sprite = [
        sprite.rows + blank(sprite.width, height - sprite.height).rows for sprite in sprites
    ]
    rows = tuple(sum(adjacent_rows, ()) for adjacent_rows in zip(*rows_by_sprite, strict=True))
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
        rows = tuple((*spans, margin) for spans in rows)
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
    remaining_width = 0
    for thing in things:
        if not groups or get_width(thing) > remaining_width:
            groups.append([])
            remaining_width = width
        groups[-1].append(thing)
        remaining_width -= get_width(thing)
    return groups


def wrap_sprites(sprites: Iterable[Sprite], width: int) -> Sprite:
    """Lay the sprites out left to right, each after a one-cell gap, wrapping at the width."""
    gap = blank(width=1, height=0)
    sprites_with_gaps = (beside(gap, sprite) for sprite in sprites)
    groups = split_by_width(sprites_with_gaps, lambda sprite: sprite.width, width)
    return stacked(*(beside(*group) for group in groups))


def wrap_items(items: Iterable[Sequence[Span]], width: int, gap: str = " ") -> list[list[Span]]:
    """Rows that each hold as many whole items as fit, with `gap` between the items."""
    rows: list[list[Span]] = []
    gap_width = cell_len(gap)
    # Each item is measured with a gap after it. The last needs none, so widen the row by one gap.
    groups = split_by_width(items, lambda item: width_of(item) + gap_width, width + gap_width)
    for first_item, *other_items in groups:
        spans = list(first_item)
        for item in other_items:
            gap_style = item[0].style if spans[-1].style == item[0].style else ""
            spans += [Span(gap, gap_style), *item]
        rows.append(spans)
    return rows
