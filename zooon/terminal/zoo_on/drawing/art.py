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
    ENCHANTED_ANIMAL,
    ENCHANTED_LAND,
    ENCLOSURE,
    FLEA,
    FOODS_BY_DIET,
    MAINTENANCE,
    MEAT,
    SECURITY,
    TRAINER,
    Card,
    CardSet,
)
from ....files.card_sets import load_components
from ...drawing.look import Look, Tint
from ...drawing.pictures import PictureSize, picture, picture_source_by_name
from ...drawing.sprite import Sprite, Target, first_that_fits, row
from ...drawing.symbols import with_portable_emoji
from ...drawing.wrapping import wrap
from ...language import _, say
from ..words.cards import short_card_text

_HABITAT_TINTS = {
    "savanna": Tint(222, "bright_yellow"),
    "forest": Tint(150, "green"),
    "jungle": Tint(79, "cyan"),
    "polar": Tint(117, "bright_cyan"),
    "desert": Tint(216, "yellow"),
}
# Any other habitats get these tints, in order.
_CUSTOM_HABITAT_TINTS = (
    Tint(153, "bright_blue"),
    Tint(187, "yellow"),
    Tint(158, "cyan"),
    *_HABITAT_TINTS.values(),
)
_BIRD_TINT = Tint(183, "bright_blue")
_FOOD_TINT = Tint(230, "bright_white")
_ENCLOSURE_TINT = Tint(251, "white")
# As in the printed game, projects are pink and most boosts are green.
_BOOST_TINT = Tint(76, "bright_green")
_ENCHANTED_TINT = Tint(147, "magenta")
PROJECT_TINT = Tint(218, "bright_magenta")
# Cropping more columns than this makes a picture unrecognisable.
MAX_CROPPED_COLUMNS = 4

# The emoji of the cards that every set has. The emoji of animals and habitats are in the card file.
_EMOJI_BY_CARD_NAME = {
    "enclosure": "🧱", "aviary": "🏡", "meat": "🍖", "vegetables": "🥕",
    "enchanted-animal": "🦄", "enchanted-land": "🌈", "chef": "🍳", "trainer": "🎪",
    "poacher": "🏹", "geologist": "💎", "nutritionist": "🥗", "scout": "🔭", "visitor": "📷",
    "shady-deal": "🤝", "rogue": "🦹", "developer": "🚜", "magpie": "🐦", "ticket-booth": "🎫",
    "maintenance": "🚧", "baby": "🍼", "flea": "🐜", "security": "🔒", "parade": "🥁",
}  # fmt: skip
_FALLBACK_EMOJI_BY_KIND = {"animal": "🐾", "bird": "🐦", "habitat": "🌍", "action": "⭐"}
# On a terminal without emoji, these cards get a symbol instead of an abbreviation.
_SYMBOL_BY_CARD = {
    ENCLOSURE: "[]",
    BABY: "+",
    FLEA: "-",
    SECURITY: "#",
    TRAINER: "T",
    MAINTENANCE: "z",
    # Its English abbreviation would be `enc`, which suggests an enclosure.
    ENCHANTED_LAND: "(*)",
}
ABBREVIATION_WIDTH = 3


def built_in_cards() -> CardSet:
    cards = load_components(RULES)
    assert isinstance(cards, CardSet)
    return cards


class Art(NamedTuple):
    """The colours, emoji and pictures of a card set, given what the terminal (`look`) can show."""

    cards: CardSet
    look: Look

    def art_name(self, card: Card) -> str:
        """The card's own name or, if it borrows a built-in card's art, that card's name."""
        return self.cards.looks_like.get(card.name, card.name)

    def has_picture(self, card: Card) -> bool:
        return self.look.has_pictures and self.art_name(card) in picture_source_by_name()

    def tint(self, card: Card) -> Tint:
        if card.boost:
            return _ENCHANTED_TINT if card in (ENCHANTED_ANIMAL, ENCHANTED_LAND) else _BOOST_TINT
        if card.kind in ("habitat", "animal"):
            return _habitat_tints(self.cards)[card.habitat or card.name]
        return {"food": _FOOD_TINT, "enclosure": _ENCLOSURE_TINT}.get(card.kind, _BIRD_TINT)

    def style(self, card: Card) -> str:
        return self.tint(card).style(self.look)

    def emoji(self, card: Card) -> str:
        """The emoji shown beside the card's name. Empty on a terminal without emoji."""
        if not self.look.has_emoji:
            return ""
        art_name = self.art_name(card)
        candidates = (
            self.cards.emoji.get(card.name),
            built_in_cards().emoji.get(art_name),
            _EMOJI_BY_CARD_NAME.get(art_name),
        )
        # An emoji whose width differs between terminals would misalign the row.
        usable = (emoji for emoji in candidates if emoji and _has_same_width_everywhere(emoji))
        return next(usable, None) or _FALLBACK_EMOJI_BY_KIND[card.kind]

    def emoji_or_abbreviation(self, card: Card) -> str:
        """The shortest text for the card: its emoji, or else a symbol or its first letters."""
        if self.look.has_emoji:
            return self.emoji(card)
        abbreviation = set_cell_size(say(card), ABBREVIATION_WIDTH).rstrip()
        return _SYMBOL_BY_CARD.get(card) or (
            abbreviation if card.is_animal_or_bird else abbreviation.lower()
        )

    def corner_text(self, card: Card, width: int) -> str:
        """The text at the top left of a card: an animal's habitat and food, or the card's kind."""
        if card.kind == "bird":
            return self.emoji(AVIARY) or say(Word(AVIARY.name))
        if card.boost:
            return _("boost")
        if not (card.habitat and card.diet):
            return say(Word(card.kind)) if card.kind in ("habitat", "food") else ""
        habitat = self.cards.card_by_name[card.habitat]
        foods = [self.cards.card_by_name[name] for name in FOODS_BY_DIET[card.diet]]
        if self.look.has_emoji:
            return "".join(map(self.emoji, (habitat, *foods)))
        if len(foods) > 1:
            food_text = _("any")
        elif foods == [MEAT]:
            food_text = _("meat")
        else:
            food_text = _("veg")
        return first_that_fits(
            [
                f"{say(habitat.mid_sentence_name)} {food_text}",
                f"{self.emoji_or_abbreviation(habitat)} {food_text}",
            ],
            width,
        )

    def picture(
        self,
        card: Card,
        size: PictureSize,
        width: int,
        target: Target,
        background_card: Card | None = None,
    ) -> Sprite:
        """The card's picture, on the tint of `background_card` or else on the card's own tint.

        A card with no picture gets its emoji and a short description instead.
        """
        tint = self.tint(background_card or card)
        is_wide_enough = width >= size.width - MAX_CROPPED_COLUMNS
        if self.has_picture(card) and is_wide_enough:
            return picture(self.art_name(card), size, width, tint.palette_index, target)
        style = tint.style(self.look)
        emojis = [self.emoji(card)] * (1 if width < size.width else 3)
        row_texts = [" ".join(emojis).strip(), "", *wrap(short_card_text(card), width)][
            : size.height
        ]
        row_texts = [""] * ((size.height - len(row_texts)) // 2) + row_texts
        row_texts += [""] * (size.height - len(row_texts))
        return Sprite(
            tuple(row([text], width, style, target, "centre") for text in row_texts), width
        )


def _has_same_width_everywhere(emoji: str) -> bool:
    return with_portable_emoji(emoji) == emoji


@lru_cache(maxsize=8)
def _habitat_tints(cards: CardSet) -> dict[str, Tint]:
    art_names = {card.name: cards.looks_like.get(card.name, card.name) for card in cards.habitats}
    used_tints = [_HABITAT_TINTS.get(art_name) for art_name in art_names.values()]
    unused_tints = cycle([tint for tint in _CUSTOM_HABITAT_TINTS if tint not in used_tints])
    return {
        name: _HABITAT_TINTS.get(art_name) or next(unused_tints)
        for name, art_name in art_names.items()
    }
