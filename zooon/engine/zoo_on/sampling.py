"""Replacing the cards that a seat cannot see with a random guess, so that a bot can search."""

from collections import Counter
from collections.abc import Sequence

from ..core.event import Event
from ..core.generator import Rng
from .cards import ENCLOSURE, FACE_DOWN, Card, Cards
from .memory import Clue, Memory
from .notation.position import cards_in, projects_in
from .redacting import FACE_DOWN_PROJECT, recall
from .setup import undealt_cards
from .state import State


def sample(redacted_state: State, seat: int | None, events: Sequence[Event], rng: Rng) -> State:
    """A random state with no hidden cards, consistent with all that the seat has seen."""
    return deal_hidden_cards(redacted_state, recall(seat, events), rng)


def deal_hidden_cards(redacted_state: State, memory: Memory, rng: Rng) -> State:
    """Copy the state, replacing each face-down card with a random card that fits `memory`."""
    state = redacted_state.copy()
    card_by_name = redacted_state.setup.cards.named
    known_top_cards = tuple(card_by_name[name] for name in memory.top)
    state.deck = known_top_cards + state.deck[len(known_top_cards) :]
    for seat, names in _assign_clues_to_hands(state, memory.clues, rng).items():
        remembered_cards = [card_by_name[name] for name in names]
        state.hands[seat] = _fill_face_down(state.hands[seat], remembered_cards)

    unseen = rng.shuffled(undealt_cards(state.setup, cards_in(state), rng))
    if memory.rebuilt_deck_cards is not None:
        unseen = _put_possible_deck_cards_first(
            unseen, memory.rebuilt_deck_cards - Counter(memory.top)
        )
    # A hand-written position can put cards from outside the deck, such as enclosures, in a hidden
    # hand. There are then too few unseen cards to replace the face-down cards, so add enclosures.
    unseen += [ENCLOSURE] * (cards_in(state).count(FACE_DOWN) - len(unseen))
    hidden_in_deck = state.deck.count(FACE_DOWN)
    state.deck = _fill_face_down(state.deck, unseen[:hidden_in_deck])
    rest = rng.shuffled(unseen[hidden_in_deck:])
    state.hands = [_fill_face_down(hand, rest) for hand in state.hands]
    state.discard = _fill_face_down(state.discard, rest)

    if any(state.offers):
        _deal_projects(state, rng)
    state.seed = rng.next()
    return state


def _fill_face_down(cards: Cards, supply: list[Card]) -> Cards:
    """Replace face-down cards with cards popped from `supply`, until `supply` is empty."""
    return tuple(supply.pop() if card is FACE_DOWN and supply else card for card in cards)


def _put_possible_deck_cards_first(unseen: list[Card], deck_counts: Counter[str]) -> list[Card]:
    """Reorder `unseen`, putting first the cards that may still be in the deck.

    Once the deck has been rebuilt from discarded and buried cards, only those cards can be in it.
    `deck_counts` counts them by name. This function modifies `deck_counts`.
    """
    possible: list[Card] = []
    others: list[Card] = []
    for card in unseen:
        if deck_counts[card.name] > 0:
            possible.append(card)
        else:
            others.append(card)
        deck_counts[card.name] -= 1
    return possible + others


def _assign_clues_to_hands(state: State, clues: list[Clue], rng: Rng) -> dict[int, list[str]]:
    """Choose a hand for each clue's card, and return the names of the cards chosen for each seat.

    A clue says that a certain card is in the hand of one of certain seats. A hand can take only as
    many clues as it has face-down cards, so the choice is made by bipartite matching.
    """
    capacity = [hand.count(FACE_DOWN) for hand in state.hands]
    assigned: dict[int, list[Clue]] = {seat: [] for seat in range(len(capacity))}

    def assign(clue: Clue, tried: set[int]) -> bool:
        """Assign the clue to a hand, moving another clue out if necessary. True on success."""
        for seat in rng.shuffled(sorted(clue.seats - tried)):
            if seat in tried:
                continue
            tried.add(seat)
            if len(assigned[seat]) == capacity[seat]:
                moved = next((other for other in assigned[seat] if assign(other, tried)), None)
                if moved is None:
                    continue
                assigned[seat].remove(moved)
            assigned[seat].append(clue)
            return True
        return False

    for clue in clues:
        assign(clue, set())
    return {seat: [clue.card for clue in given] for seat, given in assigned.items()}


def _deal_projects(state: State, rng: Rng) -> None:
    """Replace the face-down offers and `next_project` with random projects not yet in use."""
    taken = projects_in(state)
    pile = rng.shuffled(project for project in state.setup.projects if project not in taken)
    state.offers = tuple(
        tuple(pile.pop() if project == FACE_DOWN_PROJECT else project for project in offers)
        for offers in state.offers
    )
    if state.next_project:
        state.next_project = pile.pop()
