"""Setting up a game, by a normal deal or from a given position."""

from ..core import progress_keys
from ..core.generator import Rng
from ..core.options import GameOptions
from ..core.schema import Section
from . import turn
from .components import TileSet
from .notation import position
from .state import Setup, State, Task, Zoo

# The sizes of the tiles that each player is dealt in a short game.
STARTING_SIZES = (7, 7, 7, 6, 6, 6)


def start(options: GameOptions, components: TileSet, given_position: Section | None) -> State:
    rng = Rng(options.seed)
    state = empty_table(Setup.of(options, components))
    tiles = rng.shuffled(components.enclosures)
    state.tiles_by_space = tuple(_deal(tiles, space.bay_tile_sizes) for space in components.strip)
    if state.setup.short or state.setup.is_solo:
        removed_top_tiles = rng.shuffled(bay[0] for bay in state.tiles_by_space if bay)
        state.tiles_by_space = tuple(bay[1:] for bay in state.tiles_by_space)
    if state.setup.short and given_position is None:
        for seat, zoo in enumerate(state.zoos):
            state.zoos[seat] = zoo._replace(tiles=_deal(removed_top_tiles, STARTING_SIZES))

    first_seat = 0 if given_position is None else position.load(state, given_position)
    seats = len(state.zoos)
    if given_position is not None and progress_keys.is_finished(given_position):
        state.tasks = ()
    elif any(zoo.tiles for zoo in state.zoos):
        # In a "start" task, a player places all the tiles dealt to them for a short game.
        starting_tile_tasks = [Task("start", (first_seat + n) % seats) for n in range(seats)]
        state.do_next(*starting_tile_tasks, Task("move", 0))
    else:
        state.do_next(Task("move", first_seat))
    state.events = []
    turn.run_automatic_tasks(state)
    return state


def empty_table(setup: Setup) -> State:
    """A state with nothing built, no tiles in the bays, and no tasks."""
    zoos = [
        Zoo(board, board.buildable_cells, () if setup.short else board.animals)
        for board in setup.boards
    ]
    return State(setup, zoos, ((),) * len(setup.components.strip), setup.components.attractions)


def _deal(tiles: list[int], sizes: tuple[int, ...]) -> tuple[int, ...]:
    """For each size, remove the first tile of that size from `tiles`. Return the removed tiles."""
    # A tile is a bit mask with one bit for each of its cells.
    dealt = []
    for size in sizes:
        at = [tile.bit_count() for tile in tiles].index(size)
        dealt.append(tiles.pop(at))
    return tuple(dealt)
