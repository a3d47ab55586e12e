"""Drawing the action strip, starting at the elephant."""

from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len

from ....engine.new_york import strip
from ....engine.new_york.moves import FREE, Steps
from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite, beside, fill_rows, lines, padded, row, stacked, width_of
from ...drawing.symbols import NEW_YORK_ANIMALS
from ...language import _, cached
from ..targets import SpaceAt, StopAt
from .art import ENCLOSURE_TINT, OUT_OF_REACH_TINT, Marks, tile_sprite

TILE_ROWS = 3
# The tile rows, plus a row above for the step buttons and a row below for the buried tile count.
HEIGHT = TILE_ROWS + 2
ELEPHANT_WIDTH = 4
# The values of `Task.job` for which the player is using the space that the elephant stands on:
# placing its tile, taking its first animal, and taking its second animal.
_JOBS_AT_CURRENT_SPACE = ("place", "take", "second")


class _Space(NamedTuple):
    """The data needed to draw one space. It is hashable, so the drawing can be cached."""

    # The space's index on the strip.
    position: int
    # The kind of animal whose breeding line is just before the space, if any.
    breeding_line: str | None
    animals: tuple[str, ...]
    tiles: tuple[int, ...]
    # The step counts that land the elephant here. In solo, one of them may be FREE, which is the
    # move that spends no range marker.
    step_counts: tuple[Steps, ...]
    is_out_of_reach: bool

    @property
    def stops(self) -> list[StopAt]:
        return [StopAt(steps) for steps in self.step_counts]


def strip_sprite(state: State, width: int, marks: Marks) -> Sprite:
    """As much of the strip as fits, scrolled so that the stop under the cursor is visible."""
    spaces = _spaces(state, marks)
    sprites = [_space_sprite(space, _marks_for_space(space, marks)) for space in spaces]
    cursor_index = next((at for at, space in enumerate(spaces) if marks.cursor in space.stops), 0)
    first = 0
    while first < cursor_index and first + _count_fitting(sprites[first:], width) <= cursor_index:
        first += 1
    elephant = lines([[" 🐘", "…" if first else ""]], ELEPHANT_WIDTH)
    shown = sprites[first : first + _count_fitting(sprites[first:], width)]
    return padded(beside(elephant, *shown), width, HEIGHT)


def offscreen_stops_sprite(state: State, strip_width: int, width: int, marks: Marks) -> Sprite:
    """Buttons for the stops that do not fit in a strip that is `strip_width` columns wide."""
    spaces = _spaces(state, marks)
    shown_count = _count_fitting(
        [_space_sprite(space, _marks_for_space(space, marks)) for space in spaces], strip_width
    )
    offscreen_steps = [steps for space in spaces[shown_count:] for steps in space.step_counts]
    buttons = [[_button(steps, marks)] for steps in offscreen_steps]
    return lines(
        [[Span(_("Further on"), "bold")], *fill_rows(buttons, width)] if buttons else [], width
    )


def _count_fitting(sprites: list[Sprite], width: int) -> int:
    """How many of the sprites fit side by side, to the right of the elephant."""
    right_edges = accumulate(sprite.width for sprite in sprites)
    return sum(edge <= width - ELEPHANT_WIDTH for edge in right_edges)


def _spaces(state: State, marks: Marks) -> list[_Space]:
    """The spaces to draw, nearest first.

    These are the spaces ahead of the elephant. The space that the elephant stands on is included
    only if the player is using that space, or can use it again by moving 0 steps.
    """
    is_moving = any(isinstance(target, StopAt) for target in marks.selectable)
    steps_by_distance: dict[int, tuple[Steps, ...]] = {}
    if is_moving:
        for steps, distance in strip.in_reach(state):
            steps_by_distance[distance] = (*steps_by_distance.get(distance, ()), steps)
    is_using_current_space = bool(state.tasks) and state.tasks[0].job in _JOBS_AT_CURRENT_SPACE
    nearest = 0 if is_using_current_space or 0 in steps_by_distance else 1
    farthest = len(state.tiles_by_space) - 1
    if state.setup.is_solo:
        farthest = min(farthest, state.spaces_left)
    spaces = []
    for distance in range(nearest, farthest + 1):
        index = strip.space_at(state, distance)
        space = state.setup.components.strip[index]
        step_counts = steps_by_distance.get(distance, ())
        is_out_of_reach = is_moving and not step_counts
        breeding_line = space.line if distance else None
        spaces.append(
            _Space(
                index,
                breeding_line,
                space.animals,
                state.tiles_by_space[index],
                step_counts,
                is_out_of_reach,
            )
        )
    return spaces


def _marks_for_space(space: _Space, marks: Marks) -> Marks:
    return marks.restricted_to({SpaceAt(space.position), *space.stops})


def _button(steps: Steps, marks: Marks) -> Span:
    target = StopAt(steps)
    label = _("free") if steps == FREE else str(steps)
    if target == marks.cursor:
        return Span(f"▸{label}◂", marks.style(target), target)
    if target in marks.selectable:
        # A selectable target is usually highlighted in white. But on the board, white marks a
        # nearly full enclosure, so this button is underlined instead.
        return Span(f"{marks.sign(target)}{label} ", "bold underline", target)
    return Span(f"({label})", marks.style(target) or "dim", target)


@cached(128)
def _space_sprite(space: _Space, marks: Marks) -> Sprite:
    """Draw one space, preceded by its breeding line if it has one. An empty bay is not drawn."""
    breeding_line = (
        [_breeding_line_sprite(space.breeding_line, SpaceAt(space.position))]
        if space.breeding_line
        else []
    )
    if not (space.tiles or space.animals):
        return beside(*breeding_line)
    target = space.stops[0] if space.step_counts else SpaceAt(space.position)
    if space.tiles:
        # A tile that the elephant cannot reach is drawn in a darker colour.
        tint = OUT_OF_REACH_TINT if space.is_out_of_reach else ENCLOSURE_TINT
        buried_count = len(space.tiles) - 1
        body = tile_sprite(space.tiles[0], tint, marks.look, target)
        buried_label = _("{more} under", more=buried_count) if buried_count else _("last")
    else:
        animals = "".join(NEW_YORK_ANIMALS[kind] for kind in space.animals)
        body = lines([[], [Span(animals, "", target)]], 4)
        buried_label = ""
    buttons = [_button(each, marks) for each in space.step_counts]
    width = max(body.width, width_of(buttons), cell_len(buried_label))
    style = "dim" if space.step_counts else (marks.style(target) or "dim")
    top = row([*buttons, Span("─" * (width - width_of(buttons) + 1), style, target)], width + 1)
    foot = lines([[Span(buried_label, "dim", target)]], width)
    whole = stacked(Sprite((top,), width + 1), padded(body, width, TILE_ROWS), foot)
    return beside(*breeding_line, lines([[Span("─", "dim")]], 1), whole)


def _breeding_line_sprite(kind: str, target: SpaceAt) -> Sprite:
    texts = "─┬─", " │", f"{NEW_YORK_ANIMALS[kind]}+", " │", " │"
    return lines(([Span(text, "" if text.endswith("+") else "dim", target)] for text in texts), 3)
