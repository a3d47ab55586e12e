"""What a screen asks the window to show."""

from collections.abc import Callable
from typing import NamedTuple

from ...drawing.sprite import Row, Target, blank
from ...table.scene import Layout


class Frame(NamedTuple):
    """What the window shows until it is given another frame, and how it takes input meanwhile."""

    # The picture above the prompt, for a width and a height.
    draw: Callable[[int, int], Layout] = lambda width, height: Layout(blank(width, 0))
    # The row under the prompt, for a width.
    footer: Callable[[int], Row] = lambda width: ()
    # The words before the typed line. With None there is no line, and nothing can be typed.
    prompt: str | None = None
    # Characters that are keys, not text, on an empty line.
    hotkeys: str = ""
    # Whether the wheel and the right button work a picker, and do not scroll and go back.
    is_picking: bool = False
    # Whether a body that is too tall starts at its top, and not at its foot.
    starts_at_top: bool = False
    # Any object that stands for what is being asked, compared by identity. A click or a bare Enter
    # answers a question only once it has been painted.
    question: object = None
    # What is kept in sight when the body scrolls.
    cursor: Target = None
