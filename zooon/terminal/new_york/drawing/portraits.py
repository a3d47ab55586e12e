"""Draws a portrait of each kind of animal with the zoo's count of it, if the window has room."""

from ....engine.core.message import Word
from ....engine.new_york.components import ANIMALS
from ....engine.new_york.state import Zoo
from ...drawing.look import Tint
from ...drawing.pictures import LARGE, SMALL, PictureSize, picture
from ...drawing.sprite import Sprite, blank, left_and_right, row, wrap_sprites
from ...language import _, _n, cached, say
from ...table.buttons import ButtonTarget
from .art import Marks

# The background colours are indexes in the 256-colour palette.
_BACKGROUND_BY_KIND = dict(zip(ANIMALS, (222, 159, 229, 117, 150), strict=True))
# A portrait has one row of text above its picture, and one below.
_TEXT_ROW_COUNT = 2
_GAP_WIDTH = 1


def portraits_sprite(zoo: Zoo, marks: Marks, width: int, height: int) -> Sprite:
    """The portraits side by side, at the largest size that fits. Empty if no size fits."""
    if not marks.look.has_pictures:
        return blank(width=0, height=0)
    for size in (LARGE, SMALL):
        total_width = len(ANIMALS) * (size.width + _GAP_WIDTH)
        if total_width <= width and size.height + _TEXT_ROW_COUNT <= height:
            portraits = (
                _portrait(zoo, kind, size, marks.restricted_to({ButtonTarget(kind)}))
                for kind in ANIMALS
            )
            return wrap_sprites(portraits, width)
    return blank(width=0, height=0)


@cached(32)
def _portrait(zoo: Zoo, kind: str, size: PictureSize, marks: Marks) -> Sprite:
    """One kind's portrait, which is also a button while the player can take that kind."""
    style = Tint(_BACKGROUND_BY_KIND[kind], basic_colour_name="").style(marks.look)
    pens = [pen for pen in zoo.pens if pen.kind == kind]
    animal_count = zoo.animals_in_houses.count(kind) + sum(pen.animal_count for pen in pens)
    pens_with_pair_count = sum(pen.has_pair for pen in pens)
    button = ButtonTarget(kind)
    target = button if button in marks.selectable else None
    name_style = f"bold {style} {marks.style(button)}"
    title_row = left_and_right(
        [say(Word(kind)).title()], [str(animal_count)], size.width, name_style, target
    )
    pairs_text = (
        _n("{count} pair", "{count} pairs", pens_with_pair_count)
        if pens_with_pair_count
        else _("no pair")
    )
    pairs_row = row([pairs_text], size.width, style, target, "centre")
    picture_rows = picture(kind, size, size.width, _BACKGROUND_BY_KIND[kind], target).rows
    return Sprite((title_row, *picture_rows, pairs_row), size.width)
