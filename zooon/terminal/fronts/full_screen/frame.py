"""What a screen asks the window to show."""

from collections.abc import Callable
from typing import NamedTuple

from ...drawing.sprite import Row, Target, blank
from ...table.scene import Layout


class Frame(NamedTuple):
    """What the window shows, and how the window handles input, until the next frame."""

    # Draws everything above the prompt, given a width and a height.
    draw: Callable[[int, int], Layout] = lambda width, height: Layout(blank(width, 0))
    # Draws the row under the prompt, given a width.
    footer: Callable[[int], Row] = lambda width: ()
    # The text before the input line. If None, there is no input line and nothing can be typed.
    prompt: str | None = None
    # Characters that act as shortcuts, instead of being typed, while the input line is empty.
    hotkeys: str = ""
    # Whether the mouse wheel and right button control a `Picker`, such as a tile being placed.
    # Otherwise the wheel scrolls and the right button goes back.
    is_picker_active: bool = False
    # If `Layout.body` is too tall for the window, it scrolls. True shows the top of the body at
    # first, and False shows the bottom.
    starts_at_top: bool = False
    # Any object that identifies the current screen, compared by identity. A click or a bare Enter
    # is accepted only after that screen has been painted, so nobody answers a question unseen.
    screen_identity: object = None
    # The target to keep visible when the body scrolls.
    cursor: Target = None
