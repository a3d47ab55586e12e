"""The start screen's picture: the game's name, and a few animal cards."""

from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, blank, lines, stacked
from ...language import _
from .art import Art, built_in_cards
from .faces import Tag, face
from .marks import UNMARKED, side_by_side
from .sizes import THREE_ROW_CARD, WITH_LARGE_PICTURE, WITH_SMALL_PICTURE

_LOGO_ROWS = (
    "████  ███   ███     ███  █   █",
    "   █ █   █ █   █   █   █ ██  █",
    " ██  █   █ █   █   █   █ █ █ █",
    "█    █   █ █   █   █   █ █  ██",
    "████  ███   ███     ███  █   █",
)
# A card size with pictures is used only if at least this many cards fit in the row.
MIN_PICTURE_CARDS = 5
_ANIMAL_NAMES = (
    "lion",
    "panda",
    "tiger",
    "walrus",
    "parrot",
    "camel",
    "elephant",
    "fox",
    "flamingo",
)


def draw(look: Look, width: int, height: int) -> Sprite:
    """Draw the game's name above a row of animals. If room is short, shrink or omit the name."""
    cards = built_in_cards()
    art = Art(cards, look)
    logo = lines([[], *([Span(f" {text}", "green")] for text in _LOGO_ROWS), []], width)
    picture_sizes = (WITH_LARGE_PICTURE, WITH_SMALL_PICTURE) if look.has_pictures else ()
    for size in (*picture_sizes, THREE_ROW_CARD):
        cards_per_row = (width - 1) // (size.width + 1)
        room = height - logo.height if size is WITH_LARGE_PICTURE else height
        if size.rows <= room and cards_per_row >= (MIN_PICTURE_CARDS if size.picture else 1):
            animals = [cards.named[animal] for animal in _ANIMAL_NAMES[:cards_per_row]]
            faces = [
                face(card, size, tag=Tag(), mark=UNMARKED, art=art, target=None) for card in animals
            ]
            animal_row = side_by_side([(card_face, UNMARKED) for card_face in faces], look)
            if logo.height + animal_row.height <= height:
                return stacked(logo, animal_row)
            title = lines([[" ", Span(_("Zoo On"), "bold green")]], width)
            return stacked(title, animal_row) if animal_row.height < height else animal_row
    return blank(width, 0)
