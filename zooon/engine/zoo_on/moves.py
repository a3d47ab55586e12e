"""The moves that the deciding player may make."""

from functools import lru_cache
from itertools import permutations, repeat

from ..core.notation import Move
from . import market
from .boosts import BOOSTS
from .cards import Card, CardSet, names
from .exhibit import starts_stack, welcome
from .places import Pile, Place
from .state import SCOUTED, Phase, State

DRAW_DECK = Move("draw", ("deck",))
DRAW_ENCLOSURE = Move("draw", ("enclosure",))
REFILL = Move("refill")

# The verbs that each phase takes.
VERBS: dict[Phase, tuple[str, ...]] = {
    "keep": ("keep",),
    "draw": ("draw",),
    "action": ("play", "build", "discard"),
    "refresh": ("discard", "refill"),
    "scout": ("order",),
    "visitor": ("trade",),
    "over": (),
}


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case "draw":
            return draws(state)
        case "action":
            moves = plays(state)
            if state.enclosures:
                _add_discards(moves, state, "build")
            return _add_discards(moves, state, "discard")
        case "refresh":
            return _add_discards([REFILL], state, "discard")
        case "keep":
            return [Move("keep", (project.name,)) for project in state.offers[state.own]]
        case "scout":
            orders = dict.fromkeys(permutations(names(state.deck[:SCOUTED])))
            return [Move("order", order) for order in orders]
        case "visitor":
            assert state.visited is not None
            theirs = sorted(set(names(state.hands[state.visited])))
            mine = dict.fromkeys(names(state.hand))
            return [Move("trade", (take, give)) for take in theirs for give in mine]
        case "over":
            return []


def draws(state: State) -> list[Move]:
    moves = [DRAW_DECK] if market.can_deal(state) else []
    if state.enclosures:
        moves.append(DRAW_ENCLOSURE)
    for index, pile in enumerate(state.market):
        if pile:
            moves.append(draw_from(index))
    return moves


def plays(state: State) -> list[Move]:
    """Every Develop and every Boost."""
    held, cards = dict.fromkeys(state.hand), state.setup.cards
    moves: list[Move] = []
    for index, fitting in enumerate(map(welcome, state.zoo, repeat(cards))):
        if not fitting.isdisjoint(held):
            for card in held:
                if card in fitting:
                    moves.append(play_on(card.name, index))
    for card in held:
        if card.kind == "action":
            moves += boost_plays(state, card)
        elif starts_stack(card):
            moves.append(Move("play", (card.name,)))
    return moves


def boost_plays(state: State, card: Card) -> list[Move]:
    boost = BOOSTS[card.name]
    return [
        Move("play", (card.name, *args))
        for args in boost.candidates(state, card)
        if boost.objection(state, card, *args) is None
    ]


def _add_discards(moves: list[Move], state: State, verb: str) -> list[Move]:
    by_card = _onto_piles(verb, state.setup.piles, state.setup.cards)
    for card in dict.fromkeys(state.hands[state.seat]):
        moves += by_card[card]
    return moves


# The common moves are made once.


@lru_cache
def draw_from(pile: int) -> Move:
    return Move("draw", (Pile(pile),))


@lru_cache(maxsize=1 << 12)
def play_on(card: str, stack: int) -> Move:
    return Move("play", (card, Place(stack)))


@lru_cache(maxsize=32)
def _onto_piles(verb: str, piles: int, cards: CardSet) -> dict[Card, list[Move]]:
    """For each card, the Builds or the discards that give it up."""
    return {
        card: [Move(verb, (card.name, Pile(pile))) for pile in range(piles)]
        for card in cards.copies
    }
