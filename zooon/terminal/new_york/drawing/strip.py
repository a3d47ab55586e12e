"""Draws the action strip, from the elephant onwards."""

from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len

from ....engine.new_york import strip
from ....engine.new_york.moves import TO_NEXT_ANIMAL_SPACE, Steps
from ....engine.new_york.state import State
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    padded,
    row,
    sprite_from_rows,
    stacked,
    width_of,
    wrap_items,
)
from ...drawing.symbols import NEW_YORK_ANIMALS
from ...language import _, cached
from ..targets import SpaceTarget, StopTarget
from .art import ENCLOSURE_TINT, OUT_OF_REACH_TINT, Marks, tile_sprite

TILE_ROWS = 3
# A row of buttons is above the tiles. A row below them says how many more tiles each bay holds.
HEIGHT = TILE_ROWS + 2
ELEPHANT_WIDTH = 4
# The jobs that take a tile or an animal from the space on which the elephant stands.
_JOBS_AT_CURRENT_SPACE = (
    "place",  # Place the space's tile.
    "take",  # Take its first animal.
    "second",  # Take its second animal.
)


class _Space(NamedTuple):
    """The data needed to draw one space. It is hashable, so the drawing can be cached."""

    strip_index: int
    # The kind of animal whose breeding line is just before the space, if any.
    breeding_kind: str | None
    animals: tuple[str, ...]
    # The shapes of a bay's tiles, from the top down.
    tiles: tuple[int, ...]
    # The step counts that bring the elephant here. In solo, TO_NEXT_ANIMAL_SPACE stands for the
    # move that spends no range marker.
    step_counts: tuple[Steps, ...]
    is_out_of_reach: bool

    @property
    def stop_targets(self) -> list[StopTarget]:
        return [StopTarget(steps) for steps in self.step_counts]


def strip_sprite(state: State, width: int, marks: Marks) -> Sprite:
    """As much of the strip as fits, scrolled so that the stop under the cursor is visible."""
    spaces = _spaces_to_draw(state, marks)
    sprites = [_space_sprite(space, _marks_for_space(space, marks)) for space in spaces]
    cursor_index = next(
        (index for index, space in enumerate(spaces) if marks.cursor in space.stop_targets), 0
    )
    first_shown = 0
    while (
        first_shown < cursor_index
        and first_shown + _count_fitting(sprites[first_shown:], width) <= cursor_index
    ):
        first_shown += 1
    is_scrolled = first_shown > 0
    elephant = sprite_from_rows([[" 🐘", "…" if is_scrolled else ""]], ELEPHANT_WIDTH)
    shown_sprites = sprites[
        first_shown : first_shown + _count_fitting(sprites[first_shown:], width)
    ]
    return padded(beside(elephant, *shown_sprites), width, HEIGHT)


def overflow_buttons_sprite(
    state: State, strip_width: int, buttons_width: int, marks: Marks
) -> Sprite:
    """Buttons for the stops that do not fit in a strip that is `strip_width` columns wide."""
    spaces = _spaces_to_draw(state, marks)
    shown_count = _count_fitting(
        [_space_sprite(space, _marks_for_space(space, marks)) for space in spaces], strip_width
    )
    offscreen_steps = [steps for space in spaces[shown_count:] for steps in space.step_counts]
    buttons = [[_stop_button(steps, marks)] for steps in offscreen_steps]
    return sprite_from_rows(
        [[Span(_("Further on"), "bold")], *wrap_items(buttons, buttons_width)] if buttons else [],
        buttons_width,
    )


def _count_fitting(sprites: list[Sprite], width: int) -> int:
    """How many of the sprites fit side by side, to the right of the elephant."""
    right_edges = accumulate(sprite.width for sprite in sprites)
    return sum(edge <= width - ELEPHANT_WIDTH for edge in right_edges)


def _spaces_to_draw(state: State, marks: Marks) -> list[_Space]:
    """The spaces ahead of the elephant, nearest first.

    The elephant's own space comes first if the player is using it, or can move 0 steps.
    """
    is_choosing_stop = any(isinstance(target, StopTarget) for target in marks.selectable)
    steps_by_distance: dict[int, tuple[Steps, ...]] = {}
    if is_choosing_stop:
        for steps, distance in strip.stops_in_reach(state):
            steps_by_distance[distance] = (*steps_by_distance.get(distance, ()), steps)
    is_using_current_space = bool(state.tasks) and state.tasks[0].job in _JOBS_AT_CURRENT_SPACE
    min_distance = 0 if is_using_current_space or 0 in steps_by_distance else 1
    max_distance = len(state.tiles_by_space) - 1
    if state.setup.is_solo:
        max_distance = min(max_distance, state.spaces_left)
    spaces = []
    for distance in range(min_distance, max_distance + 1):
        index = strip.space_at(state, distance)
        space = state.setup.components.strip[index]
        step_counts = steps_by_distance.get(distance, ())
        is_out_of_reach = is_choosing_stop and not step_counts
        # The breeding line before the elephant's own space is already behind the elephant.
        breeding_kind = space.breeding_kind if distance > 0 else None
        spaces.append(
            _Space(
                index,
                breeding_kind,
                space.animals,
                state.tiles_by_space[index],
                step_counts,
                is_out_of_reach,
            )
        )
    return spaces


def _marks_for_space(space: _Space, marks: Marks) -> Marks:
    return marks.restricted_to({SpaceTarget(space.strip_index), *space.stop_targets})


def _stop_button(steps: Steps, marks: Marks) -> Span:
    target = StopTarget(steps)
    label = _("free") if steps == TO_NEXT_ANIMAL_SPACE else str(steps)
    if target == marks.cursor:
        return Span(f"▸{label}◂", marks.style(target), target)
    if target in marks.selectable:
        # Selectable targets normally get a white background, but nearly full enclosures are drawn
        # white too, so underline this button instead.
        return Span(f"{marks.sign(target)}{label} ", "bold underline", target)
    return Span(f"({label})", marks.style(target) or "dim", target)


@cached(128)
def _space_sprite(space: _Space, marks: Marks) -> Sprite:
    """Draw one space, preceded by its breeding line if it has one. An empty bay is not drawn."""
    breeding_sprites = (
        [_breeding_line_sprite(space.breeding_kind, SpaceTarget(space.strip_index))]
        if space.breeding_kind
        else []
    )
    if not (space.tiles or space.animals):
        return beside(*breeding_sprites)
    target = space.stop_targets[0] if space.step_counts else SpaceTarget(space.strip_index)
    if space.tiles:
        tint = OUT_OF_REACH_TINT if space.is_out_of_reach else ENCLOSURE_TINT
        buried_count = len(space.tiles) - 1
        body = tile_sprite(space.tiles[0], tint, marks.look, target)
        buried_label = _("{more} under", more=buried_count) if buried_count else _("last")
    else:
        animal_emoji = "".join(NEW_YORK_ANIMALS[kind] for kind in space.animals)
        body = sprite_from_rows([[], [Span(animal_emoji, "", target)]], width=4)
        buried_label = ""
    buttons = [_stop_button(steps, marks) for steps in space.step_counts]
    width = max(body.width, width_of(buttons), cell_len(buried_label))
    track_style = "dim" if space.step_counts else (marks.style(target) or "dim")
    top_row = row(
        [*buttons, Span("─" * (width - width_of(buttons) + 1), track_style, target)], width + 1
    )
    footer = sprite_from_rows([[Span(buried_label, "dim", target)]], width)
    space_sprite = stacked(Sprite((top_row,), width + 1), padded(body, width, TILE_ROWS), footer)
    return beside(*breeding_sprites, sprite_from_rows([[Span("─", "dim")]], width=1), space_sprite)


def _breeding_line_sprite(kind: str, target: SpaceTarget) -> Sprite:
    row_texts = "─┬─", " │", f"{NEW_YORK_ANIMALS[kind]}+", " │", " │"
    return sprite_from_rows(
        ([Span(text, "" if text.endswith("+") else "dim", target)] for text in row_texts), width=3
    )
