"""The table as linear text, the pages that look closer at it, and the tile reference."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.options import seat_of
from ...engine.core.text import counted, listing
from ...engine.new_york.components import ANIMALS, Components
from ...engine.new_york.shapes import SINGLE, write_cells, write_shape
from ...engine.new_york.state import State
from ..table.contract import Listing, Page
from .board import pen_label, small_board, tile_rows
from .strip import whole_loop


def _zoo_lines(view: View[State], seat: int) -> list[str]:
    zoo, name = view.state.zoos[seat], view.players[seat]
    houses = f"{listing(zoo.houses) or 'nobody'} in {zoo.board.houses} houses"
    pens = [
        f"  {name} {pen_label(n, p).plain}: {write_cells(p.cells)}."
        for n, p in enumerate(zoo.pens, 1)
    ]
    return [f"Zoo of {name}: {counted(zoo.free.bit_count(), 'cell')} free, {houses}.", *pens]


def describe(view: View[State]) -> list[str]:
    state = view.state
    table = [f"Round {state.round}. The elephant is on space {state.elephant + 1}."]
    if state.setup.is_solo:
        table.append(
            f"{counted(state.spaces_left, 'space')} left. Markers: {listing(state.markers)}."
        )
    table += [line for seat in range(len(state.zoos)) for line in _zoo_lines(view, seat)]
    if view.is_deciding and state.tasks[0].job in ("start", "place", "attraction"):
        table.append(f"Free cells: {write_cells(state.zoo.free)}.")
    return table


def standings(view: View[State]) -> tuple[list[str], list[list[object]]]:
    zoos, scores = dict(zip(view.players, view.state.zoos, strict=True)), view.scores
    order = sorted(zoos, key=lambda name: (scores[name], zoos[name].animals), reverse=True)
    rows: list[list[object]] = [
        [n, zoos[n].free.bit_count(), zoos[n].animals, scores[n]] for n in order
    ]
    return ["Player", "Free cells", "Animals", "Score"], rows


def _zoo_page(view: View[State], name: str) -> RenderableType:
    seat = seat_of(name, view.players) if name else view.seat or 0
    return Group(
        small_board(view.state.zoos[seat]).picture, Text("\n".join(_zoo_lines(view, seat)))
    )


def _strip_page(view: View[State], _: str) -> RenderableType:
    left = Counter(map(write_shape, view.state.attractions))
    supply = ", ".join([*(f"{shape} ×{count}" for shape, count in left.items()), "X without limit"])
    return Group(
        Text("The strip. A bay's top tile is on the left.\n", "bold"),
        *whole_loop(view.state),
        Text(f"Attractions: {supply}"),
    )


PAGES = {
    "zoo": Page("zoo NAME", "look at a board", _zoo_page),
    "strip": Page("strip", "see the whole loop, with the buried tiles", _strip_page),
    "look": Page("look", "the same", _strip_page),
}


def reference(components: Components) -> list[Listing]:
    def tiles(group: str, shapes: tuple[int, ...]) -> list[Listing]:
        entries = []
        for shape, count in sorted(Counter(shapes).items(), key=lambda item: item[0].bit_count()):
            copies = "no limit" if shape == SINGLE else counted(count, "copy", "copies")
            title = Text(f"{write_shape(shape)}: {counted(shape.bit_count(), 'cell')}, {copies}")
            entries.append(
                Listing(write_shape(shape), group, Text("\n").join([title, *tile_rows(shape)]))
            )
        return entries

    def animal(kind: str) -> Listing:
        strip = list(enumerate(components.strip, 1))
        spaces = listing(number for number, space in strip if kind in space.animals)
        line = listing(number for number, space in strip if space.line == kind)
        text = f": shown on spaces {spaces} of New York Zoo. It breeds on the way to space {line}."
        return Listing(kind, "Animals", Text.assemble((kind.title(), "bold"), text))

    attractions = tiles("Attractions", (*components.attractions, SINGLE))
    return [*map(animal, ANIMALS), *tiles("Enclosures", components.enclosures), *attractions]
