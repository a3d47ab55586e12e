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
from ..strategy import SearchContext
from . import normal
from .judge import Candidate, Judge
from .measures import net_can_judge

# With several rivals, a boost may be almost equally good against several targets. The bot picks at
# random among the targets whose log odds of a win are within this margin of the best target's.
TIE_MARGIN = 0.12


def choose(view: View[State], context: SearchContext) -> list[ZooOnMove]:
    if not net_can_judge(view.state.setup.cards):
        return normal.choose(view, context)
    judge = Judge(view, context)
    # In solo, if a sequence of moves is sure to win, play its first move and rate no other move.
    # This shortcut is unsafe in multiplayer, where the search replaces each hidden card with a
    # placeholder. After a Scout, the first move may name a placeholder, and so be illegal.
    if view.state.setup.solo and judge.sure_line:
        return [judge.sure_line[0]]
    move = _pick(judge.ranked_candidates(), view, context).move
    return [*move.discards, REFILL] if isinstance(move, Refresh) else [move]


def advise(view: View[State], context: SearchContext) -> Advice:
    """Return the best move. For comparison, also return the best clearly different move."""
    if not net_can_judge(view.state.setup.cards):
        return Advice(normal.choose(view, context)[0])
    candidates = Judge(view, context).ranked_candidates()
    best = _pick(candidates, view, context)
    sure_line = (best.move, *best.sure_continuation) if best.sure_continuation else ()
    best_key = _similarity_key(best.move, view.state)
    alternatives = [
        other for other in candidates if _similarity_key(other.move, view.state) != best_key
    ]
    if isinstance(best.move, Build):
        # All Builds have the same key, so `alternatives` has no Build yet. As a last resort, add
        # the Builds that discard a different card.
        alternatives += [
            other
            for other in candidates
            if isinstance(other.move, Build) and other.move.card != best.move.card
        ]
    if not alternatives:
        return Advice(best.move, best.chance, sure_line=sure_line)
    return Advice(best.move, best.chance, alternatives[0].move, alternatives[0].chance, sure_line)


def _pick(candidates: list[Candidate], view: View[State], context: SearchContext) -> Candidate:
    """Choose from `candidates`, which are sorted best first. Usually the first is chosen."""
    state = view.state
    best = candidates[0]
    if state.setup.solo and best.chance == 0:
        # The game cannot be won, so let the normal bot score as many points as it can.
        return Candidate(best.odds, normal.choose(view, context)[0])
    has_several_rivals = state.setup.zoo_count > 2
    if not (isinstance(best.move, PlayBoost) and has_several_rivals):
        return best
    best_key = _similarity_key(best.move, state)
    close = [candidate for candidate in candidates if candidate.odds > best.odds - TIE_MARGIN]
    tied = [candidate for candidate in close if _similarity_key(candidate.move, state) == best_key]
    return context.rng.choice(tied)


def _similarity_key(move: ZooOnMove, state: State) -> object:
    """A key shared by moves that differ only in details, such as which rival or pile they name."""
    match move:
        case Build() | Discard() | Refresh():
            return move.verb
        case Play(card):
            return card
        case Draw(Pile(index)):
            return state.market[index][0]
    return move
