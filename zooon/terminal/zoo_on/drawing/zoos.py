"""Draws a whole zoo, with each stack in as much detail as there is room for."""

from collections.abc import Sequence

from ....engine.zoo_on.state import State
from ...drawing.fitting import GAP_WIDTH, Variant, choose_variants
from ...drawing.look import Look
from ...drawing.sprite import Sprite, first_that_fits, padded, row, stacked
from ...language import _, cached
from ..targets import NEW_STACK, WholeStack
from .art import MAX_CROPPED_COLUMNS, Art
from .layers import StackScene, TextLevel, stack_scene
from .marks import UNMARKED, Mark, MarkedSprites, Marks, side_by_side, split_into_rows
from .sizes import CHIP, Size
from .stacks import chip, stack_as_text, stack_with_pictures

# The width kept free for highlighting the place where a new stack would go.
NEW_STACK_WIDTH = 4
MAX_PICTURES_PER_STACK = 3
# Each way to draw a stack has a "loss", named for the most important detail that it lacks. When
# room is short, the drawings with the lowest loss are used first.
NO_LOSS = 0
LOSS_WITHOUT_HABITAT_PICTURE = 1
LOSS_WITH_ONLY_ONE_PICTURE = 2
LOSS_WITHOUT_PICTURE_EDGES = 3
LOSS_WITHOUT_ANIMAL_PICTURE = 4
LOSS_WITHOUT_NEEDED_CARD_NAME = 5  # A stack with no animal shows `?` instead of `? food`.
LOSS_WITHOUT_ANIMAL_NAME = 6
LOSS_WITHOUT_ANIMAL_POINTS = 7
# A stack that has just gained an animal shrinks last.
EXTRA_LOSS_FOR_NEW_ANIMAL = 10


def zoo_sprite(state: State, zoo: int, size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """Draw a zoo's stacks side by side.

    The sprite is `size.rows` high, or higher if even the smallest chips do not fit.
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
    stacks_width = width if size is CHIP else width - NEW_STACK_WIDTH
    one_row = _in_one_row(stacks, size, stacks_width)
    rows = [one_row] if one_row is not None else _as_chips(stacks, size.rows, stacks_width)
    if new_stack_mark.can_be_picked_next:
        rows = _with_new_stack_placeholder(rows, new_stack_mark, size, width, look)
    return padded(stacked(*(side_by_side(sprites, look) for sprites in rows)), width, size.rows)


def _in_one_row(stacks: Sequence[StackScene], size: Size, width: int) -> MarkedSprites | None:
    """Draw the stacks in one row, in as much detail as fits. Return None if they cannot fit."""
    drawings_by_stack = [_drawings(stack, size) for stack in stacks]
    variants_by_stack = []
    for stack, stack_drawings in zip(stacks, drawings_by_stack, strict=True):
        extra_loss = EXTRA_LOSS_FOR_NEW_ANIMAL if stack.new_animal else 0
        variants_by_stack.append(
            [Variant(sprite.width, loss + extra_loss) for loss, sprite in stack_drawings]
        )
    chosen_indexes = choose_variants(variants_by_stack, width - GAP_WIDTH)
    if chosen_indexes is None:
        return None
    sprites = []
    for stack, stack_drawings, index in zip(stacks, drawings_by_stack, chosen_indexes, strict=True):
        _loss, sprite = stack_drawings[index]
        sprites.append((sprite, stack.mark))
    return sprites


def _drawings(stack: StackScene, size: Size) -> list[tuple[int, Sprite]]:
    """The ways to draw a stack as (loss, sprite) pairs, from most to least detailed."""
    # These drawings have an emoji in place of the pixel picture, with more or less text beside it.
    loss_by_text_level: dict[TextLevel, int] = {
        "full": LOSS_WITHOUT_ANIMAL_PICTURE,  # Drawn as `🦒Giraffe 8`.
        "short": LOSS_WITHOUT_ANIMAL_NAME,  # Drawn as `🦒8`.
        "minimal": LOSS_WITHOUT_ANIMAL_POINTS,  # Drawn as `🦒`.
    }
    if size is CHIP:
        return [(loss, chip(stack, text_level)) for text_level, loss in loss_by_text_level.items()]
    if not stack.animal_layers:
        # With no animal, the only picture to lose is the habitat's. The text names the card that is
        # needed next: `? food` in full, or just `?`.
        loss_by_text_level = {
            "full": LOSS_WITHOUT_HABITAT_PICTURE,
            "minimal": LOSS_WITHOUT_NEEDED_CARD_NAME,
        }
    text_drawings = [
        (loss, stack_as_text(stack, size.rows, text_level))
        for text_level, loss in loss_by_text_level.items()
    ]
    if not size.picture:
        return text_drawings
    picture_drawings = [
        (NO_LOSS, stack_with_pictures(stack, size, MAX_PICTURES_PER_STACK, size.width))
    ]
    if stack.animal_layers:
        one_picture = stack_with_pictures(stack, size, max_pictures=1, min_width=size.width)
        cropped = stack_with_pictures(
            stack, size, max_pictures=1, min_width=size.width - MAX_CROPPED_COLUMNS
        )
        picture_drawings.append((LOSS_WITH_ONLY_ONE_PICTURE, one_picture))
        picture_drawings.append((LOSS_WITHOUT_PICTURE_EDGES, cropped))
    return picture_drawings + text_drawings


def _as_chips(stacks: Sequence[StackScene], height: int, width: int) -> list[MarkedSprites]:
    """Rows of chips, with the most text that fits, or with the least text if nothing fits."""
    text_levels: tuple[TextLevel, ...] = ("full", "short", "minimal")
    for text_level in text_levels:
        rows = split_into_rows([(chip(stack, text_level), stack.mark) for stack in stacks], width)
        if len(rows) <= height:
            break
    return rows


def _with_new_stack_placeholder(
    rows: list[MarkedSprites], mark: Mark, size: Size, width: int, look: Look
) -> list[MarkedSprites]:
    """The rows, with a highlighted place for a new stack added to the end of the last row."""
    last_row = rows[-1] if rows else []
    used_width = sum(sprite.width + GAP_WIDTH for sprite, _mark in last_row)
    placeholder_width = min(size.width, width - used_width - 2 * GAP_WIDTH)
    height = next((sprite.height for sprite, _mark in last_row), size.rows)
    here_text = _("here {points}", points=mark.badge).strip()
    label = first_that_fits([f"▸ {here_text} ◂", f"▸{mark.badge or '◂'}"], placeholder_width)
    row_texts = [label if y == height // 2 else "" for y in range(height)]
    placeholder_rows = tuple(
        row([text], placeholder_width, mark.style(look), NEW_STACK, "centre") for text in row_texts
    )
    return [*rows[:-1], [*last_row, (Sprite(placeholder_rows, placeholder_width), mark)]]
