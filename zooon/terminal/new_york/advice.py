"""The reasons that a hint gives for its move. If no simple reason applies, it gives none."""

from collections.abc import Callable

from ...bots.opinions import Advice
from ...engine.core.game import View
from ...engine.core.message import Message, paragraph
from ...engine.core.move import Move
from ...engine.new_york import strip
from ...engine.new_york.moves import MoveElephant, PenAt, PlaceTile, Take
from ...engine.new_york.shapes import around
from ...engine.new_york.state import State


def reason(view: View[State], advice: Advice) -> Message | None:
    state, move = view.state, advice.move
    others = [other for other in view.legal_moves() if other != move]

    def stands_out(measure: Callable[[State, Move], int]) -> bool:
        """Whether the move's measure is positive and higher than that of every other move."""
        return measure(state, move) > max([0, *(measure(state, other) for other in others)])

    claims: list[Message] = []
    # These omit the tile's size and the kinds that breed, which `describe_move` already gives.
    if stands_out(_tile_size):
        claims.append(Message("No larger tile is in reach."))
    if _breeding(state, move) and any(not _breeding(state, other) for other in others):
        claims.append(Message("You have a pair that will breed."))
    if stands_out(_fullness):
        claims.append(Message("No other enclosure comes as near to full."))
    if stands_out(_closes_gap):
        claims.append(Message("It fills a gap exactly."))
    return paragraph(*claims) if claims else None


def _tile_size(state: State, move: Move) -> int:
    if not isinstance(move, MoveElephant):
        return 0
    tiles = state.bays[strip.space_at(state, strip.distance_of(state, move.steps))]
    return tiles[0].bit_count() if tiles else 0


def _breeding(state: State, move: Move) -> list[str]:
    """The animal kinds whose breeding line this move crosses and of which the player has a pair."""
    if not isinstance(move, MoveElephant):
        return []
    pairs = {pen.kind for pen in state.zoo.pens if pen.has_pair}
    lines = strip.lines_crossed(state, strip.distance_of(state, move.steps))
    return [kind for kind in lines if kind in pairs]


def _fullness(state: State, move: Move) -> int:
    """Higher the closer the receiving enclosure is to full. 0 unless the move takes into one."""
    if not (isinstance(move, Take) and isinstance(move.home, PenAt)):
        return 0
    pen = state.zoo.pens[move.home.index]
    largest = max(each.size for each in state.zoo.pens)
    missing = pen.size - pen.animals
    return largest + 1 - missing


def _closes_gap(state: State, move: Move) -> int:
    """1 for a tile that leaves no free cell beside it, and 0 for any other move."""
    if not isinstance(move, PlaceTile):
        return 0
    free_neighbours = around(move.cells.mask) & state.zoo.free & ~move.cells.mask
    return 0 if free_neighbours else 1
