"""The boosts, which are the special cards of advanced mode, and lookup tables for them.

Begin with `boost.py`, which has the base classes. Then read `maintenance.py`, the shortest example.

wild                    the wild cards, which go into a zoo like ordinary cards
swaps, thefts           boosts that swap or steal cards in the zoos and the marketplace
attachments, security   boosts that stay on an animal or an exhibit
hands, maintenance      boosts that are played on another player
deck                    boosts that reorder the deck or deal from it
targetable_cards        checks of which card a boost may act on
rivals                  checks of which player a boost may act on
"""

from ..moves import FinishBoost, PlayBoost
from ..state import State
from . import attachments, deck, hands, maintenance, security, swaps, thefts, wild
from .boost import ActionBoost, BoostCard, SecondStep

_ACTION_BOOSTS: tuple[ActionBoost[PlayBoost], ...] = (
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

ACTION_BOOST_BY_NAME = {boost.card.name: boost for boost in _ACTION_BOOSTS}
# Every boost, including the wild cards.
BOOST_BY_NAME: dict[str, BoostCard] = {
    boost.card.name: boost for boost in (*wild.WILD_CARDS, *_ACTION_BOOSTS)
}
# The boosts' second steps, by the verb of the move that finishes the boost.
SECOND_STEPS = {
    boost.second_step.move_class.verb: boost.second_step
    for boost in _ACTION_BOOSTS
    if boost.second_step
}


def pending_second_step(state: State) -> SecondStep[FinishBoost]:
    """The second step of the boost that the deciding player has yet to finish."""
    second_step = state.pending and ACTION_BOOST_BY_NAME[state.pending.card.name].second_step
    assert second_step
    return second_step
