"""Detects which colours and symbols the terminal can show, and defines styles that suit them."""

import os
import re
import sys
from typing import NamedTuple

from rich.console import Console

from ...engine.core.text import NO_BREAK
from ...files.settings import Symbols, read_settings
from .symbols import can_encode_symbols, to_ascii, with_basic_symbols, with_portable_emoji

FIRST_BUILD_OF_WINDOWS_11 = 22000
# Matches the TERM environment variable of a system console or a hardware terminal. The fonts of
# these old terminals have a few hundred glyphs at most.
_OLD_TERMINAL_NAME = re.compile(r"linux|vt\d|(pc|sco)?ansi|cons\d|sun|wsvt|hurd|cygwin|interix")


class Look(NamedTuple):
    """The colours and the symbols that a terminal can show."""

    # The number of colours: 256, 16 or 0.
    colour_count: int = 256
    symbols: Symbols = "emoji"
    # Pictures are normally drawn with the upper half block, "▀". Terminal.app on macOS leaves a gap
    # above that character, so there they are drawn with the lower half block, "▄", instead.
    needs_lower_blocks: bool = False

    @property
    def has_emoji(self) -> bool:
        return self.symbols == "emoji"

    @property
    def is_ascii(self) -> bool:
        return self.symbols == "ascii"

    @property
    def has_pictures(self) -> bool:
        return self.colour_count == 256 and not self.is_ascii

    def with_supported_symbols(self, text: str) -> str:
        """Replace each symbol that this terminal cannot show with an equally wide substitute."""
        if self.has_emoji:
            return text
        return to_ascii(text) if self.is_ascii else with_basic_symbols(text)

    def drawable_text(self, text: str) -> str:
        """The text, with anything that this terminal would draw badly replaced.

        That means symbols that the terminal lacks, emoji whose width differs between terminals, and
        no-break spaces, which prompt_toolkit would underline.
        """
        return with_portable_emoji(self.with_supported_symbols(text.replace(NO_BREAK, " ")))

    @classmethod
    def detect(cls, ascii_only: bool = False) -> "Look":
        """Work out the look from the player's settings and from the terminal's environment."""
        symbols_setting = read_settings().symbols
        symbols = symbols_setting or _default_symbols()
        colour_count = _colour_count(wants_pictures=symbols_setting in ("emoji", "blocks"))
        if ascii_only or not can_encode_symbols(sys.stdout):
            symbols = "ascii"
        is_apple_terminal = os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
        return cls(colour_count, symbols, needs_lower_blocks=is_apple_terminal)


def can_clear_screen() -> bool:
    """Whether stdout is a terminal that supports the escape codes for clearing the screen."""
    return (
        supports_styles_and_cursor(is_terminal=sys.stdout.isatty())
        and not _is_legacy_windows_console()
    )


def supports_styles_and_cursor(is_terminal: bool) -> bool:
    """Whether the output is a terminal that supports styles and cursor movement.

    `is_terminal` must be the result of the stream's `isatty()`. Do not pass rich's
    `Console.is_terminal`, which is true even for a pipe when FORCE_COLOR is set.
    """
    return is_terminal and os.environ.get("TERM") != "dumb"


def _is_terminal_identified() -> bool:
    """Whether an environment variable identifies the terminal program.

    The terminals that are built into editors set TERM_PROGRAM. Windows Terminal sets WT_SESSION,
    except when Windows launches it as the default terminal.
    """
    return "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ


def _is_legacy_windows_console() -> bool:
    """Whether the terminal is the old Windows console, which does not support escape codes."""
    return sys.platform == "win32" and not _is_terminal_identified() and Console().legacy_windows


def _default_symbols() -> Symbols:
    if _is_legacy_windows_console() or _OLD_TERMINAL_NAME.match(os.environ.get("TERM", "")):
        return "ascii"
    if sys.platform == "win32" and not _is_terminal_identified():
        # Assume that the program is running in Windows' default terminal. On Windows 11 that is
        # Windows Terminal, which can show emoji. The default on earlier versions cannot.
        return "emoji" if sys.getwindowsversion().build >= FIRST_BUILD_OF_WINDOWS_11 else "blocks"
    return "emoji"


def _colour_count(wants_pictures: bool) -> int:
    """How many colours to use: 256, 16 or 0.

    Pictures need 256 colours, so `wants_pictures` overrides a TERM such as "xterm-16color".
    """
    terminal_name = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or terminal_name == "dumb":
        return 0
    if wants_pictures:
        return 256
    is_monochrome = re.match(r"vt\d|.*-(mono|m)$", terminal_name)
    if is_monochrome:
        return 0
    is_old_terminal = _is_legacy_windows_console() or _OLD_TERMINAL_NAME.match(terminal_name)
    is_named_for_few_colours = re.match(r"eterm-color|.*-(8|16)?color$", terminal_name)
    return 16 if is_old_terminal or is_named_for_few_colours else 256


class Tint(NamedTuple):
    """A background colour. Text on it is always black, to be readable on light and dark themes."""

    # The colour's index in the 256-colour palette.
    palette_index: int
    # rich's name for the colour to use instead on a 16-colour terminal.
    basic_colour_name: str

    def style(self, look: Look) -> str:
        """The rich style for black text on this tint, or "" if the terminal has no colours."""
        if look.colour_count == 256:
            # Colour 16 of the palette is black.
            return f"color(16) on color({self.palette_index})"
        return f"black on {self.basic_colour_name}" if look.colour_count else ""


WHITE = Tint(231, "bright_white")
# Among the 16 basic colours, "white" is a light grey.
GREY = Tint(251, "white")
GOLD = Tint(226, "bright_yellow")
ALARM = Tint(210, "bright_red")


def highlight_style(look: Look) -> str:
    """The style of a card or other target that the player can pick now."""
    return f"bold {WHITE.style(look) or 'underline'}"


def alarm_style(look: Look) -> str:
    """The style of a refusal, or of an attack on the player whose view is shown."""
    return f"bold {ALARM.style(look) or 'reverse'}"


def cursor_style(look: Look) -> str:
    """The style of the target that is under the cursor."""
    return f"bold {GOLD.style(look) or 'reverse'}"
