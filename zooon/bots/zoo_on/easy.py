"""The `easy` bot: plays any card that fits, with no lookahead. It never attacks a rival."""

from ...engine.core.game import View
from ...engine.zoo_on.boosts.attachments import Attach
from ...engine.zoo_on.cards import Card
from ...engine.zoo_on.legal import legal_moves
from ...engine.zoo_on.moves import Build, Discard, Draw, Pile, Play, PlayBoost, Refill, ZooOnMove
from ...engine.zoo_on.state import State
from ..strategy import SearchContext

# In a Refresh, the bot stops discarding once it holds this many cards or fewer.
CARDS_KEPT_IN_REFRESH = 2


def choose(view: View[State], context: SearchContext) -> list[ZooOnMove]:
    """The most appealing legal move. The random generator in `context` breaks any tie."""
    state = view.state
    return [max(context.rng.shuffled(legal_moves(state)), key=lambda move: _appeal(state, move))]


def _appeal(state: State, move: ZooOnMove) -> float:
    """How much the bot likes a move. The numbers serve only to rank the moves."""
    match move:
        case Draw("deck"):
            return 1
        case Draw(Pile(index)):
            card = state.market[index][0]
            return 2 + card.points if card.points and _fits_a_stack(state, card) else 0
        case Refill():
            # This move ends a Refresh, by drawing until the hand is full.
            return 1 if len(state.hand) <= CARDS_KEPT_IN_REFRESH else -2
        case Discard(name):
            return -0.75 if _fits_a_stack(state, state.card(name)) else 0.25
        case Build(name):
            appeal = 0 if _has_bare_enclosure(state) else 0.5
            return appeal - 1 if _fits_a_stack(state, state.card(name)) else appeal
        case Attach(_, animal) if animal.place.is_own:
            return 2
        case PlayBoost():
            return -2
        case Play(name):
            card = state.card(name)
            is_spare_enclosure = card.kind == "enclosure" and _has_bare_enclosure(state)
            return -1 if is_spare_enclosure else 1 + card.points
    return 0


def _fits_a_stack(state: State, card: Card) -> bool:
    return any(stack.takes(card) for stack in state.zoo)


def _has_bare_enclosure(state: State) -> bool:
    return any(stack.wants == "habitat" for stack in state.zoo)
