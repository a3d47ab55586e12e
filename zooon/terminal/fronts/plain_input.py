"""Plain mode's lines, from a terminal or from a script. None is the end of the input."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ...engine.core.text import MAX_LINE

# What the last word of a line could become.
Completions = Callable[[str], list[str]]


def edited_line(prompt: str, completions: Completions) -> str | None:
    """By readline, which never redraws the line, so a screen reader does not say it twice."""
    # Windows has no readline. Its console edits the line itself.
    if sys.platform != "win32":
        with suppress(ImportError):
            import readline

            def complete(word: str, index: int) -> str | None:
                words = completions(readline.get_line_buffer()[: readline.get_endidx()])
                return f"{words[index]} " if index < len(words) else None

            readline.set_completer(complete)
            readline.set_completer_delims(" ")
            is_libedit = "libedit" in str(readline.__doc__)
            readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    try:
        return input(prompt)
    except (EOFError, OSError, ValueError):
        return None


def piped_line(prompt: str) -> str | None:
    print(prompt, end="", flush=True)
    try:
        line = rest = sys.stdin.readline(MAX_LINE + 2)
        # The rest of an overlong line is not another command.
        while rest and not rest.endswith("\n") and len(line) > MAX_LINE:
            rest = sys.stdin.readline(1 << 16)
    except (OSError, ValueError):
        return None
    return line.lstrip("\ufeff").rstrip("\r\n") if line else None
