"""What a screen asks the window to show."""

from collections.abc import Callable
from typing import NamedTuple

from ...drawing.sprite import Row, Target, blank
from ...table.scene import Layout


class Frame(NamedTuple):
    """What the window shows until it is given another frame, and how it handles input meanwhile."""

    # The picture above the prompt, for a width and a height.
    draw: Callable[[int, int], Layout] = lambda width, height: Layout(blank(width, 0))
    # The row under the prompt, for a width.
    footer: Callable[[int], Row] = lambda width: ()
    # The words before the typed line. With None there is no line, and nothing can be typed.
    prompt: str | None = None
    # Characters that act as key presses, instead of being typed, while the line is empty.
    hotkeys: str = ""
    # Whether the mouse wheel and right button control a picker, instead of scrolling and going
    # back.
    is_picking: bool = False
    # Whether a body that is too tall is first shown scrolled to the top, rather than the bottom.
    starts_at_top: bool = False
    # Any object that identifies the current question, compared by identity. A click or a bare Enter
    # is accepted only after that question has been painted, so nobody answers a question unseen.
    question: object = None
    # The target to keep visible when the body scrolls.
    cursor: Target = None
