"""Each card's colour, emoji and picture, as this terminal can show them."""

from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from rich.cells import set_cell_size

from ....engine.core.message import Word
from ....engine.zoo_on import RULES
from ....engine.zoo_on.cards import (
    AVIARY,
    BABY,
    DIETS,
    ENCHANTED_ANIMAL,
    ENCHANTED_LAND,
    ENCLOSURE,
    FLEA,
    MAINTENANCE,
    MEAT,
    SECURITY,
    TRAINER,
    Card,
    CardSet,
)
from ....files.card_sets import load_components
from ...drawing.look import Look, Tint
from ...drawing.pictures import PictureSize, drawings, picture
from ...drawing.sprite import Sprite, Target, first_that_fits, row
from ...drawing.symbols import with_sure_widths
from ...drawing.wrapping import wrap
from ...language import _, say
from ..words.cards import brief

_TINTS = {
    "savanna": Tint(222, "bright_yellow"),
    "forest": Tint(150, "green"),
    "jungle": Tint(79, "cyan"),
    "polar": Tint(117, "bright_cyan"),
    "desert": Tint(216, "yellow"),
}
# For the habitats of an owner's set, in turn.
_SPARE_TINTS = (Tint(153, "bright_blue"), Tint(187, "yellow"), Tint(158, "cyan"), *_TINTS.values())
_BIRDS, _FOOD = Tint(183, "bright_blue"), Tint(230, "bright_white")
# As in the box, boosts are green but for the two enchanted ones, and projects are pink.
_BOOST, _ENCHANTED = Tint(76, "bright_green"), Tint(147, "magenta")
_ENCLOSURE, PROJECT = Tint(251, "white"), Tint(218, "bright_magenta")
# A picture can lose so many columns, and still be known.
MOST_CROPPED = 4

# The cards that every set has. Animals and habitats have theirs in the card file.
_EMOJI = {
    "enclosure": "🧱", "aviary": "🏡", "meat": "🍖", "vegetables": "🥕",
    "enchanted-animal": "🦄", "enchanted-land": "🌈", "chef": "🍳", "trainer": "🎪",
    "poacher": "🏹", "geologist": "💎", "nutritionist": "🥗", "scout": "🔭", "visitor": "📷",
    "shady-deal": "🤝", "rogue": "🦹", "developer": "🚜", "magpie": "🐦", "ticket-booth": "🎫",
    "maintenance": "🚧", "baby": "🍼", "flea": "🐜", "security": "🔒", "parade": "🥁",
}  # fmt: skip
_ANY_EMOJI = {"animal": "🐾", "bird": "🐦", "habitat": "🌍", "action": "⭐"}
# Without emoji, what is added to a stack or an animal has a sign, and any other card its initials.
_SIGNS = {ENCLOSURE: "[]", BABY: "+", FLEA: "-", SECURITY: "#", TRAINER: "T", MAINTENANCE: "z"}
# Its initials would read as an enclosure's.
_SIGNS[ENCHANTED_LAND] = "(*)"
INITIALS = 3


def usual_cards() -> CardSet:
    cards = load_components(RULES)
    assert isinstance(cards, CardSet)
    return cards


class Art(NamedTuple):
    cards: CardSet
    look: Look

    def like(self, card: Card) -> str:
        """The name of the card of ours that lends this one its looks, or else its own."""
        return self.cards.likes.get(card.name, card.name)

    def has_picture(self, card: Card) -> bool:
        return self.look.has_pictures and self.like(card) in drawings()

    def tint(self, card: Card) -> Tint:
        if card.boost:
            return _ENCHANTED if card in (ENCHANTED_ANIMAL, ENCHANTED_LAND) else _BOOST
        if card.kind in ("habitat", "animal"):
            return _habitat_tints(self.cards)[card.habitat or card.name]
        return {"food": _FOOD, "enclosure": _ENCLOSURE}.get(card.kind, _BIRDS)

    def style(self, card: Card) -> str:
        return self.tint(card).style(self.look)

    def icon(self, card: Card) -> str:
        """The emoji, to stand beside the card's name."""
        if not self.look.has_emoji:
            return ""
        # A card with no emoji, or with one that would tear its row, has ours if we have that card.
        like = self.like(card)
        known = self.cards.emoji.get(card.name), usual_cards().emoji.get(like), _EMOJI.get(like)
        usable = (emoji for emoji in known if emoji and with_sure_widths(emoji) == emoji)
        return next(usable, None) or _ANY_EMOJI[card.kind]

    def sign(self, card: Card) -> str:
        """The least that can stand for the card."""
        if self.look.has_emoji:
            return self.icon(card)
        initials = set_cell_size(say(card), INITIALS).rstrip()
        return _SIGNS.get(card) or (initials if card.sort == "animal" else initials.lower())

    def needs(self, card: Card, width: int) -> str:
        """What stands top left on a card: an animal's habitat and food, or else its kind."""
        if card.kind == "bird":
            return self.icon(AVIARY) or say(Word(AVIARY.name))
        if card.boost or not (card.habitat and card.diet):
            if card.boost:
                return _("boost")
            return say(Word(card.kind)) if card.kind in ("habitat", "food") else ""
        land, foods = (
            self.cards.named[card.habitat],
            [self.cards.named[f] for f in DIETS[card.diet]],
        )
        if self.look.has_emoji:
            return "".join(map(self.icon, (land, *foods)))
        food = _("any") if foods[1:] else _("meat") if foods == [MEAT] else _("veg")
        return first_that_fits([f"{say(land.as_word)} {food}", f"{self.sign(land)} {food}"], width)

    def picture(
        self, card: Card, size: PictureSize, width: int, target: Target, ground: Card | None = None
    ) -> Sprite:
        """A card with no picture of its own gets its emoji, and what it is in words."""
        tint = self.tint(ground or card)
        is_wide_enough = width >= size.width - MOST_CROPPED
        if self.has_picture(card) and is_wide_enough:
            return picture(self.like(card), size, width, tint.number, target)
        icon, style = self.icon(card), tint.style(self.look)
        texts = [" ".join([icon] * (1 if width < size.width else 3)).strip()]
        texts = [*texts, "", *wrap(brief(card), width)][: size.height]
        texts = [""] * ((size.height - len(texts)) // 2) + texts
        texts += [""] * (size.height - len(texts))
        return Sprite(tuple(row([text], width, style, target, "centre") for text in texts), width)


@lru_cache(maxsize=8)
def _habitat_tints(cards: CardSet) -> dict[str, Tint]:
    likes = {land.name: cards.likes.get(land.name, land.name) for land in cards.habitats}
    taken = [_TINTS.get(like) for like in likes.values()]
    spare = cycle([tint for tint in _SPARE_TINTS if tint not in taken])
    return {name: _TINTS.get(like) or next(spare) for name, like in likes.items()}
