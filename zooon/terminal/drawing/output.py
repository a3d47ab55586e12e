"""What rich draws, as a sprite for the full screen or as text for a stream."""

import io
import shutil
import sys
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.text import Text
from rich.theme import Theme

from .look import Look, is_able
from .sprite import Span, Sprite

# No fixed backgrounds, so that light and dark themes both read.
_THEME = Theme({"markdown.code": "bold", "markdown.code_block": "none"})
_RULED = ({"─"}, {"━"})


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
    return [[Span(text, str(style or "")) for text, style, _ in each] for each in rows]


def sprite_of(content: RenderableType, width: int) -> Sprite:
    return Sprite(tuple(map(tuple, _rows_of(content, width))), width)


def page_width() -> int:
    return max(40, min(100, shutil.get_terminal_size().columns))


class Output(NamedTuple):
    look: Look
    has_style: bool

    @classmethod
    def detect(cls, ascii_only: bool = False, plain: bool = False) -> "Output":
        return cls(Look.detect(ascii_only), is_able(sys.stdout.isatty()) and not plain)

    def print(self, content: RenderableType) -> None:
        """A string is printed as it is, for the terminal to wrap."""
        if isinstance(content, str):
            print(self.look.spell(content))
            return
        lines = []
        for spans in _rows_of(content, page_width()):
            # A screen reader would spell out a ruled line.
            if self.has_style or set("".join(span.text for span in spans).strip()) not in _RULED:
                lines.append(Text.assemble(*((self.look.spell(s.text), s.style) for s in spans)))
                lines[-1].rstrip()
        if self.has_style:
            # Its own console knows the classic one of Windows, which follows no escape code.
            Console(soft_wrap=True).print(*lines, sep="\n")
        else:
            print("\n".join(line.plain for line in lines))
