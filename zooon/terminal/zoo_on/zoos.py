"""Drawing the zoos and the point trail."""

from collections.abc import Sequence

from rich.text import Text

from ...engine.words import counted
from ...engine.zoo_on.cards import CardSet
from ...engine.zoo_on.exhibit import Stack
from ...engine.zoo_on.state import State
from ...files.saves import Seat
from ..symbols import ANIMEEPLES
from ..widgets import FRAME_WIDTH, SEAT_COLOURS, Block, cut, flow, panel, spread
from .faces import FOOD_SIGNS, colour, project_progress, resident, stack_name, wants


def animeeple(seats: Sequence[Seat], zoo: int) -> str:
    return ANIMEEPLES.get(seats[zoo].animeeple or "", [*ANIMEEPLES.values()][zoo])


def trail(state: State, seats: Sequence[Seat], width: int) -> Text:
    """Animeeples on one spot queue up behind it."""
    goal, zoos = state.setup.goal, range(len(state.zoos))
    start, finish = 2, width - 8

    def column(points: int) -> int:
        return start + min(points, goal) * (finish - start) // goal

    cells: list[tuple[str, str]] = [("·", "dim")] * (finish + 2)
    cells[0] = (" ", "")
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
    extras += [f"waits {waits}"] if waits else []
    tail = Text.assemble((f" {state.points(zoo)}", "bold"), *(f" · {extra}" for extra in extras))
    name = Text(state.setup.zoo_name(zoo), f"bold {SEAT_COLOURS[zoo]}")
    return Text.assemble(
        f"{animeeple(seats, zoo)} ", cut(name, max(6, width - tail.cell_len - 3)), tail
    )


def _held(state: State, zoo: int) -> str:
    sizes = [len(state.hands[seat]) for seat in state.setup.owners(zoo)]
    return counted(sizes[0], "card") if len(sizes) == 1 else f"{sizes[0]}+{sizes[1]} cards"


def _stack_parts(label: str, stack: Stack, cards: CardSet) -> list[Text]:
    name = Text.assemble(
        (label, "bold"), " ", (stack_name(stack), colour(stack.habitat or stack.base))
    )
    parts = [name, *[Text("🔒")] * stack.security]
    for spot in stack.spots:
        sign = FOOD_SIGNS[spot.food] if spot.food else ""
        parts.append(Text(sign + (resident(spot) if spot.animal else str(spot.food).lower())))
    need = wants(stack, cards)
    return [*parts, Text(need, "dim italic")] if need else parts


def _rows(state: State, zoo: int, width: int, is_packed: bool) -> list[Text]:
    """A row for each stack. Packed, finished stacks share rows, and so do stacks that are alike."""
    cards, stacks = state.setup.cards, state.zoos[zoo]
    groups: dict[object, list[int]] = {}
    done = []
    for number, stack in enumerate(stacks, 1):
        if is_packed and stack.animals and not wants(stack, cards):
            animals = "+".join(resident(spot) for spot in stack.spots if spot.animal)
            done.append(Text.assemble((str(number), "bold"), f" {animals}", "🔒" * stack.security))
        else:
            groups.setdefault(stack if is_packed else number, []).append(number)
    rows = []
    for numbers in groups.values():
        label = ",".join(map(str, numbers[:4])) + "…" * (len(numbers) > 4)
        rows += flow(_stack_parts(label, stacks[numbers[0] - 1], cards), width, indent=2)
    return rows + flow(done, width, " · ")


def zoo_panel(
    state: State,
    seats: Sequence[Seat],
    zoo: int,
    width: int,
    height: int = 0,
    most_rows: int | None = None,
) -> Block:
    """With `most_rows`, the zoo is packed if need be, and then cut short."""
    inner = width - FRAME_WIDTH
    rows = _rows(state, zoo, inner, is_packed=False)
    if most_rows is not None and len(rows) > most_rows:
        rows = _rows(state, zoo, inner, is_packed=True)
        if len(rows) > most_rows:
            rows[most_rows - 1 :] = [Text("… type zoo to see the rest", "dim")]
    title = heading(state, seats, zoo, inner - 2)
    if title.cell_len + 14 <= inner and not state.setup.solo:
        title.append(f" · {_held(state, zoo)}", "not bold")
    return panel(title, rows, width, height, SEAT_COLOURS[zoo])


def summaries(
    state: State, seats: Sequence[Seat], zoos: Sequence[int], width: int, height: int
) -> Block:
    inner = width - FRAME_WIDTH
    rows = []
    for zoo in zoos:
        row = heading(state, seats, zoo, inner)
        held = Text(_held(state, zoo), "dim")
        rows.append(spread(row, held, inner) if row.cell_len + held.cell_len < inner else row)
    return panel("Type zoo NAME to look inside", rows, width, height)
