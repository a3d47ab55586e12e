"""What a seat can deduce about the hidden cards, as input for the neural net."""

from collections import Counter
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.zoo_on import market
from ...engine.zoo_on.cards import FACE_DOWN, HAND_SIZE, Card, without
from ...engine.zoo_on.memory import Memory
from ...engine.zoo_on.redacting import memory_from_events
from ...engine.zoo_on.state import State
from ...engine.zoo_on.unseen import unseen

# A practical limit on the number of cards that one move deals. A Refresh deals up to HAND_SIZE
# cards. The other 7 are enough to fill one empty marketplace pile and cover all three piles twice.
MAX_DEALT_PER_MOVE = HAND_SIZE + 7


class Knowledge(NamedTuple):
    # The view's state, with the cards that the seat remembers turned face up.
    state: State
    # The number of unseen copies of each card. In solo, each of the n animals that could fill a
    # slot counts as 1/n of a copy.
    unseen_counts: dict[Card, float]


def knowledge_of(view: View[State]) -> Knowledge:
    memory = memory_from_events(view.seat, view.events)
    unseen_counts_outside_slots, unseen_slots = unseen(view.state, memory)
    unseen_counts: dict[Card, float] = dict(unseen_counts_outside_slots)
    for slot in unseen_slots:
        for animal in slot:
            unseen_counts[animal] = unseen_counts.get(animal, 0) + 1 / len(slot)
    state = with_known_deck(view.state, memory)
    for (card_name, seats), copy_count in Counter(memory.known_hand_cards).items():
        seat, *other_seats = seats
        if other_seats:
            # The card could be in any of several hands.
            continue
        for _ in range(copy_count):
            if FACE_DOWN in state.hands[seat]:
                state.hands[seat] = (*without(state.hands[seat], FACE_DOWN), state.card(card_name))
    if len(state.deck) < MAX_DEALT_PER_MOVE:
        # Extend the deck with one face-down card for each card that a reshuffle would bring back.
        # Otherwise a move that empties the deck would cause a shuffle, and be judged on one
        # arbitrary order of cards.
        next_deck_cards = market.cards_for_next_deck(state)
        if not state.deck:
            unseen_counts = dict(Counter(next_deck_cards))
        state.deck += (FACE_DOWN,) * len(next_deck_cards)
    return Knowledge(state, unseen_counts)


def with_known_deck(view_state: State, memory: Memory) -> State:
    """A copy of the state in which the remembered cards on top of the deck are face up."""
    state = view_state.copy()
    state.deck = (
        *map(state.card, memory.known_deck_top),
        *state.deck[len(memory.known_deck_top) :],
    )
    return state
