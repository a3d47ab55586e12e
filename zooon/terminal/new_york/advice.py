"""The reasons that a hint gives for its move. Some moves have no simple reason, and get none."""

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

    def beats_other_moves(measure: Callable[[State, Move], int]) -> bool:
        """Whether the move's measure is positive and higher than that of every other move."""
        return measure(state, move) > max([0, *(measure(state, other) for other in others)])

    claims: list[Message] = []
    # These sentences do not say how large the tile is or which animals breed, because the move's
    # description (`describe_move`) already says so.
    if beats_other_moves(_tile_size):
        claims.append(Message("No larger tile is in reach."))
    if _kinds_bred(state, move) and any(not _kinds_bred(state, other) for other in others):
        claims.append(Message("You have a pair that will breed."))
    if beats_other_moves(_fullness):
        claims.append(Message("No other enclosure comes as near to full."))
    if beats_other_moves(_exact_fit_score):
        claims.append(Message("It fills a gap exactly."))
    return paragraph(*claims) if claims else None


def _tile_size(state: State, move: Move) -> int:
    if not isinstance(move, MoveElephant):
        return 0
    tiles = state.tiles_by_space[strip.space_at(state, strip.distance_of(state, move.steps))]
    return tiles[0].bit_count() if tiles else 0


def _kinds_bred(state: State, move: Move) -> list[str]:
    """The kinds of animal that will breed in the player's zoo because of this move."""
    if not isinstance(move, MoveElephant):
        return []
    kinds_with_pair = {pen.kind for pen in state.zoo.pens if pen.has_pair}
    lines = strip.lines_crossed(state, strip.distance_of(state, move.steps))
    return [kind for kind in lines if kind in kinds_with_pair]


def _fullness(state: State, move: Move) -> int:
    """Rate a move that takes an animal into an enclosure. Any other move rates 0.

    The fewer empty cells the enclosure has, the higher the rating.
    """
    if not (isinstance(move, Take) and isinstance(move.home, PenAt)):
        return 0
    pen = state.zoo.pens[move.home.index]
    largest = max(each.size for each in state.zoo.pens)
    empty_cells = pen.size - pen.animal_count
    return largest + 1 - empty_cells


def _exact_fit_score(state: State, move: Move) -> int:
    """1 for a tile that leaves no free cell beside it, and 0 for any other move."""
    if not isinstance(move, PlaceTile):
        return 0
    free_neighbours = around(move.cells.mask) & state.zoo.free & ~move.cells.mask
    return 0 if free_neighbours else 1
