"""The album: the animals that a player has housed in past games, and those still missing."""

from collections.abc import Collection
from functools import lru_cache
from itertools import groupby

from ...engine.core.message import Item, series, with_full_stop
from ...engine.core.text import fold_ignoring_accents
from ...engine.zoo_on.cards import AVIARY, Card, CardSet
from ..drawing.look import Look, cursor_style
from ..drawing.pictures import SMALL, silhouette
from ..drawing.sprite import (
    Span,
    Sprite,
    Target,
    padded,
    row,
    sprite_from_rows,
    stacked,
    wrap_sprites,
)
from ..drawing.wrapping import wrap
from ..language import _, _n, say
from ..table.contract import Album
from ..table.scene import Layout
from .drawing.art import MAX_CROPPED_COLUMNS, Art, built_in_cards
from .drawing.closeups import card_with_text
from .drawing.sizes import SMALL_PICTURE_CARD

# A sticker is an animal's picture above its name.
_FULL_STICKER_WIDTH = SMALL_PICTURE_CARD.width
_NARROWEST_PICTURE_WIDTH = SMALL_PICTURE_CARD.width - MAX_CROPPED_COLUMNS
MIN_STICKER_WIDTH = _NARROWEST_PICTURE_WIDTH + 2
_STICKER_NAME_ROWS = 2


@lru_cache(maxsize=4)
def _album_pages(card_set: CardSet) -> list[tuple[Card, list[Card]]]:
    """Each page is a dwelling (a habitat or the aviary) and its animals, highest points first."""
    animals = [card for card in card_set.count_by_card if card.is_animal_or_bird and not card.boost]
    animals.sort(key=lambda card: (not card.habitat, card.habitat, -card.points))
    by_dwelling = groupby(
        animals, key=lambda card: card_set.card_by_name[card.habitat or AVIARY.name]
    )
    return [(dwelling, list(residents)) for dwelling, residents in by_dwelling]


def _split_by_card_set(
    card_set: CardSet, housed_names: Collection[str]
) -> tuple[set[Card], list[Item]]:
    """Split the housed animals into those of this card set and those of other sets."""
    animals = {card for _dwelling, residents in _album_pages(card_set) for card in residents}
    housed: set[Card] = set()
    from_other_sets: list[Item] = []
    for name in sorted(housed_names):
        identifier = fold_ignoring_accents(name).replace(" ", "-")
        card = card_set.find(identifier)
        if isinstance(card, Card) and card in animals:
            housed.add(card)
        else:
            from_other_sets.append(built_in_cards().find(identifier) or name)
    return housed, from_other_sets


def _progress_text(card_set: CardSet, housed_names: Collection[str]) -> str:
    total = sum(len(animals) for _dwelling, animals in _album_pages(card_set))
    housed, _from_other_sets = _split_by_card_set(card_set, housed_names)
    return _n("{count} of {total} animals", "{count} of {total} animals", len(housed), total=total)


def _heading(dwelling: Card, animals: list[Card], housed: set[Card]) -> str:
    housed_count = len(housed.intersection(animals))
    return _("{home}: {number} of {total}", home=dwelling, number=housed_count, total=len(animals))


def _other_sets_sentences(animals: list[Item]) -> list[str]:
    return [_("From other card sets: {animals}.", animals=series(animals))] if animals else []


def _album_in_words(card_set: CardSet, housed_names: Collection[str]) -> list[str]:
    housed, from_other_sets = _split_by_card_set(card_set, housed_names)
    sentences = []
    for dwelling, animals in _album_pages(card_set):
        sentences.append(say(with_full_stop(_heading(dwelling, animals, housed))))
        if housed_on_page := [animal for animal in animals if animal in housed]:
            sentences.append("  " + _("Housed: {animals}.", animals=series(housed_on_page)))
        if missing_on_page := [animal for animal in animals if animal not in housed]:
            sentences.append("  " + _("Missing: {animals}.", animals=series(missing_on_page)))
    return sentences + _other_sets_sentences(from_other_sets)


def _draw_album(
    card_set: CardSet, housed_names: Collection[str], look: Look, width: int, cursor: Target
) -> Layout:
    """Draw a sticker for each animal. Below the stickers, explain the animal at the cursor."""
    housed, from_other_sets = _split_by_card_set(card_set, housed_names)
    art = Art(card_set, look)
    stickers_in_longest_row = max(len(animals) for _dwelling, animals in _album_pages(card_set))
    sticker_width = min(_FULL_STICKER_WIDTH, (width - 1) // stickers_in_longest_row - 1)
    if sticker_width < MIN_STICKER_WIDTH:
        # Even the narrowest stickers would not fit in one row. They must wrap anyway, so keep them
        # full size.
        sticker_width = _FULL_STICKER_WIDTH
    # Show first the habitats with the most animals housed, so that the album does not open on a
    # screen of grey animals.
    pages = sorted(_album_pages(card_set), key=lambda page: -len(housed.intersection(page[1])))
    sprites = []
    for dwelling, animals in pages:
        heading = f" {art.emoji(dwelling)} {_heading(dwelling, animals, housed)}"
        stickers = (
            _sticker(card, card in housed, card is cursor, sticker_width, art) for card in animals
        )
        sprites += [
            sprite_from_rows([[Span(heading, "bold")]], width),
            wrap_sprites(stickers, width),
        ]
    other_sets_rows = [
        [" ", text]
        for sentence in _other_sets_sentences(from_other_sets)
        for text in wrap(sentence, width - 2)
    ]
    body = stacked(*sprites, sprite_from_rows(other_sets_rows, width))
    if not isinstance(cursor, Card):
        return Layout(body)
    explanation = card_with_text(cursor, art.cards, SMALL_PICTURE_CARD, look, width)
    return Layout(body, padded(explanation, width, SMALL_PICTURE_CARD.rows))


def _sticker(animal: Card, is_housed: bool, is_under_cursor: bool, width: int, art: Art) -> Sprite:
    """An animal that is not yet housed is drawn as a grey silhouette, or as a question mark."""
    style = f"{art.style(animal)} bold" if is_housed else "dim"
    if not art.look.has_pictures:
        sign = (art.emoji(animal) or "*") if is_housed else "?"
        picture = Sprite((row([sign], width, style, animal, "centre"),), width)
    elif is_housed:
        picture = art.picture(animal, SMALL, width, animal)
    elif art.has_picture(animal):
        picture = silhouette(art.art_name(animal), SMALL, width, animal)
    else:
        signs = ["?" if y == SMALL.height // 2 else "" for y in range(SMALL.height)]
        picture = Sprite(
            tuple(row([sign], width, style, animal, "centre") for sign in signs), width
        )
    # A short name gets a blank row, so that all stickers have the same height.
    name_texts = [*wrap(say(animal), width), ""][:_STICKER_NAME_ROWS]
    name_style = cursor_style(art.look) if is_under_cursor else style
    name_rows = tuple(
        row([text], width, name_style if text else "", animal, "centre") for text in name_texts
    )
    return stacked(picture, Sprite(name_rows, width))


ALBUM = Album(_progress_text, _album_in_words, _draw_album)
