"""One card, face up or face down."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ....engine.zoo_on.cards import Card
from ...drawing.look import Look, highlight_style
from ...drawing.pictures import picture
from ...drawing.sprite import Row, Span, Sprite, Target, first_that_fits, left_and_right, row
from ...drawing.wrapping import wrap
from ...language import cached, say
from .art import Art
from .marks import Mark, underlined_if_no_colour
from .sizes import Size

_BACK_COLOUR = 24
CHECK_MARK = "✅"
NEW = "✨"


class Tag(NamedTuple):
    """The extra text and symbols that are drawn on a card's face."""

    # Either a count, or what the player types to pick the card, such as `[1]` or `m2`.
    label: str = ""
    # Whether the card could be played now, which is shown by a check mark.
    is_playable: bool = False
    is_new: bool = False
    # Versions of a note such as `picked`, longest first. The note gives the card's role in the move
    # being made. The first version that fits replaces the label and the top left text.
    notes: tuple[str, ...] = ()


@cached(512)
def face(card: Card, size: Size, tag: Tag, mark: Mark, art: Art, target: Target) -> Sprite:
    """A card face up: a top row, a picture if the size allows, and the card's name.

    As on the printed cards, an animal's habitat and food are at the top left, and its points are at
    the top right.
    """
    width = size.width
    style = art.style(card)
    emoji = art.emoji(card)
    name_lines = _name_rows(say(card), width, min(2, size.rows - 1))
    middle_height = size.rows - 1 - len(name_lines)
    badges = (NEW if tag.is_new else "") + (CHECK_MARK if tag.is_playable else "")
    middle: list[Row] = []
    if size.picture:
        top = _top_row(card, tag, badges, width, art, target)
        middle += art.picture(card, size.picture, width, target).rows[:middle_height]
    elif middle_height:
        # With no picture, the middle row has the label, the card's emoji and the badges.
        top = _top_row(card, tag._replace(label=""), "", width, art, target)
        middle.append(_left_centre_right(tag.label, emoji, badges, width, style, target))
        middle += [row([], width, style, target)] * (middle_height - 1)
    elif cell_len(emoji + name_lines[0]) <= width:
        top = _top_row(card, tag, badges, width, art, target)
        name_lines[0] = emoji + name_lines[0]
    else:
        top = _top_row(card, tag, badges, width, art, target, emoji)
    name_style = f"{style} bold {mark.style(art.look)}"
    rows = top, *middle, *(row([name], width, name_style, target, "centre") for name in name_lines)
    return underlined_if_no_colour(Sprite(rows, width), art.look)


def _name_rows(name: str, width: int, max_rows: int) -> list[str]:
    """The name wrapped into at most `max_rows` rows. The last row takes all the remaining text."""
    rows = wrap(name, width)
    return (
        [*rows[: max_rows - 1], " ".join(rows[max_rows - 1 :])] if len(rows) > max_rows else [*rows]
    )


def _top_row(
    card: Card, tag: Tag, badges: str, width: int, art: Art, target: Target, emoji: str = ""
) -> Row:
    """The top row of a card: its label, corner text, badges and points.

    The corner text shows an animal's habitat and food, or the kind of any other card.

    `emoji` is passed only if no other row has room for it.
    """
    is_boost_but_not_wild = card.kind == "action"
    points = str(card.points) if card.points and not is_boost_but_not_wild else ""
    if tag.notes:
        note = first_that_fits(tag.notes, width)
        is_crowded = cell_len(note + points) >= width
        return left_and_right(
            [note], [] if is_crowded else [points], width, highlight_style(art.look), target
        )
    room = width - cell_len(badges + points)
    is_animal = card.broad_kind == "animal" and not card.boost
    corner_text = art.corner_text(card, room) if is_animal or not emoji else emoji
    # The text to use if the label and the corner text do not fit together. An animal keeps only its
    # corner text. Any other card keeps only its emoji or its label.
    fallback = corner_text if is_animal else (emoji or tag.label)
    left_text = first_that_fits([f"{tag.label} {corner_text}".strip(), fallback], room)
    return left_and_right(
        [left_text], [badges, Span(points, "bold")], width, art.style(card), target
    )


def _left_centre_right(
    left: str, middle: str, right: str, width: int, style: str, target: Target
) -> Row:
    """A row of three texts. `middle` is centred, but shifts left to make room for `right`."""
    left = left if cell_len(left + middle + right) <= width else ""
    middle_start = min((width - cell_len(middle)) // 2, width - cell_len(middle + right))
    return left_and_right([left.ljust(middle_start), middle], [right], width, style, target)


@lru_cache(maxsize=64)
def plain_card(
    texts: tuple[str, ...], size: Size, style: str, mark: Mark, look: Look, target: Target
) -> Sprite:
    """A card with only text on it. The first text is the title, and is drawn in bold."""
    blank_rows_above = max(0, (size.rows - len(texts)) // 2)
    style_by_row = {blank_rows_above: f"{style} bold {mark.style(look)}"}
    padded_texts = [*[""] * blank_rows_above, *texts, *[""] * size.rows][: size.rows]
    rows = tuple(
        row([text], size.width, style_by_row.get(y, style), target, "centre")
        for y, text in enumerate(padded_texts)
    )
    return underlined_if_no_colour(Sprite(rows, size.width), look)


def back_style(look: Look) -> str:
    if look.colours == 256:
        return f"color(231) on color({_BACK_COLOUR})"
    return "bright_white on blue" if look.colours else ""


@lru_cache(maxsize=64)
def back(texts: tuple[str, str], size: Size, mark: Mark, look: Look, target: Target) -> Sprite:
    """A card face down. `texts` are its title and one more line, such as a count."""
    style = back_style(look)
    width = size.width
    if not (size.picture and look.has_pictures):
        return plain_card(texts, size, style, mark, look, target)
    top = row([texts[0]], width, f"{style} bold {mark.style(look)}", target, "centre")
    picture_rows = picture("card-back", size.picture, width, _BACK_COLOUR, target).rows[
        : size.rows - 2
    ]
    return Sprite((top, *picture_rows, row([texts[1]], width, style, target, "centre")), width)
