"""The animals that a player has housed, and the ones still missing."""

from collections.abc import Collection
from functools import lru_cache
from itertools import groupby

from ...engine.core.message import Item, full_stop, series
from ...engine.core.text import fold_ignoring_accents
from ...engine.zoo_on.cards import AVIARY, Card, CardSet
from ..drawing.look import Look, cursor_style
from ..drawing.pictures import SMALL, silhouette
from ..drawing.sprite import Span, Sprite, Target, lines, packed, padded, row, stacked
from ..drawing.wrapping import wrap
from ..language import _, _n, say
from ..table.contract import Album
from ..table.scene import Layout
from .drawing.art import MAX_CROPPED_COLUMNS, Art, built_in_cards
from .drawing.closeups import card_with_text
from .drawing.sizes import WITH_SMALL_PICTURE

MIN_STICKER_WIDTH = WITH_SMALL_PICTURE.width - MAX_CROPPED_COLUMNS + 2


@lru_cache(maxsize=4)
def _album_pages(cards: CardSet) -> list[tuple[Card, list[Card]]]:
    """The album's pages: one for each habitat, and one for the aviary.

    A page is the habitat or aviary card, and the animals that live there, highest points first.
    """
    animals = [card for card in cards.copies if card.broad_kind == "animal" and not card.boost]
    animals.sort(key=lambda card: (not card.habitat, card.habitat, -card.points))
    by_dwelling = groupby(animals, key=lambda card: cards.named[card.habitat or AVIARY.name])
    return [(dwelling, list(residents)) for dwelling, residents in by_dwelling]


def _split_by_set(cards: CardSet, housed_names: Collection[str]) -> tuple[set[Card], list[Item]]:
    """Split the housed animals into those of this card set and those of other sets."""
    animals = {card for _dwelling, residents in _album_pages(cards) for card in residents}
    housed: set[Card] = set()
    others: list[Item] = []
    for name in sorted(housed_names):
        word = fold_ignoring_accents(name).replace(" ", "-")
        card = cards.find(word)
        if isinstance(card, Card) and card in animals:
            housed.add(card)
        else:
            others.append(built_in_cards().find(word) or name)
    return housed, others


def progress(cards: CardSet, housed_names: Collection[str]) -> str:
    total = sum(len(animals) for _dwelling, animals in _album_pages(cards))
    housed, _others = _split_by_set(cards, housed_names)
    return _n("{count} of {total} animals", "{count} of {total} animals", len(housed), total=total)


def _heading(dwelling: Card, animals: list[Card], housed: set[Card]) -> str:
    number = len(housed.intersection(animals))
    return _("{home}: {number} of {total}", home=dwelling, number=number, total=len(animals))


def _other_sets_sentences(animals: list[Item]) -> list[str]:
    return [_("From other card sets: {animals}.", animals=series(animals))] if animals else []


def in_words(cards: CardSet, housed_names: Collection[str]) -> list[str]:
    housed, others = _split_by_set(cards, housed_names)
    sentences = []
    for dwelling, animals in _album_pages(cards):
        sentences.append(say(full_stop(_heading(dwelling, animals, housed))))
        if found := [animal for animal in animals if animal in housed]:
            sentences.append("  " + _("Housed: {animals}.", animals=series(found)))
        if missing := [animal for animal in animals if animal not in housed]:
            sentences.append("  " + _("Missing: {animals}.", animals=series(missing)))
    return sentences + _other_sets_sentences(others)


def draw(
    cards: CardSet, housed_names: Collection[str], look: Look, width: int, cursor: Target
) -> Layout:
    """Draw a sticker for each animal. Below the stickers, explain the animal at the cursor."""
    housed, others = _split_by_set(cards, housed_names)
    art = Art(cards, look)
    largest_page_size = max(len(animals) for _dwelling, animals in _album_pages(cards))
    sticker_width = min(WITH_SMALL_PICTURE.width, (width - 1) // largest_page_size - 1)
    if sticker_width < MIN_STICKER_WIDTH:
        # A page must wrap onto several rows anyway, so use full-width stickers.
        sticker_width = WITH_SMALL_PICTURE.width
    # The page with the most housed animals comes first, so the album opens on pictures.
    pages = sorted(_album_pages(cards), key=lambda page: -len(housed.intersection(page[1])))
    sprites = []
    for dwelling, animals in pages:
        title = f" {art.emoji(dwelling)} {_heading(dwelling, animals, housed)}"
        stickers = (
            _sticker(card, card in housed, card is cursor, sticker_width, art) for card in animals
        )
        sprites += [lines([[Span(title, "bold")]], width), packed(stickers, width)]
    other_sets_rows = [
        [" ", text]
        for sentence in _other_sets_sentences(others)
        for text in wrap(sentence, width - 2)
    ]
    body = stacked(*sprites, lines(other_sets_rows, width))
    if not isinstance(cursor, Card):
        return Layout(body)
    explanation = card_with_text(cursor, art.cards, WITH_SMALL_PICTURE, look, width)
    return Layout(body, padded(explanation, width, WITH_SMALL_PICTURE.rows))


def _sticker(animal: Card, is_housed: bool, is_under_cursor: bool, width: int, art: Art) -> Sprite:
    """An animal's picture above its name. An animal not yet housed is a grey silhouette."""
    style = f"{art.style(animal)} bold" if is_housed else "dim"
    if not art.look.has_pictures:
        sign = (art.emoji(animal) or "*") if is_housed else "?"
        top = Sprite((row([sign], width, style, animal, "centre"),), width)
    elif is_housed:
        top = art.picture(animal, SMALL, width, animal)
    elif art.has_picture(animal):
        top = silhouette(art.art_name(animal), SMALL, width, animal)
    else:
        signs = ["?" if y == SMALL.height // 2 else "" for y in range(SMALL.height)]
        top = Sprite(tuple(row([sign], width, style, animal, "centre") for sign in signs), width)
    # A name always takes two rows, so that all stickers have the same height.
    texts = [*wrap(say(animal), width), ""][:2]
    style = cursor_style(art.look) if is_under_cursor else style
    name = tuple(row([text], width, style if text else "", animal, "centre") for text in texts)
    return stacked(top, Sprite(name, width))


ALBUM = Album(progress, in_words, draw)
