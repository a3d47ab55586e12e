"""The action strip, from the elephant on."""

from ....engine.new_york import strip
from ....engine.new_york.moves import FREE, Steps
from ....engine.new_york.state import State
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, beside, flow, lines, padded, row, stacked, width_of
from ...drawing.symbols import NEW_YORK_ANIMALS
from ...language import _
from ..targets import SpaceAt, StopAt
from .art import ENCLOSURE, FAR_ENCLOSURE, Marks, tile_sprite

# The steps, the tallest tile, and a bay's depth.
TILE_ROWS = 3
HEIGHT = TILE_ROWS + 2


def strip_sprite(state: State, width: int, marks: Marks, look: Look) -> tuple[Sprite, list[Steps]]:
    """As far as there is room, and the stops that lie beyond that."""
    stops: dict[int, list[Steps]] = {}
    for steps, distance in strip.in_reach(state) if _is_moving(marks) else ():
        stops.setdefault(distance, []).append(steps)
    last = min(state.spaces_left if state.setup.is_solo else len(state.bays), len(state.bays) - 1)
    shown = [lines([[" ", "🐘"]], 3)]
    for distance in range(0 not in stops, last + 1):
        space = strip.space_at(state, distance)
        kind = state.setup.components.strip[space].line
        parts = [_line(kind, SpaceAt(space))] if distance and kind else []
        parts.append(_space(state, space, stops.get(distance, []), marks, look))
        if sum(part.width for part in (*shown, *parts)) > width:
            break
        shown += parts
        stops.pop(distance, None)
    beyond = [steps for distance in sorted(stops) for steps in stops[distance]]
    return padded(beside(*shown), width, HEIGHT), beyond


def _is_moving(marks: Marks) -> bool:
    return any(isinstance(target, StopAt) for target in marks.live)


def further_sprite(beyond: list[Steps], width: int, marks: Marks) -> Sprite:
    buttons = [[_button(steps, marks)] for steps in beyond if StopAt(steps) in marks.live]
    return lines([[Span(_("Further on"), "bold")], *flow(buttons, width)] if buttons else [], width)


def _button(steps: Steps, marks: Marks) -> Span:
    target, label = StopAt(steps), _("free") if steps == FREE else str(steps)
    if target == marks.cursor:
        return Span(f"▸{label}◂", marks.style(target), target)
    left, right = (marks.sign(target), " ") if target in marks.live else "()"
    return Span(left + label + right, marks.style(target) or "dim", target)


def _line(kind: str, target: SpaceAt) -> Sprite:
    texts = "─┬─", " │", f"{NEW_YORK_ANIMALS[kind]}+", " │", " │"
    return lines(([Span(t, "" if t.endswith("+") else "dim", target)] for t in texts), 3)


def _space(state: State, index: int, steps: list[Steps], marks: Marks, look: Look) -> Sprite:
    target = StopAt(steps[0]) if steps else SpaceAt(index)
    tiles, animals = state.bays[index], state.setup.components.strip[index].animals
    if tiles:
        tint = FAR_ENCLOSURE if _is_moving(marks) and not steps else ENCLOSURE
        body = tile_sprite(tiles[0], tint, look, target)
        depth = _("{more} under", more=len(tiles) - 1) if tiles[1:] else _("last")
    elif animals:
        body, depth = (
            lines([[], [Span("".join(NEW_YORK_ANIMALS[k] for k in animals), "", target)]], 4),
            "",
        )
    else:
        return lines([], 0)
    head = [_button(each, marks) for each in steps]
    width = max(body.width, width_of(head), len(depth))
    rule = Span("─" * (width - width_of(head) + 1), marks.style(target) * (not steps) or "dim")
    top = Sprite((row([*head, rule._replace(target=target)], width + 1),), width + 1)
    foot = lines([[Span(depth, "dim", target)]], width)
    return beside(
        lines([[Span("─", "dim")]], 1), stacked(top, padded(body, width, TILE_ROWS), foot)
    )
