"""The animal cards shown in a large window: each kind's picture, and a zoo's count of that kind."""

from ....engine.core.message import Word
from ....engine.new_york.components import ANIMALS
from ....engine.new_york.state import Zoo
from ...drawing.look import Tint
from ...drawing.pictures import LARGE, SMALL, PictureSize, picture
from ...drawing.sprite import Sprite, blank, left_and_right, packed, row
from ...language import _, _n, cached, say
from ...table.buttons import ButtonTarget
from .art import Marks

# Each kind's colour, as an index in the 256-colour palette.
_TINTS = dict(zip(ANIMALS, (222, 159, 229, 117, 150), strict=True))
# The text rows of a card: the name above the picture, and the number of breeding pairs below it.
_TEXT_ROWS = 2


def residents_sprite(zoo: Zoo, marks: Marks, width: int, height: int) -> Sprite:
    """A card for each kind of animal, at the largest size that fits. Empty if no size fits."""
    if not marks.look.has_pictures:
        return blank(0, 0)
    for size in (LARGE, SMALL):
        if len(ANIMALS) * (size.width + 1) <= width and size.height + _TEXT_ROWS <= height:
            cards = (
                _card(zoo, kind, size, marks.restricted_to({ButtonTarget(kind)}))
                for kind in ANIMALS
            )
            return packed(cards, width)
    return blank(0, 0)


@cached(32)
def _card(zoo: Zoo, kind: str, size: PictureSize, marks: Marks) -> Sprite:
    """One animal's card. While the animal can be taken, the card is a button that takes it."""
    style = Tint(_TINTS[kind], "").style(marks.look)
    pens = [pen for pen in zoo.pens if pen.kind == kind]
    count = zoo.houses.count(kind) + sum(pen.animal_count for pen in pens)
    pairs = sum(pen.has_pair for pen in pens)
    target = ButtonTarget(kind) if marks.selectable else None
    name_style = f"bold {style} {marks.style(ButtonTarget(kind))}"
    title_row = left_and_right(
        [say(Word(kind)).title()], [str(count)], size.width, name_style, target
    )
    note = _n("{count} pair", "{count} pairs", pairs) if pairs else _("no pair")
    portrait = picture(kind, size, size.width, _TINTS[kind], target)
    return Sprite(
        (title_row, *portrait.rows, row([note], size.width, style, target, "centre")), size.width
    )
