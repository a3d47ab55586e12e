"""The map of a set of puzzles: one tile per puzzle, showing whether that puzzle is solved."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.core.message import Message
from ..drawing.look import GREY, Look, Tint, cursor_style
from ..drawing.sprite import Span, Sprite, Target, left_and_right, sprite_from_rows, stacked
from ..language import _, say
from .captions import sentence_sprite
from .scene import Caption, Layout

_SOLVED_UNAIDED_TINT = Tint(220, "bright_yellow")
_SOLVED_WITH_HELP_TINT = Tint(114, "green")
# A tile has three digits and a symbol that shows whether the puzzle is solved.
TILE_WIDTH = 4
_CURSOR_COLUMN_WIDTH = 1


class PuzzleTile(NamedTuple):
    # The puzzle's index in the whole set, not in its chapter. It is also the tile's target.
    puzzle_index: int
    # The sentence shown under the map while the cursor is on this tile.
    about: str
    is_solved: bool
    # Whether the puzzle was solved with no help.
    is_unaided: bool

    @property
    def status_text(self) -> str:
        if self.is_unaided:
            return _("solved with no help")
        return _("solved") if self.is_solved else ""


class Chapter(NamedTuple):
    title: str
    tiles: Sequence[PuzzleTile]


def progress_message(tiles: Sequence[PuzzleTile]) -> Message:
    """The progress through these puzzles, such as "3 of 10 solved"."""
    solved_count = sum(tile.is_solved for tile in tiles)
    return Message("{number} of {total} solved", number=solved_count, total=len(tiles))


def draw_map(chapters: Sequence[Chapter], look: Look, width: int, cursor: Target) -> Layout:
    tiles = [tile for chapter in chapters for tile in chapter.tiles]
    title: list[Span | str] = [" ", Span(_("Puzzles"), "bold"), f"  {say(progress_message(tiles))}"]
    legend = [Span(_("★ with no help, • with help"), "dim"), Span(" ")]
    body = stacked(
        Sprite((left_and_right(title, legend, width),), width),
        *(_chapter_sprite(chapter, look, width, cursor) for chapter in chapters),
    )
    about = next((tile.about for tile in tiles if tile.puzzle_index == cursor), "")
    return Layout(body, sentence_sprite(Caption(sentence=about), width, min_rows=2))


def _chapter_sprite(chapter: Chapter, look: Look, width: int, cursor: Target) -> Sprite:
    progress_span = Span(f"  {say(progress_message(chapter.tiles))}", "dim")
    rows: list[list[Span | str]] = [[" ", Span(chapter.title, "bold"), progress_span]]
    tiles_per_row = max(1, (width - 1) // (TILE_WIDTH + _CURSOR_COLUMN_WIDTH))
    for row_start in range(0, len(chapter.tiles), tiles_per_row):
        tiles = chapter.tiles[row_start : row_start + tiles_per_row]
        rows.append(
            [
                part
                for tile in tiles
                for part in _tile_spans(tile, look, tile.puzzle_index == cursor)
            ]
        )
    return sprite_from_rows(rows, width)


def _tile_spans(tile: PuzzleTile, look: Look, is_under_cursor: bool) -> list[Span | str]:
    symbol, tint = " ", GREY
    if tile.is_solved:
        symbol, tint = (
            ("★", _SOLVED_UNAIDED_TINT) if tile.is_unaided else ("•", _SOLVED_WITH_HELP_TINT)
        )
    style = cursor_style(look) if is_under_cursor else tint.style(look)
    tile_span = Span(f"{tile.puzzle_index + 1:>{TILE_WIDTH - 1}}{symbol}", style, tile.puzzle_index)
    return [Span("▸" if is_under_cursor else " ", "bold"), tile_span]
