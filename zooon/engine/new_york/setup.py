"""Sets up a game of New York Zoo, either by dealing the tiles or from a given position."""

from ..core.common_position_keys import is_finished
from ..core.generator import Rng
from ..core.options import GameOptions
from ..core.schema import Section
from . import turn
from .components import TileSet
from .notation import position
from .state import Setup, State, Task, Zoo

# In a short game, each player is dealt starting tiles with these numbers of cells.
STARTING_TILE_SIZES = (7, 7, 7, 6, 6, 6)


def start(options: GameOptions, components: TileSet, given_position: Section | None) -> State:
    """The first state of a game. Anything that `given_position` specifies overrides the deal."""
    rng = Rng(options.seed)
    state = empty_table(Setup.of(options, components))
    undealt_tiles = rng.shuffled(components.enclosures)
    state.tiles_by_space = tuple(
        _deal_from(undealt_tiles, space.bay_tile_sizes) for space in components.strip
    )
    if state.setup.short or state.setup.is_solo:
        removed_top_tiles = rng.shuffled(bay[0] for bay in state.tiles_by_space if bay)
        state.tiles_by_space = tuple(bay[1:] for bay in state.tiles_by_space)
    if state.setup.short and given_position is None:
        for seat, zoo in enumerate(state.zoos):
            state.zoos[seat] = zoo._replace(
                tiles=_deal_from(removed_top_tiles, STARTING_TILE_SIZES)
            )

    # `position.load` copies the position into `state`, and returns the seat that must decide.
    decider = 0 if given_position is None else position.load(state, given_position)
    player_count = len(state.zoos)
    if given_position is not None and is_finished(given_position):
        state.tasks = ()
    elif any(zoo.tiles for zoo in state.zoos):
        # In a short game, the players place their starting tiles, beginning with `decider`.
        # After that, seat 0 is always the first to move the elephant.
        starting_tile_tasks = [
            Task("start", (decider + offset) % player_count) for offset in range(player_count)
        ]
        state.queue_first(*starting_tile_tasks, Task("move", seat=0))
    else:
        state.queue_first(Task("move", seat=decider))
    # A state collects events only if `events` is a list. By default it is None.
    state.events = []
    turn.run_automatic_tasks(state)
    return state


def empty_table(setup: Setup) -> State:
    """A state with nothing built, no tiles in the bays, and no tasks."""
    zoos = [
        Zoo(
            board,
            free=board.all_cells,
            animals_in_houses=() if setup.short else board.animals,
        )
        for board in setup.boards
    ]
    tiles_by_space = ((),) * len(setup.components.strip)
    return State(setup, zoos, tiles_by_space, setup.components.attractions)


def _deal_from(tiles: list[int], sizes: tuple[int, ...]) -> tuple[int, ...]:
    """For each size, remove the first tile of that size from `tiles`. Return the removed tiles."""
    dealt_tiles = []
    for size in sizes:
        # A tile is a bit mask with one bit for each cell.
        index = [tile.bit_count() for tile in tiles].index(size)
        dealt_tiles.append(tiles.pop(index))
    return tuple(dealt_tiles)
