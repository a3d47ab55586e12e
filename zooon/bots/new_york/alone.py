"""The search for a game of one, which is a race along the strip."""

from ...engine.new_york.scoring import scores
from ...engine.new_york.state import LAPS, State
from ..strategy import Thought
from .turns import WEIGHTS, WIN, QuickTurns, Variation, first_turns, stops, worth


def best_start(starts: list[Variation], width: int, horizon: int, thought: Thought) -> Variation:
    """The one of these first turns that leads to the best zoo, so many spaces further on."""
    best = _search(starts, width, horizon, thought)
    return next(start for start in starts if best.moves[: len(start.moves)] == start.moves)


def best_finish(state: State, width: int, thought: Thought) -> Variation:
    """The best way that is found to play to the end. Its value is the score."""
    if not state.tasks:
        return Variation(scores(state)[0], (), state)
    best = _search(first_turns(state, 3), width, LAPS * len(state.bays) + 1, thought)
    return best._replace(value=scores(best.state)[0])


def _search(starts: list[Variation], width: int, horizon: int, thought: Thought) -> Variation:
    """A beam search that compares only lines which have come equally far along the strip."""
    limit = min(line.state.travelled for line in starts) + horizon
    waiting, quick = starts, QuickTurns()
    while True:
        thought.go_on()
        limit = min([limit, *(it.state.travelled for it in waiting if not it.state.zoos[0].free)])
        unfinished = [it for it in waiting if it.state.tasks and it.state.travelled < limit]
        if not unfinished:
            return max(waiting, key=lambda line: _judge(line.state))
        hindmost = min(_progress(line.state) for line in unfinished)
        here = {
            (line.state.zoos[0], line.state.markers): line
            for line in reversed(unfinished)
            if _progress(line.state) == hindmost
        }
        waiting = [it for it in waiting if not it.state.tasks or _progress(it.state) != hindmost]
        for line in sorted(here.values(), key=lambda line: -line.value)[:width]:
            for stop in stops(line.state):
                turn = quick.play(line.state, stop)
                waiting.append(turn._replace(moves=line.moves + turn.moves))


def _progress(state: State) -> tuple[int, bool]:
    """Marker 0 stays on its space, so a line that has spent it there has come further."""
    return state.travelled, 0 not in state.markers


def _judge(state: State) -> float:
    if state.tasks:
        return worth(state, 0) + WEIGHTS.space * state.spaces_left
    return scores(state)[0] + (-WIN if state.zoos[0].free else WIN)
