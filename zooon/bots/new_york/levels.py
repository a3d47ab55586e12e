"""Easy looks at one decision, normal at a turn or two, and hard at many."""

from ...engine.core.game import View
from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.state import State
from ..strategy import Thought
from .turns import WEIGHTS, WIN, Line, after, finish_turn, turns, worth

# Hard's budget: in solo, lines kept at each space and spaces looked ahead.
SOLO_WIDTH = 3
SOLO_HORIZON = 22
# Against others, turns looked ahead.
DEPTH = 5
# In solo, normal follows one line for this many spaces.
GLANCE = 6


def easy(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job != "move":
        return [finish_turn(state, 1)[0].moves[0]]
    legal = legal_moves(state)
    return [thought.rng.choice(legal[:3] if state.setup.is_solo else legal)]


def normal(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    lines = _lines(state, width=2)
    if state.setup.is_solo and state.tasks[0].job != "start":
        return _up_to_others(state, _search_alone(lines, 1, GLANCE, thought))
    return _up_to_others(
        state, max(lines, key=lambda line: _judge(line.state, state.tasks[0].seat))
    )


def hard(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job == "start":
        return normal(view, thought)
    lines = _lines(state, width=3)
    if state.setup.is_solo:
        return _up_to_others(state, _search_alone(lines, SOLO_WIDTH, SOLO_HORIZON, thought))
    return _up_to_others(state, _search_against_rivals(lines, state.tasks[0].seat, thought))


def _lines(state: State, width: int) -> list[Line]:
    """The best few ways to play what is left of this turn."""
    if state.tasks[0].job != "move":
        return finish_turn(state, width)[:width]
    return [line for lines in turns(state, width) for line in lines[: width - 1]]


def _up_to_others(state: State, line: Line) -> list[NewYorkMove]:
    """The line's moves until somebody else must decide, which could change the best plan."""
    seat, plan = state.decider, []
    for move in line.moves:
        if state.decider != seat:
            break
        plan.append(move)
        state = after(state, move)
    return plan


def _judge(state: State, seat: int) -> float:
    if state.setup.is_solo:
        is_lost = not state.tasks and state.zoos[0].free
        return worth(state, seat) + WEIGHTS.space * state.spaces_left - WIN * bool(is_lost)
    rivals = [worth(state, other) for other in range(len(state.zoos)) if other != seat]
    return worth(state, seat) - max(rivals)


def _search_alone(first_turns: list[Line], width: int, horizon: int, thought: Thought) -> Line:
    """A beam search that compares only lines which have come equally far along the strip."""
    start = min(line.state.travelled for line in first_turns)
    waiting = [(line.state, line) for line in first_turns]
    while True:
        thought.go_on()
        is_open = [s.tasks and s.travelled < start + horizon for s, _ in waiting]
        if not any(is_open) or any(not s.zoos[0].free for s, _ in waiting):
            return max(waiting, key=lambda entry: _judge(entry[0], 0))[1]
        # Marker 0 stays on its space, so fewer markers there means later.
        place = min(_progress(s) for (s, _), ok in zip(waiting, is_open, strict=True) if ok)
        here = [entry for entry in waiting if entry[0].tasks and _progress(entry[0]) == place]
        waiting = [entry for entry in waiting if not entry[0].tasks or _progress(entry[0]) != place]
        for state, first in sorted(here, key=lambda entry: -worth(entry[0], 0))[:width]:
            waiting += [(lines[0].state, first) for lines in turns(state, 1)]


def _progress(state: State) -> tuple[int, bool]:
    return state.travelled, 0 not in state.markers


def _search_against_rivals(first_turns: list[Line], seat: int, thought: Thought) -> Line:
    """Alpha-beta over whole turns, as if all the others played against this seat."""

    def search(state: State, depth: int, floor: float, ceiling: float) -> float:
        if depth == 0 or not state.tasks:
            value = _judge(state, seat)
            return value * (1 + depth / 100)
        thought.go_on()
        is_mine = state.decider == seat
        replies = [lines[0].state for lines in turns(state, 1)]
        for reply in sorted(replies, key=lambda s: _judge(s, seat), reverse=is_mine):
            value = search(reply, depth - 1, floor, ceiling)
            floor, ceiling = (
                (max(floor, value), ceiling) if is_mine else (floor, min(ceiling, value))
            )
            if floor >= ceiling:
                break
        return floor if is_mine else ceiling

    best, floor = first_turns[0], -float("inf")
    for line in sorted(first_turns, key=lambda line: -_judge(line.state, seat)):
        if (value := search(line.state, DEPTH, floor, float("inf"))) > floor:
            best, floor = line, value
    return best
