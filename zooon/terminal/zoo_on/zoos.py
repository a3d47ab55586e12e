"""Drawing the zoos and the point trail."""

from collections import defaultdict
from collections.abc import Sequence

from rich.text import Text

from ...engine.core.message import Word
from ...engine.zoo_on.exhibit import Stack
from ...engine.zoo_on.state import State
from ...files.saves import Seat
from ..drawing.blocks import FRAME_WIDTH, SEAT_COLOURS, Block, cut, flow, lines, panel, spread
from ..drawing.symbols import ANIMEEPLES
from ..language import _, _n, say
from .terms import project_progress
from .wording import FOOD_SIGNS, colour, resident, stack_name, wants

# A window with less room than this scrolls.
FEWEST_ROWS = 3


def animeeple(seats: Sequence[Seat], zoo: int) -> str:
    return ANIMEEPLES.get(seats[zoo].animeeple or "", [*ANIMEEPLES.values()][zoo])


def trail(state: State, seats: Sequence[Seat], width: int) -> Text:
    """Animeeples on one spot queue up behind it."""
    goal, zoos = state.setup.goal, range(len(state.zoos))
    start, finish = 2, width - 8

    def column(points: int) -> int:
        return start + min(points, goal) * (finish - start) // goal

    cells: list[tuple[str, str]] = [("·", "dim")] * (finish + 2)
    cells[:start] = [(" ", "")] * start
    spots: dict[int, int] = {}
    ahead = finish + 2
    for behind, zoo in reversed([*enumerate(sorted(zoos, key=state.points))]):
        ahead = spots[zoo] = max(min(column(state.points(zoo)), ahead - 2), 1 + 2 * behind)
    covered = {at + half for at in spots.values() for half in (0, 1)}
    for points in range(0, goal, 10):
        label = dict(enumerate(str(points), column(points)))
        if covered.isdisjoint(label):
            for at, digit in label.items():
                cells[at] = (digit, "")
    for zoo, at in spots.items():
        cells[at : at + 2] = [(animeeple(seats, zoo), "bold"), ("", "")]
    return Text.assemble(*cells, f"🏁 {goal}")


def heading(state: State, seats: Sequence[Seat], zoo: int, width: int) -> Text:
    """`🐼 Ben 24 · Birdsong 2/3`. A long name gives way to the rest."""
    project = state.projects[zoo]
    waits = sum(state.skips[seat] for seat in state.setup.owners(zoo))
    extras = [project_progress(project, state.zoos[zoo])] if project else []
    extras += [_("waits {turns}", turns=waits)] if waits else []
    tail = Text.assemble((f" {state.points(zoo)}", "bold"), *(f" · {extra}" for extra in extras))
    name = Text(state.setup.zoo_name(zoo), f"bold {SEAT_COLOURS[zoo]}")
    return Text.assemble(
        f"{animeeple(seats, zoo)} ", cut(name, max(6, width - tail.cell_len - 3)), tail
    )


def _held(state: State, zoo: int) -> str:
    sizes = [len(state.hands[seat]) for seat in state.setup.owners(zoo)]
    return _n("{sizes} card", "{sizes} cards", sum(sizes), sizes="+".join(map(str, sizes)))


def _stack_parts(label: str, stack: Stack) -> list[Text]:
    name = Text.assemble(
        (label, "bold"), " ", (stack_name(stack), colour(stack.habitat or stack.base))
    )
    parts = [name, *[Text("🔒")] * stack.security]
    for spot in stack.spots:
        sign = FOOD_SIGNS[spot.food] if spot.food else ""
        parts.append(
            Text(
                sign
                + (
                    resident(spot)
                    if spot.animal
                    else say(Word(spot.food.name if spot.food else ""))
                )
            )
        )
    need = wants(stack)
    return [*parts, Text(need, "dim italic")] if need else parts


def _framed(
    state: State, seats: Sequence[Seat], zoo: int, rows: list[Text], width: int, height: int
) -> Block:
    inner = width - FRAME_WIDTH
    title = heading(state, seats, zoo, inner - 2)
    if title.cell_len + 14 <= inner and not state.setup.solo:
        title.append(f" · {_held(state, zoo)}", "not bold")
    return panel(title, rows, width, height, SEAT_COLOURS[zoo])


def zoo_panel(state: State, seats: Sequence[Seat], zoo: int, width: int, height: int = 0) -> Block:
    """A row for each stack."""
    rows = []
    for number, stack in enumerate(state.zoos[zoo], 1):
        parts = _stack_parts(str(number), stack)
        rows += flow(parts, width - FRAME_WIDTH, indent=2)
    return _framed(state, seats, zoo, rows, width, height)


def packed_zoo(state: State, seats: Sequence[Seat], zoo: int, width: int, most_rows: int) -> Block:
    """Stacks side by side, and those that are alike as one."""
    inner, numbers = width - FRAME_WIDTH, defaultdict(list)
    for number, stack in enumerate(state.zoos[zoo], 1):
        numbers[stack].append(str(number))
    most_rows = max(most_rows, FEWEST_ROWS)
    entries = [_stack_parts(",".join(n), stack) for stack, n in numbers.items()]
    rows = flow((row for parts in entries for row in flow(parts, inner)), inner, " │ ")
    if len(rows) > most_rows:
        # Without regard to where a stack ends.
        rows = flow((part for parts in entries for part in parts), inner)
    if len(rows) > most_rows:
        rows[most_rows - 1 :] = [spread(rows[most_rows - 1], Text(_("(more: zoo)"), "dim"), inner)]
    return _framed(state, seats, zoo, rows, width, 0)


def score_line(state: State, seats: Sequence[Seat], zoos: Sequence[int], width: int) -> Block:
    """Rivals in one line, with their projects if there is room."""
    rows = flow((heading(state, seats, zoo, width - 1) for zoo in zoos), width - 1, "  ")
    if rows[1:]:
        room = max(4, width // len(zoos) - 8)
        names = [cut(Text(state.setup.zoo_name(zoo), SEAT_COLOURS[zoo]), room) for zoo in zoos]
        scores = [
            Text.assemble(f"{animeeple(seats, zoo)} ", name, (f" {state.points(zoo)}", "bold"))
            for zoo, name in zip(zoos, names, strict=True)
        ]
        rows = flow(scores, width - 1, "  ")
    return lines([Text.assemble(" ", row) for row in rows], width)


def summaries(
    state: State, seats: Sequence[Seat], zoos: Sequence[int], width: int, height: int
) -> Block:
    inner = width - FRAME_WIDTH
    rows = []
    for zoo in zoos:
        row = heading(state, seats, zoo, inner)
        held = Text(_held(state, zoo), "dim")
        rows.append(spread(row, held, inner) if row.cell_len + held.cell_len < inner else row)
    return panel(
        _("To look, type: zoo {player}", player=state.setup.players[zoos[0]]), rows, width, height
    )
