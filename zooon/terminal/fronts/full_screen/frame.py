"""`Frame`, the description of what the full-screen window should show.

A screen is one stage of the interface, such as a menu or a request for a move. Each time that a
screen changes, its code passes a new Frame to the window (`window.py`).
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
    # Whether the player is using a `Picker`, which is a control for positioning something such as
    # a tile. If True, the mouse wheel and the right mouse button act on the picker. If False, the
    # wheel scrolls, and the right button acts as the Escape key.
    is_picker_active: bool = False
    # The body of the `Layout` that `draw` returns can be scrolled if it is too tall for the window.
    # If this flag is True, the body starts scrolled to its top. If False, it starts at its bottom.
    starts_at_top: bool = False
    # Any object that stands for the current screen. Frames of one screen hold the same object, and
    # the window compares these objects with `is`. Until the window has painted a new screen, it
    # accepts neither a click nor Enter on an empty line. So nobody answers a question unseen.
    screen_identity: object = None
    # The target under the cursor. When the cursor moves, the body scrolls to show this target.
    cursor: Target = None
