"""Why a move is a good one, in a sentence."""

from ...engine.core.game import View
from ...engine.core.notation import Move
from ...engine.zoo_on.boosts import BOOSTS
from ...engine.zoo_on.cards import DIETS, Card
from ...engine.zoo_on.places import Pile
from ...engine.zoo_on.state import State
from .faces import about, fits

_PLAIN_REASONS = {
    "keep": "It suits the cards that you can see best.",
    "refill": "The cards that you have left are worth keeping.",
    "order": "The card that helps you most goes on top, and you draw next.",
    "trade": "That card does more for your zoo than the one you give.",
}


def reason(view: View[State], move: Move) -> str:
    state = view.state
    if move.verb in _PLAIN_REASONS:
        return _PLAIN_REASONS[move.verb]
    if move.verb == "draw":
        return _draw_reason(state, move.args[0])
    card = state.setup.cards.named[move.args[0]]
    if move.verb == "build":
        return f"You need another enclosure, and can best spare the {card}."
    if move.verb == "discard":
        return f"No play helps much now, and the {card} does least for you."
    if card.kind == "action":
        is_free = BOOSTS[card.name].goes_again(state, *move.args[1:])
        return "It costs you nothing, since you go again." if is_free else about(card)
    if card.points:
        return f"It scores {card.points} points now."
    if animal := _partner(state, card):
        return f"It brings your {animal} a step nearer to moving in."
    return "It gets an exhibit ready for an animal to come."


def _draw_reason(state: State, source: str | Pile) -> str:
    if not isinstance(source, Pile):
        if source == "deck":
            return "Nothing in the marketplace helps you more than a new card might."
        return "You will need another enclosure soon."
    card = state.market[source.index][0]
    if card.kind in ("habitat", "food") and (animal := _partner(state, card)):
        return f"Your {animal} needs the {card}."
    if fits(state, state.seat, card):
        return f"The {card} fits your zoo at once."
    return f"The {card} is worth holding for later."


def _partner(state: State, card: Card) -> Card | None:
    """The dearest animal in hand that lives in this habitat or eats this food."""
    animals = [a for a in state.hand if a.diet and card.name in (a.habitat, *DIETS[a.diet])]
    return max(animals, key=lambda animal: animal.points, default=None)
