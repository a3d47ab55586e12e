"""A whole zoo, with each stack in the richest form that there is room for."""

from collections.abc import Sequence

from ....engine.zoo_on.state import State
from ...drawing.fitting import Variant, fit
from ...drawing.look import Look
from ...drawing.sprite import Sprite, first_that_fits, padded, row, stacked
from ...language import _, cached
from ..targets import NEW_STACK, OnStack
from .art import MOST_CROPPED, Art
from .layers import StackScene, Wording, stack_scene
from .marks import PLAIN, Mark, Marks, Things, in_rows, side_by_side
from .sizes import CHIP, Size
from .stacks import chip, column, pictured

# Kept free in the near zoo, for a new stack to light up in.
NEW_STACK_ROOM = 4
MOST_PICTURES = 3
# What gives way first when room is short. A name is the last thing that an animal loses.
LAND_PICTURE, SECOND_PICTURE, PICTURE_EDGES, ANIMAL_PICTURE, GAP_WORD, NAME, WORTH = range(1, 8)
# An animal that is being shown loses nothing until all else has.
SPARED = 10


def zoo_sprite(state: State, zoo: int, size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """It is taller than its size only when even its chips would not fit."""
    stacks = [stack_scene(s, OnStack(zoo, n), marks, art) for n, s in enumerate(state.zoos[zoo])]
    new = marks[NEW_STACK] if zoo == state.own else PLAIN
    return _zoo(tuple(stacks), size, width, new, art.look)


@cached(64)
def _zoo(stacks: Sequence[StackScene], size: Size, width: int, new: Mark, look: Look) -> Sprite:
    room = width if size is CHIP else width - NEW_STACK_ROOM
    things = _in_one_row(stacks, size, room)
    rows = [things] if things is not None else _as_chips(stacks, size.rows, room)
    if new.is_lit:
        rows = _with_new_stack(rows, new, size, width, look)
    return padded(stacked(*(side_by_side(each, look) for each in rows)), width, size.rows)


def _in_one_row(stacks: Sequence[StackScene], size: Size, width: int) -> Things | None:
    drawn = [_forms(stack, size) for stack in stacks]
    forms = [
        [Variant(sprite.width, loss + (SPARED if stack.newcomer else 0)) for loss, sprite in each]
        for stack, each in zip(stacks, drawn, strict=True)
    ]
    if (chosen := fit(forms, width - 1)) is None:
        return None
    return [(each[at][1], s.mark) for each, at, s in zip(drawn, chosen, stacks, strict=True)]


def _forms(stack: StackScene, size: Size) -> list[tuple[int, Sprite]]:
    """Ever smaller ways to draw a stack, each with what it gives up."""
    details: dict[int, Wording] = {ANIMAL_PICTURE: "names", NAME: "points", WORTH: "signs"}
    if size is CHIP:
        return [(loss, chip(stack, detail)) for loss, detail in details.items()]
    if not stack.animals:
        details = {LAND_PICTURE: "names", GAP_WORD: "signs"}
    forms = [(loss, column(stack, size.rows, detail)) for loss, detail in details.items()]
    if not size.picture:
        return forms
    pictures = [(0, pictured(stack, size, MOST_PICTURES, size.width))]
    if stack.animals:
        pictures.append((SECOND_PICTURE, pictured(stack, size, 1, size.width)))
        pictures.append((PICTURE_EDGES, pictured(stack, size, 1, size.width - MOST_CROPPED)))
    return pictures + forms


def _as_chips(stacks: Sequence[StackScene], height: int, width: int) -> list[Things]:
    details: tuple[Wording, ...] = ("names", "points", "signs")
    for detail in details:
        rows = in_rows([(chip(stack, detail), stack.mark) for stack in stacks], width)
        if len(rows) <= height:
            break
    return rows


def _with_new_stack(
    rows: list[Things], mark: Mark, size: Size, width: int, look: Look
) -> list[Things]:
    last = rows[-1] if rows else []
    room = min(size.width, width - sum(sprite.width + 1 for sprite, _mark in last) - 2)
    height = last[0][0].height if last else size.rows
    here = _("here {points}", points=mark.badge).strip()
    text = first_that_fits([f"▸ {here} ◂", f"▸{mark.badge or '◂'}"], room)
    texts = [text if y == height // 2 else "" for y in range(height)]
    slot = tuple(row([each], room, mark.style(look), NEW_STACK, "centre") for each in texts)
    return [*rows[:-1], [*last, (Sprite(slot, room), mark)]]
