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

# In solo, hard keeps this many variations at each space, and looks this many spaces ahead.
SOLO_WIDTH = 3
SOLO_HORIZON = 22
# Against others, hard looks this many turns ahead.
DEPTH = 5
# In solo, normal follows one variation for this many spaces.
NORMAL_SOLO_HORIZON = 6
# As a first guess, an animal space is as good as a tile of this size.
ANIMALS_IN_CELLS = 4.5
# In solo, easy picks among this many of the first stops, so as not to waste the strip.
EASY_SOLO_STOPS = 3


def easy(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job != "move":
        best = finish_turn(state, width=1)[0]
        return [best.moves[0]]
    legal = legal_moves(state)
    return [thought.rng.choice(legal[:EASY_SOLO_STOPS] if state.setup.is_solo else legal)]


def normal(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    seat = state.tasks[0].seat
    starts = first_turns(state, width=2)
    if state.setup.is_solo:
        best = best_start(starts, width=1, horizon=NORMAL_SOLO_HORIZON, thought=thought)
    else:
        best = max(starts, key=lambda start: _lead(start.state, seat))
    return _until_others_decide(state, best)


def hard(view: View[State], thought: Thought) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job == "start":
        return normal(view, thought)
    starts = first_turns(state, width=3)
    if state.setup.is_solo:
        best = best_start(starts, SOLO_WIDTH, SOLO_HORIZON, thought)
    else:
        best = _search_against_rivals(starts, state.tasks[0].seat, thought)
    return _until_others_decide(state, best)


def _until_others_decide(state: State, variation: Variation) -> list[NewYorkMove]:
    """The variation's moves until somebody else must decide, which could change the best plan."""
    seat = state.decider
    plan = []
    for move in variation.moves:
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
        """Each stop's turn, likeliest first. At the last depth, one is played only if reached."""
        by_gain = sorted(stops(state), key=lambda stop: -_gain_at(state, stop))
        played = (quick.play(state, stop).state for stop in by_gain)
        if depth == 1:
            return played
        return sorted(played, key=lambda reply: _lead(reply, seat), reverse=state.decider == seat)

    def search(state: State, depth: int, alpha: float, beta: float) -> float:
        if depth == 0 or not state.tasks:
            # A win counts for more the sooner it comes, and a loss for less the later.
            return _lead(state, seat) * (1 + depth / 100)
        thought.stop_if_abandoned()
        is_mine = state.decider == seat
        for reply in replies(state, depth):
            value = search(reply, depth - 1, alpha, beta)
            if is_mine:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if is_mine else beta

    best, alpha = starts[0], -inf
    for start in sorted(starts, key=lambda start: -_lead(start.state, seat)):
        value = search(start.state, DEPTH, alpha, inf)
        if value > alpha:
            best, alpha = start, value
    return best


def _gain_at(state: State, stop: MoveElephant) -> float:
    """A first guess at what a stop is worth, in cells."""
    tiles = state.bays[strip.space_at(state, strip.distance_of(state, stop.steps))]
    return tiles[0].bit_count() if tiles else ANIMALS_IN_CELLS
