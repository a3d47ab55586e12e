"""Leaving the next player nothing good in the marketplace."""

from functools import cache
from operator import itemgetter

from ...engine.notation import Move
from ...engine.zoo_on.cards import Card, Cards
from ...engine.zoo_on.memory import Memory
from ...engine.zoo_on.places import Pile
from ...engine.zoo_on.state import State
from .normal import SPITE, Ranked, projects_of, rank
from .outlook import Outlook

# What the card turned up on an empty pile is likely to give, in points.
UNKNOWN_GIFT = 0.35
# At the draw, the action may still cover what is left.
STILL_OPEN = 0.7
TIE = 0.001

_VALUE = itemgetter(0)


def rank_against_rival(state: State, outlook: Outlook, keep: str | None, memory: Memory) -> Ranked:
    """Rank the moves, each less the best card that it leaves for the next player."""
    ranked = rank(state, outlook, keep)
    if state.setup.solo:
        return ranked
    rival, named = (state.seat + 1) % len(state.hands), state.setup.cards.named
    zoo = state.setup.zoo_of(rival)
    plan = outlook.yard(state.zoos[zoo], projects_of(state, zoo)).plan
    known = tuple(named[clue.card] for clue in memory.clues if clue.seats == {rival})
    from_the_deck = plan(known).value + outlook.weights.drawn

    @cache
    def gift(card: Card) -> float:
        return max(0, plan((*known, card)).value - from_the_deck)

    def best_gift(move: Move) -> float:
        return max(gift(pile[0]) if pile else UNKNOWN_GIFT for pile in _market_after(state, move))

    cost = outlook.plan(state.zoo, state.hand, projects_of(state, state.own)).cost

    def variants(value: float, move: Move) -> Ranked:
        """A discard of any card onto any pile. The move itself wins a tie."""
        if move.verb not in ("build", "discard"):
            return [(value, move)]
        before = value + cost[named[move.args[0]]]
        return [(value, move)] + [
            (before - cost[card] - TIE, Move(move.verb, (card.name, Pile(pile))))
            for card in cost
            for pile in range(state.setup.piles)
            if card.name != keep
        ]

    share = SPITE * (STILL_OPEN if state.phase == "draw" else 1)
    best_variants = (
        max(((v - share * best_gift(move), move) for v, move in variants(*option)), key=_VALUE)
        for option in ranked
    )
    return sorted(best_variants, key=_VALUE, reverse=True)


def _market_after(state: State, move: Move) -> list[Cards]:
    market = state.market.copy()
    match move:
        case Move("draw", (Pile(index),)):
            market[index] = market[index][1:]
        case Move("build" | "discard", (name, Pile(index))):
            market[index] = (state.setup.cards.named[name], *market[index])
    return market
