"""A whole zoo, in the richest form that fits its place on the table."""

from collections.abc import Iterator

from ....engine.zoo_on.state import State
from ...drawing.look import Look
from ...drawing.sprite import Sprite, blank, first_that_fits, padded, row, stacked
from ...language import _
from ..targets import NEW_STACK, OnStack
from .art import Art
from .marks import PLAIN, Mark, Marks, Things, in_rows, side_by_side
from .sizes import COMPACT, TINY, Size
from .stacks import (
    MOST_PICTURES,
    Detail,
    StackScene,
    chip,
    label_width,
    picture_card,
    small_card,
    stack_scene,
)

NARROWEST_CARD, WIDEST_CARD = 8, 18
# Kept free in the player's own zoo, for a new stack to light up in.
NEW_STACK_ROOM = 4
# From this width on, a chip has names on it.
ROOM_FOR_NAMES = 100


def zoo_sprite(
    state: State, zoo: int, size: Size, width: int, marks: Marks, art: Art, note: int = 0
) -> Sprite:
    """It is taller than its size only when even its chips would not fit.

    The names on chips give way to a note of that width beside them.
    """
    stacks = [stack_scene(s, OnStack(zoo, n), marks, art) for n, s in enumerate(state.zoos[zoo])]
    new = marks[NEW_STACK] if zoo == state.own else PLAIN
    room = width - NEW_STACK_ROOM * (size is not TINY)
    for things in _forms(stacks, size, room, note):
        rows = in_rows(things, room)
        if sum(each[0][0].height for each in rows) <= size.stack_rows:
            break
    if new.is_lit:
        rows = _with_new_stack(rows, new, size, width, art.look)
    return padded(stacked(*(side_by_side(each, art.look) for each in rows)), width, size.stack_rows)


def _forms(stacks: list[StackScene], size: Size, width: int, note: int) -> Iterator[Things]:
    """Ever smaller ways to draw every stack."""
    if size.picture:
        for most in (MOST_PICTURES, 1):
            yield [(_widened(stack, size, most), stack.mark) for stack in stacks]
            yield [(picture_card(stack, size, most), stack.mark) for stack in stacks]
        for card in (_widened, picture_card):
            yield [
                (card(s, size, 1) if s.stack.animals else _tall(s, size), s.mark) for s in stacks
            ]
    if size is not TINY:
        usual = WIDEST_CARD if width > 6 * WIDEST_CARD else COMPACT.width
        shared = max(NARROWEST_CARD, min(usual, (width - 1) // max(len(stacks), 1) - 1))
        for each in (usual, shared, NARROWEST_CARD):
            yield [
                (small_card(s, max(each, label_width(s, has_icon=True))), s.mark) for s in stacks
            ]
            yield [(small_card(stack, each), stack.mark) for stack in stacks]
    details: tuple[Detail, ...] = ("names", "points", "signs")
    for detail in details[size is TINY and width < ROOM_FOR_NAMES :]:
        chips = [(chip(stack, detail), stack.mark) for stack in stacks]
        if detail != "names" or len(in_rows(chips, width - note)) <= size.stack_rows:
            yield chips


def _widened(stack: StackScene, size: Size, most_pictures: int) -> Sprite:
    """With room for the name under each picture, if every card has one."""
    needed = label_width(stack, has_icon=False) if len(stack.pieces) <= most_pictures else 0
    return picture_card(stack, size._replace(width=max(size.width, needed)), most_pictures)


def _tall(stack: StackScene, size: Size) -> Sprite:
    card = small_card(stack, NARROWEST_CARD)
    return stacked(
        card, blank(card.width, size.stack_rows - card.height, stack.style, stack.target)
    )


def _with_new_stack(
    rows: list[Things], mark: Mark, size: Size, width: int, look: Look
) -> list[Things]:
    last = rows[-1] if rows else []
    room = min(size.width, width - sum(sprite.width + 1 for sprite, _mark in last) - 2)
    height = last[0][0].height if last else size.stack_rows
    here = _("here {points}", points=mark.badge).strip()
    text = first_that_fits([f"▸ {here} ◂", f"▸{mark.badge or '◂'}"], room)
    texts = [text if y == height // 2 else "" for y in range(height)]
    slot = tuple(row([each], room, mark.style(look), NEW_STACK, "centre") for each in texts)
    return [*rows[:-1], [*last, (Sprite(slot, room), mark)]]
