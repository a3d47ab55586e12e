"""The three bot levels of New York Zoo. Each returns the next moves to play, in order.

`easy` moves the elephant at random, `normal` searches a turn or two, and `hard` searches many
turns. A variation is a sequence of moves, together with the state that the moves lead to.
"""

from collections.abc import Iterable
from math import inf

from ...engine.core.game import View
from ...engine.new_york import strip
from ...engine.new_york.legal import legal_moves
from ...engine.new_york.moves import MoveElephant, NewYorkMove
from ...engine.new_york.state import State
from ..strategy import SearchContext
from .solo import best_turn_by_beam_search
from .turns import (
    CachedTurns,
    Variation,
    candidate_elephant_moves,
    evaluate,
    search_rest_of_turn,
    shortlist_turns,
    state_after_move,
)

# In solo, the number of variations that `hard` keeps at each space (its beam width).
HARD_SOLO_WIDTH = 3
# In solo, the number of spaces that `hard` searches ahead.
HARD_SOLO_HORIZON = 22
# In multiplayer, the number of turns that `hard` searches after this one, including rivals' turns.
HARD_DEPTH = 5
# In solo, the number of spaces that `normal` searches ahead, with a beam width of 1.
NORMAL_SOLO_HORIZON = 6
# For ordering moves only: an animal space counts as a tile of this many cells.
ANIMAL_SPACE_GAIN = 4.5
# Long moves would soon use up a solo game's two laps, so `easy` picks from the first few moves.
# `legal_moves` lists the move to the next animal space, and then the others, shortest first.
EASY_SOLO_CANDIDATE_COUNT = 3


def easy(view: View[State], context: SearchContext) -> list[NewYorkMove]:
    state = view.state
    if not state.is_elephant_to_move:
        best = search_rest_of_turn(state, width=1)[0]
        return [best.moves[0]]
    elephant_moves = legal_moves(state)
    return [
        context.rng.choice(
            elephant_moves[:EASY_SOLO_CANDIDATE_COUNT] if state.setup.is_solo else elephant_moves
        )
    ]


def normal(view: View[State], context: SearchContext) -> list[NewYorkMove]:
    state = view.state
    seat = state.tasks[0].seat
    candidates = shortlist_turns(state, width=2)
    if state.setup.is_solo:
        best = best_turn_by_beam_search(
            candidates, width=1, horizon=NORMAL_SOLO_HORIZON, context=context
        )
    else:
        best = max(candidates, key=lambda candidate: _lead_over_rivals(candidate.state, seat))
    return _moves_until_rival_decides(state, best)


def hard(view: View[State], context: SearchContext) -> list[NewYorkMove]:
    state = view.state
    is_placing_starting_tiles = state.tasks[0].job == "start"
    if is_placing_starting_tiles:
        return normal(view, context)
    candidates = shortlist_turns(state, width=3)
    if state.setup.is_solo:
        best = best_turn_by_beam_search(candidates, HARD_SOLO_WIDTH, HARD_SOLO_HORIZON, context)
    else:
        best = _search_against_rivals(candidates, state.tasks[0].seat, context)
    return _moves_until_rival_decides(state, best)


def _moves_until_rival_decides(state: State, variation: Variation) -> list[NewYorkMove]:
    """The variation's moves up to a rival's first decision.

    The rest is dropped, because the rival might choose differently.
    """
    seat = state.decider
    plan = []
    for move in variation.moves:
        if state.decider != seat:
            break
        plan.append(move)
        state = state_after_move(state, move)
    return plan


def _lead_over_rivals(state: State, seat: int) -> float:
    rival_values = [evaluate(state, other) for other in range(len(state.zoos)) if other != seat]
    return evaluate(state, seat) - max(rival_values)


def _search_against_rivals(
    candidates: list[Variation], seat: int, context: SearchContext
) -> Variation:
    """Pick the best candidate by alpha-beta over whole turns. Rivals minimise the seat's lead."""
    cached_turns = CachedTurns()

    def states_after_turn(state: State, depth: int) -> Iterable[State]:
        """For each candidate move of the elephant, the state at the end of that turn.

        The states that look best for the player to move come first. At depth 1 the states are
        generated lazily, so that an alpha-beta cutoff saves the work of playing the other turns.
        """
        moves_by_gain = sorted(
            candidate_elephant_moves(state), key=lambda move: -_estimated_gain(state, move)
        )
        next_states = (cached_turns.play(state, move).state for move in moves_by_gain)
        if depth == 1:
            return next_states
        return sorted(
            next_states,
            key=lambda next_state: _lead_over_rivals(next_state, seat),
            reverse=state.decider == seat,
        )

    def search(state: State, depth: int, alpha: float, beta: float) -> float:
        if depth == 0 or state.is_over:
            # Favour early wins and late losses: the sooner the game ends, the larger `depth` is.
            return _lead_over_rivals(state, seat) * (1 + depth / 100)
        context.stop_if_abandoned()
        is_maximising = state.decider == seat
        for next_state in states_after_turn(state, depth):
            value = search(next_state, depth - 1, alpha, beta)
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
        value = search(candidate.state, HARD_DEPTH, alpha, inf)
        if value > alpha:
            best, alpha = candidate, value
    return best


def _estimated_gain(state: State, move: MoveElephant) -> float:
    """A rough value, in cells, of what the player takes where the elephant stops."""
    tile_masks = state.tiles_by_space[strip.space_at(state, strip.distance_of(state, move.steps))]
    return tile_masks[0].bit_count() if tile_masks else ANIMAL_SPACE_GAIN
