"""Rendering `rich` content, as a sprite for the full screen or as text for standard output."""

import io
import shutil
import sys
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.text import Text
from rich.theme import Theme

from .look import Look, supports_styles_and_cursor
from .sprite import Span, Sprite

# To stay readable on both light and dark terminals, Markdown code has no background colour.
_THEME = Theme({"markdown.code": "bold", "markdown.code_block": "none"})
_MIN_PAGE_WIDTH, _MAX_PAGE_WIDTH = 40, 100


def _rows_of(content: RenderableType, width: int) -> list[list[Span]]:
    console = Console(
        file=io.StringIO(),
        width=width,
        height=1000,
        theme=_THEME,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
    rows = console.render_lines(content)
    return [[Span(text, str(style or "")) for text, style, _ in segments] for segments in rows]


def _is_dividing_line(spans: list[Span]) -> bool:
    distinct_characters = set("".join(span.text for span in spans).strip())
    return distinct_characters in ({"─"}, {"━"})


def sprite_of(content: RenderableType, width: int) -> Sprite:
    return Sprite(tuple(map(tuple, _rows_of(content, width))), width)


def page_width() -> int:
    return max(_MIN_PAGE_WIDTH, min(_MAX_PAGE_WIDTH, shutil.get_terminal_size().columns))


class Output(NamedTuple):
    """Standard output, for all that is printed outside the full screen."""

    look: Look
    shows_styles: bool

    @classmethod
    def detect(cls, ascii_only: bool = False, no_styles: bool = False) -> "Output":
        return cls(
            Look.detect(ascii_only),
            supports_styles_and_cursor(sys.stdout.isatty()) and not no_styles,
        )

    def print(self, content: RenderableType) -> None:
        """Print content, wrapped to the page width. A plain `str` is not wrapped."""
        if isinstance(content, str):
            print(self.look.with_supported_symbols(content))
            return
        lines = []
        for spans in _rows_of(content, page_width()):
            # A screen reader would read out every character of a dividing line.
            if not self.shows_styles and _is_dividing_line(spans):
                continue
            line = Text.assemble(
                *((self.look.with_supported_symbols(span.text), span.style) for span in spans)
            )
            line.rstrip()
            lines.append(line)
        if self.shows_styles:
            # rich can show styles even on a Windows console that does not support escape codes.
            Console(soft_wrap=True).print(*lines, sep="\n")
        else:
            print("\n".join(line.plain for line in lines))
