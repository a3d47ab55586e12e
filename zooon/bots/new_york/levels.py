"""The three bot levels.

`easy` moves the elephant at random, `normal` searches a turn or two, and `hard` searches many
turns. A variation is a sequence of moves with the state that it leads to.
"""

from collections.abc import Iterable
from math import inf

from ...engine.core.game import View
from ...engine.new_york import strip
from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import MoveElephant, NewYorkMove
from ...engine.new_york.state import State
from ..strategy import SearchContext
from .solo import best_first_turn
from .turns import (
    CachedTurns,
    Variation,
    after,
    candidate_elephant_moves,
    evaluate,
    search_rest_of_turn,
    shortlist_turns,
)

# In solo, the number of variations that `hard` keeps at each space (its beam width).
SOLO_WIDTH = 3
# In solo, the number of spaces that `hard` searches ahead.
SOLO_HORIZON = 22
# In multiplayer, the number of turns that `hard` searches after this turn. Rivals' turns count too.
DEPTH = 5
# In solo, the number of spaces that `normal` searches ahead, with a beam width of 1.
NORMAL_SOLO_HORIZON = 6
# For move ordering, an animal space is valued like a tile with this many cells.
ANIMAL_SPACE_VALUE = 4.5
# In solo, `easy` picks among only this many moves from the start of the list of legal moves. That
# list has the free move to the next animal space first, and then the other moves, shortest first.
# So `easy` avoids long moves, which would soon use up the two laps that a solo game lasts.
EASY_SOLO_STOPS = 3


def easy(view: View[State], context: SearchContext) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job != "move":
        best = search_rest_of_turn(state, width=1)[0]
        return [best.moves[0]]
    legal = legal_moves(state)
    return [context.rng.choice(legal[:EASY_SOLO_STOPS] if state.setup.is_solo else legal)]


def normal(view: View[State], context: SearchContext) -> list[NewYorkMove]:
    state = view.state
    seat = state.tasks[0].seat
    candidates = shortlist_turns(state, width=2)
    if state.setup.is_solo:
        best = best_first_turn(candidates, width=1, horizon=NORMAL_SOLO_HORIZON, context=context)
    else:
        best = max(candidates, key=lambda candidate: _lead_over_rivals(candidate.state, seat))
    return _until_others_decide(state, best)


def hard(view: View[State], context: SearchContext) -> list[NewYorkMove]:
    state = view.state
    if state.tasks[0].job == "start":
        return normal(view, context)
    candidates = shortlist_turns(state, width=3)
    if state.setup.is_solo:
        best = best_first_turn(candidates, SOLO_WIDTH, SOLO_HORIZON, context)
    else:
        best = _search_against_rivals(candidates, state.tasks[0].seat, context)
    return _until_others_decide(state, best)


def _until_others_decide(state: State, variation: Variation) -> list[NewYorkMove]:
    """The variation's moves up to a rival's first decision, which may spoil the later moves."""
    seat = state.decider
    plan = []
    for move in variation.moves:
        if state.decider != seat:
            break
        plan.append(move)
        state = after(state, move)
    return plan


def _lead_over_rivals(state: State, seat: int) -> float:
    """The value of the seat's zoo minus the value of the best rival zoo."""
    rivals = [evaluate(state, other) for other in range(len(state.zoos)) if other != seat]
    return evaluate(state, seat) - max(rivals)


def _search_against_rivals(
    candidates: list[Variation], seat: int, context: SearchContext
) -> Variation:
    """Pick the best candidate by alpha-beta over whole turns. Rivals minimise the seat's lead."""
    cached_turns = CachedTurns()

    def replies(state: State, depth: int) -> Iterable[State]:
        """For each candidate move of the elephant, the state at the end of that turn.

        The states that look best for the player to move come first. At depth 1 the states are
        generated lazily, so that an alpha-beta cutoff saves the work of playing the other turns.
        """
        by_gain = sorted(
            candidate_elephant_moves(state), key=lambda stop: -_estimated_gain(state, stop)
        )
        next_states = (cached_turns.play(state, stop).state for stop in by_gain)
        if depth == 1:
            return next_states
        return sorted(
            next_states,
            key=lambda reply: _lead_over_rivals(reply, seat),
            reverse=state.decider == seat,
        )

    def search(state: State, depth: int, alpha: float, beta: float) -> float:
        if depth == 0 or not state.tasks:
            # Scaling by the remaining depth favours earlier wins and later losses.
            return _lead_over_rivals(state, seat) * (1 + depth / 100)
        context.stop_if_abandoned()
        is_maximising = state.decider == seat
        for reply in replies(state, depth):
            value = search(reply, depth - 1, alpha, beta)
            if is_maximising:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if is_maximising else beta

    best, alpha = candidates[0], -inf
    for candidate in sorted(
        candidates, key=lambda candidate: -_lead_over_rivals(candidate.state, seat)
    ):
        value = search(candidate.state, DEPTH, alpha, inf)
        if value > alpha:
            best, alpha = candidate, value
    return best


def _estimated_gain(state: State, stop: MoveElephant) -> float:
    """A rough value of a stop, in cells, for move ordering."""
    tiles = state.tiles_by_space[strip.space_at(state, strip.distance_of(state, stop.steps))]
    return tiles[0].bit_count() if tiles else ANIMAL_SPACE_VALUE
