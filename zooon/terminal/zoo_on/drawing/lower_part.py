"""The bottom of the table: the news, the hand, the close-up, the question and the explanation.

The explanation is the text under the question. It describes the current choice and card.
"""

import re

from rich.cells import cell_len

from ....engine.core.message import paragraph
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.moves import PlayBoost
from ....engine.zoo_on.state import State
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    blank,
    padded,
    restyled,
    sprite_from_rows,
    stacked,
    width_of,
)
from ...drawing.wrapping import wrap, wrap_spans
from ...language import say
from ...table.buttons import button_spans
from ...table.captions import question_sprite
from ...table.scene import Layout, Scene
from ...table.seats import marker
from ..words.animals import real_animal_fact
from ..words.cards import full_card_text, short_card_text
from ..words.news import deed_text, score_changes_text
from .art import Art
from .closeups import ShownItem, closeup, closeup_item, is_showing_deed
from .hand import hand_sprite
from .marks import Marks
from .news import deed_emoji, news_sprite
from .row_budget import MAX_HAND_CARDS, RowBudget
from .sizes import MAX_CROPPED_ROWS, TWO_ROW_CARD, Size

MAX_CLOSEUP_PANEL_WIDTH = 56
MIN_CLOSEUP_TEXT_WIDTH = 10
_CLOSEUP_PANEL_STYLE_BY_COLOUR_COUNT = {256: "color(253) on color(238)"}
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=。)")


def lower_part(
    scene: Scene[State], budget: RowBudget, width: int, height: int, marks: Marks, art: Art
) -> Layout:
    """Draw everything below the near zoo.

    The explanation is padded to its budgeted rows, but never cut. If it is longer, the hand shrinks
    first, and then the news.
    """
    item = closeup_item(scene, marks)
    width_beside_closeup = width - budget.closeup_size.width - 1 if budget.closeup_size else width
    # If the hand has pictures, the close-up is beside the hand only. Otherwise the close-up is
    # taller than the hand, and is beside the text as well.
    text_width = width if budget.hand_card_size.picture else width_beside_closeup
    question, explanation = _question_and_explanation(scene, item, budget, text_width, marks, art)
    rows_left = height - budget.news_rows - budget.hand_card_size.rows - question.height
    explanation = padded(explanation, text_width, min(budget.explanation_rows, rows_left))
    caption_rows = question.height + explanation.height
    min_news_rows = min(budget.news_rows, 1)
    overflow_rows = min_news_rows + budget.hand_card_size.rows + caption_rows - height
    explanation_rows_over_budget = explanation.height - budget.explanation_rows
    hand_size = _shortened(
        budget.hand_card_size, max(0, overflow_rows, explanation_rows_over_budget)
    )
    hand_width = (
        MAX_HAND_CARDS * (hand_size.width + 1) + 1 if hand_size.picture else width_beside_closeup
    )
    hand = hand_sprite(scene, hand_size, hand_width, marks, art)
    news_rows = max(0, height - hand.height - caption_rows)
    news = (
        blank(0, 0)
        if budget.is_news_beside_market
        else news_sprite(scene, marks.deeds_in_news, text_width, news_rows, art)
    )
    if budget.closeup_size is None:
        return Layout(stacked(news, hand), stacked(question, explanation))
    if hand_size.picture:
        panel = _closeup_panel(
            scene, item, hand_size, min(width - hand_width - 2, MAX_CLOSEUP_PANEL_WIDTH), art
        )
        return Layout(stacked(news, question, beside(hand, blank(1, 0), panel), explanation))
    closeup_size = _shortened(budget.closeup_size, max(0, budget.closeup_size.rows - height))
    card = closeup(scene, item, closeup_size, art)
    left_column = padded(stacked(news, hand, question, explanation), width_beside_closeup)
    return Layout(beside(left_column, stacked(blank(0, left_column.height - card.height), card)))


def _shortened(size: Size, rows_to_remove: int) -> Size:
    """Reduce the height by `rows_to_remove`, but not below the card's minimum."""
    min_rows = size.rows - MAX_CROPPED_ROWS if size.picture else TWO_ROW_CARD.rows
    return size._replace(rows=max(min_rows, size.rows - rows_to_remove))


def _closeup_panel(
    scene: Scene[State], item: ShownItem, size: Size, width: int, art: Art
) -> Sprite:
    """The close-up card on a shaded panel, with a short text beside it if the text fits."""
    card = closeup(scene, item, size, art)
    text_width = width - card.width - 2
    description = ""
    if isinstance(item, Card):
        description = short_card_text(item) if item.boost else real_animal_fact(item, art.cards)
    text_lines = wrap(description, text_width) if text_width >= MIN_CLOSEUP_TEXT_WIDTH else ()
    if not text_lines or len(text_lines) > size.rows:
        return beside(blank(text_width + 2, 0), card)
    top_margin = blank(text_width + 2, (size.rows - len(text_lines)) // 2)
    text_sprite = sprite_from_rows(([" ", text] for text in text_lines), text_width + 2)
    text_column = padded(stacked(top_margin, text_sprite), text_width + 2, size.rows)
    return beside(
        restyled(
            text_column, _CLOSEUP_PANEL_STYLE_BY_COLOUR_COUNT.get(art.look.colour_count, "dim")
        ),
        card,
    )


def _question_and_explanation(
    scene: Scene[State], item: ShownItem, budget: RowBudget, width: int, marks: Marks, art: Art
) -> tuple[Sprite, Sprite]:
    caption, look = scene.caption, scene.look
    state = scene.view.state
    question = [Span(caption.question, "bold")]
    if scene.is_showing_last_move and state.decider is not None:
        decider_marker = marker(scene.occupants, state.setup.zoo_of(state.decider), look)
        question = [decider_marker, Span(" "), *question]
    explanation = _explanation_text(scene, item, marks, art)
    first_sentence, *rest = _SENTENCE_END.split(explanation, maxsplit=1)
    width_beside_question = (
        width - width_of([*question, *button_spans(caption.buttons, cursor=None, look=look)]) - 4
    )
    hand_has_pictures = budget.hand_card_size.picture is not None
    # With pictures in the hand, the explanation might get just one row. So in that case always try
    # to move its first sentence up beside the question.
    should_save_a_row = (
        hand_has_pictures or len(wrap(explanation, width - 2)) > budget.explanation_rows
    )
    first_sentence_fits_beside_question = cell_len(first_sentence) <= width_beside_question
    if should_save_a_row and first_sentence_fits_beside_question:
        question += [Span("  "), Span(first_sentence, caption.sentence_style)]
        explanation = "".join(rest)
    text_lines = wrap_spans([Span(explanation, caption.sentence_style)], width - 2)
    is_refusal_or_notice = bool(caption.sentence_style)
    if isinstance(item, Card) and not (is_refusal_or_notice or hand_has_pictures):
        animal_fact = Span(real_animal_fact(item, art.cards), "dim")
        lines_with_fact = wrap_spans([Span(explanation), animal_fact], width - 2)
        if len(lines_with_fact) <= budget.explanation_rows:
            text_lines = lines_with_fact
    return (
        question_sprite(question, caption.buttons, scene.cursor, look, width),
        sprite_from_rows(([" ", *each] for each in text_lines), width),
    )


def _explanation_text(scene: Scene[State], item: ShownItem, marks: Marks, art: Art) -> str:
    """The caption's sentence, together with a description of the deed or card being shown."""
    caption = scene.caption
    is_refusal_or_notice = bool(caption.sentence_style)
    if is_refusal_or_notice:
        return caption.sentence
    deed = marks.presentation.deed
    if deed and is_showing_deed(scene):
        emoji = deed_emoji(deed, art)
        parts = emoji, deed_text(scene.view, deed), score_changes_text(scene.view, deed)
        deed_summary = " ".join(filter(None, parts))
        return " · ".join(filter(None, [deed_summary, caption.sentence]))
    if not isinstance(item, Card) or full_card_text(item) in caption.sentence:
        return caption.sentence
    choice = marks.choice_by_target.get(scene.cursor)
    if (
        choice
        and isinstance(choice.move_to_play, PlayBoost)
        and choice.move_to_play.card == item.name
    ):
        # The caption already describes the boost's effect, so the card's text would repeat it.
        return caption.sentence
    return say(paragraph(caption.sentence, full_card_text(item))).strip()
