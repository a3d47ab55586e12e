"""Each player's colour and marker, which come from their animeeple (an animal-shaped token)."""

from collections.abc import Sequence

from ...files.saves import Occupant
from ..drawing.look import Look, Tint
from ..drawing.sprite import Span, Target
from ..drawing.symbols import ANIMEEPLES

# To set markers apart from cards, these backgrounds are more saturated than any card's colour.
_TINT_BY_ANIMEEPLE = {
    "lion": Tint(214, "yellow"),
    "panda": Tint(39, "bright_blue"),
    "fox": Tint(203, "bright_red"),
    "penguin": Tint(170, "magenta"),
    "elephant": Tint(37, "cyan"),
    "monkey": Tint(105, "white"),
}


def _animeeple_name(occupants: Sequence[Occupant], seat: int) -> str:
    """The name of the animeeple that the player chose, or else of the seat's default animeeple."""
    chosen_name = occupants[seat].animeeple
    return chosen_name if chosen_name and chosen_name in ANIMEEPLES else list(ANIMEEPLES)[seat]


def seat_emoji(occupants: Sequence[Occupant], seat: int) -> str:
    return ANIMEEPLES[_animeeple_name(occupants, seat)]


def seat_style(occupants: Sequence[Occupant], seat: int, look: Look) -> str:
    """The style for text on the player's colour, or reverse video on a terminal without colour."""
    return _TINT_BY_ANIMEEPLE[_animeeple_name(occupants, seat)].style(look) or "reverse"


def marker(occupants: Sequence[Occupant], seat: int, look: Look, target: Target = None) -> Span:
    """A span of four columns that shows the player's emoji on the player's colour.

    On a terminal without colour, the emoji is in brackets.
    """
    emoji = seat_emoji(occupants, seat)
    text = f" {emoji} " if look.colour_count else f"({emoji})"
    return Span(text, f"bold {seat_style(occupants, seat, look)}", target)
