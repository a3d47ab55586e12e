"""Our one change to another library. Only the command line makes it, as it starts."""

import rich.text

from .drawing.wrapping import breaks


def patch_rich() -> None:
    """Give rich our line breaks, for which it has no setting.

    Left alone, rich breaks a line at a no-break space, and breaks Japanese at any character.
    """
    names = vars(rich.text)
    # If rich has renamed it, this fails, where an assignment would silently do nothing.
    del names["divide_line"]
    names["divide_line"] = breaks
