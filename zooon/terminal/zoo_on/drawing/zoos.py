"""Draws a whole zoo, with each stack in as much detail as there is room for."""

from collections.abc import Sequence

from ....engine.zoo_on.state import State
from ...drawing.fitting import Variant, fit
from ...drawing.look import Look
from ...drawing.sprite import Sprite, first_that_fits, padded, row, stacked
from ...language import _, cached
from ..targets import NEW_STACK, WholeStack
from .art import MAX_CROPPED_COLUMNS, Art
from .layers import StackScene, TextLevel, stack_scene
from .marks import UNMARKED, Mark, MarkedSprites, Marks, side_by_side, split_into_rows
from .sizes import CHIP, Size
from .stacks import chip, column, pictured

# The width kept free for highlighting the place where a new stack would go.
NEW_STACK_WIDTH = 4
MAX_PICTURES = 3
# A stack can be drawn in several ways. Each way has a "loss": a number that says how important the
# omitted detail is. When room is short, the ways with the lowest loss are used first.
LOSS_WITHOUT_HABITAT_PICTURE = 1
LOSS_WITHOUT_SECOND_PICTURE = 2
LOSS_WITHOUT_PICTURE_EDGES = 3
LOSS_WITHOUT_ANIMAL_PICTURE = 4
# The "needed kind" is the word after `?`, which names the kind of card that the stack needs next.
LOSS_WITHOUT_NEEDED_KIND = 5
LOSS_WITHOUT_ANIMAL_NAME = 6
LOSS_WITHOUT_ANIMAL_POINTS = 7
# Added to each loss of a stack that has just gained an animal, so that this stack shrinks last.
EXTRA_LOSS_FOR_NEW_ANIMAL = 10


def zoo_sprite(state: State, zoo: int, size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """Draw a zoo's stacks side by side.

    The sprite is `size.rows` high. It is higher if the stacks do not fit even at their smallest.
    """
    stacks = [
        stack_scene(stack, WholeStack(zoo, index), marks, art)
        for index, stack in enumerate(state.zoos[zoo])
    ]
    new_stack_mark = marks[NEW_STACK] if zoo == state.own_zoo_index else UNMARKED
    return _draw_stacks(tuple(stacks), size, width, new_stack_mark, art.look)


@cached(64)
def _draw_stacks(
    stacks: Sequence[StackScene], size: Size, width: int, new_stack_mark: Mark, look: Look
) -> Sprite:
    room = width if size is CHIP else width - NEW_STACK_WIDTH
    one_row = _in_one_row(stacks, size, room)
    rows = [one_row] if one_row is not None else _as_chips(stacks, size.rows, room)
    if new_stack_mark.is_lit:
        rows = _with_new_stack(rows, new_stack_mark, size, width, look)
    return padded(stacked(*(side_by_side(each, look) for each in rows)), width, size.rows)


def _in_one_row(stacks: Sequence[StackScene], size: Size, width: int) -> MarkedSprites | None:
    """Draw the stacks in one row, in as much detail as fits. Return None if they cannot fit."""
    drawings = [_drawings(stack, size) for stack in stacks]
    variants = []
    for stack, stack_drawings in zip(stacks, drawings, strict=True):
        extra_loss = EXTRA_LOSS_FOR_NEW_ANIMAL if stack.new_animal else 0
        variants.append(
            [Variant(sprite.width, loss + extra_loss) for loss, sprite in stack_drawings]
        )
    chosen = fit(variants, width - 1)
    if chosen is None:
        return None
    sprites = []
    for stack, stack_drawings, index in zip(stacks, drawings, chosen, strict=True):
        _loss, sprite = stack_drawings[index]
        sprites.append((sprite, stack.mark))
    return sprites


def _drawings(stack: StackScene, size: Size) -> list[tuple[int, Sprite]]:
    """The ways to draw a stack as (loss, sprite) pairs, from most to least detailed."""
    # A text level says how much text a drawing has: names, only points, or only symbols ("signs").
    loss_by_text_level: dict[TextLevel, int] = {
        "names": LOSS_WITHOUT_ANIMAL_PICTURE,
        "points": LOSS_WITHOUT_ANIMAL_NAME,
        "signs": LOSS_WITHOUT_ANIMAL_POINTS,
    }
    if size is CHIP:
        return [(loss, chip(stack, text_level)) for text_level, loss in loss_by_text_level.items()]
    if not stack.animals:
        loss_by_text_level = {
            "names": LOSS_WITHOUT_HABITAT_PICTURE,
            "signs": LOSS_WITHOUT_NEEDED_KIND,
        }
    columns = [
        (loss, column(stack, size.rows, text_level))
        for text_level, loss in loss_by_text_level.items()
    ]
    if not size.picture:
        return columns
    pictures = [(0, pictured(stack, size, MAX_PICTURES, size.width))]
    if stack.animals:
        pictures.append((LOSS_WITHOUT_SECOND_PICTURE, pictured(stack, size, 1, size.width)))
        pictures.append(
            (LOSS_WITHOUT_PICTURE_EDGES, pictured(stack, size, 1, size.width - MAX_CROPPED_COLUMNS))
        )
    return pictures + columns


def _as_chips(stacks: Sequence[StackScene], height: int, width: int) -> list[MarkedSprites]:
    """Rows of chips, in the fullest text level that fits. If none fits, use the barest level."""
    text_levels: tuple[TextLevel, ...] = ("names", "points", "signs")
    for text_level in text_levels:
        rows = split_into_rows([(chip(stack, text_level), stack.mark) for stack in stacks], width)
        if len(rows) <= height:
            break
    return rows


def _with_new_stack(
    rows: list[MarkedSprites], mark: Mark, size: Size, width: int, look: Look
) -> list[MarkedSprites]:
    """The rows, with a highlighted place for a new stack added to the end of the last row."""
    last_row = rows[-1] if rows else []
    room = min(size.width, width - sum(sprite.width + 1 for sprite, _mark in last_row) - 2)
    height = last_row[0][0].height if last_row else size.rows
    here = _("here {points}", points=mark.badge).strip()
    text = first_that_fits([f"▸ {here} ◂", f"▸{mark.badge or '◂'}"], room)
    texts = [text if y == height // 2 else "" for y in range(height)]
    new_stack_rows = tuple(
        row([each], room, mark.style(look), NEW_STACK, "centre") for each in texts
    )
    return [*rows[:-1], [*last_row, (Sprite(new_stack_rows, room), mark)]]
