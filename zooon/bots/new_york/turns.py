"""Judging a zoo, and finding the good ways to play out one turn."""

from functools import cache, lru_cache
from typing import NamedTuple

from ...engine.new_york import legal, turn
from ...engine.new_york.moves import MoveElephant, NewYorkMove, PlaceTile
from ...engine.new_york.shapes import fits, patches, raggedness, snuggest
from ...engine.new_york.state import State, Zoo

# The worth of a covered board, far above that of any other.
WIN = 1000.0
# In solo, moves this long throw away too much of the strip to be worth a look.
LEAPS = range(7, 25)
# A patch of free cells is small if no enclosure is small enough for it.
SMALLEST_ENCLOSURE = 4
# Attractions to come are counted in prizes. One that has been earned counts as this many.
EARNED = 2
# This many of a tile's snuggest placements are ranked again by the slower measure.
SHORTLIST = 8


class Weights(NamedTuple):
    """What the features of a zoo are worth, in cells covered or as shares of a prize."""

    # The cost of each point of `raggedness`.
    ragged: float = 0.2
    # Each separate patch of free cells takes a tile of its own, and a small one an attraction.
    patch: float = 0.8
    small_patch: float = 1.25
    # The worth of an animal in a house, of one in an enclosure, and of an enclosure that can breed.
    housed: float = 0.38
    penned: float = 0.47
    pair: float = 0.8
    # An enclosure that lacks one animal has this share of a prize.
    filling: float = 0.54
    # Each further animal that it lacks multiplies the share by this.
    fading: float = 0.36
    # The worth of an empty enclosure.
    empty: float = 0.33
    # A prize is worth this, and a share of the size of the largest attraction that fits.
    prize: float = 2.7
    prize_share: float = 0.6
    # In solo, the worth of one space of the strip.
    space: float = 1.05


WEIGHTS = Weights()


class Variation(NamedTuple):
    """A sequence of moves by one player, the state that it leads to, and what that is worth."""

    value: float
    moves: tuple[NewYorkMove, ...]
    state: State


def best_first(variation: Variation) -> float:
    """A sort key that puts the highest value first."""
    return -variation.value


def worth(state: State, seat: int) -> float:
    """How near a zoo is to being covered, in cells."""
    value, prizes = _zoo_worth(state.zoos[seat])
    if not state.zoos[seat].free:
        return value
    # Attractions that have been earned but not yet placed count too.
    for task in state.tasks:
        if task.job == "attraction" and task.seat == seat:
            prizes += EARNED
    largest = _largest_fit(state.attractions, state.zoos[seat].free)
    return value + prizes * (WEIGHTS.prize + WEIGHTS.prize_share * largest)


def _zoo_worth(zoo: Zoo) -> tuple[float, float]:
    """A zoo's worth in cells, and its prizes: how far it has come towards new attractions."""
    if not zoo.free:
        return WIN + zoo.animals, 0
    value = WEIGHTS.housed * len(zoo.houses) - _still_to_cover(zoo.free)
    prizes = 0.0
    for cells, _, animals in zoo.pens:
        pen_value, pen_prizes = _pen_worth(cells.bit_count(), animals)
        value += pen_value
        prizes += pen_prizes
    return value, prizes


@cache
def _pen_worth(size: int, animals: int) -> tuple[float, float]:
    """An enclosure's worth in cells, and its prizes."""
    if animals == size:
        return 0, EARNED
    if not animals:
        return WEIGHTS.empty, 0
    value = WEIGHTS.penned * animals + (WEIGHTS.pair if animals > 1 else 0)
    return value, WEIGHTS.filling * WEIGHTS.fading ** (size - animals - 1)


@lru_cache(maxsize=1 << 12)
def _still_to_cover(free: int) -> float:
    """The number of free cells, and more for lying awkwardly."""
    cost = free.bit_count() + WEIGHTS.ragged * raggedness(free)
    for patch in patches(free):
        if patch.bit_count() < SMALLEST_ENCLOSURE:
            cost += WEIGHTS.patch + WEIGHTS.small_patch
        else:
            cost += WEIGHTS.patch
    return cost


@lru_cache(maxsize=1 << 12)
def _largest_fit(attractions: tuple[int, ...], free: int) -> int:
    """The size of the largest attraction that fits. The single cell always does."""
    return next((shape.bit_count() for shape in attractions if fits(shape, free)), 1)


@lru_cache(maxsize=1 << 12)
def _best_placements(shape: int, ground: int, free: int) -> list[int]:
    shortlist = snuggest(shape, ground, free)[:SHORTLIST]
    return sorted(shortlist, key=lambda cells: _still_to_cover(free ^ cells))


def candidates(state: State, spots: int) -> list[NewYorkMove]:
    """The legal moves, but only the first shapes that fit, each in its best few spots."""
    if PlaceTile.verb not in legal.verbs(state):
        return legal.legal_moves(state)
    zoo = state.zoo
    shapes = [shape for shape in legal.shapes_to_place(state) if fits(shape, zoo.free)]
    # Every starting tile gets its turn, but of the attractions the two largest are compared.
    shapes_to_try = 1 if state.tasks[0].job == "start" else 2
    return [
        legal.place(cells)
        for shape in shapes[:shapes_to_try]
        for cells in _best_placements(shape, zoo.board.ground, zoo.free)[:spots]
    ]


def after(state: State, move: NewYorkMove) -> State:
    """A copy of the state, with the move played."""
    state = state.copy()
    turn.apply(state, move)
    return state


def finish_turn(
    state: State, width: int, moves_so_far: tuple[NewYorkMove, ...] = ()
) -> list[Variation]:
    """The deciding player's best ways on to the next move of the elephant, best first.

    A beam search over their own decisions. Other players are taken to breed greedily.
    """
    seat = state.tasks[0].seat
    beam = [Variation(0, moves_so_far, state)]
    finished: list[Variation] = []
    while beam:
        grown: dict[tuple[Zoo, object], Variation] = {}
        for variation in beam:
            for move in candidates(variation.state, width):
                later = after(variation.state, move)
                key = later.zoos[seat], later.tasks
                if key not in grown:
                    grown[key] = Variation(worth(later, seat), (*variation.moves, move), later)
        beam = []
        for variation in sorted(grown.values(), key=best_first)[: width + 1]:
            variation = _let_others_breed(variation, seat)
            if _is_between_turns(variation.state):
                finished.append(variation)
            else:
                beam.append(variation)
    return sorted(finished, key=best_first)


def _is_between_turns(state: State) -> bool:
    return not state.tasks or state.tasks[0].job in ("move", "start")


def _let_others_breed(variation: Variation, seat: int) -> Variation:
    state = variation.state
    while not _is_between_turns(state) and state.decider != seat:
        state = after(state, candidates(state, 1)[0])
    return variation._replace(state=state)


def first_turns(state: State, width: int) -> list[Variation]:
    """The best few ways to play what is left of this turn."""
    if state.tasks[0].job != "move":
        return finish_turn(state, width)[:width]
    return [
        variation
        for stop in stops(state)
        for variation in _turn_at(state, stop, width)[: width - 1]
    ]


def stops(state: State) -> list[MoveElephant]:
    """The moves of the elephant that are worth a look."""
    moves = [move for move in legal.legal_moves(state) if isinstance(move, MoveElephant)]
    return [move for move in moves if move.steps not in LEAPS] or moves


def _turn_at(state: State, stop: NewYorkMove, width: int) -> list[Variation]:
    """The best ways to play the turn that begins with this move of the elephant."""
    seat = state.tasks[0].seat
    later = _let_others_breed(Variation(0, (stop,), after(state, stop)), seat).state
    if _is_between_turns(later):
        return [Variation(worth(later, seat), (stop,), later)]
    return finish_turn(later, width, (stop,))


class QuickTurns:
    """Plays whole turns for a search, which meets the same zoo at the same stop many times."""

    def __init__(self) -> None:
        # The moves that finished each turn that has been searched.
        self._known: dict[object, tuple[NewYorkMove, ...]] = {}

    def play(self, state: State, stop: NewYorkMove) -> Variation:
        """One good way to play the turn that begins with this move of the elephant."""
        seat = state.tasks[0].seat
        later = after(state, stop)
        if later.decider != seat or _is_between_turns(later) or _crosses_two_lines(later):
            return _turn_at(state, stop, 1)[0]
        space = later.elephant
        key = later.zoo, later.tasks, space, later.bays[space], later.attractions
        if (moves := self._known.get(key)) is None:
            variation = finish_turn(later, 1, (stop,))[0]
            self._known[key] = variation.moves[1:]
            return variation
        for move in moves:
            turn.apply(later, move)
        return _let_others_breed(Variation(worth(later, seat), (stop, *moves), later), seat)


def _crosses_two_lines(state: State) -> bool:
    """Whether two breedings are due, so that what the others do in between may matter."""
    return [task.job for task in state.tasks].count("line") > 1
