"""The bottom of the table: the news, the hand, the question and the close-up card.

The news lists the recent moves. The close-up is an enlarged card, usually the one under the cursor.
The text under the question describes the current choice and card.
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
    lines,
    padded,
    restyled,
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
from .closeups import Subject, closeup, is_showing_deed, subject_of
from .hand import hand_sprite
from .marks import Marks
from .news import emoji_and_symbol, news_sprite
from .row_budget import MAX_HAND_CARDS, RowBudget
from .sizes import MAX_CROPPED_ROWS, TWO_ROW_CARD, Size

MAX_PANEL_WIDTH = 56
MIN_PANEL_TEXT_WIDTH = 10
_PANEL_STYLE_BY_COLOURS = {256: "color(253) on color(238)"}
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=。)")


def lower_part(
    scene: Scene[State], budget: RowBudget, width: int, height: int, marks: Marks, art: Art
) -> Layout:
    """Draw everything below the nearest player's zoo.

    If the text under the question exceeds its budgeted rows, the hand shrinks first, then the news.
    """
    subject = subject_of(scene, marks)
    # A hand with pictures is as tall as the close-up, so the close-up is drawn beside the hand
    # alone. The news, the question and the text under the question can then use the full width.
    # A hand without pictures is shorter than the close-up, so the close-up is drawn beside all of
    # those parts, and makes them narrower.
    width_beside_closeup = width - budget.closeup.width - 1 if budget.closeup else width
    text_width = width if budget.hand.picture else width_beside_closeup
    question, text = _question_and_text(scene, subject, budget, text_width, marks, art)
    # Pad the text to its budgeted height, as far as the remaining rows allow.
    rows_left = height - budget.news_rows - budget.hand.rows - question.height
    text = padded(text, text_width, min(budget.text_rows, rows_left))
    question_and_text_rows = question.height + text.height
    rows_lacking = min(budget.news_rows, 1) + budget.hand.rows + question_and_text_rows - height
    hand_size = _shortened(budget.hand, max(0, rows_lacking, text.height - budget.text_rows))
    hand_width = (
        MAX_HAND_CARDS * (hand_size.width + 1) + 1 if hand_size.picture else width_beside_closeup
    )
    hand = hand_sprite(scene, hand_size, hand_width, marks, art)
    news_rows = max(0, height - hand.height - question_and_text_rows)
    news = (
        news_sprite(scene, marks.news, text_width, news_rows, art)
        if budget.news_rows
        else blank(0, 0)
    )
    if budget.closeup is None:
        return Layout(stacked(news, hand), stacked(question, text))
    if hand_size.picture:
        panel = _panel(scene, subject, hand_size, min(width - hand_width - 2, MAX_PANEL_WIDTH), art)
        return Layout(stacked(news, question, beside(hand, blank(1, 0), panel), text))
    card_size = _shortened(budget.closeup, max(0, budget.closeup.rows - height))
    card = closeup(scene, subject, card_size, art)
    column = padded(stacked(news, hand, question, text), width_beside_closeup)
    return Layout(beside(column, stacked(blank(0, column.height - card.height), card)))


def _shortened(size: Size, rows: int) -> Size:
    """The size reduced by `rows` rows, but not below its minimum height."""
    min_rows = size.rows - MAX_CROPPED_ROWS if size.picture else TWO_ROW_CARD.rows
    return size._replace(rows=max(min_rows, size.rows - rows))


def _panel(scene: Scene[State], subject: Subject, size: Size, width: int, art: Art) -> Sprite:
    """The close-up card on a shaded panel, with a short text beside it if the text fits."""
    card = closeup(scene, subject, size, art)
    text_width = width - card.width - 2
    description = ""
    if isinstance(subject, Card):
        description = (
            short_card_text(subject) if subject.boost else real_animal_fact(subject, art.cards)
        )
    text_lines = wrap(description, text_width) if text_width >= MIN_PANEL_TEXT_WIDTH else ()
    if not text_lines or len(text_lines) > size.rows:
        return beside(blank(text_width + 2, 0), card)
    top_margin = blank(text_width + 2, (size.rows - len(text_lines)) // 2)
    text_sprite = lines(([" ", text] for text in text_lines), text_width + 2)
    text_column = padded(stacked(top_margin, text_sprite), text_width + 2, size.rows)
    return beside(restyled(text_column, _PANEL_STYLE_BY_COLOURS.get(art.look.colours, "dim")), card)


def _question_and_text(
    scene: Scene[State], subject: Subject, budget: RowBudget, width: int, marks: Marks, art: Art
) -> tuple[Sprite, Sprite]:
    """Draw the question's row, and the text that describes the current choice and card."""
    caption, look = scene.caption, scene.look
    state = scene.view.state
    question = [Span(caption.question, "bold")]
    if scene.is_showing_last_move and state.decider is not None:
        decider = marker(scene.seats, state.setup.zoo_of(state.decider), look)
        question = [decider, Span(" "), *question]
    sentences = _caption_text(scene, subject, marks, art)
    # To save rows, move the first sentence up beside the question if it fits there.
    first_sentence, *rest = _SENTENCE_END.split(sentences, maxsplit=1)
    width_beside_question = (
        width - width_of([*question, *button_spans(caption.buttons, cursor=None, look=look)]) - 4
    )
    should_save_rows = budget.hand.picture or len(wrap(sentences, width - 2)) > budget.text_rows
    if should_save_rows and cell_len(first_sentence) <= width_beside_question:
        question += [Span("  "), Span(first_sentence, caption.style)]
        sentences = "".join(rest)
    text_lines = wrap_spans([Span(sentences, caption.style)], width - 2)
    if isinstance(subject, Card) and not (caption.style or budget.hand.picture):
        animal_fact = Span(real_animal_fact(subject, art.cards), "dim")
        with_fact = wrap_spans([Span(sentences), animal_fact], width - 2)
        if len(with_fact) <= budget.text_rows:
            text_lines = with_fact
    return (
        question_sprite(question, caption.buttons, scene.cursor, look, width),
        lines(([" ", *each] for each in text_lines), width),
    )


def _caption_text(scene: Scene[State], subject: Subject, marks: Marks, art: Art) -> str:
    """The caption's sentence, together with a description of the deed or card being shown.

    A deed's description goes before the caption's sentence. If no deed is being shown and the
    close-up shows a card, the card's description goes after the caption's sentence.
    """
    caption = scene.caption
    if caption.style:
        # A styled caption is a refusal or a notice, so nothing is added to it.
        return caption.sentence
    deed = marks.presentation.deed
    if deed and is_showing_deed(scene):
        emoji, _symbol = emoji_and_symbol(deed, art)
        parts = emoji, deed_text(scene.view, deed), score_changes_text(scene.view, deed)
        deed_summary = " ".join(filter(None, parts))
        return " · ".join(filter(None, [deed_summary, caption.sentence]))
    if not isinstance(subject, Card) or full_card_text(subject) in caption.sentence:
        return caption.sentence
    choice = marks.choices.get(scene.cursor)
    if (
        choice
        and isinstance(choice.move_to_play, PlayBoost)
        and choice.move_to_play.card == subject.name
    ):
        # The caption already describes the boost's effect, so the card's text would repeat it.
        return caption.sentence
    return say(paragraph(caption.sentence, full_card_text(subject))).strip()
