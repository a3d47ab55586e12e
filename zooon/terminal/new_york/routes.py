"""Finds the path of each move: the targets that the player picks, in order, to make the move."""

from collections.abc import Sequence
from itertools import permutations, product

from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import (
    Breed,
    HouseOrPen,
    MoveElephant,
    Pass,
    PenAt,
    PlaceTile,
    Stock,
    Take,
)
from ...engine.new_york.shapes import shape_of
from ...engine.new_york.state import State
from ..drawing.sprite import Target
from ..table.buttons import ButtonTarget
from ..table.menu import Path
from .targets import DONE, NO, YES, HouseTarget, PenTarget, StopTarget, TileTarget


def legal_moves_by_path(state: State) -> dict[Path, Move]:
    """Map each path of targets to its legal move.

    If a path is also the start of a longer path, the Done button is added to the shorter path. For
    example, (pen 1,) becomes (pen 1, DONE) if (pen 1, pen 2) is legal too.

    This does not handle placing a tile, which has too many positions for a menu.
    """
    moves = legal_moves(state)
    kinds_to_take = {move.animal for move in moves if isinstance(move, Take)}
    must_pick_kind = len(kinds_to_take) > 1
    move_by_path = {path: move for move in moves for path in _paths(state, move, must_pick_kind)}
    prefixes = {path[:-1] for path in move_by_path}
    return {
        (*path, DONE) if path in prefixes else path: move for path, move in move_by_path.items()
    }


def path_of_move(view: View[State], move: Move) -> Path:
    """Return one path that makes the move. For placing a tile, the path holds only the tile."""
    if isinstance(move, PlaceTile):
        return (TileTarget(shape_of(move.cells.mask)),)
    return next(
        path for path, legal_move in legal_moves_by_path(view.state).items() if legal_move == move
    )


def _paths(state: State, move: Move, must_pick_kind: bool) -> list[Path]:
    seat, animals_in_houses = state.tasks[0].seat, state.zoo.animals_in_houses

    def source_targets(house_or_pen: HouseOrPen, animal: str) -> Sequence[Target]:
        if isinstance(house_or_pen, PenAt):
            return [PenTarget(seat, house_or_pen.index)]
        return [
            HouseTarget(seat, index)
            for index, kind in enumerate(animals_in_houses)
            if kind == animal
        ]

    match move:
        case MoveElephant(steps):
            return [(StopTarget(steps),)]
        case Take(animal, house_or_pen):
            destinations: list[Target]
            if isinstance(house_or_pen, PenAt):
                destinations = [PenTarget(seat, house_or_pen.index)]
            else:
                free_house_indexes = range(len(animals_in_houses), state.zoo.board.house_count)
                destinations = [HouseTarget(seat, index) for index in free_house_indexes]
            if must_pick_kind:
                return [(ButtonTarget(animal), destination) for destination in destinations]
            return [(destination,) for destination in destinations]
        case Stock(animal, sources):
            orders = permutations(source_targets(source, animal) for source in sources)
            paths = (path for order in orders for path in product(*order))
            # A house holds one animal, so it can be picked only once. A pen can be picked twice.
            return [
                path
                for path in paths
                if len(set(path)) == len(path) or isinstance(path[0], PenTarget)
            ]
        case Breed(pens):
            return [*permutations(PenTarget(seat, pen.index) for pen in pens)]
        case Pass():
            return [(NO,)]
    # The remaining moves are Add and Keep.
    return [(YES,)]
