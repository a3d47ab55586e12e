"""The start screen's picture: the game's name, and a few of its animals."""

from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, blank, lines, stacked
from ...language import _
from .art import Art, usual_cards
from .faces import Tag, face
from .marks import PLAIN, side_by_side
from .sizes import LARGE, LOW, PICTURED

_LETTERS = (
    "████  ███   ███     ███  █   █",
    "   █ █   █ █   █   █   █ ██  █",
    " ██  █   █ █   █   █   █ █ █ █",
    "█    █   █ █   █   █   █ █  ██",
    "████  ███   ███     ███  █   █",
)
FEWEST_PICTURES = 5
_PARADE = ("lion", "panda", "tiger", "walrus", "parrot", "camel", "elephant", "fox", "flamingo")


def draw(look: Look, width: int, height: int) -> Sprite:
    """Draw the game's name above a row of animals. If both do not fit, shrink or omit the name."""
    cards = usual_cards()
    art = Art(cards, look)
    logo = lines([[], *([Span(f" {text}", "green")] for text in _LETTERS), []], width)
    for size in (LARGE, PICTURED, LOW) if look.has_pictures else (LOW,):
        cards_per_row = (width - 1) // (size.width + 1)
        room = height - logo.height if size is LARGE else height
        if size.rows <= room and cards_per_row >= (FEWEST_PICTURES if size.picture else 1):
            animals = [cards.named[animal] for animal in _PARADE[:cards_per_row]]
            faces = [(face(card, size, Tag(), PLAIN, art, None), PLAIN) for card in animals]
            parade = side_by_side(faces, look)
            if logo.height + parade.height <= height:
                return stacked(logo, parade)
            title = lines([[" ", Span(_("Zoo On"), "bold green")]], width)
            return stacked(title, parade) if parade.height < height else parade
    return blank(width, 0)
