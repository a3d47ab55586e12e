"""Draws one card, face up or face down."""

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

# A dark blue in the 256-colour palette.
_BACK_COLOUR = 24
CHECK_MARK = "✅"
NEW_SIGN = "✨"


class Tag(NamedTuple):
    """The extra text and symbols that are drawn on a card's face."""

    # What to type to pick the card, such as `[1]` or `m2`. The enclosure pile shows its count here.
    label: str = ""
    # A playable card shows a check mark.
    is_playable: bool = False
    is_new: bool = False
    # The card's role in the move being chosen, such as `picked`, in wordings from long to short.
    # The first wording that fits is drawn at the top left, in place of the usual text.
    note_versions: tuple[str, ...] = ()


NO_TAG = Tag()


@cached(512)
def face(card: Card, size: Size, tag: Tag, mark: Mark, art: Art, target: Target) -> Sprite:
    """A card face up: a top row, a picture if the size allows, and the card's name.

    As on the printed cards, an animal's habitat and food are at the top left, and its points are at
    the top right.
    """
    width = size.width
    style = art.style(card)
    emoji = art.emoji(card)
    name_lines = _wrap_name(say(card), width, max_rows=min(2, size.rows - 1))
    middle_height = size.rows - 1 - len(name_lines)
    status_symbols = (NEW_SIGN if tag.is_new else "") + (CHECK_MARK if tag.is_playable else "")
    middle_rows: list[Row] = []
    if size.picture:
        top_row = _top_row(card, tag, status_symbols, width, art, target)
        middle_rows += art.picture(card, size.picture, width, target).rows[:middle_height]
    elif middle_height:
        top_row = _top_row(
            card, tag._replace(label=""), status_symbols="", width=width, art=art, target=target
        )
        middle_rows.append(
            _left_centre_right(tag.label, emoji, status_symbols, width, style, target)
        )
        middle_rows += [row([], width, style, target)] * (middle_height - 1)
    elif cell_len(emoji + name_lines[0]) <= width:
        top_row = _top_row(card, tag, status_symbols, width, art, target)
        name_lines[0] = emoji + name_lines[0]
    else:
        top_row = _top_row(card, tag, status_symbols, width, art, target, emoji)
    name_style = f"{style} bold {mark.style(art.look)}"
    name_rows = (row([line], width, name_style, target, "centre") for line in name_lines)
    rows = top_row, *middle_rows, *name_rows
    return underlined_if_no_colour(Sprite(rows, width), art.look)


def _wrap_name(name: str, width: int, max_rows: int) -> list[str]:
    """The name wrapped into at most `max_rows` rows. The last row takes all the remaining text."""
    rows = wrap(name, width)
    if len(rows) <= max_rows:
        return [*rows]
    return [*rows[: max_rows - 1], " ".join(rows[max_rows - 1 :])]


def _top_row(
    card: Card, tag: Tag, status_symbols: str, width: int, art: Art, target: Target, emoji: str = ""
) -> Row:
    """The top row of a card: its label, corner text, status symbols and points.

    The corner text shows an animal's habitat and food, or the kind of any other card.
    Pass `emoji` only if no other row has room for it.
    """
    points_text = str(card.points) if card.points and card.kind != "action" else ""
    if tag.note_versions:
        note = first_that_fits(tag.note_versions, width)
        has_room_for_points = cell_len(note + points_text) < width
        return left_and_right(
            [note],
            [points_text] if has_room_for_points else [],
            width,
            highlight_style(art.look),
            target,
        )
    left_width = width - cell_len(status_symbols + points_text)
    is_ordinary_animal = card.is_animal_or_bird and not card.boost
    # Show the label and the corner text if both fit. If not, an animal shows just its corner text,
    # and any other card shows just `emoji` (if given) or its label.
    if is_ordinary_animal:
        text_after_label = art.corner_text(card, left_width)
        fallback_left_text = text_after_label
    else:
        text_after_label = emoji or art.corner_text(card, left_width)
        fallback_left_text = emoji or tag.label
    full_text = f"{tag.label} {text_after_label}".strip()
    left_text = first_that_fits([full_text, fallback_left_text], left_width)
    return left_and_right(
        [left_text], [status_symbols, Span(points_text, "bold")], width, art.style(card), target
    )


def _left_centre_right(
    left: str, centre: str, right: str, width: int, style: str, target: Target
) -> Row:
    """A row of three texts. If space is short, `centre` shifts left and `left` is omitted."""
    left = left if cell_len(left + centre + right) <= width else ""
    centre_start = min((width - cell_len(centre)) // 2, width - cell_len(centre + right))
    return left_and_right([left.ljust(centre_start), centre], [right], width, style, target)


@lru_cache(maxsize=64)
def text_only_card(
    texts: tuple[str, ...], size: Size, style: str, mark: Mark, look: Look, target: Target
) -> Sprite:
    """A card with only text on it. The first text is the title, and is drawn in bold."""
    top_margin = max(0, (size.rows - len(texts)) // 2)
    style_by_y = {top_margin: f"{style} bold {mark.style(look)}"}
    padded_texts = [*[""] * top_margin, *texts, *[""] * size.rows][: size.rows]
    rows = tuple(
        row([text], size.width, style_by_y.get(y, style), target, "centre")
        for y, text in enumerate(padded_texts)
    )
    return underlined_if_no_colour(Sprite(rows, size.width), look)


def back_style(look: Look) -> str:
    if look.colour_count == 256:
        return f"color(231) on color({_BACK_COLOUR})"
    return "bright_white on blue" if look.colour_count else ""


@lru_cache(maxsize=64)
def back_of_card(
    texts: tuple[str, str], size: Size, mark: Mark, look: Look, target: Target
) -> Sprite:
    """A card face down. `texts` are its title and one more line, such as a count."""
    style = back_style(look)
    width = size.width
    if not (size.picture and look.has_pictures):
        return text_only_card(texts, size, style, mark, look, target)
    title, bottom_text = texts
    top_row = row([title], width, f"{style} bold {mark.style(look)}", target, "centre")
    bottom_row = row([bottom_text], width, style, target, "centre")
    picture_rows = picture("card-back", size.picture, width, _BACK_COLOUR, target).rows
    return Sprite((top_row, *picture_rows[: size.rows - 2], bottom_row), width)
