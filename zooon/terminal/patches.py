"""A monkeypatch of rich. Only the command line applies it, at start-up."""

import rich.text

from .drawing.wrapping import line_break_offsets


def patch_rich() -> None:
    """Replace rich's line-breaking function with zooon's.

    rich's function breaks a line at a no-break space, and breaks Japanese at any character. rich
    has no setting to prevent either.
    """
    module_globals = vars(rich.text)
    # Fail loudly if rich ever renames the function: `del` then raises KeyError.
    del module_globals["divide_line"]
    module_globals["divide_line"] = line_break_offsets
