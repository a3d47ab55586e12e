"""Setting a game up, as usual or from a position."""

from ..core import moment
from ..core.generator import Rng
from ..core.options import Options
from ..core.schema import Section
from . import turn
from .components import TileSet
from .notation import position
from .state import Setup, State, Task, Zoo

STARTING_TILES = {7: 3, 6: 3}


def start(options: Options, components: TileSet, given: Section | None) -> State:
    rng = Rng(options.seed)
    state = empty_table(Setup.of(options, components))
    tiles = rng.shuffled(components.enclosures)
    state.bays = tuple(tuple(_pick(tiles, size) for size in s.sizes) for s in components.strip)
    if state.setup.short or state.setup.is_solo:
        tops = rng.shuffled(bay[0] for bay in state.bays if bay)
        state.bays = tuple(bay[1:] for bay in state.bays)
    if state.setup.short and given is None:
        sizes = [size for size, count in STARTING_TILES.items() for _ in range(count)]
        for seat, zoo in enumerate(state.zoos):
            state.zoos[seat] = zoo._replace(tiles=tuple(_pick(tops, size) for size in sizes))

    seat = 0 if given is None else position.load(state, given)
    seats = len(state.zoos)
    if given is not None and moment.is_finished(given):
        state.tasks = ()
    elif any(zoo.tiles for zoo in state.zoos):
        state.next_do(*(Task("start", (seat + n) % seats) for n in range(seats)), Task("move", 0))
    else:
        state.next_do(Task("move", seat))
    state.events = []
    turn.carry_on(state)
    return state


def empty_table(setup: Setup) -> State:
    zoos = [
        Zoo(board, board.ground, () if setup.short else board.animals) for board in setup.boards
    ]
    return State(setup, zoos, ((),) * len(setup.components.strip), setup.components.attractions)


def _pick(tiles: list[int], size: int) -> int:
    return tiles.pop([tile.bit_count() for tile in tiles].index(size))
