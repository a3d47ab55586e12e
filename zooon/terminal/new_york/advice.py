"""The reasons that a hint gives for its move. Some moves have no simple reason, and get none."""

from collections.abc import Callable

from ...bots.opinions import Advice
from ...engine.core.game import View
from ...engine.core.message import Message, paragraph
from ...engine.core.move import Move
from ...engine.new_york import strip
from ...engine.new_york.moves import MoveElephant, PenAt, PlaceTile, Take
from ...engine.new_york.shapes import neighbours_of
from ...engine.new_york.state import State


def reason_for_advice(view: View[State], advice: Advice) -> Message | None:
    state, move = view.state, advice.move
    other_moves = [other for other in view.legal_moves() if other != move]

    def beats_other_moves(measure: Callable[[State, Move], int]) -> bool:
        """Whether the move's measure is positive and higher than that of every other move."""
        return measure(state, move) > max([0, *(measure(state, other) for other in other_moves)])

    sentences: list[Message] = []
    # The hint already gives the tile's size and which animals breed (see `describe_move`), so these
    # sentences leave them out.
    if beats_other_moves(_tile_size):
        sentences.append(Message("No larger tile is in reach."))
    if _kinds_bred(state, move) and any(not _kinds_bred(state, other) for other in other_moves):
        sentences.append(Message("You have a pair that will breed."))
    if beats_other_moves(_fullness_rating):
        sentences.append(Message("No other enclosure comes as near to full."))
    if beats_other_moves(_exact_fit_rating):
        sentences.append(Message("It fills a gap exactly."))
    return paragraph(*sentences) if sentences else None


def _tile_size(state: State, move: Move) -> int:
    """The number of cells in the top tile where the elephant stops, or 0 if there is no tile."""
    if not isinstance(move, MoveElephant):
        return 0
    tile_masks = state.tiles_by_space[strip.space_at(state, strip.distance_of(state, move.steps))]
    return tile_masks[0].bit_count() if tile_masks else 0


def _kinds_bred(state: State, move: Move) -> list[str]:
    """The kinds of animal that will breed in the player's zoo because of this move."""
    if not isinstance(move, MoveElephant):
        return []
    kinds_with_pair = {pen.kind for pen in state.zoo.pens if pen.has_pair}
    kinds_crossed = strip.breeding_kinds_crossed(state, strip.distance_of(state, move.steps))
    return [kind for kind in kinds_crossed if kind in kinds_with_pair]


def _fullness_rating(state: State, move: Move) -> int:
    """Rate a `Take` that puts an animal in a pen: the fuller the pen, the higher. Others get 0."""
    if not (isinstance(move, Take) and isinstance(move.home, PenAt)):
        return 0
    pen = state.zoo.pens[move.home.index]
    largest_pen_size = max(own_pen.size for own_pen in state.zoo.pens)
    missing_animal_count = pen.size - pen.animal_count
    return largest_pen_size + 1 - missing_animal_count


def _exact_fit_rating(state: State, move: Move) -> int:
    """1 for a move that places a tile with no free cell beside it, and 0 for any other move."""
    if not isinstance(move, PlaceTile):
        return 0
    free_neighbours = neighbours_of(move.cells.mask) & state.zoo.free & ~move.cells.mask
    return 0 if free_neighbours else 1
