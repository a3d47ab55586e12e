"""Buttons, such as Back. A player points at a button in the same way as at a card or a tile."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine.core.struct import Struct
from ..drawing.look import GREY, Look, cursor_style
from ..drawing.sprite import Span, Target


class ButtonTarget(Struct):
    """Identifies a button, so that the cursor or the mouse can point at it."""

    name: str


BACK = ButtonTarget("back")
# The button that continues a hand-over. Its label is first "Hide my hand", then "Show my hand".
GO_ON = ButtonTarget("go-on")


class Button(NamedTuple):
    target: Target
    label: str
    # Text that introduces a group of buttons. Only the group's first button has it.
    lead_in: str = ""


def button_spans(buttons: Iterable[Button], cursor: Target, look: Look) -> list[Span]:
    """Draw the buttons in one row, and highlight the button whose target is `cursor`."""
    spans = []
    for target, label, lead_in in buttons:
        if lead_in:
            spans.append(Span(f"  {lead_in}"))
        if target == cursor:
            button_span = Span(f"▸{label}◂", cursor_style(look), target)
        else:
            # A grey background sets a button apart. Without colours, brackets do so instead.
            text = f" {label} " if look.colour_count else f"[{label}]"
            button_span = Span(text, GREY.style(look), target)
        spans += [Span(" "), button_span]
    return spans
