"""The search for a game of one, which is a race along the strip."""

from ...engine.new_york.scoring import scores
from ...engine.new_york.state import LAPS, State
from ..strategy import Thought
from .turns import WEIGHTS, WIN, QuickTurns, Variation, best_first, first_turns, stops, worth

# The first turn is searched this widely, whatever the width of the search that follows it.
FIRST_TURN_WIDTH = 3


def best_start(starts: list[Variation], width: int, horizon: int, thought: Thought) -> Variation:
    """The one of these first turns that leads to the best zoo, `horizon` spaces further on."""
    best = _search(starts, width, horizon, thought)
    return next(start for start in starts if best.moves[: len(start.moves)] == start.moves)


def best_finish(state: State, width: int, thought: Thought) -> Variation:
    """The best way that is found to play to the end. Its value is the score."""
    if not state.tasks:
        return Variation(scores(state)[0], (), state)
    past_the_end = LAPS * len(state.bays) + 1
    best = _search(first_turns(state, FIRST_TURN_WIDTH), width, past_the_end, thought)
    return best._replace(value=scores(best.state)[0])


def _search(starts: list[Variation], width: int, horizon: int, thought: Thought) -> Variation:
    """A beam search that compares only variations which have come equally far along the strip."""
    limit = min(start.state.travelled for start in starts) + horizon
    waiting = starts
    quick = QuickTurns()
    while True:
        thought.stop_if_abandoned()
        # Nothing that goes further than a win can beat it.
        for variation in waiting:
            if not variation.state.zoos[0].free:
                limit = min(limit, variation.state.travelled)
        unfinished = [
            variation
            for variation in waiting
            if variation.state.tasks and variation.state.travelled < limit
        ]
        if not unfinished:
            return max(waiting, key=lambda variation: _judge(variation.state))
        hindmost = min(_progress(variation.state) for variation in unfinished)
        # Of those that reach the same zoo and markers, the first is kept.
        beam = {
            (variation.state.zoos[0], variation.state.markers): variation
            for variation in reversed(unfinished)
            if _progress(variation.state) == hindmost
        }
        waiting = [
            variation
            for variation in waiting
            if not variation.state.tasks or _progress(variation.state) != hindmost
        ]
        for variation in sorted(beam.values(), key=best_first)[:width]:
            for stop in stops(variation.state):
                turn = quick.play(variation.state, stop)
                waiting.append(turn._replace(moves=variation.moves + turn.moves))


def _progress(state: State) -> tuple[int, bool]:
    """How far a game has come. Spending marker 0 is progress, though the elephant stays put."""
    return state.travelled, 0 not in state.markers


def _judge(state: State) -> float:
    """The worth of a solo game and of the spaces that it has left. Any win ranks above the rest."""
    if state.tasks:
        return worth(state, 0) + WEIGHTS.space * state.spaces_left
    return scores(state)[0] + (-WIN if state.zoos[0].free else WIN)
