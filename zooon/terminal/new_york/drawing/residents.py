"""In a large window, each kind of animal with its picture, and how many a zoo has."""

from functools import lru_cache

from ....engine.core.message import Word
from ....engine.new_york.components import ANIMALS
from ....engine.new_york.state import Zoo
from ...drawing.look import Look, Tint
from ...drawing.pictures import LARGE, SMALL, PictureSize, picture
from ...drawing.sprite import Sprite, beside, blank, ends, row, stacked
from ...language import _, _n, say

_TINTS = dict(zip(ANIMALS, (222, 159, 229, 117, 150), strict=True))
# A name above the picture, and a line under it.
_TEXT_ROWS = 2


@lru_cache(maxsize=4)
def residents_sprite(zoo: Zoo, look: Look, width: int, height: int) -> Sprite:
    """The largest that fit, or nothing."""
    for size in (LARGE, SMALL) if look.has_pictures else ():
        if len(ANIMALS) * (size.width + 1) <= width and size.height + _TEXT_ROWS <= height:
            return beside(*(beside(blank(1, 0), _card(zoo, kind, size, look)) for kind in ANIMALS))
    return blank(0, 0)


def _card(zoo: Zoo, kind: str, size: PictureSize, look: Look) -> Sprite:
    style, pens = Tint(_TINTS[kind], "").style(look), [p for p in zoo.pens if p.kind == kind]
    count = zoo.houses.count(kind) + sum(pen.animals for pen in pens)
    pairs = sum(pen.has_pair for pen in pens)
    name = ends([say(Word(kind)).title()], [str(count)], size.width, f"bold {style}")
    note = _n("{count} pair", "{count} pairs", pairs) if pairs else _("no pair")
    return stacked(
        Sprite((name,), size.width),
        picture(kind, size, size.width, _TINTS[kind]),
        Sprite((row([note], size.width, style, None, "centre"),), size.width),
    )
