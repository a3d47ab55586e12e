"""Easy looks at one decision, normal at a turn or two, and hard at many."""

from collections.abc import Iterable
from math import inf

from ...engine.core.game import View
from ...engine.new_york import strip
from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import MoveElephant, NewYorkMove
from ...engine.new_york.state import State
from ..strategy import Thought
from .alone import best_start
from .turns import QuickTurns, Variation, after, finish_turn, first_turns, stops, worth

# Hard's budget: in solo, lines kept at each space and spaces looked ahead.
SOLO_WIDTH = 3
SOLO_HORIZON = 22
# Against others, turns looked ahead.
DEPTH = 5
# In solo, normal follows one line for this many spaces.
GLANCE = 6
# As a first guess, an animal space is as good as a tile of this size.
ANIMALS_IN_CELLS = 4.5


def easy(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job != "move":
        return [finish_turn(state, 1)[0].moves[0]]
    legal = legal_moves(state)
    return [thought.rng.choice(legal[:3] if state.setup.is_solo else legal)]


def normal(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    lines, seat = first_turns(state, width=2), state.tasks[0].seat
    if state.setup.is_solo:
        return _up_to_others(state, best_start(lines, 1, GLANCE, thought))
    return _up_to_others(state, max(lines, key=lambda line: _lead(line.state, seat)))


def hard(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job == "start":
        return normal(view, thought)
    lines = first_turns(state, width=3)
    if state.setup.is_solo:
        return _up_to_others(state, best_start(lines, SOLO_WIDTH, SOLO_HORIZON, thought))
    return _up_to_others(state, _search_against_rivals(lines, state.tasks[0].seat, thought))


def _up_to_others(state: State, line: Variation) -> list[NewYorkMove]:
    """The line's moves until somebody else must decide, which could change the best plan."""
    seat, plan = state.decider, []
    for move in line.moves:
        if state.decider != seat:
            break
        plan.append(move)
        state = after(state, move)
    return plan


def _lead(state: State, seat: int) -> float:
    """How far a zoo is ahead of the best of the others."""
    rivals = [worth(state, other) for other in range(len(state.zoos)) if other != seat]
    return worth(state, seat) - max(rivals)


def _search_against_rivals(starts: list[Variation], seat: int, thought: Thought) -> Variation:
    """Alpha-beta over whole turns, as if all the others played against this seat."""
    quick = QuickTurns()

    def replies(state: State, depth: int) -> Iterable[State]:
        """The likeliest comes first. On the last turn, one that is not reached is not played."""
        by_gain = sorted(stops(state), key=lambda stop: -_gain_at(state, stop))
        played = (quick.play(state, stop).state for stop in by_gain)
        if depth == 1:
            return played
        return sorted(played, key=lambda reply: _lead(reply, seat), reverse=state.decider == seat)

    def search(state: State, depth: int, floor: float, ceiling: float) -> float:
        if depth == 0 or not state.tasks:
            # A win counts for more the sooner it comes, and a loss for less the later.
            return _lead(state, seat) * (1 + depth / 100)
        thought.go_on()
        is_mine = state.decider == seat
        for reply in replies(state, depth):
            value = search(reply, depth - 1, floor, ceiling)
            if is_mine:
                floor = max(floor, value)
            else:
                ceiling = min(ceiling, value)
            if floor >= ceiling:
                break
        return floor if is_mine else ceiling

    best, floor = starts[0], -inf
    for line in sorted(starts, key=lambda line: -_lead(line.state, seat)):
        if (value := search(line.state, DEPTH, floor, inf)) > floor:
            best, floor = line, value
    return best


def _gain_at(state: State, stop: MoveElephant) -> float:
    tiles = state.bays[strip.space_at(state, strip.distance_of(state, stop.steps))]
    return tiles[0].bit_count() if tiles else ANIMALS_IN_CELLS
