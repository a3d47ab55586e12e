"""Takes the move with the best chance to win, by a value that was learned in self-play."""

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
from .judge import Judge, Option

# In log odds. Between rivals that are no further apart, the net's choice would be a grudge.
LEVEL = 0.12


def choose(view: View[State], thought: Thought) -> list[ZooOnMove]:
    move = _best(Judge(view, thought).options(), view.state, thought).move
    return [*move.discards, REFILL] if isinstance(move, Refresh) else [move]


def advise(view: View[State], thought: Thought) -> Advice:
    options = Judge(view, thought).options()
    best = _best(options, view.state, thought)
    for other in options:
        if _gist(other.move, view.state) != _gist(best.move, view.state):
            return Advice(best.move, other.move, (best.chance, other.chance))
    return Advice(best.move)


def _best(options: list[Option], state: State, thought: Thought) -> Option:
    best = options[0]
    if not isinstance(best.move, PlayBoost) or state.setup.zoos < 3:
        return best
    close = [option for option in options if option.odds > best.odds - LEVEL]
    return thought.rng.choice([o for o in close if _gist(o.move, state) == _gist(best.move, state)])


def _gist(move: ZooOnMove, state: State) -> object:
    """Moves that a player would call the same, but for details."""
    match move:
        case Build() | Discard() | Refresh():
            return move.verb
        case Play(card):
            return card
        case Draw(Pile(index)):
            return state.market[index][0]
    return move
