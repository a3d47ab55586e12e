"""The `easy` bot: plays any card that fits, with no lookahead. It never attacks a rival."""

from ...engine.core.game import View
from ...engine.zoo_on.boosts.attachments import Attach
from ...engine.zoo_on.cards import Card
from ...engine.zoo_on.legal import legal_moves
from ...engine.zoo_on.moves import Build, Discard, Draw, Pile, Play, PlayBoost, Refill, ZooOnMove
from ...engine.zoo_on.state import State
from ..strategy import SearchContext

# In a Refresh, the bot discards down to this many cards.
CARDS_KEPT_IN_REFRESH = 2


def choose(view: View[State], context: SearchContext) -> list[ZooOnMove]:
    """Choose the one legal move with the highest appeal. The shuffle breaks ties at random."""
    state = view.state
    return [max(context.rng.shuffled(legal_moves(state)), key=lambda move: _appeal(state, move))]


def _appeal(state: State, move: ZooOnMove) -> float:
    """How much the bot likes a move. The numbers serve only to rank the moves."""
    match move:
        case Draw("deck"):
            return 1
        case Draw(Pile(pile_index)):
            top_card = state.market[pile_index][0]
            would_score = top_card.points != 0 and _fits_own_stack(state, top_card)
            return 2 + top_card.points if would_score else 0
        case Refill():
            # This move ends a Refresh by drawing until the hand is full.
            return 1 if len(state.hand) <= CARDS_KEPT_IN_REFRESH else -2
        case Discard(card_name):
            discards_useful_card = _fits_own_stack(state, state.card(card_name))
            return -0.75 if discards_useful_card else 0.25
        case Build(card_name):
            appeal = 0 if _has_empty_enclosure(state) else 0.5
            discards_useful_card = _fits_own_stack(state, state.card(card_name))
            return appeal - 1 if discards_useful_card else appeal
        case Attach(_, animal) if animal.place.is_own:
            # This move puts a Baby on one of the bot's own animals, which adds points.
            return 2
        case PlayBoost():
            return -2
        case Play(card_name):
            card = state.card(card_name)
            is_spare_enclosure = card.kind == "enclosure" and _has_empty_enclosure(state)
            return -1 if is_spare_enclosure else 1 + card.points
    # All other moves tie, such as drawing an enclosure or keeping a project.
    return 0


def _fits_own_stack(state: State, card: Card) -> bool:
    return any(stack.takes(card) for stack in state.zoo)


def _has_empty_enclosure(state: State) -> bool:
    return any(stack.wants == "habitat" for stack in state.zoo)
