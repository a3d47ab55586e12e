"""What this terminal can show."""

import os
import re
import sys
from typing import NamedTuple

from rich.console import Console

from ...engine.core.text import NO_BREAK
from ...files.settings import Symbols, read_settings
from .symbols import can_encode_symbols, to_ascii, with_basic_symbols, with_portable_emoji

FIRST_BUILD_OF_WINDOWS_11 = 22000
# TERM values of consoles and hardware terminals, whose fonts have a few hundred glyphs at most.
_OLD_TERMINAL = re.compile(r"linux|vt\d|(pc|sco)?ansi|cons\d|sun|wsvt|hurd|cygwin|interix")


class Look(NamedTuple):
    """The colours and the symbols that may be used on a terminal."""

    # The number of colours: 256, 16 or 0.
    colours: int = 256
    symbols: Symbols = "emoji"
    # Terminal.app draws a gap above "▀", so pictures there use "▄" with the colours swapped.
    needs_lower_blocks: bool = False

    @property
    def has_emoji(self) -> bool:
        return self.symbols == "emoji"

    @property
    def is_ascii(self) -> bool:
        return self.symbols == "ascii"

    @property
    def has_pictures(self) -> bool:
        return self.colours == 256 and not self.is_ascii

    def with_supported_symbols(self, text: str) -> str:
        """Replace each symbol that this terminal cannot show with an equally wide substitute."""
        if self.has_emoji:
            return text
        return to_ascii(text) if self.is_ascii else with_basic_symbols(text)

    def drawable(self, text: str) -> str:
        """Like `with_supported_symbols`, but also replace emoji whose width is not portable."""
        # prompt_toolkit would underline a no-break space.
        return with_portable_emoji(self.with_supported_symbols(text.replace(NO_BREAK, " ")))

    @classmethod
    def detect(cls, ascii_only: bool = False) -> "Look":
        """Return the look from the player's settings, or else the default for this terminal."""
        chosen = read_settings().symbols
        symbols = chosen or _default_symbols()
        colours = _colour_count(wants_pictures=chosen in ("emoji", "blocks"))
        if ascii_only or not can_encode_symbols(sys.stdout):
            symbols = "ascii"
        is_apple_terminal = os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
        return cls(colours, symbols, needs_lower_blocks=is_apple_terminal)


def supports_escape_codes() -> bool:
    """Whether stdout is a terminal that supports the escape codes for clearing the screen."""
    return supports_styles_and_cursor(is_terminal=sys.stdout.isatty()) and not _is_classic_console()


def supports_styles_and_cursor(is_terminal: bool) -> bool:
    """Whether the output is a terminal that supports styles and cursor movement.

    The caller gets `is_terminal` from `isatty()`. rich's `Console.is_terminal` is not used, because
    it is true even for a pipe when FORCE_COLOR is set.
    """
    return is_terminal and os.environ.get("TERM") != "dumb"


def _is_terminal_identified() -> bool:
    """Whether an environment variable identifies the terminal program.

    Editors' built-in terminals set such a variable. So does Windows Terminal, except when Windows
    launches it as the default terminal.
    """
    return "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ


def _is_classic_console() -> bool:
    return sys.platform == "win32" and not _is_terminal_identified() and Console().legacy_windows


def _default_symbols() -> Symbols:
    if _is_classic_console() or _OLD_TERMINAL.match(os.environ.get("TERM", "")):
        return "ascii"
    if sys.platform == "win32" and not _is_terminal_identified():
        return "emoji" if sys.getwindowsversion().build >= FIRST_BUILD_OF_WINDOWS_11 else "blocks"
    return "emoji"


def _colour_count(wants_pictures: bool) -> int:
    """How many colours to use. If the player asked for pictures, that overrides TERM's limit."""
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or term == "dumb":
        return 0
    if wants_pictures:
        return 256
    if re.match(r"vt\d|.*-(mono|m)$", term):
        return 0
    is_old = _is_classic_console() or _OLD_TERMINAL.match(term)
    return 16 if is_old or re.match(r"eterm-color|.*-(8|16)?color$", term) else 256


class Tint(NamedTuple):
    """A background colour: a `number` for 256-colour terminals, and a `name` for 16-colour ones.

    Text on a tint is always black, so that the text is readable on light and dark themes.
    """

    number: int
    name: str

    def style(self, look: Look) -> str:
        if look.colours == 256:
            return f"color(16) on color({self.number})"
        return f"black on {self.name}" if look.colours else ""


WHITE = Tint(231, "bright_white")
GREY = Tint(251, "white")
GOLD = Tint(226, "bright_yellow")
ALARM = Tint(210, "bright_red")


def highlight_style(look: Look) -> str:
    """The style of something that can be picked now."""
    return f"bold {WHITE.style(look) or 'underline'}"


def alarm_style(look: Look) -> str:
    """The style of a refusal, or of an attack on the viewing player."""
    return f"bold {ALARM.style(look) or 'reverse'}"


def cursor_style(look: Look) -> str:
    """The style of what the cursor is on."""
    return f"bold {GOLD.style(look) or 'reverse'}"
