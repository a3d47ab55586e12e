"""The table as linear text, the pages that look closer at it, and the tile reference."""

from collections import Counter
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.message import Message, Word, all_of, series
from ...engine.core.players import seat_of
from ...engine.new_york.components import ANIMALS, TileSet
from ...engine.new_york.legal import verbs
from ...engine.new_york.moves import PlaceTile
from ...engine.new_york.scoring import standing
from ...engine.new_york.shapes import SINGLE, write_cells, write_shape
from ...engine.new_york.state import State
from ..language import _, _n, say
from ..table.contract import Page, ReferenceEntry, Standing
from .board import pen_label, small_board, tile_rows
from .strip import whole_loop


def _zoo_lines(view: View[State], seat: int) -> list[str]:
    zoo, name = view.state.zoos[seat], view.players[seat]
    cells = _n("{count} cell free", "{count} cells free", zoo.free.bit_count())
    housed = all_of(map(Word, zoo.houses)) if zoo.houses else _("nobody")
    houses = _n(
        "{animals} in {count} house",
        "{animals} in {count} houses",
        zoo.board.houses,
        animals=housed,
    )
    pens = [
        f"  {name} {pen_label(n, p).plain}: {write_cells(p.cells)}."
        for n, p in enumerate(zoo.pens, 1)
    ]
    return [_("Zoo of {player}: {facts}.", player=name, facts=[cells, houses]), *pens]


def describe(view: View[State]) -> list[str]:
    state = view.state
    table = [
        _(
            "Round {round}. The elephant is on space {space}.",
            round=state.round,
            space=state.elephant + 1,
        )
    ]
    if state.setup.is_solo:
        table.append(
            _n(
                "{count} space left. Markers: {markers}.",
                "{count} spaces left. Markers: {markers}.",
                state.spaces_left,
                markers=all_of(state.markers),
            )
        )
    table += [line for seat in range(len(state.zoos)) for line in _zoo_lines(view, seat)]
    if view.is_deciding and PlaceTile.VERB in verbs(state):
        table.append(_("Free cells: {cells}.", cells=write_cells(state.zoo.free)))
    return table


def standings(view: View[State]) -> tuple[list[str], list[Standing]]:
    state, rows = view.state, []
    for seat in sorted(range(len(state.zoos)), key=partial(standing, state), reverse=True):
        name, free = view.players[seat], state.zoos[seat].free.bit_count()
        score, animals = standing(state, seat)
        sentence = _(
            "{player}: free cells {free}, animals {animals}, score {score}",
            player=name,
            free=free,
            animals=animals,
            score=score,
        )
        rows.append(Standing((name, free, animals, score), sentence))
    return [_("Player"), _("Free cells"), _("Animals"), _("Score")], rows


def _zoo_page(view: View[State], name: str) -> RenderableType:
    seat = seat_of(name, view.players) if name else view.seat or 0
    return Group(
        small_board(view.state.zoos[seat]).picture, Text("\n".join(_zoo_lines(view, seat)))
    )


def _strip_page(view: View[State], argument: str) -> RenderableType:
    left = Counter(map(write_shape, view.state.attractions))
    supply = series(f"{shape} ×{count}" for shape, count in left.items())
    return Group(
        Text(_("The strip. A bay's top tile is on the left."), "bold"),
        Text(),
        *whole_loop(view.state),
        Text(
            _("Attractions: {shapes}, X without limit", shapes=supply)
            if left
            else _("Attractions: X without limit")
        ),
    )


PAGES = {
    "zoo": Page(Message("zoo NAME"), Message("Look at a board."), _zoo_page),
    "strip": Page(
        Message("strip"), Message("See the whole loop, with the buried tiles."), _strip_page
    ),
    "look": Page(Message("look"), Message("The same."), _strip_page),
}


def reference(components: TileSet) -> list[ReferenceEntry]:
    def tiles(group: str, heading: str, shapes: tuple[int, ...]) -> list[ReferenceEntry]:
        entries = []
        for shape, count in sorted(Counter(shapes).items(), key=lambda item: item[0].bit_count()):
            cells = _n("{count} cell", "{count} cells", shape.bit_count())
            copies = (
                _("no limit") if shape == SINGLE else _n("{count} copy", "{count} copies", count)
            )
            title = Text(f"{write_shape(shape)}: {say([cells, copies])}")
            text = Text("\n").join([title, *tile_rows(shape)])
            entries.append(ReferenceEntry(write_shape(shape), group, heading, text))
        return entries

    def animal(kind: str) -> ReferenceEntry:
        strip = list(enumerate(components.strip, 1))
        about = _(
            "shown on spaces {spaces} of New York Zoo. It breeds on the way to space {line}.",
            spaces=all_of(number for number, space in strip if kind in space.animals),
            line=all_of(number for number, space in strip if space.line == kind),
        )
        text = Text.assemble((say(Word(kind)).title(), "bold"), ": ", about)
        return ReferenceEntry(kind, "animals", _("Animals"), text)

    return [
        *map(animal, ANIMALS),
        *tiles("enclosures", _("Enclosures"), components.enclosures),
        *tiles("attractions", _("Attractions"), (*components.attractions, SINGLE)),
    ]
