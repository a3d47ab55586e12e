"""Card counting: which cards one seat has not seen, computed only from its view.

A solo deck has two parts. The fixed cards are the same in every game of a level. Each of the other
cards fills a slot: a place in the deck for one animal, picked at random from a list of candidates.
"""

from collections import Counter
from typing import NamedTuple

from .cards import FACE_DOWN, Card, Cards
from .memory import Memory
from .notation.position import cards_in
from .state import State


class Unseen(NamedTuple):
    # The unseen copies of each card. In solo, this excludes the animals that fill slots.
    copies: Counter[Card]
    # In solo, one entry per slot whose animal is still unseen: the animals that could fill it.
    slots: list[Cards]


def unseen(view_state: State, memory: Memory) -> Unseen:
    """The cards that a seat cannot see now, and whose location it does not remember.

    A card that was shuffled back into the deck counts as unseen again.
    """
    known = Counter(card for card in cards_in(view_state) if card is not FACE_DOWN)
    face_up_seats = {seat for seat, hand in enumerate(view_state.hands) if FACE_DOWN not in hand}
    # A clue records that one of the seats in `clue.seats` holds a card. If any of those seats has a
    # face-up hand, `known` may already count the card, so the clue is skipped.
    known.update(
        view_state.card(clue.card) for clue in memory.clues if not clue.seats & face_up_seats
    )
    remembered_top = zip(memory.top, view_state.deck, strict=False)
    known.update(view_state.card(name) for name, card in remembered_top if card is FACE_DOWN)
    setup = view_state.setup
    if setup.solo is None:
        return Unseen(Counter(setup.deck) - known, [])
    slots = []
    known_without_a_slot = known.copy()
    for slot in setup.solo.animal_slots:
        if known_animal := next((animal for animal in slot if known_without_a_slot[animal]), None):
            known_without_a_slot[known_animal] -= 1
        else:
            candidates = tuple(
                animal for animal in slot if known[animal] < setup.cards.copies[animal]
            )
            slots.append(candidates)
    return Unseen(Counter(setup.solo.always_in_deck) - known, slots)
