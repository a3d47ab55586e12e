"""What rich draws, as a sprite for the full screen or as text for a stream."""

import io
import os
import shutil
import sys
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.theme import Theme

from .look import Look
from .sprite import Span, Sprite
from .symbols import to_ascii

# No fixed backgrounds, so that light and dark themes both read.
_THEME = Theme({"markdown.code": "bold", "markdown.code_block": "none"})


def _console(width: int, file: io.StringIO, has_style: bool) -> Console:
    return Console(
        file=file,
        width=width,
        height=1000,
        force_terminal=has_style,
        color_system="standard" if has_style else None,
        theme=_THEME,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    )


def sprite_of(content: RenderableType, width: int) -> Sprite:
    rows = _console(width, io.StringIO(), has_style=True).render_lines(content, pad=True)
    return Sprite(
        tuple(tuple(Span(text, str(style or "")) for text, style, _ in each) for each in rows),
        width,
    )


class Output(NamedTuple):
    is_ascii: bool
    has_style: bool

    @classmethod
    def detect(cls, ascii_only: bool = False, plain: bool = False) -> "Output":
        return cls(Look.detect(ascii_only).is_ascii, is_able(sys.stdout.isatty()) and not plain)

    def spell(self, text: str) -> str:
        return to_ascii(text) if self.is_ascii else text

    def print(self, content: RenderableType) -> None:
        """A string is printed as it is, for the terminal to wrap."""
        if isinstance(content, str):
            print(self.spell(content))
            return
        text, width = io.StringIO(), max(40, min(100, shutil.get_terminal_size().columns))
        _console(width, text, self.has_style).print(content)
        lines = [line.rstrip() for line in text.getvalue().split("\n")[:-1]]
        # A screen reader would spell out a ruled line.
        lines = [line for line in lines if self.has_style or set(line.strip()) != {"─"}]
        print(self.spell("\n".join(lines)))


def is_able(is_terminal: bool) -> bool:
    """To follow escape codes. FORCE_COLOR makes rich's own test call a pipe a terminal."""
    return is_terminal and os.environ.get("TERM") != "dumb"
