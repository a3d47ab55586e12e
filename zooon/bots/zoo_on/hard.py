"""The `hard` bot: plays the move with the best chance to win, according to `judge.py`."""

from ...engine.core.game import View
from ...engine.zoo_on.moves import (
    REFILL,
    Build,
    Discard,
    Draw,
    Pile,
    Play,
    PlayBoost,
    Refresh,
    ZooOnMove,
)
from ...engine.zoo_on.state import State
from ..opinions import Advice
from ..strategy import Thought
from . import normal
from .judge import Candidate, Judge
from .measures import is_familiar

# With several rivals, plays of the same boost within this margin of the best log odds count as
# tied, and one is picked at random.
TIE_MARGIN = 0.12


def choose(view: View[State], thought: Thought) -> list[ZooOnMove]:
    if not is_familiar(view.state.setup.cards):
        return normal.choose(view, thought)
    judge = Judge(view, thought)
    # In solo, play a sure win without rating the other moves. In multiplayer this shortcut is
    # unsafe: the line may start with a Scout order that names placeholder cards, which is illegal.
    if view.state.setup.solo and judge.sure_line:
        return [judge.sure_line[0]]
    move = _pick(judge.options(), view, thought).move
    return [*move.discards, REFILL] if isinstance(move, Refresh) else [move]


def advise(view: View[State], thought: Thought) -> Advice:
    """Return the best move, and for comparison the best move that is clearly different from it."""
    if not is_familiar(view.state.setup.cards):
        return Advice(normal.choose(view, thought)[0])
    candidates = Judge(view, thought).options()
    best = _pick(candidates, view, thought)
    line = (best.move, *best.sure_line) if best.sure_line else ()
    best_key = _similarity_key(best.move, view.state)
    others = [other for other in candidates if _similarity_key(other.move, view.state) != best_key]
    if isinstance(best.move, Build):
        # If there is no other kind of move, compare with a Build that discards a different card.
        others += [
            other
            for other in candidates
            if isinstance(other.move, Build) and other.move.card != best.move.card
        ]
    if not others:
        return Advice(best.move, best.chance, sure_line=line)
    return Advice(best.move, best.chance, others[0].move, others[0].chance, line)


def _pick(candidates: list[Candidate], view: View[State], thought: Thought) -> Candidate:
    """Choose from `candidates`, which are sorted best first. This is usually the first one."""
    state = view.state
    best = candidates[0]
    if state.setup.solo and best.chance == 0:
        # The game cannot be won, so let the normal bot score as many points as it can.
        return Candidate(best.odds, normal.choose(view, thought)[0])
    has_several_rivals = state.setup.zoos > 2
    if not (isinstance(best.move, PlayBoost) and has_several_rivals):
        return best
    best_key = _similarity_key(best.move, state)
    close = [candidate for candidate in candidates if candidate.odds > best.odds - TIE_MARGIN]
    tied = [candidate for candidate in close if _similarity_key(candidate.move, state) == best_key]
    return thought.rng.choice(tied)


def _similarity_key(move: ZooOnMove, state: State) -> object:
    """A key that is equal for moves that differ only in details, such as the target or pile."""
    match move:
        case Build() | Discard() | Refresh():
            return move.verb
        case Play(card):
            return card
        case Draw(Pile(index)):
            return state.market[index][0]
    return move
