"""Evaluates a zoo, and searches for the best ways to play one turn.

The unit of a zoo's value is one covered cell of the board. Progress towards a future attraction is
measured in credits: a full enclosure has `FULL_PEN_CREDITS`, and a partly filled one has fewer.
`evaluate` converts credits to cells.

A search with a larger `width` tries more tile placements and keeps more variations, so it is slower
and more thorough.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from ...engine.new_york import legal, turn
from ...engine.new_york.moves import MoveElephant, NewYorkMove, PlaceTile
from ...engine.new_york.shapes import fits, patches, placements_neatest_first, raggedness
from ...engine.new_york.state import State, Zoo

# The value of a covered board, far above the value of any other board.
WIN = 1000.0
# A solo game lasts only two laps of 25 spaces, so the search avoids moves of 7 or more steps.
WASTEFUL_STEP_COUNTS = range(7, 25)
# A patch is a connected group of free cells. Only attractions can cover a patch smaller than this.
MIN_ENCLOSURE_SIZE = 4
FULL_PEN_CREDITS = 2
# How many of a tile's neatest placements are ranked again by `_cost_to_cover`, which is slow.
RERANKED_PLACEMENT_COUNT = 8


class Weights(NamedTuple):
    """The weights of a zoo's features, measured in cells unless a comment gives another unit."""

    # The cost of each unit of `raggedness`, which measures how hard the free cells are to cover.
    raggedness_cost: float = 0.2
    # The cost of each separate patch of free cells, since each patch needs at least one more tile.
    patch_cost: float = 0.8
    # The extra cost of a patch that is too small for any enclosure.
    small_patch_extra_cost: float = 1.25
    # The value of each animal.
    animal_in_house: float = 0.38
    animal_in_pen: float = 0.47
    # The bonus for an enclosure that has enough animals to breed.
    pair: float = 0.8
    # The credits for an enclosure that is one animal short of full.
    nearly_full_credits: float = 0.54
    # The multiplier on `nearly_full_credits` for each further missing animal.
    credit_decay: float = 0.36
    # The value of an empty enclosure.
    empty_pen: float = 0.33
    # The base value of one credit.
    credit: float = 2.7
    # The extra value of one credit, per cell of the largest attraction that fits.
    credit_per_cell: float = 0.6
    # In solo, the value of each space that the elephant has left to travel.
    space_left: float = 1.05


WEIGHTS = Weights()


class Variation(NamedTuple):
    """A sequence of moves by one player, the state that it leads to, and its value."""

    value: float
    moves: tuple[NewYorkMove, ...]
    state: State


def by_value_descending(variation: Variation) -> float:
    """A sort key that puts the highest value first."""
    return -variation.value


def evaluate(state: State, seat: int) -> float:
    """The heuristic value of a seat's zoo, in cells. Higher means closer to a win."""
    value, total_credits = _zoo_value(state.zoos[seat])
    if state.zoos[seat].is_covered:
        return value
    # An attraction that has yet to be placed keeps the credits of the enclosure that earned it.
    for task in state.tasks:
        if task.job == "attraction" and task.seat == seat:
            total_credits += FULL_PEN_CREDITS
    largest_size = _largest_attraction_size(state.attractions, state.zoos[seat].free)
    return value + total_credits * (WEIGHTS.credit + WEIGHTS.credit_per_cell * largest_size)


def _zoo_value(zoo: Zoo) -> tuple[float, float]:
    """Return a zoo's value in cells, and its credits towards future attractions."""
    if zoo.is_covered:
        return WIN + zoo.animal_count, 0
    value = WEIGHTS.animal_in_house * len(zoo.animals_in_houses) - _cost_to_cover(zoo.free)
    total_credits = 0.0
    for cells, _kind, animal_count in zoo.pens:
        pen_value, pen_credits = _pen_value(cells.bit_count(), animal_count)
        value += pen_value
        total_credits += pen_credits
    return value, total_credits


@cache
def _pen_value(size: int, animal_count: int) -> tuple[float, float]:
    """Return an enclosure's value in cells, and its credits towards an attraction."""
    if animal_count == size:
        return 0, FULL_PEN_CREDITS
    if not animal_count:
        return WEIGHTS.empty_pen, 0
    value = WEIGHTS.animal_in_pen * animal_count + (WEIGHTS.pair if animal_count > 1 else 0)
    return value, WEIGHTS.nearly_full_credits * WEIGHTS.credit_decay ** (size - animal_count - 1)


@lru_cache(maxsize=1 << 12)
def _cost_to_cover(free_mask: int) -> float:
    """The number of free cells, plus penalties for ragged edges and separate patches."""
    cost = free_mask.bit_count() + WEIGHTS.raggedness_cost * raggedness(free_mask)
    for patch in patches(free_mask):
        if patch.bit_count() < MIN_ENCLOSURE_SIZE:
            cost += WEIGHTS.patch_cost + WEIGHTS.small_patch_extra_cost
        else:
            cost += WEIGHTS.patch_cost
    return cost


@lru_cache(maxsize=1 << 12)
def _largest_attraction_size(attractions: tuple[int, ...], free_mask: int) -> int:
    """The size of the largest attraction that fits, or 1 for the unlimited one-cell attraction."""
    return next((shape.bit_count() for shape in attractions if fits(shape, free_mask)), 1)


@lru_cache(maxsize=1 << 12)
def _best_placements(shape: int, board_mask: int, free_mask: int) -> list[int]:
    shortlist = placements_neatest_first(shape, board_mask, free_mask)[:RERANKED_PLACEMENT_COUNT]
    return sorted(shortlist, key=lambda tile_mask: _cost_to_cover(free_mask & ~tile_mask))


def candidate_moves(state: State, placements_per_shape: int) -> list[NewYorkMove]:
    """The legal moves to search. Tiles are limited to a few placements of one or two shapes."""
    if PlaceTile.verb not in legal.allowed_verbs(state):
        return legal.legal_moves(state)
    zoo = state.zoo
    shapes = [shape for shape in legal.shapes_to_place(state) if fits(shape, zoo.free)]
    # In the short game a player must place every dealt tile, so try only the next one.
    # Attractions are listed largest first, so try the two largest that fit.
    is_placing_dealt_tiles = state.tasks[0].job == "start"
    shape_count = 1 if is_placing_dealt_tiles else 2
    return [
        legal.cached_place_tile_move(cells)
        for shape in shapes[:shape_count]
        for cells in _best_placements(shape, zoo.board.all_cells, zoo.free)[:placements_per_shape]
    ]


def state_after_move(state: State, move: NewYorkMove) -> State:
    """A copy of the state, with the move played."""
    state = state.copy()
    turn.apply(state, move)
    return state


def search_rest_of_turn(
    state: State, width: int, moves_so_far: tuple[NewYorkMove, ...] = ()
) -> list[Variation]:
    """Run a beam search over the deciding player's remaining decisions in the current turn.

    Returns the variations that reach the end of the turn, best first. When a rival must decide, the
    rival plays their first candidate move.
    """
    seat = state.tasks[0].seat
    max_beam_size = width + 1
    beam = [Variation(value=0, moves=moves_so_far, state=state)]
    finished: list[Variation] = []
    while beam:
        variation_by_outcome: dict[tuple[Zoo, object], Variation] = {}
        for variation in beam:
            for move in candidate_moves(variation.state, placements_per_shape=width):
                next_state = state_after_move(variation.state, move)
                outcome = next_state.zoos[seat], next_state.tasks
                if outcome not in variation_by_outcome:
                    variation_by_outcome[outcome] = Variation(
                        evaluate(next_state, seat), (*variation.moves, move), next_state
                    )
        beam = []
        best_first = sorted(variation_by_outcome.values(), key=by_value_descending)
        for variation in best_first[:max_beam_size]:
            variation = _after_rivals_breed(variation, seat)
            if _is_between_turns(variation.state):
                finished.append(variation)
            else:
                beam.append(variation)
    return sorted(finished, key=by_value_descending)


def _is_between_turns(state: State) -> bool:
    return state.is_over or state.tasks[0].job in ("move", "start")


def _after_rivals_breed(variation: Variation, seat: int) -> Variation:
    """Play each rival's first candidate move, until `seat` must decide or the turn ends."""
    state = variation.state
    while not _is_between_turns(state) and state.decider != seat:
        state = state_after_move(state, candidate_moves(state, placements_per_shape=1)[0])
    return variation._replace(state=state)


def shortlist_turns(state: State, width: int) -> list[Variation]:
    """A shortlist of ways to play the rest of the current turn.

    If the elephant has already moved, the shortlist has the best few variations. Otherwise each
    move of the elephant is searched separately, and contributes its own best few variations.
    `width` must be at least 2.
    """
    if not state.is_elephant_to_move:
        return search_rest_of_turn(state, width)[:width]
    variations_per_move = width - 1
    return [
        variation
        for elephant_move in candidate_elephant_moves(state)
        for variation in _turns_starting_with(state, elephant_move, width)[:variations_per_move]
    ]


def candidate_elephant_moves(state: State) -> list[MoveElephant]:
    """The legal elephant moves that are not wastefully long, or all of them if all are long."""
    moves = [move for move in legal.legal_moves(state) if isinstance(move, MoveElephant)]
    return [move for move in moves if move.steps not in WASTEFUL_STEP_COUNTS] or moves


def _turns_starting_with(state: State, elephant_move: NewYorkMove, width: int) -> list[Variation]:
    """The best ways to play the turn that begins with this move of the elephant."""
    seat = state.tasks[0].seat
    variation = Variation(
        value=0, moves=(elephant_move,), state=state_after_move(state, elephant_move)
    )
    next_state = _after_rivals_breed(variation, seat).state
    if _is_between_turns(next_state):
        return [Variation(evaluate(next_state, seat), (elephant_move,), next_state)]
    return search_rest_of_turn(next_state, width, (elephant_move,))


class CachedTurns:
    """Plays whole turns, and caches the moves of each turn.

    A search often brings the elephant to the same space several times, with the player's zoo
    unchanged. The moves that were found the first time are then replayed.
    """

    def __init__(self) -> None:
        # For each turn already searched, the moves that followed the elephant's move.
        self._cache: dict[object, tuple[NewYorkMove, ...]] = {}

    def play(self, state: State, elephant_move: NewYorkMove) -> Variation:
        """One good way to play the turn that begins with this move of the elephant."""
        seat = state.tasks[0].seat
        next_state = state_after_move(state, elephant_move)
        if (
            next_state.decider != seat
            or _is_between_turns(next_state)
            or _has_several_breeding_lines(next_state)
        ):
            return _turns_starting_with(state, elephant_move, width=1)[0]
        space = next_state.elephant
        key = (
            next_state.zoo,
            next_state.tasks,
            space,
            next_state.tiles_by_space[space],
            next_state.attractions,
        )
        if (moves := self._cache.get(key)) is None:
            variation = search_rest_of_turn(next_state, width=1, moves_so_far=(elephant_move,))[0]
            self._cache[key] = variation.moves[1:]
            return variation
        for move in moves:
            turn.apply(next_state, move)
        return _after_rivals_breed(
            Variation(evaluate(next_state, seat), (elephant_move, *moves), next_state), seat
        )


def _has_several_breeding_lines(state: State) -> bool:
    """Whether the elephant has crossed two or more breeding lines in this turn.

    Rivals then breed between the player's own moves, so the cached moves cannot be replayed.
    """
    # Each breeding line that is crossed queues one task whose job is "line".
    return [task.job for task in state.tasks].count("line") > 1
