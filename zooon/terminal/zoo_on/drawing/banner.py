"""The start screen's picture: the game's name, and a few animal cards."""

from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, blank, sprite_from_rows, stacked
from ...language import _
from .art import Art, built_in_cards
from .faces import NO_TAG, face
from .marks import UNMARKED, side_by_side
from .sizes import LARGE_PICTURE_CARD, SMALL_PICTURE_CARD, THREE_ROW_CARD

_LOGO_ROWS = (
    "████  ███   ███     ███  █   █",
    "   █ █   █ █   █   █   █ ██  █",
    " ██  █   █ █   █   █   █ █ █ █",
    "█    █   █ █   █   █   █ █  ██",
    "████  ███   ███     ███  █   █",
)
# Use cards with pictures only if at least this many fit side by side.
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
    """Draw the game's name above a row of animals. If space is short, shrink or omit the name."""
    card_set = built_in_cards()
    art = Art(card_set, look)
    logo = sprite_from_rows([[], *([Span(f" {text}", "green")] for text in _LOGO_ROWS), []], width)
    sizes_with_pictures = (LARGE_PICTURE_CARD, SMALL_PICTURE_CARD) if look.has_pictures else ()
    for size in (*sizes_with_pictures, THREE_ROW_CARD):
        cards_per_row = (width - 1) // (size.width + 1)
        # Large pictures are used only if the logo fits too.
        max_card_height = height - logo.height if size is LARGE_PICTURE_CARD else height
        min_card_count = MIN_PICTURE_CARDS if size.picture else 1
        if size.rows <= max_card_height and cards_per_row >= min_card_count:
            animals = [card_set.card_by_name[name] for name in _ANIMAL_NAMES[:cards_per_row]]
            faces = [face(card, size, NO_TAG, UNMARKED, art, target=None) for card in animals]
            animal_row = side_by_side([(card_face, UNMARKED) for card_face in faces], look)
            if logo.height + animal_row.height <= height:
                return stacked(logo, animal_row)
            one_row_title = sprite_from_rows([[" ", Span(_("Zoo On"), "bold green")]], width)
            return stacked(one_row_title, animal_row) if animal_row.height < height else animal_row
    return blank(width, 0)
