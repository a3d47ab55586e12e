"""Reading plain mode's input, from a terminal or from a script."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ....engine.core.text import MAX_TYPED_LINE_LENGTH

_BYTE_ORDER_MARK = "\ufeff"

# A function that returns the completions for the last word of a line.
Completions = Callable[[str], list[str]]


def read_terminal_line(prompt: str, completions_for: Completions) -> str | None:
    """Read a line from the terminal. Return None at the end of the input.

    A screen reader speaks every redraw, so this uses readline, which does not redraw the line.
    """
    if readline := _import_readline():

        def complete(_word: str, candidate_index: int) -> str | None:
            line_before_cursor = readline.get_line_buffer()[: readline.get_endidx()]
            candidates = completions_for(line_before_cursor)
            return f"{candidates[candidate_index]} " if candidate_index < len(candidates) else None

        readline.set_completer(complete)
        readline.set_completer_delims(" ")
        readline.parse_and_bind("bind ^I rl_complete" if _is_libedit(readline) else "tab: complete")
    try:
        return input(prompt)
    except (EOFError, OSError, ValueError):
        return None


def clear_input_history() -> None:
    """Clear the input history, so that the next player cannot bring back earlier input."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.ExpungeConsoleCommandHistoryW(Path(sys.executable).name)
    elif readline := _import_readline():
        readline.clear_history()
        # readline also remembers deleted text and the last search, and neither can be cleared.
        # So unbind the keys that recall them: Ctrl-Y, Ctrl-R and Ctrl-S.
        for key in "YRS":
            readline.parse_and_bind(
                f"bind ^{key} ed-unassigned" if _is_libedit(readline) else f'"\\C-{key}": ""'
            )


def discard_keys(quiet_seconds: float) -> None:
    """Keep discarding input until nothing has been entered for `quiet_seconds`."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(quiet_seconds)
        while msvcrt.kbhit():
            while msvcrt.kbhit():
                msvcrt.getwch()
            time.sleep(quiet_seconds)
    else:
        import select
        import termios

        # The terminal may have been closed.
        with suppress(termios.error):
            while select.select([sys.stdin], [], [], quiet_seconds)[0]:
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _import_readline() -> ModuleType | None:
    """The readline module, if there is one. On Windows the console edits the line itself."""
    with suppress(ImportError):
        return import_module("readline")
    return None


def _is_libedit(readline: ModuleType) -> bool:
    """Whether the module is built on libedit, which has its own syntax for binding keys."""
    return "libedit" in str(readline.__doc__)


def read_piped_line(prompt: str) -> str | None:
    """Read a line of piped input. Return None at the end of the input.

    An overlong line is truncated, but still exceeds MAX_TYPED_LINE_LENGTH so the caller can detect
    it.
    """
    print(prompt, end="", flush=True)
    try:
        line = last_chunk = sys.stdin.readline(MAX_TYPED_LINE_LENGTH + 2)
        # Skip the rest of an overlong line, so that it is not read as another command.
        while last_chunk and not last_chunk.endswith("\n") and len(line) > MAX_TYPED_LINE_LENGTH:
            last_chunk = sys.stdin.readline(1 << 16)
    except (OSError, ValueError):
        return None
    return line.lstrip(_BYTE_ORDER_MARK).rstrip("\r\n") if line else None
