"""The product's name, for the start screen."""

from rich.text import Text

from ..language import _
from .blocks import Block, lines
from .symbols import ANIMEEPLES

_LETTERS = (
    "████  ███   ███     ███  █   █",
    "   █ █   █ █   █   █   █ ██  █",
    " ██  █   █ █   █   █   █ █ █ █",
    "█    █   █ █   █   █   █ █  ██",
    "████  ███   ███     ███  █   █",
)


def banner(width: int, height: int) -> Block:
    rows = [Text(), *(Text(f"  {row}", "green") for row in _LETTERS), Text()] if height > 8 else []
    parade = Text.assemble("  ", " ".join(ANIMEEPLES.values()), "  ", _("Build the best zoo."))
    return lines([*rows, parade][:height], width)
