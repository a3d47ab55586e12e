"""The bottom of the table: the news, the hand, the question and the close-up card."""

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
from ..words.animals import fact
from ..words.cards import about, brief
from ..words.news import in_full, score_changes_text
from .art import Art
from .closeups import Subject, closeup, is_showing_deed, subject_of
from .hand import hand_sprite
from .marks import Marks
from .news import news_sprite, sign_of
from .row_budget import MAX_HAND_CARDS, RowBudget
from .sizes import FLAT, MAX_CROPPED_ROWS, Size

WIDEST_PANEL = 56
NARROWEST_FACT = 10
_PANEL = {256: "color(253) on color(238)"}
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=。)")


def near_side(
    scene: Scene[State], budget: RowBudget, width: int, height: int, marks: Marks, art: Art
) -> Layout:
    """Draw everything below the near zoo.

    If the sentence needs more rows than the budget gives it, the hand shrinks first, then the news.
    """
    subject = subject_of(scene, marks)
    # If the hand has pictures, the close-up is as tall as the hand and fits beside it, so the text
    # can use the full width. Otherwise the text is beside the close-up too.
    beside_card = width - budget.pointed.width - 1 if budget.pointed else width
    text_width = width if budget.hand.picture else beside_card
    question, text = _question_and_text(scene, subject, budget, text_width, marks, art)
    # Pad the sentence to its budgeted rows, unless the rest of the table has used them up.
    rows_left = height - budget.news - budget.hand.rows - question.height
    text = padded(text, text_width, min(budget.text, rows_left))
    word_rows = question.height + text.height
    rows_lacking = min(budget.news, 1) + budget.hand.rows + word_rows - height
    hand_size = _shortened(budget.hand, max(0, rows_lacking, text.height - budget.text))
    hand_width = MAX_HAND_CARDS * (hand_size.width + 1) + 1 if hand_size.picture else beside_card
    hand = hand_sprite(scene, hand_size, hand_width, marks, art)
    news_rows = max(0, height - hand.height - word_rows)
    news = (
        news_sprite(scene, marks.news, text_width, news_rows, art) if budget.news else blank(0, 0)
    )
    if budget.pointed is None:
        return Layout(stacked(news, hand), stacked(question, text))
    if hand_size.picture:
        panel = _panel(scene, subject, hand_size, min(width - hand_width - 2, WIDEST_PANEL), art)
        return Layout(stacked(news, question, beside(hand, blank(1, 0), panel), text))
    card_size = _shortened(budget.pointed, max(0, budget.pointed.rows - height))
    card = closeup(scene, subject, card_size, art)
    column = padded(stacked(news, hand, question, text), beside_card)
    return Layout(beside(column, stacked(blank(0, column.height - card.height), card)))


def _shortened(size: Size, rows: int) -> Size:
    """The size reduced by `rows` rows, but not below its minimum height."""
    least = size.rows - MAX_CROPPED_ROWS if size.picture else FLAT.rows
    return size._replace(rows=max(least, size.rows - rows))


def _panel(scene: Scene[State], subject: Subject, size: Size, width: int, art: Art) -> Sprite:
    """The close-up card on a shaded panel, with a short text beside it if the text fits."""
    card = closeup(scene, subject, size, art)
    room = width - card.width - 2
    words = ""
    if isinstance(subject, Card):
        words = brief(subject) if subject.boost else fact(subject)
    texts = wrap(words, room) if room >= NARROWEST_FACT else ()
    if not texts or len(texts) > size.rows:
        return beside(blank(room + 2, 0), card)
    above = blank(room + 2, (size.rows - len(texts)) // 2)
    written = lines(([" ", text] for text in texts), room + 2)
    aside = padded(stacked(above, written), room + 2, size.rows)
    return beside(restyled(aside, _PANEL.get(art.look.colours, "dim")), card)


def _question_and_text(
    scene: Scene[State], subject: Subject, budget: RowBudget, width: int, marks: Marks, art: Art
) -> tuple[Sprite, Sprite]:
    """Return the question's row, and the rows that describe what Enter does and the card."""
    caption, look = scene.caption, scene.look
    state = scene.view.state
    question = [Span(caption.question, "bold")]
    if scene.is_showing and state.decider is not None:
        decider = marker(scene.seats, state.setup.zoo_of(state.decider), look)
        question = [decider, Span(" "), *question]
    sentence = _sentence(scene, subject, marks, art)
    # To save rows, move the first sentence up beside the question if it fits there.
    first, *rest = _SENTENCE_END.split(sentence, maxsplit=1)
    room = width - width_of([*question, *button_spans(caption.buttons, None, look)]) - 4
    is_crowded = budget.hand.picture or len(wrap(sentence, width - 2)) > budget.text
    if is_crowded and cell_len(first) <= room:
        question += [Span("  "), Span(first, caption.style)]
        sentence = "".join(rest)
    texts = wrap_spans([Span(sentence, caption.style)], width - 2)
    if isinstance(subject, Card) and not (caption.style or budget.hand.picture):
        with_fact = wrap_spans([Span(sentence), Span(fact(subject), "dim")], width - 2)
        if len(with_fact) <= budget.text:
            texts = with_fact
    return (
        question_sprite(question, caption.buttons, scene.cursor, look, width),
        lines(([" ", *each] for each in texts), width),
    )


def _sentence(scene: Scene[State], subject: Subject, marks: Marks, art: Art) -> str:
    """The caption's sentence, preceded by the deed being shown or followed by the card's text."""
    caption = scene.caption
    if caption.style:
        # A styled caption is a refusal or a notice, so nothing is added to it.
        return caption.sentence
    deed = marks.presentation.deed
    if deed and is_showing_deed(scene):
        emoji, _sign = sign_of(deed, art)
        parts = emoji, in_full(scene.view, deed), score_changes_text(scene.view, deed)
        news = " ".join(filter(None, parts))
        return " · ".join(filter(None, [news, caption.sentence]))
    if not isinstance(subject, Card) or about(subject) in caption.sentence:
        return caption.sentence
    choice = marks.choices.get(scene.cursor)
    if choice and isinstance(choice.plays, PlayBoost) and choice.plays.card == subject.name:
        # The caption already describes the boost's effect, so the card's text would repeat it.
        return caption.sentence
    return say(paragraph(caption.sentence, about(subject))).strip()
