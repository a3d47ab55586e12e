"""The input events that the window passes to a flow."""

from typing import NamedTuple

from ...drawing.sprite import Target

# The names of inputs that are not keys. WORK_DONE reports the end of background work.
TIMEOUT, LINE_EDITED, WORK_DONE, HOVER, CLICK = (
    "timeout",
    "line-edited",
    "work-done",
    "hover",
    "click",
)
# DROP ends a drag: the mouse button is released away from where it was pressed.
DOUBLE_CLICK, DROP = "double-click", "drop"
# Reports that the rest of a paste was thrown away. This happens if the prompt is hidden, or if it
# changes during the paste.
PASTE_DISCARDED = "paste-discarded"


class Input(NamedTuple):
    """An input event. `name` is a key's name, or one of the constants above."""

    name: str
    # What the mouse was on.
    target: Target = None
