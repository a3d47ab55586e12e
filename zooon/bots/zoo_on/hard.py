"""Takes the move with the best chance to win, by counting and by a value learned in self-play."""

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

# Targets whose log odds are this close count as tied, and one is picked at random.
TIE_MARGIN = 0.12


def choose(view: View[State], thought: Thought) -> list[ZooOnMove]:
    if not is_familiar(view.state.setup.cards):
        return normal.choose(view, thought)
    judge = Judge(view, thought)
    # In solo the other moves need not be weighed. A run at a table may begin with a made-up order.
    if view.state.setup.solo and judge.sure_line:
        return [judge.sure_line[0]]
    move = _pick(judge.options(), view, thought).move
    return [*move.discards, REFILL] if isinstance(move, Refresh) else [move]


def advise(view: View[State], thought: Thought) -> Advice:
    """The best move, compared with the best one that a player would call different."""
    if not is_familiar(view.state.setup.cards):
        return Advice(normal.choose(view, thought)[0])
    candidates = Judge(view, thought).options()
    best = _pick(candidates, view, thought)
    line = (best.move, *best.sure_line) if best.sure_line else ()
    gist = _gist(best.move, view.state)
    others = [other for other in candidates if _gist(other.move, view.state) != gist]
    if isinstance(best.move, Build):
        # With nothing else to do, the choice is which card to give up.
        others += [
            other
            for other in candidates
            if isinstance(other.move, Build) and other.move.card != best.move.card
        ]
    if not others:
        return Advice(best.move, best.chance, sure_line=line)
    return Advice(best.move, best.chance, others[0].move, others[0].chance, line)


def _pick(candidates: list[Candidate], view: View[State], thought: Thought) -> Candidate:
    """The candidate to play, which is nearly always the first. They come best first."""
    state = view.state
    best = candidates[0]
    if state.setup.solo and best.chance == 0:
        # A game that cannot be won is still played for its points.
        return Candidate(best.odds, normal.choose(view, thought)[0])
    has_several_rivals = state.setup.zoos > 2
    if not (isinstance(best.move, PlayBoost) and has_several_rivals):
        return best
    gist = _gist(best.move, state)
    close = [candidate for candidate in candidates if candidate.odds > best.odds - TIE_MARGIN]
    tied = [candidate for candidate in close if _gist(candidate.move, state) == gist]
    return thought.rng.choice(tied)


def _gist(move: ZooOnMove, state: State) -> object:
    """A key that is equal for moves that a player would call the same, but for details."""
    match move:
        case Build() | Discard() | Refresh():
            return move.verb
        case Play(card):
            return card
        case Draw(Pile(index)):
            return state.market[index][0]
    return move
