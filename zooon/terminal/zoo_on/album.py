"""The animals that a player has housed, and the ones still missing."""

from collections.abc import Collection
from functools import lru_cache
from itertools import groupby

from ...engine.core.message import Item, full_stop, series
from ...engine.core.text import loosen
from ...engine.zoo_on.cards import AVIARY, Card, CardSet
from ..drawing.look import Look, pointed
from ..drawing.pictures import SMALL, outline
from ..drawing.sprite import Span, Sprite, Target, lines, packed, padded, row, stacked
from ..drawing.wrapping import wrap
from ..language import _, _n, say
from ..table.contract import Album
from ..table.scene import Layout
from .drawing.art import MOST_CROPPED, Art, usual_cards
from .drawing.closeups import explained
from .drawing.sizes import PICTURED

NARROWEST_STICKER = PICTURED.width - MOST_CROPPED + 2


@lru_cache(maxsize=4)
def _pages(cards: CardSet) -> list[tuple[Card, list[Card]]]:
    """Each habitat and the aviary, with its animals, dearest first."""
    animals = [card for card in cards.copies if card.sort == "animal" and not card.boost]
    animals.sort(key=lambda card: (not card.habitat, card.habitat, -card.points))
    by_home = groupby(animals, key=lambda card: cards.named[card.habitat or AVIARY.name])
    return [(home, list(residents)) for home, residents in by_home]


def _sorted_out(cards: CardSet, names: Collection[str]) -> tuple[set[Card], list[Item]]:
    """The animals of this set that have been housed, and those that came from other sets."""
    animals = {card for _home, residents in _pages(cards) for card in residents}
    housed: set[Card] = set()
    others: list[Item] = []
    for name in sorted(names):
        word = loosen(name).replace(" ", "-")
        card = cards.find(word)
        if isinstance(card, Card) and card in animals:
            housed.add(card)
        else:
            others.append(usual_cards().find(word) or name)
    return housed, others


def progress(cards: CardSet, names: Collection[str]) -> str:
    total = sum(len(animals) for _home, animals in _pages(cards))
    housed, _others = _sorted_out(cards, names)
    return _n("{count} of {total} animals", "{count} of {total} animals", len(housed), total=total)


def _heading(home: Card, animals: list[Card], housed: set[Card]) -> str:
    number = len(housed.intersection(animals))
    return _("{home}: {number} of {total}", home=home, number=number, total=len(animals))


def _from_other_sets(animals: list[Item]) -> list[str]:
    return [_("From other card sets: {animals}.", animals=series(animals))] if animals else []


def in_words(cards: CardSet, names: Collection[str]) -> list[str]:
    housed, others = _sorted_out(cards, names)
    sentences = []
    for home, animals in _pages(cards):
        sentences.append(say(full_stop(_heading(home, animals, housed))))
        if found := [animal for animal in animals if animal in housed]:
            sentences.append("  " + _("Housed: {animals}.", animals=series(found)))
        if missing := [animal for animal in animals if animal not in housed]:
            sentences.append("  " + _("Missing: {animals}.", animals=series(missing)))
    return sentences + _from_other_sets(others)


def draw(cards: CardSet, names: Collection[str], look: Look, width: int, cursor: Target) -> Layout:
    """The album as stickers. Each animal is a target, and the pointed one is explained below."""
    housed, others = _sorted_out(cards, names)
    art = Art(cards, look)
    across = max(len(animals) for _home, animals in _pages(cards))
    sticker_width = min(PICTURED.width, (width - 1) // across - 1)
    if sticker_width < NARROWEST_STICKER:
        # A page takes several rows then, so its stickers may as well be whole.
        sticker_width = PICTURED.width
    # The fullest page comes first, so that the album opens on pictures.
    pages = sorted(_pages(cards), key=lambda page: -len(housed.intersection(page[1])))
    bands = []
    for home, animals in pages:
        title = f" {art.icon(home)} {_heading(home, animals, housed)}"
        stickers = (
            _sticker(card, card in housed, card is cursor, sticker_width, art) for card in animals
        )
        bands += [lines([[Span(title, "bold")]], width), packed(stickers, width)]
    below = [
        [" ", text] for sentence in _from_other_sets(others) for text in wrap(sentence, width - 2)
    ]
    body = stacked(*bands, lines(below, width))
    if not isinstance(cursor, Card):
        return Layout(body)
    explanation = explained(cursor, art.cards, PICTURED, look, width)
    return Layout(body, padded(explanation, width, PICTURED.rows))


def _sticker(animal: Card, is_housed: bool, is_pointed: bool, width: int, art: Art) -> Sprite:
    """An animal's picture over its name. One that is missing is a grey shape."""
    style = f"{art.style(animal)} bold" if is_housed else "dim"
    if not art.look.has_pictures:
        sign = (art.icon(animal) or "*") if is_housed else "?"
        top = Sprite((row([sign], width, style, animal, "centre"),), width)
    elif is_housed:
        top = art.picture(animal, SMALL, width, animal)
    elif art.has_picture(animal):
        top = outline(art.like(animal), SMALL, width, animal)
    else:
        signs = ["?" if y == SMALL.height // 2 else "" for y in range(SMALL.height)]
        top = Sprite(tuple(row([sign], width, style, animal, "centre") for sign in signs), width)
    # A name always has two rows, so that all stickers are as tall.
    texts = [*wrap(say(animal), width), ""][:2]
    style = pointed(art.look) if is_pointed else style
    name = tuple(row([text], width, style if text else "", animal, "centre") for text in texts)
    return stacked(top, Sprite(name, width))


ALBUM = Album(progress, in_words, draw)
