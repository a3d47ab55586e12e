"""From a move to the things that are pointed at to make it."""

from collections.abc import Sequence
from itertools import permutations, product

from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import Breed, Home, MoveElephant, Pass, PenAt, PlaceTile, Stock, Take
from ...engine.new_york.shapes import shape_of
from ...engine.new_york.state import State
from ..drawing.sprite import Target
from ..table.buttons import Press
from ..table.menu import Path
from .targets import DONE, NO, YES, HouseOf, PenOf, StopAt, Tile


def all_ways(state: State) -> dict[Path, Move]:
    """For every move but a tile's. A way that could also go on ends at Done."""
    moves = legal_moves(state)
    kinds = {move.animal for move in moves if isinstance(move, Take)}
    ways = {way: move for move in moves for way in _ways(state, move, len(kinds) > 1)}
    starts = {way[:-1] for way in ways}
    return {(*way, DONE) if way in starts else way: move for way, move in ways.items()}


def route(view: View[State], move: Move) -> Path:
    if isinstance(move, PlaceTile):
        return (Tile(shape_of(move.cells.mask)),)
    return next(way for way, made in all_ways(view.state).items() if made == move)


def _ways(state: State, move: Move, asks_kind: bool) -> list[Path]:
    seat, houses = state.tasks[0].seat, state.zoo.houses

    def places(home: Home, animal: str) -> Sequence[Target]:
        if isinstance(home, PenAt):
            return [PenOf(seat, home.index)]
        return [HouseOf(seat, index) for index, kind in enumerate(houses) if kind == animal]

    match move:
        case MoveElephant(steps):
            return [(StopAt(steps),)]
        case Take(animal, home):
            free = range(len(houses), state.zoo.board.houses)
            homes = places(home, "") or [HouseOf(seat, index) for index in free]
            return [(Press(animal), each) if asks_kind else (each,) for each in homes]
        case Stock(animal, sources):
            orders = permutations(places(source, animal) for source in sources)
            ways = (way for order in orders for way in product(*order))
            # A house holds one animal, where an enclosure may spare two.
            return [w for w in ways if len(set(w)) == len(w) or isinstance(w[0], PenOf)]
        case Breed(pens):
            return [*permutations(PenOf(seat, pen.index) for pen in pens)]
        case Pass():
            return [(NO,)]
    return [(YES,)]
