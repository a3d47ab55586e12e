"""Draws sprites on prompt_toolkit's screen.

A sprite's spans have styles in the syntax of the rich library. Each row of spans is converted to
prompt_toolkit's `Char` objects, one for each column of the terminal.
"""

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
_ANSI_COLOUR_NAMES = (
    *("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray"),
    *("brightblack", "brightred", "brightgreen", "brightyellow"),
    *("brightblue", "brightmagenta", "brightcyan", "white"),
)
# rich and prompt_toolkit use the same names for these text attributes.
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")


class _ConvertedRow(NamedTuple):
    """One row of a sprite, as the character and the target in each column."""

    # Spans of unstyled spaces are left out, because the screen is blank by default.
    char_by_column: dict[int, Char]
    target_by_column: dict[int, Target]


class SpriteContainer(Container):
    """A prompt_toolkit container that displays rows of spans, and stores no content itself.

    At each repaint, `rows_for_height` supplies the rows. `on_mouse` receives each mouse event and
    the target under the pointer.
    """

    def __init__(
        self,
        get_look: Callable[[], Look],
        height: Dimension,
        rows_for_height: Callable[[int], Sequence[Row]],
        on_mouse: Callable[[MouseEvent, Target], None],
    ) -> None:
        self._get_look = get_look
        self._height = height
        self._rows_for_height = rows_for_height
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
        visible_rows = self._rows_for_height(height)[:height]
        converted_rows = [_convert_row(row, self._get_look()) for row in visible_rows]
        for y, converted_row in enumerate(converted_rows, top):
            screen.data_buffer[y].update(converted_row.char_by_column)
        screen.height = max(screen.height, top + height)

        def handle_mouse(event: MouseEvent) -> object:
            column, row_index = event.position.x, event.position.y - top
            target: Target = None
            if row_index < len(converted_rows):
                target = converted_rows[row_index].target_by_column.get(column)
            self._on_mouse(event, target)
            # Returning NotImplemented tells prompt_toolkit not to repaint. `on_mouse` requests a
            # repaint itself if one is needed.
            return NotImplemented

        # prompt_toolkit looks up a mouse handler by row and then by column. One `defaultdict` for
        # each row is far cheaper than setting the handler in every column.
        for y in range(top, top + height):
            mouse_handlers.mouse_handlers[y] = defaultdict(lambda: handle_mouse)


def regions(rows: Sequence[Row], look: Look) -> dict[Target, Region]:
    """The bounding rectangle of each target in these rows."""
    region_by_target: dict[Target, Region] = {}
    for y, row in enumerate(rows):
        for target, left, right in _target_column_ranges(row, look):
            region_in_row = Region(top=y, left=left, bottom=y + 1, right=right)
            region_so_far = region_by_target.get(target, region_in_row)
            region_by_target[target] = region_so_far.union(region_in_row)
    return region_by_target


@lru_cache(maxsize=512)
def _target_column_ranges(row: Row, look: Look) -> list[tuple[Target, int, int]]:
    """(target, start column, end column) for each target in a row. The end is exclusive."""
    columns_by_target: dict[Target, list[int]] = {}
    for column, target in _convert_row(row, look).target_by_column.items():
        columns_by_target.setdefault(target, []).append(column)
    return [(target, columns[0], columns[-1] + 1) for target, columns in columns_by_target.items()]


@lru_cache(maxsize=512)
def _convert_row(row: Row, look: Look) -> _ConvertedRow:
    converted_row = _ConvertedRow(char_by_column={}, target_by_column={})
    start_column = 0
    for text, style, target in row:
        chars = _convert_span(text, style, look)
        end_column = start_column + len(chars)
        if style or not text.isspace():
            converted_row.char_by_column.update(enumerate(chars, start_column))
        if target is not None:
            columns = range(start_column, end_column)
            converted_row.target_by_column.update(dict.fromkeys(columns, target))
        start_column = end_column
    return converted_row


@lru_cache(maxsize=1 << 13)
def _convert_span(text: str, style: str, look: Look) -> list[Char]:
    """Convert a span's text and style to exactly one `Char` per column.

    To keep rows aligned, the result is padded or truncated to the width that rich measures. The
    sprite was laid out with that width, and prompt_toolkit can measure a different one.
    """
    rich_style = Style.parse(style)
    width = cell_len(text)
    if look.needs_lower_blocks and set(text) == {"▀"} and rich_style.color and rich_style.bgcolor:
        # This terminal leaves a gap above "▀". A "▄" with swapped colours draws the same picture.
        text = "▄" * width
        rich_style = Style(color=rich_style.bgcolor, bgcolor=rich_style.color)
    toolkit_style = " ".join(_style_words(rich_style, look))
    # A glyph is a character and the zero-width characters after it, such as accents.
    glyphs: list[str] = []
    for char in look.drawable_text(text):
        if get_cwidth(char) or not glyphs:
            glyphs.append(char)
        else:
            glyphs[-1] += char
    chars: list[Char] = []
    for glyph in glyphs:
        glyph_width = get_cwidth(glyph)
        if 0 < glyph_width <= width - len(chars):
            # A wide glyph takes two columns, and the second column gets an empty `Char`.
            chars += [Char(glyph, toolkit_style), *[Char("", "")] * (glyph_width - 1)]
    return chars + [Char(" ", toolkit_style)] * (width - len(chars))


def _style_words(style: Style, look: Look) -> Iterator[str]:
    """Convert a rich style to the words of a prompt_toolkit style string."""
    for prefix, colour in (("fg", style.color), ("bg", style.bgcolor)):
        if colour and look.colour_count > 0:
            yield f"{prefix}:{_colour_name(colour)}"
    for name in _ATTRIBUTES:
        # A 16-colour terminal shows bold black as grey. Black text is used only on a coloured
        # background, so drop bold whenever there is a background.
        if name == "bold" and look.colour_count == 16 and style.bgcolor:
            continue
        if getattr(style, name):
            yield name


def _colour_name(colour: Color) -> str:
    """The colour as prompt_toolkit writes it, such as `ansired` or `#ff8700`."""
    if colour.number is not None and colour.number < len(_ANSI_COLOUR_NAMES):
        return f"ansi{_ANSI_COLOUR_NAMES[colour.number]}"
    return colour.get_truecolor().hex
