"""The animals' signs, loose tiles, and how each thing stands out just now."""

from functools import lru_cache

from ....engine.core.message import Word
from ....engine.new_york.shapes import write_shape
from ....engine.new_york.state import State
from ...drawing.look import Look, Tint, lit, pointed
from ...drawing.sprite import Span, Sprite, Target, lines
from ...language import say
from ...table.scene import Scene

_EMOJI = {"meerkat": "🦦", "flamingo": "🦩", "kangaroo": "🦘", "penguin": "🐧", "fox": "🦊"}
ENCLOSURE, FAR_ENCLOSURE = Tint(151, "bright_green"), Tint(65, "green")
ATTRACTION = Tint(219, "bright_magenta")


def sign(kind: str, look: Look) -> str:
    """Two cells wide."""
    return say(Word(kind))[:2].title() if look.is_ascii else _EMOJI[kind]


@lru_cache(maxsize=256)
def tile_sprite(shape: int, tint: Tint, look: Look, target: Target) -> Sprite:
    filled = Span("  " if look.colours else "██", tint.style(look), target)
    rows = write_shape(shape).split("/")
    cells = ([filled if mark == "X" else Span("  ", "", target) for mark in r] for r in rows)
    return lines(cells, 2 * len(rows[0]))


class Marks:
    def __init__(self, scene: Scene[State]) -> None:
        choices = scene.menu.choices if scene.menu else ()
        self._look, self.cursor = scene.look, scene.cursor
        self.live = {choice.target for choice in choices if not choice.is_dim}
        self.picked = scene.menu.path if scene.menu else ()
        self._advised = scene.advised

    def style(self, target: Target) -> str:
        if target == self.cursor:
            return pointed(self._look)
        return lit(self._look) if target in self.live or target in self.picked else ""

    def sign(self, target: Target) -> str:
        """One cell that says the same as the style."""
        if target == self.cursor or target in self.picked:
            return "▸"
        return "★" if target == self._advised else "•" if target in self.live else " "
