"""Drawing sprites on prompt_toolkit's screen. Converted rows are cached, for speed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent
from prompt_toolkit.utils import get_cwidth
from rich.cells import cell_len
from rich.color import Color
from rich.style import Style

from ...drawing.look import Look
from ...drawing.sprite import Row, Target
from ...input.cursor import Region

# prompt_toolkit's names for the first 16 colours.
_ANSI = (
    *("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray"),
    *("brightblack", "brightred", "brightgreen", "brightyellow"),
    *("brightblue", "brightmagenta", "brightcyan", "white"),
)
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")


class _Cells(NamedTuple):
    """One row as prompt_toolkit needs it: its characters and its targets, each by column."""

    # A span that has only spaces and no style is left out of `chars`.
    chars: dict[int, Char]
    targets: dict[int, Target]


class SpriteContainer(Container):
    """A prompt_toolkit container that displays rows of spans, and stores no content itself.

    At each repaint, `paint` is given the container's height and returns the rows. `on_mouse` is
    called with each mouse event and the target under the pointer.
    """

    def __init__(
        self,
        look: Callable[[], Look],
        height: Dimension,
        paint: Callable[[int], Sequence[Row]],
        on_mouse: Callable[[MouseEvent, Target], None],
    ) -> None:
        self._look = look
        self._height = height
        self._paint = paint
        self._on_mouse = on_mouse

    def reset(self) -> None:
        pass

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return self._height

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        top, height = write_position.ypos, write_position.height
        rows = [_cells(row, self._look()) for row in self._paint(height)[:height]]
        for y, cells in enumerate(rows, top):
            screen.data_buffer[y].update(cells.chars)
        screen.height = max(screen.height, top + height)

        def handle(event: MouseEvent) -> object:
            x, y = event.position.x, event.position.y - top
            self._on_mouse(event, rows[y].targets.get(x) if y < len(rows) else None)
            # This tells prompt_toolkit not to repaint. `on_mouse` requests a repaint if needed.
            return NotImplemented

        # A default handler for each row is far cheaper than setting a handler for each cell.
        for y in range(top, top + height):
            mouse_handlers.mouse_handlers[y] = defaultdict(lambda: handle)


def regions(rows: Sequence[Row], look: Look) -> dict[Target, Region]:
    """The bounding rectangle of each target in these rows."""
    found: dict[Target, Region] = {}
    for y, row in enumerate(rows):
        for target, left, right in _extents(row, look):
            here = Region(y, left, y + 1, right)
            found[target] = found.get(target, here).union(here)
    return found


@lru_cache(maxsize=512)
def _extents(row: Row, look: Look) -> list[tuple[Target, int, int]]:
    """(target, start column, end column) for each target in a row. The end is exclusive."""
    columns: dict[Target, list[int]] = {}
    for x, target in _cells(row, look).targets.items():
        columns.setdefault(target, []).append(x)
    return [(target, xs[0], xs[-1] + 1) for target, xs in columns.items()]


@lru_cache(maxsize=512)
def _cells(row: Row, look: Look) -> _Cells:
    cells = _Cells({}, {})
    x = 0
    for text, style, target in row:
        chars = _chars(text, style, look)
        if style or not text.isspace():
            cells.chars.update(enumerate(chars, x))
        if target is not None:
            cells.targets.update(dict.fromkeys(range(x, x + len(chars)), target))
        x += len(chars)
    return cells


@lru_cache(maxsize=1 << 13)
def _chars(text: str, style: str, look: Look) -> list[Char]:
    """Convert text to exactly one `Char` per cell, using rich's measure of the text's width.

    prompt_toolkit may measure a different width for the same text. The result is then padded or
    truncated to rich's width, so that the rows stay aligned.
    """
    parsed = Style.parse(style)
    width = cell_len(text)
    if look.needs_lower_blocks and set(text) == {"▀"} and parsed.color and parsed.bgcolor:
        # This terminal draws "▀" badly. "▄" with the two colours swapped gives the same picture.
        text = "▄" * width
        parsed = Style(color=parsed.bgcolor, bgcolor=parsed.color)
    style = " ".join(_style_words(parsed, look))
    # A character of no width, such as an accent, joins the previous character.
    glyphs: list[str] = []
    for char in look.drawable(text):
        if get_cwidth(char) or not glyphs:
            glyphs.append(char)
        else:
            glyphs[-1] += char
    chars: list[Char] = []
    for glyph in glyphs:
        glyph_width = get_cwidth(glyph)
        if 0 < glyph_width <= width - len(chars):
            # The second cell of a wide glyph is empty.
            chars += [Char(glyph, style), *[Char("", "")] * (glyph_width - 1)]
    return chars + [Char(" ", style)] * (width - len(chars))


def _style_words(style: Style, look: Look) -> Iterator[str]:
    """Convert a rich style to the words of a prompt_toolkit style string."""
    for prefix, colour in (("fg", style.color), ("bg", style.bgcolor)):
        if colour and look.colours:
            yield f"{prefix}:{_colour(colour)}"
    for name in _ATTRIBUTES:
        # With 16 colours, bold would turn black text on a coloured background grey.
        if name == "bold" and look.colours == 16 and style.bgcolor:
            continue
        if getattr(style, name):
            yield name


def _colour(colour: Color) -> str:
    if colour.number is not None and colour.number < len(_ANSI):
        return f"ansi{_ANSI[colour.number]}"
    return colour.get_truecolor().hex
