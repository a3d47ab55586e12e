"""A large panel that shows the latest deed, in place of the hand.

It appears after a person houses an animal, and when the view has no hand (for example, while
the keyboard passes to another person). A bar under the panel shows who plays next.
"""

from ....engine.zoo_on.cards import Card, CardSet, Project
from ....engine.zoo_on.state import State
from ...drawing.look import GREY, cursor_style
from ...drawing.pictures import LARGE, SMALL
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    blank,
    left_and_right,
    padded,
    restyled,
    sprite_from_rows,
    stacked,
)
from ...drawing.wrapping import wrap
from ...language import _
from ...table.buttons import GO_ON, button_spans
from ...table.scene import Layout, Scene
from ...table.seats import marker, seat_style
from ..presentation import Deed, without_routine_draws
from ..words.animals import real_animal_fact
from ..words.cards import full_card_text
from ..words.news import deed_text, score_changes_text
from ..words.projects import conditions_and_points_text
from .art import PROJECT_TINT, Art
from .closeups import ShownItem, closeup, item_to_show_for_deed
from .faces import NEW_SIGN, back_style
from .marks import Marks
from .news import deed_emoji, news_sprite
from .sizes import SMALL_PICTURE_CARD

MARGIN = 2
MAX_WIDTH = 120
MIN_TEXT_WIDTH = 36
NEXT_PLAYER_BAR_HEIGHT = 1
MIN_WIDTH_FOR_CARD_BACKS = 60
MAX_CARD_BACKS = 6
HEADLINE_INDENT = 6


def last_move_panel_layout(
    scene: Scene[State], width: int, height: int, marks: Marks, art: Art
) -> Layout:
    deed = marks.presentation.deed
    panel_height = max(1, height - NEXT_PLAYER_BAR_HEIGHT)
    panel_width = min(width, MAX_WIDTH) - 2
    # An item of None is drawn as the back of a card.
    items_to_show = [item_to_show_for_deed(scene.view.state, deed) if deed else None]
    # If a boost brought an animal into the zoo, draw both cards and describe the animal.
    if deed and deed.new_animal and deed.new_animal not in items_to_show:
        items_to_show.append(deed.new_animal)
    item_to_describe = items_to_show[-1]
    pictures = [_picture(scene, item, panel_height, art) for item in items_to_show]
    while pictures and panel_width - sum(each.width for each in pictures) < MIN_TEXT_WIDTH:
        del pictures[0]
    joined_pictures = beside(*pictures)
    text_width = panel_width - joined_pictures.width - 2 * MARGIN
    text_column = _text_column(scene, item_to_describe, text_width, panel_height, marks, art)
    panel = padded(
        beside(blank(MARGIN, 0), joined_pictures, blank(MARGIN, 0), text_column),
        panel_width,
        panel_height,
    )
    body = beside(blank(1, 0), restyled(panel, _panel_style(item_to_describe, art)))
    return Layout(padded(body, width), _next_player_bar(scene, min(width, MAX_WIDTH), art))


def _panel_style(item: ShownItem, art: Art) -> str:
    if isinstance(item, Card):
        return art.style(item)
    return (PROJECT_TINT if isinstance(item, Project) else GREY).style(art.look)


def _picture(scene: Scene[State], item: ShownItem, height: int, art: Art) -> Sprite:
    if height < SMALL.height:
        return blank(0, 0)
    if isinstance(item, Card):
        size = LARGE if height >= LARGE.height else SMALL
        picture = art.picture(item, size, size.width, target=None)
    else:
        closeup_size = SMALL_PICTURE_CARD._replace(rows=min(height, SMALL_PICTURE_CARD.rows))
        picture = closeup(scene, item, closeup_size, art)
    return stacked(blank(picture.width, (height - picture.height) // 2), picture)


def _text_column(
    scene: Scene[State], item: ShownItem, width: int, height: int, marks: Marks, art: Art
) -> Sprite:
    """The latest deed, a description of `item` if it fits, earlier deeds, and the caption."""
    caption, deeds = scene.caption, marks.presentation.turn_deeds
    headline = _headline(scene, deeds[-1], width, art) if deeds else blank(0, 0)
    caption_sprite = sprite_from_rows(
        ([" ", Span(line, caption.sentence_style)] for line in wrap(caption.sentence, width - 1)),
        width,
    )
    rows_left = max(0, height - headline.height - caption_sprite.height)
    earlier_deeds = [deed for deed in without_routine_draws(deeds) if deed is not deeds[-1]]
    news = news_sprite(scene, earlier_deeds, width, rows_left, art)
    non_blank_rows = tuple(row for row in news.rows if any(span.text.strip() for span in row))
    news = news._replace(rows=non_blank_rows)
    description_lines = wrap(_description_of(item, art.cards), width - 1)
    description = sprite_from_rows(([" ", line] for line in description_lines), width)
    parts = (
        [headline, description, news]
        if description.height + news.height <= rows_left
        else [headline, news]
    )
    parts = [part for part in parts if part.height]
    spare_row_count = height - caption_sprite.height - sum(part.height for part in parts)
    # Put a blank row above each part, until the spare rows run out.
    spaced_parts = [
        stacked(blank(0, 1), part) if index < spare_row_count else part
        for index, part in enumerate(parts)
    ]
    return stacked(
        padded(stacked(*spaced_parts), width, height - caption_sprite.height), caption_sprite
    )


def _description_of(item: ShownItem, cards: CardSet) -> str:
    if isinstance(item, Project):
        return conditions_and_points_text(item)
    if isinstance(item, Card):
        return full_card_text(item) if item.boost else real_animal_fact(item, cards)
    return ""


def _headline(scene: Scene[State], deed: Deed, width: int, art: Art) -> Sprite:
    view, look = scene.view, scene.look
    assert deed.seat is not None
    player_marker = marker(scene.occupants, view.state.setup.zoo_of(deed.seat), look)
    emoji = deed_emoji(deed, art)
    first_line, *other_lines = wrap(
        f"{emoji} {deed_text(view, deed)}".strip(), width - HEADLINE_INDENT
    )
    rows: list[list[Span | str]] = [[" ", player_marker, " ", Span(first_line, "bold")]]
    rows += [[" " * HEADLINE_INDENT, Span(text, "bold")] for text in other_lines]
    highlights: list[Span | str] = []
    if points_text := score_changes_text(view, deed):
        highlights += [" ", Span(f" {points_text} ", cursor_style(look))]
    if deed.new_animal and is_new_in_album(scene, deed.seat, deed.new_animal):
        highlights += [f" {NEW_SIGN} ", _("New in the album!")]
    if deed.begins_last_round:
        highlights += [" ", Span(f" 🏁 {_('Last round!')} ", "bold reverse")]
    return sprite_from_rows([*rows, highlights] if highlights else rows, width)


def is_new_in_album(scene: Scene[State], seat: int, animal: Card) -> bool:
    is_wild_card = bool(animal.boost)
    album = None if is_wild_card else scene.album_before_game(seat)
    return album is not None and (animal.custom_name or animal.name) not in album


def _next_player_bar(scene: Scene[State], width: int, art: Art) -> Sprite:
    """A bar with the caption's question, in the next player's colour.

    When the keyboard is being handed over, the bar also shows that player's cards, face down.
    """
    state, caption, look = scene.view.state, scene.caption, scene.look
    right_spans = [
        span._replace(style=f"not reverse {span.style}")
        for span in button_spans(caption.buttons, scene.cursor, look)
    ]
    seat = scene.puzzle.objective.seat if scene.puzzle else state.decider
    if seat is None:
        left_spans = [Span(f" {caption.question}")]
        style = "reverse"
    else:
        zoo_index = state.setup.zoo_of(seat)
        left_spans = [marker(scene.occupants, zoo_index, look), Span(f"▸ {caption.question}")]
        style = seat_style(scene.occupants, zoo_index, look)
        is_passing_keyboard = any(button.target == GO_ON for button in caption.buttons)
        if is_passing_keyboard and width >= MIN_WIDTH_FOR_CARD_BACKS:
            card_back = [Span(" ", target=GO_ON), Span("▒▒", back_style(look), GO_ON)]
            right_spans = card_back * min(len(state.hands[seat]), MAX_CARD_BACKS) + right_spans
    return sprite_from_rows(
        [[" ", *left_and_right(left_spans, right_spans, width - 2, f"bold {style}")]], width
    )
