"""The one table of boosts. Each is defined, with its rules and its text, in its own module."""

from ..moves import FinishBoost, PlayBoost
from ..state import State
from . import attachments, deck, hands, maintenance, security, swaps, thefts, wild
from .boost import Boost, BoostCard, SecondStep

_PLAYED: tuple[Boost[PlayBoost], ...] = (
    swaps.POACHER,
    swaps.GEOLOGIST,
    swaps.NUTRITIONIST,
    thefts.ROGUE,
    thefts.DEVELOPER,
    thefts.MAGPIE,
    attachments.BABY,
    attachments.FLEA,
    security.SECURITY,
    deck.SCOUT,
    deck.TICKET_BOOTH,
    maintenance.MAINTENANCE,
    hands.VISITOR,
    hands.SHADY_DEAL,
    hands.PARADE,
)

# By name: the boosts that are played for their effect, and those together with the wild cards.
BOOSTS = {boost.card.name: boost for boost in _PLAYED}
BOOST_CARDS: dict[str, BoostCard] = {b.card.name: b for b in (*wild.WILD_CARDS, *_PLAYED)}
# By verb.
SECOND_STEPS = {b.second_step.move.verb: b.second_step for b in _PLAYED if b.second_step}


def pending_step(state: State) -> SecondStep[FinishBoost]:
    step = state.pending and BOOSTS[state.pending.card.name].second_step
    assert step
    return step
