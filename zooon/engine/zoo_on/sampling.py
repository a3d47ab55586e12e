"""Dealing afresh what a seat cannot see."""

from collections import Counter
from collections.abc import Sequence

from ..core.event import Event
from ..core.generator import Rng
from .cards import ENCLOSURE, FACE_DOWN, Card, Cards
from .memory import Clue, Memory
from .notation.position import cards_in, projects_in
from .redacting import FACE_DOWN_PROJECT, recall
from .setup import remaining
from .state import State


def sample(seen: State, seat: int | None, events: Sequence[Event], rng: Rng) -> State:
    """A whole state that agrees with what the seat sees now, and with the events that it saw."""
    return deal_afresh(seen, recall(seat, events), rng)


def deal_afresh(seen: State, memory: Memory, rng: Rng) -> State:
    """Turn every face-down card into one that the memory allows there."""
    state = seen.copy()
    named = seen.setup.cards.named
    top = tuple(named[name] for name in memory.top)
    state.deck = top + state.deck[len(top) :]
    for seat, cards in _follow_clues(state, memory.clues, rng).items():
        state.hands[seat] = _turn_over(state.hands[seat], [named[name] for name in cards])

    stock = rng.shuffled(remaining(state.setup, cards_in(state), rng))
    if memory.rebuilt is not None:
        stock = _rebuilt_first(stock, memory.rebuilt - Counter(memory.top))
    # A position can hide cards that are not of the deck. Enclosures stand in for them.
    stock += [ENCLOSURE] * (cards_in(state).count(FACE_DOWN) - len(stock))
    for_deck = state.deck.count(FACE_DOWN)
    state.deck = _turn_over(state.deck, stock[:for_deck])
    rest = rng.shuffled(stock[for_deck:])
    state.hands = [_turn_over(hand, rest) for hand in state.hands]
    state.discard = _turn_over(state.discard, rest)

    if any(state.offers):
        _deal_projects(state, rng)
    state.seed = rng.next()
    return state


def _turn_over(cards: Cards, stock: list[Card]) -> Cards:
    """Fill face-down cards from the stock, while it lasts. The stock is used up."""
    return tuple(stock.pop() if card is FACE_DOWN and stock else card for card in cards)


def _rebuilt_first(stock: list[Card], rebuilt: Counter[str]) -> list[Card]:
    """The stock with the cards that can be in the rebuilt deck in front. `rebuilt` is used up."""
    possible: list[Card] = []
    others: list[Card] = []
    for card in stock:
        if rebuilt[card.name] > 0:
            possible.append(card)
        else:
            others.append(card)
        rebuilt[card.name] -= 1
    return possible + others


def _follow_clues(state: State, clues: list[Clue], rng: Rng) -> dict[int, list[str]]:
    """Give each remembered card to a hand that may hold it: a bipartite matching."""
    room = [hand.count(FACE_DOWN) for hand in state.hands]
    held: dict[int, list[Clue]] = {seat: [] for seat in range(len(room))}

    def assign(clue: Clue, tried: set[int]) -> bool:
        """Find the clue a hand, moving another clue out of a full one if need be."""
        for seat in rng.shuffled(sorted(clue.seats - tried)):
            if seat in tried:
                continue
            tried.add(seat)
            if len(held[seat]) == room[seat]:
                moved = next((other for other in held[seat] if assign(other, tried)), None)
                if moved is None:
                    continue
                held[seat].remove(moved)
            held[seat].append(clue)
            return True
        return False

    for clue in clues:
        assign(clue, set())
    return {seat: [clue.card for clue in given] for seat, given in held.items()}


def _deal_projects(state: State, rng: Rng) -> None:
    taken = projects_in(state)
    pile = rng.shuffled(project for project in state.setup.projects if project not in taken)
    state.offers = tuple(
        tuple(pile.pop() if project == FACE_DOWN_PROJECT else project for project in offers)
        for offers in state.offers
    )
    if state.next_project:
        state.next_project = pile.pop()
