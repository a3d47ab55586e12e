"""One card, face up or face down."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ....engine.zoo_on.cards import Card
from ...drawing.look import Look, lit
from ...drawing.pictures import picture
from ...drawing.sprite import Row, Span, Sprite, Target, ends, first_that_fits, row, stacked
from ...drawing.wrapping import wrap
from ...language import cached, say
from .art import Art
from .marks import Mark, underlined
from .sizes import COMPACT, TINY, Size

_BACK = 24


class Footer(NamedTuple):
    """Under a card: how to call it, and ever shorter ways to say something about it."""

    label: str = ""
    notes: tuple[str, ...] = ("",)


@cached(512)
def face(
    card: Card, size: Size, width: int, footer: Footer, mark: Mark, art: Art, target: Target
) -> Sprite:
    """As on the printed cards, an animal's needs are top left and its points top right."""
    style, name, icon = art.style(card), say(card), art.icon(card)
    points = Span(str(card.points) if card.points and card.kind != "action" else "", "bold")
    named = f"{style} bold {mark.style(art.look)}"
    if size is TINY:
        return _tiny_face(card, width, footer, mark, art, target)
    rows = [ends([art.needs(card, width - 3)], [points], width, style, target)]
    texts = wrap(name, width)
    if size.picture:
        rows += art.picture(card, size.picture, width, target).rows[
            : size.picture.height - len(texts[1:2])
        ]
    elif not texts[1:]:
        rows.append(row([icon], width, style, target, "centre"))
    if texts[1:]:
        first = first_that_fits([icon + texts[0], texts[0]], width) if size is COMPACT else texts[0]
        texts = first, " ".join(texts[1:])
    rows += [row([text], width, named, target, "centre") for text in texts]
    return _footed(rows, size, width, footer, style, mark, art.look, target)


def _tiny_face(
    card: Card, width: int, footer: Footer, mark: Mark, art: Art, target: Target
) -> Sprite:
    style, title = art.style(card), art.icon(card) + say(card)
    points = str(card.points) if card.points and card.kind != "action" else ""
    has_room = cell_len(title + points) < width
    top = _spaced(title, points * has_room, width, f"{style} bold {mark.style(art.look)}", target)
    # That a card is picked matters more than what it needs or scores.
    has_needs = card.sort == "animal" and not mark.is_picked
    needs = art.needs(card, width - cell_len(footer.label) - 1) if has_needs else ""
    left = " ".join(filter(None, (footer.label, needs)))
    notes = footer.notes if has_room or not (points and has_needs) else (points,)
    note = first_that_fits([*notes, ""], width - cell_len(left) - 1)
    return underlined(Sprite((top, _spaced(left, note, width, style, target)), width), art.look)


def _spaced(left: str, right: str, width: int, style: str, target: Target) -> Row:
    """Off the card's edges, if it has room."""
    margin = " " * (width >= TINY.width and cell_len(left + right) + 3 <= width)
    return ends([margin + left], [right + margin], width, style, target)


def _footed(
    rows: list[Row],
    size: Size,
    width: int,
    footer: Footer,
    style: str,
    mark: Mark,
    look: Look,
    target: Target,
) -> Sprite:
    """A card with a picture has its footer under it, and a smaller one inside."""
    note = first_that_fits([*footer.notes, ""], width - cell_len(footer.label) - bool(footer.label))
    is_loud = mark.is_lit or mark.is_picked or mark.is_advised
    foot_style = lit(look) if is_loud else "" if size.picture else style
    if size.picture:
        parts = [*filter(None, (footer.label, note))]
        text = first_that_fits(["  ".join(parts), " ".join(parts)], width)
        foot = row([text], width, foot_style, target, "centre")
        return stacked(underlined(Sprite(tuple(rows), width), look), Sprite((foot,), width))
    foot = ends([footer.label], [note], width, foot_style, target)
    return underlined(Sprite((*rows, foot), width), look)


@lru_cache(maxsize=64)
def plain_card(
    texts: tuple[str, ...],
    size: Size,
    width: int,
    footer: Footer,
    style: str,
    mark: Mark,
    look: Look,
    target: Target,
) -> Sprite:
    """A card with only words on it, the first of which names it."""
    height = size.card_rows - (size is not TINY)
    above = (height - len(texts)) // 2
    styles = {above: f"{style} bold {mark.style(look)}"}
    padded_texts = [*[""] * above, *texts, *[""] * height][:height]
    rows = [
        row([t], width, styles.get(y, style), target, "centre") for y, t in enumerate(padded_texts)
    ]
    if size is TINY:
        return underlined(Sprite(tuple(rows), width), look)
    return _footed(rows, size, width, footer, style, mark, look, target)


def back_style(look: Look) -> str:
    if look.colours == 256:
        return f"color(231) on color({_BACK})"
    return "bright_white on blue" if look.colours else ""


@lru_cache(maxsize=64)
def back(
    texts: tuple[str, str],
    size: Size,
    width: int,
    footer: Footer,
    mark: Mark,
    look: Look,
    target: Target,
) -> Sprite:
    """All backs are alike. The first text names it."""
    style = back_style(look)
    if not (size.picture and look.has_pictures):
        return plain_card(texts, size, width, footer, style, mark, look, target)
    top = row([texts[0]], width, f"{style} bold {mark.style(look)}", target, "centre")
    paw = picture("card-back", size.picture, width, _BACK, target)
    rows = [top, *paw.rows, row([texts[1]], width, style, target, "centre")]
    return _footed(rows, size, width, footer, style, mark, look, target)
