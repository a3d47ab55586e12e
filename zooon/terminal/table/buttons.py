"""Buttons: things to point at that are not on the table itself."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine.core.struct import Struct
from ..drawing.look import GREY, Look, cursor_style
from ..drawing.sprite import Span, Target


class ButtonTarget(Struct):
    """Identifies a button, so that the cursor or the mouse can point at it."""

    name: str


BACK = ButtonTarget("back")
# The button that the next player presses to continue, after being handed the keyboard.
GO_ON = ButtonTarget("go-on")


class Button(NamedTuple):
    target: Target
    label: str
    # Text shown before the button, to introduce a group of buttons.
    lead_in: str = ""


def button_spans(buttons: Iterable[Button], cursor: Target, look: Look) -> list[Span]:
    spans = []
    for target, label, lead_in in buttons:
        if lead_in:
            spans.append(Span(f"  {lead_in}"))
        if target == cursor:
            button = Span(f"▸{label}◂", cursor_style(look), target)
        else:
            text = f" {label} " if look.colours else f"[{label}]"
            button = Span(text, GREY.style(look), target)
        spans += [Span(" "), button]
    return spans
