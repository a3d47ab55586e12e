"""`Frame`, the description of what the full-screen window should show.

A screen is one stage of the interface, such as a menu or a request for a move. A screen passes
a new Frame to the window (`window.py`) whenever there is something new to show.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...drawing.sprite import Row, Target, blank
from ...table.scene import Layout


class Frame(NamedTuple):
    """What the window shows, and how the window handles input, until the next frame."""

    # A function that draws everything above the input line, given a width and a height.
    draw: Callable[[int, int], Layout] = lambda width, height: Layout(blank(width, 0))
    # A function that draws the row under the input line, given a width.
    draw_footer: Callable[[int], Row] = lambda width: ()
    # The text at the start of the input line. If None, there is no input line to type in.
    prompt: str | None = None
    # Characters that act as shortcuts, instead of being typed, while the input line is empty.
    hotkeys: str = ""
    # While the player positions a tile with a `Picker`, the mouse wheel and the right button act on
    # the picker. Otherwise the wheel scrolls, and the right button acts as Escape.
    is_picker_active: bool = False
    # If the `Layout`'s body is too tall for the window, show its top first, instead of its bottom.
    starts_at_top: bool = False
    # Any object that identifies this frame's screen, such as one menu. When this value changes, the
    # window ignores clicks and a bare Enter until it has painted the frame. So nobody answers a
    # question before seeing it.
    screen_identity: object = None
    # The target under the cursor. When the cursor moves, the body scrolls to show this target.
    cursor: Target = None
