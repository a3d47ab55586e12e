"""Plays whatever fits, and looks no further. It never touches another player's things."""

from ...engine.core.game import View
from ...engine.core.generator import Rng
from ...engine.core.notation import Move
from ...engine.zoo_on.cards import BABY, Card
from ...engine.zoo_on.exhibit import welcome
from ...engine.zoo_on.moves import DRAW_DECK, REFILL
from ...engine.zoo_on.places import Pile
from ...engine.zoo_on.state import State

KEPT_IN_A_REFRESH = 2


def choose(view: View[State], rng: Rng) -> list[Move]:
    return [max(rng.shuffled(view.legal_moves()), key=lambda move: _appeal(view.state, move))]


def _appeal(state: State, move: Move) -> float:
    if move == DRAW_DECK:
        return 1
    if move == REFILL:
        return 1 if len(state.hand) <= KEPT_IN_A_REFRESH else -2
    if move.verb == "draw" and isinstance(pile := move.args[0], Pile):
        card = state.market[pile.index][0]
        return 2 + card.points if card.points and _fits(state, card) else 0
    if move.verb not in ("play", "build", "discard"):
        return 0
    card = state.setup.cards.named[move.args[0]]
    has_bare_enclosure = any(not (stack.habitat or stack.is_aviary) for stack in state.zoo)
    if move.verb == "discard":
        return 0.25 - _fits(state, card)
    if move.verb == "build":
        return (0 if has_bare_enclosure else 0.5) - _fits(state, card)
    if card.kind == "action":
        return 2 if card is BABY and move.args[1].place.zoo is None else -2
    return -1 if card.kind == "enclosure" and has_bare_enclosure else 1 + card.points


def _fits(state: State, card: Card) -> bool:
    return any(card in welcome(stack, state.setup.cards) for stack in state.zoo)
