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


@lru_cache(maxsize=4)
def _pages(cards: CardSet) -> list[tuple[Card, list[Card]]]:
    """Each habitat and the aviary, with its animals, dearest first."""
    animals = [card for card in cards.copies if card.sort == "animal" and not card.boost]
    animals.sort(key=lambda card: (not card.habitat, card.habitat, -card.points))
    by_home = groupby(animals, key=lambda card: cards.named[card.habitat or AVIARY.name])
    return [(home, list(its)) for home, its in by_home]


def _sorted_out(cards: CardSet, names: Collection[str]) -> tuple[set[Card], list[Item]]:
    """The animals of this set that have been housed, and those that came from other sets."""
    animals = {card for _home, its in _pages(cards) for card in its}
    housed: set[Card] = set()
    others: list[Item] = []
    for name in sorted(names):
        word = loosen(name).replace(" ", "-")
        if isinstance(card := cards.find(word), Card) and card in animals:
            housed.add(card)
        else:
            others.append(usual_cards().find(word) or name)
    return housed, others


def progress(cards: CardSet, names: Collection[str]) -> str:
    total = sum(len(animals) for _home, animals in _pages(cards))
    return _n(
        "{count} of {total} animals",
        "{count} of {total} animals",
        len(_sorted_out(cards, names)[0]),
        total=total,
    )


def _heading(home: Card, animals: list[Card], have: set[Card]) -> str:
    number = len(have.intersection(animals))
    return _("{home}: {number} of {total}", home=home, number=number, total=len(animals))


def _from_other_sets(animals: list[Item]) -> list[str]:
    return [_("From other card sets: {animals}.", animals=series(animals))] if animals else []


def in_words(cards: CardSet, names: Collection[str]) -> list[str]:
    (have, others), told = _sorted_out(cards, names), []
    for home, animals in _pages(cards):
        told.append(say(full_stop(_heading(home, animals, have))))
        if found := [animal for animal in animals if animal in have]:
            told.append("  " + _("Housed: {animals}.", animals=series(found)))
        if missing := [animal for animal in animals if animal not in have]:
            told.append("  " + _("Missing: {animals}.", animals=series(missing)))
    return told + _from_other_sets(others)


def draw(cards: CardSet, names: Collection[str], look: Look, width: int, cursor: Target) -> Layout:
    """Each animal is its own target, and the one under the cursor is explained at the foot."""
    (have, others), art, bands = _sorted_out(cards, names), Art(cards, look), []
    across = max(len(animals) for _home, animals in _pages(cards))
    each = min(PICTURED.width, (width - 1) // across - 1)
    if each < PICTURED.width - MOST_CROPPED + 2:
        each = PICTURED.width
    # The fullest page first, so that it opens on pictures.
    for home, animals in sorted(_pages(cards), key=lambda page: -len(have.intersection(page[1]))):
        title = f" {art.icon(home)} {_heading(home, animals, have)}"
        stickers = (_sticker(card, card in have, card is cursor, each, art) for card in animals)
        bands += [lines([[Span(title, "bold")]], width), packed(stickers, width)]
    below = [
        [" ", text] for sentence in _from_other_sets(others) for text in wrap(sentence, width - 2)
    ]
    body = stacked(*bands, lines(below, width))
    if not isinstance(cursor, Card):
        return Layout(body)
    return Layout(
        body, padded(explained(cursor, art.cards, PICTURED, look, width), width, PICTURED.rows)
    )


def _sticker(animal: Card, is_housed: bool, is_pointed: bool, width: int, art: Art) -> Sprite:
    """One that is missing is a grey shape."""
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
    texts = [*wrap(say(animal), width), ""][:2]
    style = pointed(art.look) if is_pointed else style
    name = tuple(row([text], width, style if text else "", animal, "centre") for text in texts)
    return stacked(top, Sprite(name, width))


ALBUM = Album(progress, in_words, draw)
