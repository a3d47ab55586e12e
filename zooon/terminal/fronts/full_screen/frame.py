"""What a screen asks the window to show."""

from collections.abc import Callable
from typing import NamedTuple

from ...drawing.sprite import Row, Target, blank
from ...table.scene import Layout


class Frame(NamedTuple):
    """What the window shows until the next one."""

    draw: Callable[[int, int], Layout] = lambda width, height: Layout(blank(width, 0))
    # The row under the prompt, for a width.
    footer: Callable[[int], Row] = lambda width: ()
    # With no prompt, nothing can be typed.
    prompt: str | None = None
    # Characters that are keys, not text, on an empty line.
    hotkeys: str = ""
    # Whether the wheel and the right button work a picker, and do not scroll and go back.
    is_picking: bool = False
    # Whether a body that is too tall starts at its top, and not at its foot.
    starts_at_top: bool = False
    # Stands for what is being asked. It can be answered only once it has been painted.
    question: object = None
    # What is kept in sight when the body scrolls.
    cursor: Target = None
