"""The start screen's picture: the game's name, and a few of its animals."""

from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, blank, lines, stacked
from ...language import _
from .art import Art, usual_cards
from .faces import Footer, face
from .marks import PLAIN, side_by_side
from .sizes import COMPACT, LARGE, PICTURED

_LETTERS = (
    "████  ███   ███     ███  █   █",
    "   █ █   █ █   █   █   █ ██  █",
    " ██  █   █ █   █   █   █ █ █ █",
    "█    █   █ █   █   █   █ █  ██",
    "████  ███   ███     ███  █   █",
)
_PARADE = ("lion", "panda", "tiger", "walrus", "parrot", "camel", "elephant", "fox", "flamingo")


def draw(look: Look, width: int, height: int) -> Sprite:
    """The animals stay when the name has no room."""
    cards = usual_cards()
    art = Art(cards, look)
    name = lines([[], *([Span(f" {text}", "green")] for text in _LETTERS), []], width)
    sizes = (LARGE, PICTURED, COMPACT) if look.has_pictures else (COMPACT,)
    for size in sizes:
        across = (width - 1) // (size.width + 1)
        if size.card_rows <= height - name.height * (size is LARGE) and across >= 5 - 4 * (
            size is COMPACT
        ):
            animals = [cards.named[each] for each in _PARADE[:across]]
            faces = [face(card, size, size.width, Footer(), PLAIN, art, None) for card in animals]
            parade = side_by_side([(each, PLAIN) for each in faces], look)
            title = lines(
                [[" ", Span(_("Zoo On"), "bold green")]] * (parade.height < height), width
            )
            return stacked(name if name.height + parade.height <= height else title, parade)
    return blank(width, 0)
