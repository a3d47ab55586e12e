"""Card counting: which cards one seat has not seen, computed only from its view."""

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


def unseen(seen: State, memory: Memory) -> Unseen:
    """The cards that a seat cannot see now, and whose location it does not remember.

    A card that was shuffled back into the deck counts as unseen again.
    """
    known = Counter(card for card in cards_in(seen) if card is not FACE_DOWN)
    # Skip a clue that includes a face-up hand, since `known` may already count its card.
    face_up = {seat for seat, hand in enumerate(seen.hands) if FACE_DOWN not in hand}
    known.update(seen.card(clue.card) for clue in memory.clues if not clue.seats & face_up)
    tops = zip(memory.top, seen.deck, strict=False)
    known.update(seen.card(name) for name, card in tops if card is FACE_DOWN)
    setup = seen.setup
    if setup.solo is None:
        return Unseen(Counter(setup.deck) - known, [])
    slots = []
    unmatched = known.copy()
    for slot in setup.solo.slots:
        if filler := next((animal for animal in slot if unmatched[animal]), None):
            unmatched[filler] -= 1
        else:
            spare = tuple(animal for animal in slot if known[animal] < setup.cards.copies[animal])
            slots.append(spare)
    return Unseen(Counter(setup.solo.fixed) - known, slots)
