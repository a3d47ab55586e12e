"""Turning what rich draws into text that this terminal can show."""

import io
import shutil
import sys
from dataclasses import dataclass

from rich.console import Console, RenderableType
from rich.theme import Theme

from .symbols import can_show_symbols, to_ascii

# No fixed backgrounds, so that light and dark themes both read.
_THEME = Theme({"markdown.code": "bold", "markdown.code_block": "none"})


@dataclass(frozen=True)
class Output:
    is_ascii: bool
    has_style: bool

    @classmethod
    def detect(cls, ascii_only: bool = False, plain: bool = False) -> "Output":
        # Not rich's own test: FORCE_COLOR makes it call a pipe a terminal.
        has_style = sys.stdout.isatty() and not plain
        return cls(ascii_only or not can_show_symbols(sys.stdout), has_style)

    def spell(self, text: str) -> str:
        return to_ascii(text) if self.is_ascii else text

    def render(self, picture: RenderableType, width: int) -> str:
        canvas = io.StringIO()
        console = Console(
            file=canvas,
            width=width,
            height=1000,
            force_terminal=self.has_style,
            color_system="standard" if self.has_style else None,
            theme=_THEME,
            legacy_windows=False,
            markup=False,
            emoji=False,
            highlight=False,
        )
        console.print(picture)
        return self.spell(canvas.getvalue()).removesuffix("\n")

    def print(self, picture: RenderableType) -> None:
        """A string is printed as it is, for the terminal to wrap."""
        if isinstance(picture, str):
            print(self.spell(picture))
            return
        width = max(40, min(100, shutil.get_terminal_size().columns))
        print("\n".join(line.rstrip() for line in self.render(picture, width).split("\n")))
