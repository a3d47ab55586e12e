"""Sprites of unplaced tiles, and the highlighting of targets."""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import NamedTuple

from ....engine.new_york.shapes import write_shape
from ....engine.new_york.state import State
from ...drawing.look import Look, Tint, cursor_style, highlight_style
from ...drawing.sprite import Span, Sprite, Target, sprite_from_rows
from ...table.scene import Scene
from ..targets import HouseTarget, PenTarget

ENCLOSURE_TINT = Tint(151, "bright_green")
# For an enclosure tile in a bay that the elephant cannot reach.
OUT_OF_REACH_TINT = Tint(65, "green")
ATTRACTION_TINT = Tint(219, "bright_magenta")


def attraction_sign(look: Look) -> str:
    return "🎡" if look.has_emoji else "##"


@lru_cache(maxsize=256)
def tile_sprite(shape_mask: int, tint: Tint, look: Look, target: Target) -> Sprite:
    filled_cell = Span("  " if look.colour_count else "██", tint.style(look), target)
    text_rows = write_shape(shape_mask).split("/")
    empty_cell = Span("  ", "", target)
    span_rows = ([filled_cell if char == "X" else empty_cell for char in row] for row in text_rows)
    return sprite_from_rows(span_rows, width=2 * len(text_rows[0]))


class Marks(NamedTuple):
    """The targets that are highlighted now, and how each target is drawn."""

    look: Look
    cursor: Target
    # The target that a hint or a lesson recommends.
    advised: Target
    # The targets that can be picked now.
    selectable: frozenset[Target]
    # The targets already picked for the move that is being chosen.
    picked: frozenset[Target]

    @classmethod
    def of(cls, scene: Scene[State]) -> "Marks":
        choices = scene.menu.choices if scene.menu else ()
        path = scene.menu.path if scene.menu else ()
        selectable = frozenset(choice.target for choice in choices if not choice.is_unavailable)
        return cls(scene.look, scene.cursor, scene.advised_target, selectable, frozenset(path))

    def restricted_to(self, targets: Container[Target]) -> "Marks":
        """A copy with only these targets' marks.

        Marks are part of a sprite's cache key, so dropping the others avoids needless redrawing.
        """
        return self._keeping_marks_where(targets.__contains__)

    def only_of_type(self, target_type: type) -> "Marks":
        return self._keeping_marks_where(lambda target: isinstance(target, target_type))

    def only_on_board(self, seat: int) -> "Marks":
        return self._keeping_marks_where(
            lambda target: isinstance(target, PenTarget | HouseTarget) and target.seat == seat
        )

    def _keeping_marks_where(self, is_kept: Callable[[Target], bool]) -> "Marks":
        cursor = self.cursor if is_kept(self.cursor) else None
        advised = self.advised if is_kept(self.advised) else None
        selectable = frozenset(filter(is_kept, self.selectable))
        picked = frozenset(filter(is_kept, self.picked))
        return Marks(self.look, cursor, advised, selectable, picked)

    def style(self, target: Target) -> str:
        if target == self.cursor:
            return cursor_style(self.look)
        return (
            highlight_style(self.look) if target in self.selectable or target in self.picked else ""
        )

    def sign(self, target: Target) -> str:
        """One character that marks a target without the help of colour."""
        if target == self.cursor or target in self.picked:
            return "▸"
        if target == self.advised:
            return "★"
        return "•" if target in self.selectable else " "
