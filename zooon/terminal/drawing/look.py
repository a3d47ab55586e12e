"""What this terminal can show."""

import os
import re
import sys
from typing import NamedTuple

from .symbols import can_encode_symbols


class Look(NamedTuple):
    # 256, 16 or 0.
    colours: int = 256
    # No emoji, box drawing or half blocks.
    is_ascii: bool = False

    @property
    def has_pictures(self) -> bool:
        return self.colours == 256 and not self.is_ascii

    @classmethod
    def detect(cls, ascii_only: bool = False) -> "Look":
        term = os.environ.get("TERM", "")
        # Windows Terminal and the editors' terminals say who they are. The classic console doesn't.
        is_console = term == "linux" or (
            sys.platform == "win32" and not {"WT_SESSION", "TERM_PROGRAM"} & set(os.environ)
        )
        if os.environ.get("NO_COLOR") or term == "dumb" or re.match(r"vt\d|.*-(mono|m)$", term):
            colours = 0
        else:
            has_16 = is_console or re.match(r"ansi|eterm-color|.*-(8|16)?color$", term)
            colours = 16 if has_16 else 256
        return cls(colours, ascii_only or is_console or not can_encode_symbols(sys.stdout))


class Tint(NamedTuple):
    """A card's colour, of 256 and of 16. It brings its own ink, so it reads on any theme."""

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


def lit(look: Look) -> str:
    """Something that can be picked now."""
    return f"bold {WHITE.style(look) or 'underline'}"


def alarming(look: Look) -> str:
    """A refusal, or something that was done to the reader."""
    return f"bold {ALARM.style(look) or 'reverse'}"


def pointed(look: Look) -> str:
    """What the cursor is on."""
    return f"bold {GOLD.style(look) or 'reverse'}"
