"""The boosts, which are the special cards of advanced mode, and lookup tables for them.

Begin with `boost.py`, which has the base classes. Then read `maintenance.py`, the shortest example.

wild                    the boosts that are placed like any other card
swaps, thefts           boosts that move cards on the table
attachments, security   boosts that stay on an animal or an exhibit
hands, maintenance      boosts that are played on another player
deck                    boosts that reorder the deck or deal from it
reach, rivals           shared checks for targeting a card on the table, or targeting a player
"""

from ..moves import FinishBoost, PlayBoost
from ..state import State
from . import attachments, deck, hands, maintenance, security, swaps, thefts, wild
from .boost import Boost, BoostCard, SecondStep

_ACTION_BOOSTS: tuple[Boost[PlayBoost], ...] = (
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

# The boosts that are played for their effect (all except the wild cards), by name.
BOOSTS = {boost.card.name: boost for boost in _ACTION_BOOSTS}
# Every boost by name, the wild cards included.
BOOST_CARDS: dict[str, BoostCard] = {
    boost.card.name: boost for boost in (*wild.WILD_CARDS, *_ACTION_BOOSTS)
}
# Some boosts need a second move to finish, called their "second step". These are the second steps,
# keyed by the verb of that move.
SECOND_STEPS = {
    boost.second_step.move.verb: boost.second_step for boost in _ACTION_BOOSTS if boost.second_step
}


def pending_step(state: State) -> SecondStep[FinishBoost]:
    """The second step of the boost that the deciding player has yet to finish."""
    step = state.pending and BOOSTS[state.pending.card.name].second_step
    assert step
    return step
