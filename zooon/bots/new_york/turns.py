"""Judging a zoo, and finding the good ways to play out one turn."""

from functools import lru_cache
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


class Line(NamedTuple):
    """Moves of one player, and where they lead."""

    value: float
    moves: tuple[NewYorkMove, ...]
    state: State


def worth(state: State, seat: int) -> float:
    zoo, weights = state.zoos[seat], WEIGHTS
    if not zoo.free:
        return WIN + zoo.animals
    prize = weights.prize + weights.prize_share * _best_fit(state.attractions, zoo.free)
    value = weights.housed * len(zoo.houses) - _still_to_cover(zoo.free)
    for cells, _, animals in zoo.pens:
        missing = cells.bit_count() - animals
        if not missing:
            value += 2 * prize
        elif animals:
            value += weights.penned * animals + weights.pair * (animals > 1)
            value += prize * weights.filling * weights.fading ** (missing - 1)
        else:
            value += weights.empty
    # What has been earned but not yet placed.
    for task in state.tasks:
        if task.job == "attraction" and task.seat == seat:
            value += 2 * prize
    return value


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
    if PlaceTile.VERB not in legal.verbs(state):
        return legal.legal_moves(state)
    shapes = [shape for shape in legal.shapes_to_place(state) if fits(shape, zoo.free)]
    shapes = shapes[: 1 if job == "start" else 2]
    return [legal.place(c) for s in shapes for c in _snug(s, zoo.board.ground, zoo.free)[:spots]]


def after(state: State, move: NewYorkMove) -> State:
    state = state.copy()
    turn.apply(state, move)
    return state


def finish_turn(state: State, width: int, moves_so_far: tuple[NewYorkMove, ...] = ()) -> list[Line]:
    """The deciding player's best ways on to the next move of the elephant, best first.

    A beam search over their own decisions. Other players are taken to breed greedily.
    """
    seat = state.tasks[0].seat
    beam = [Line(0, moves_so_far, state)]
    finished: list[Line] = []
    while beam:
        grown: dict[tuple[Zoo, object], Line] = {}
        for line in beam:
            for move in options(line.state, width):
                later = after(line.state, move)
                key = later.zoos[seat], later.tasks
                if key not in grown:
                    grown[key] = Line(worth(later, seat), (*line.moves, move), later)
        beam = []
        for line in sorted(grown.values(), key=lambda line: -line.value)[: width + 1]:
            line = _let_others_breed(line, seat)
            (finished if _is_between_turns(line.state) else beam).append(line)
    return sorted(finished, key=lambda line: -line.value)


def _is_between_turns(state: State) -> bool:
    return not state.tasks or state.tasks[0].job in ("move", "start")


def _let_others_breed(line: Line, seat: int) -> Line:
    state = line.state
    while not _is_between_turns(state) and state.decider != seat:
        state = after(state, options(state, 1)[0])
    return line._replace(state=state)


def turns(state: State, width: int) -> list[list[Line]]:
    """For each place that the elephant may stop, the best ways to play the turn there."""
    seat, found = state.tasks[0].seat, []
    moves = legal.legal_moves(state)
    near = [move for move in moves if isinstance(move, MoveElephant) and move.steps not in LEAPS]
    for move in near or moves:
        later = _let_others_breed(Line(0, (move,), after(state, move)), seat).state
        if _is_between_turns(later):
            found.append([Line(worth(later, seat), (move,), later)])
        else:
            found.append(finish_turn(later, width, (move,)))
    return found
