"""Draws a list of choices, for the start screen and the screens that set up a game."""

from collections.abc import Sequence

from ..drawing.look import Look, cursor_style
from ..drawing.sprite import Span, Sprite, row, width_of
from .menu import Choice

MAX_PADDED_LABEL_WIDTH = 24


def list_sprite(
    choices: Sequence[Choice], cursor_index: int | None, look: Look, width: int
) -> Sprite:
    """A numbered row for each choice. A row's target is the index of its choice."""
    # The labels are padded so that the details after them line up.
    longest_label_width = max(
        (width_of([choice.label]) for choice in choices if choice.detail), default=0
    )
    padded_label_width = min(longest_label_width, MAX_PADDED_LABEL_WIDTH)
    rows = []
    for index, choice in enumerate(choices):
        is_under_cursor = index == cursor_index
        padding = " " * (padded_label_width - width_of([choice.label]))
        normal_style = "dim" if choice.is_unavailable else "bold"
        parts = [
            Span(" ▸" if is_under_cursor else "  ", "bold"),
            Span(f"{choice.number or index + 1:>2} ", "dim"),
            Span(
                f" {choice.label}{padding} ",
                cursor_style(look) if is_under_cursor else normal_style,
            ),
            Span(f" {choice.detail}", "" if is_under_cursor else "dim"),
        ]
        rows.append(row(parts, width, target=index))
    return Sprite(tuple(rows), width)
