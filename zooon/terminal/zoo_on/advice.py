"""Why a move is a good one, in a sentence."""

from collections.abc import Callable

from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.cards import Card
from ...engine.zoo_on.moves import (
    Build,
    Discard,
    Draw,
    FinishBoost,
    Keep,
    Play,
    PlayBoost,
    Refresh,
    Source,
    ZooOnMove,
)
from ...engine.zoo_on.state import State
from ..language import _, _n, say
from .wording import about, homes, partner


def reason(view: View[State], move: ZooOnMove) -> str:
    state = view.state
    match move:
        case Keep():
            return _("It suits the cards that you can see best.")
        case Draw(source):
            return _draw_reason(state, source)
        case Build(name):
            return _(
                "You need another enclosure, and can best spare the {card}.", card=state.card(name)
            )
        case Discard(name):
            return _(
                "No play helps much now, and the {card} does least for you.", card=state.card(name)
            )
        case Refresh():
            return _("No play helps much now, and new cards may do more for you.")
        case FinishBoost():
            return say(pending_step(state).advice)
        case PlayBoost(name) if BOOSTS[name].goes_again(state, move):
            return _("It costs you nothing, since you go again.")
        case PlayBoost(name):
            return about(state.card(name))
        case Play(name):
            return _develop_reason(state, state.card(name))
    return _("The cards that you have left are worth keeping.")


def _develop_reason(state: State, card: Card) -> str:
    if card.points:
        return _n("It scores {count} point now.", "It scores {count} points now.", card.points)
    if animal := partner(state, card):
        return _("It brings your {animal} a step nearer to moving in.", animal=animal)
    return _("It gets an exhibit ready for an animal to come.")


def _draw_reason(state: State, source: Source) -> str:
    if source == "deck":
        return _("Nothing in the marketplace helps you more than a new card might.")
    if source == "enclosure":
        return _("You will need another enclosure soon.")
    card = state.market[source.index][0]
    if card.kind in ("habitat", "food") and (animal := partner(state, card)):
        return _("Your {animal} needs the {card}.", animal=animal, card=card)
    if homes(state, state.seat, card):
        return _("The {card} fits your zoo at once.", card=card)
    return _("The {card} is worth holding for later.", card=card)


def whole_action(view: View[State], choose: Callable[[View[State]], Move]) -> Move:
    """A Refresh is thought through to its end, so that a hint can lead all the way."""
    game, discards = view.sample(0), []
    while isinstance(move := choose(view), Discard) and not view.state.setup.solo:
        discards.append(move)
        game.play(move)
        view = game.view(game.turn)
    return Refresh(tuple(discards)) if discards else move
