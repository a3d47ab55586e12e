"""A list of choices, for the start screen and set-up."""

from collections.abc import Sequence

from ..drawing.look import Look, pointed
from ..drawing.sprite import Span, Sprite, row, width_of
from .menu import Choice

WIDEST_LABEL = 24


def list_sprite(choices: Sequence[Choice], cursor: int | None, look: Look, width: int) -> Sprite:
    """Each row's target is its index."""
    column = min(max((width_of([c.label]) for c in choices if c.note), default=0), WIDEST_LABEL)
    rows = []
    for index, choice in enumerate(choices):
        is_pointed = index == cursor
        label = f" {choice.label}{' ' * (column - width_of([choice.label]))} "
        parts = [
            Span(" ▸" if is_pointed else "  ", "bold"),
            Span(f"{choice.number or index + 1:>2} ", "dim"),
            Span(label, pointed(look) if is_pointed else "dim" if choice.is_dim else "bold"),
            Span(f" {choice.note}", "" if is_pointed else "dim"),
        ]
        rows.append(row(parts, width, target=index))
    return Sprite(tuple(rows), width)
