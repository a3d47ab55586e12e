"""A monkeypatch of rich. Only the command line applies it, at start-up."""

import rich.text

from .drawing.wrapping import breaks


def patch_rich() -> None:
    """Replace rich's line-breaking function with zooon's, since rich has no setting for that.

    Unpatched, rich breaks a line at a no-break space, and breaks Japanese at any character.
    """
    module_globals = vars(rich.text)
    # Deleting first raises KeyError if rich ever renames the function. An assignment alone would
    # silently have no effect.
    del module_globals["divide_line"]
    module_globals["divide_line"] = breaks
