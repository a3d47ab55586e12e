"""Each player's colour and marker. The marker shows their animeeple, an animal-shaped token."""

from collections.abc import Sequence

from ...files.saves import Seat
from ..drawing.look import Look, Tint
from ..drawing.sprite import Span, Target
from ..drawing.symbols import ANIMEEPLES

# These are more saturated than any card's colour, so that a marker is not mistaken for a card.
_TINTS = {
    "lion": Tint(214, "yellow"),
    "panda": Tint(39, "bright_blue"),
    "fox": Tint(203, "bright_red"),
    "penguin": Tint(170, "magenta"),
    "elephant": Tint(37, "cyan"),
    "monkey": Tint(105, "white"),
}


def _animeeple(seats: Sequence[Seat], seat: int) -> str:
    """The animal that the player chose as a marker, or else the seat's default."""
    chosen = seats[seat].animeeple
    return chosen if chosen and chosen in ANIMEEPLES else list(ANIMEEPLES)[seat]


def seat_emoji(seats: Sequence[Seat], seat: int) -> str:
    return ANIMEEPLES[_animeeple(seats, seat)]


def seat_style(seats: Sequence[Seat], seat: int, look: Look) -> str:
    return _TINTS[_animeeple(seats, seat)].style(look) or "reverse"


def marker(seats: Sequence[Seat], seat: int, look: Look, target: Target = None) -> Span:
    """A player's emoji on their colour, four columns wide. In monochrome it is in brackets."""
    emoji = seat_emoji(seats, seat)
    text = f" {emoji} " if look.colours else f"({emoji})"
    return Span(text, f"bold {seat_style(seats, seat, look)}", target)
