"""Judging a zoo, and finding the good ways to play out one turn."""

from functools import cache, lru_cache
from typing import NamedTuple

from ...engine.new_york import legal, turn
from ...engine.new_york.moves import MoveElephant, NewYorkMove, PlaceTile
from ...engine.new_york.shapes import fits, patches, raggedness, snuggest
from ...engine.new_york.state import State, Zoo

WIN = 1000.0
# In solo, moves this long throw away too much of the strip to be worth a look.
LEAPS = range(7, 25)


class Weights(NamedTuple):
    """In cells covered, or as shares."""

    ragged: float = 0.2
    # Each separate patch of free cells takes a tile of its own, and a small one an attraction.
    patch: float = 0.8
    small_patch: float = 1.25
    housed: float = 0.38
    penned: float = 0.47
    pair: float = 0.8
    # An enclosure's share of its attraction: when one animal is missing, and for each one more.
    filling: float = 0.54
    fading: float = 0.36
    # What one animal makes of an empty enclosure.
    empty: float = 0.33
    # An attraction is worth this, and a share of the size of the best that fits.
    prize: float = 2.7
    prize_share: float = 0.6
    # In solo, one space of the strip.
    space: float = 1.05


WEIGHTS = Weights()


class Variation(NamedTuple):
    """Moves of one player, and where they lead."""

    value: float
    moves: tuple[NewYorkMove, ...]
    state: State


def worth(state: State, seat: int) -> float:
    """How near a zoo is to being covered, in cells."""
    value, prizes = _zoo_worth(state.zoos[seat])
    if not state.zoos[seat].free:
        return value
    # What has been earned but not yet placed.
    for task in state.tasks:
        if task.job == "attraction" and task.seat == seat:
            prizes += 2
    best = _best_fit(state.attractions, state.zoos[seat].free)
    return value + prizes * (WEIGHTS.prize + WEIGHTS.prize_share * best)


def _zoo_worth(zoo: Zoo) -> tuple[float, float]:
    """What it is worth in cells, and besides that in attractions to come."""
    if not zoo.free:
        return WIN + zoo.animals, 0
    value, prizes = WEIGHTS.housed * len(zoo.houses) - _still_to_cover(zoo.free), 0.0
    for cells, _, animals in zoo.pens:
        its_value, its_prizes = _pen_worth(cells.bit_count(), animals)
        value += its_value
        prizes += its_prizes
    return value, prizes


@cache
def _pen_worth(size: int, animals: int) -> tuple[float, float]:
    if animals == size:
        return 0, 2
    if not animals:
        return WEIGHTS.empty, 0
    value = WEIGHTS.penned * animals + (WEIGHTS.pair if animals > 1 else 0)
    return value, WEIGHTS.filling * WEIGHTS.fading ** (size - animals - 1)


@lru_cache(maxsize=1 << 12)
def _still_to_cover(free: int) -> float:
    cost = free.bit_count() + WEIGHTS.ragged * raggedness(free)
    for patch in patches(free):
        cost += WEIGHTS.patch + WEIGHTS.small_patch * (patch.bit_count() < 4)
    return cost


@lru_cache(maxsize=1 << 12)
def _best_fit(attractions: tuple[int, ...], free: int) -> int:
    return next((shape.bit_count() for shape in attractions if fits(shape, free)), 1)


@lru_cache(maxsize=1 << 12)
def _snug(shape: int, ground: int, free: int) -> list[int]:
    return sorted(
        snuggest(shape, ground, free)[:8], key=lambda cells: _still_to_cover(free ^ cells)
    )


def options(state: State, spots: int) -> list[NewYorkMove]:
    """The legal moves, but of each tile's placements only the snuggest few."""
    zoo, job = state.zoo, state.tasks[0].job
    if PlaceTile.verb not in legal.verbs(state):
        return legal.legal_moves(state)
    shapes = [shape for shape in legal.shapes_to_place(state) if fits(shape, zoo.free)]
    shapes = shapes[: 1 if job == "start" else 2]
    return [legal.place(c) for s in shapes for c in _snug(s, zoo.board.ground, zoo.free)[:spots]]


def after(state: State, move: NewYorkMove) -> State:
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
        for line in beam:
            for move in options(line.state, width):
                later = after(line.state, move)
                key = later.zoos[seat], later.tasks
                if key not in grown:
                    grown[key] = Variation(worth(later, seat), (*line.moves, move), later)
        beam = []
        for line in sorted(grown.values(), key=lambda line: -line.value)[: width + 1]:
            line = _let_others_breed(line, seat)
            (finished if _is_between_turns(line.state) else beam).append(line)
    return sorted(finished, key=lambda line: -line.value)


def _is_between_turns(state: State) -> bool:
    return not state.tasks or state.tasks[0].job in ("move", "start")


def _let_others_breed(line: Variation, seat: int) -> Variation:
    state = line.state
    while not _is_between_turns(state) and state.decider != seat:
        state = after(state, options(state, 1)[0])
    return line._replace(state=state)


def first_turns(state: State, width: int) -> list[Variation]:
    """The best few ways to play what is left of this turn."""
    if state.tasks[0].job != "move":
        return finish_turn(state, width)[:width]
    return [line for stop in stops(state) for line in _turn_at(state, stop, width)[: width - 1]]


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
        self._known: dict[object, tuple[NewYorkMove, ...]] = {}

    def play(self, state: State, stop: NewYorkMove) -> Variation:
        seat, later = state.tasks[0].seat, after(state, stop)
        if later.decider != seat or _is_between_turns(later) or _crosses_two_lines(later):
            return _turn_at(state, stop, 1)[0]
        at = later.elephant
        key = later.zoo, later.tasks, at, later.bays[at], later.attractions
        if (moves := self._known.get(key)) is None:
            line = finish_turn(later, 1, (stop,))[0]
            self._known[key] = line.moves[1:]
            return line
        for move in moves:
            turn.apply(later, move)
        return _let_others_breed(Variation(worth(later, seat), (stop, *moves), later), seat)


def _crosses_two_lines(state: State) -> bool:
    """Then what the others do in between may change what this player can."""
    return [task.job for task in state.tasks].count("line") > 1
