"""Leaving the next player nothing good in the marketplace."""

from collections.abc import Callable
from functools import cache

from ...engine.zoo_on import market
from ...engine.zoo_on.cards import Card, Cards
from ...engine.zoo_on.memory import Memory
from ...engine.zoo_on.moves import Build, Discard, Draw, Pile, ZooOnMove
from ...engine.zoo_on.places import piles
from ...engine.zoo_on.state import State
from .normal import SPITE, Ranked, projects_of, rank
from .outlook import Outlook

# In points: what the card turned up on an empty pile is likely to give.
UNKNOWN_GIFT = 0.35
# At the draw a gift counts for less, since the action may still cover it.
STILL_OPEN = 0.7
# In points: enough to keep a discard as it was when another would only be as good.
TIE = 0.001


def rank_against_rival(state: State, outlook: Outlook, keep: str | None, memory: Memory) -> Ranked:
    """Rank the moves, each less the best card that it leaves for the next player."""
    ranked = rank(state, outlook, keep)
    if state.setup.solo:
        return ranked
    gift = _gifts(state, outlook, memory)
    share = SPITE * (STILL_OPEN if state.phase == "draw" else 1)

    def less_gift(value: float, move: ZooOnMove) -> tuple[float, ZooOnMove]:
        gifts = (gift(pile[0]) if pile else UNKNOWN_GIFT for pile in _market_after(state, move))
        return value - share * max(gifts), move

    meanest = []
    for value, move in ranked:
        ways = [(value, move), *_other_discards(state, outlook, keep, value, move)]
        meanest.append(max((less_gift(*way) for way in ways), key=lambda option: option[0]))
    return sorted(meanest, key=lambda option: -option[0])


def _gifts(state: State, outlook: Outlook, memory: Memory) -> Callable[[Card], float]:
    """How much better than the deck a card is for the next player, by their zoo and known cards."""
    rival, named = state.setup.seat_after(state.seat), state.setup.cards.named
    zoo = state.setup.zoo_of(rival)
    plan = outlook.of_zoo(state.zoos[zoo], projects_of(state, zoo)).plan
    known = tuple(named[clue.card] for clue in memory.clues if clue.seats == {rival})
    from_the_deck = plan(known).value + outlook.weights.drawn
    return cache(lambda card: max(0, plan((*known, card)).value - from_the_deck))


def _other_discards(
    state: State, outlook: Outlook, keep: str | None, value: float, move: ZooOnMove
) -> Ranked:
    """The same Build or discard, with any card onto any pile."""
    if not isinstance(move, Build | Discard):
        return []
    cost = outlook.plan(state.zoo, state.hand, projects_of(state, state.own)).cost
    with_every_card = value + cost[state.card(move.card)]
    return [
        (with_every_card - cost[card] - TIE, type(move)(card.name, pile))
        for card in cost
        for pile in piles(state)
        if card.name != keep
    ]


def _market_after(state: State, move: ZooOnMove) -> list[Cards]:
    """Before it is restocked, which would take cards that nobody has seen."""
    after = state.copy()
    match move:
        case Draw(Pile(pile)):
            market.take(after, pile)
        case Build(name, Pile(pile)) | Discard(name, Pile(pile)):
            market.put(after, state.card(name), pile)
    return after.market
