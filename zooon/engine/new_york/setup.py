"""Setting a game up, as usual or from a position."""

from ..core import moment
from ..core.generator import Rng
from ..core.options import Options
from ..core.schema import Section
from . import turn
from .components import TileSet
from .notation import position
from .state import Setup, State, Task, Zoo

# The sizes of the tiles that each player is dealt in a short game.
STARTING_SIZES = (7, 7, 7, 6, 6, 6)


def start(options: Options, components: TileSet, given: Section | None) -> State:
    rng = Rng(options.seed)
    state = empty_table(Setup.of(options, components))
    tiles = rng.shuffled(components.enclosures)
    state.bays = tuple(_deal(tiles, space.sizes) for space in components.strip)
    if state.setup.short or state.setup.is_solo:
        tops = rng.shuffled(bay[0] for bay in state.bays if bay)
        state.bays = tuple(bay[1:] for bay in state.bays)
    if state.setup.short and given is None:
        for seat, zoo in enumerate(state.zoos):
            state.zoos[seat] = zoo._replace(tiles=_deal(tops, STARTING_SIZES))

    first = 0 if given is None else position.load(state, given)
    seats = len(state.zoos)
    if given is not None and moment.is_finished(given):
        state.tasks = ()
    elif any(zoo.tiles for zoo in state.zoos):
        starts = [Task("start", (first + n) % seats) for n in range(seats)]
        state.do_next(*starts, Task("move", 0))
    else:
        state.do_next(Task("move", first))
    state.events = []
    turn.carry_on(state)
    return state


def empty_table(setup: Setup) -> State:
    zoos = [
        Zoo(board, board.ground, () if setup.short else board.animals) for board in setup.boards
    ]
    return State(setup, zoos, ((),) * len(setup.components.strip), setup.components.attractions)


def _deal(tiles: list[int], sizes: tuple[int, ...]) -> tuple[int, ...]:
    """Take the first tile of each of these sizes out of the list."""
    dealt = []
    for size in sizes:
        at = [tile.bit_count() for tile in tiles].index(size)
        dealt.append(tiles.pop(at))
    return tuple(dealt)
