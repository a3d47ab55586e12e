"""Draws the caption under a table, and a game's result.

A caption has a lesson, a question, buttons, and a "sentence" that explains what the cursor is on.
"""

from collections.abc import Sequence

from ...engine.core.rules import S
from ..drawing.look import GREY, Look, Tint
from ..drawing.sprite import (
    Span,
    Sprite,
    Target,
    first_that_fits,
    left_and_right,
    row,
    sprite_from_rows,
    stacked,
    width_of,
)
from ..drawing.wrapping import wrap
from ..language import _
from .buttons import Button, button_spans
from .scene import Caption, Scene
from .seats import seat_style

# Sentences and lessons are padded to this many rows, so that the table above does not shift.
SENTENCE_ROWS = LESSON_ROWS = 2
_QUESTION_ROWS = 1
# In a wide window the buttons end at this column, to stay near the cards.
BUTTONS_END_COLUMN = 100
_LESSON_TINT = Tint(194, "bright_green")


def usual_height(caption: Caption) -> int:
    """A caption's height in rows, assuming that its text needs no extra rows."""
    return _QUESTION_ROWS + SENTENCE_ROWS + (LESSON_ROWS if caption.lesson else 0)


def caption_sprite(caption: Caption, cursor: Target, look: Look, width: int) -> Sprite:
    return stacked(
        lesson_sprite(caption, look, width),
        question_sprite([Span(caption.question, "bold")], caption.buttons, cursor, look, width),
        sentence_sprite(caption, width, SENTENCE_ROWS),
    )


def question_sprite(
    question: list[Span], buttons: Sequence[Button], cursor: Target, look: Look, width: int
) -> Sprite:
    """The question, with its buttons at the right, or on the next row if they do not fit."""
    left = [Span(" "), *question]
    right = [*button_spans(buttons, cursor, look), Span(" ")]
    needed_width = width_of([*left, *right])
    if needed_width <= width:
        row_width = max(needed_width, min(width, BUTTONS_END_COLUMN))
        return Sprite((left_and_right(left, right, row_width),), row_width)
    return sprite_from_rows([left, right] if buttons else [left], width)


def result_banner(
    scene: Scene[S], winner_seat: int, width: int, height: int, winner_emoji: str = ""
) -> Sprite:
    """Draw a banner with the game's result, which is taken from `scene.caption.question`.

    The banner has the colour of `winner_seat`, which is ignored if nobody won.
    """
    text = scene.caption.question
    style = GREY.style(scene.look) or "reverse"
    if scene.view.winners:
        with_trophies = " ".join(filter(None, ["🏆", winner_emoji, text, "🏆"]))
        text = first_that_fits([with_trophies, text], width)
        style = seat_style(scene.occupants, winner_seat, scene.look)
    row_texts = [text if y == height // 2 else "" for y in range(height)]
    return Sprite(
        tuple(row([row_text], width, f"bold {style}", align="centre") for row_text in row_texts),
        width,
    )


def achievements_sprite(scene: Scene[S], width: int) -> Sprite:
    texts = [text for achievement in scene.achievements for text in wrap(achievement, width - 2)]
    return sprite_from_rows(([" ", text] for text in texts), width)


def what_next_sprite(scene: Scene[S], width: int) -> Sprite:
    caption = scene.caption._replace(question=_("What next?"))
    return caption_sprite(caption, scene.cursor, scene.look, width)


def lesson_sprite(caption: Caption, look: Look, width: int) -> Sprite:
    style = _LESSON_TINT.style(look) or "bold"
    texts = _wrap_to_min_rows(caption.lesson, width, LESSON_ROWS if caption.lesson else 0)
    return Sprite(tuple(row([" ", text], width, style) for text in texts), width)


def sentence_sprite(caption: Caption, width: int, min_rows: int) -> Sprite:
    texts = _wrap_to_min_rows(caption.sentence, width, min_rows)
    return sprite_from_rows(([" ", Span(text, caption.sentence_style)] for text in texts), width)


def _wrap_to_min_rows(text: str, width: int, min_rows: int) -> list[str]:
    rows = wrap(text, width - 2)
    return [*rows, *[""] * (min_rows - len(rows))]
