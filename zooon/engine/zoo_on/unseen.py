"""Card counting: which cards one seat has not seen, computed only from its view."""

from collections import Counter
from typing import NamedTuple

from .cards import FACE_DOWN, Card, Cards
from .memory import Memory
from .notation.position import cards_in
from .state import State


class Unseen(NamedTuple):
    # The number of unseen copies of each card. The randomly picked animals of a solo deck are not
    # counted here.
    copies: Counter[Card]
    # One item for each randomly picked animal that is still unseen: the cards that it could be.
    slots: list[Cards]


def unseen(visible_state: State, memory: Memory) -> Unseen:
    """The cards that a seat can neither see now nor locate from memory.

    A card that was shuffled back into the deck counts as unseen again.
    """
    known_copies = Counter(card for card in cards_in(visible_state) if card is not FACE_DOWN)
    face_up_seats = {seat for seat, hand in enumerate(visible_state.hands) if FACE_DOWN not in hand}
    # Add the cards remembered in hands. `remembered.seats` is the seat or seats that might hold the
    # card. Skip the card if any of those hands is face up, since it may have been counted above.
    known_copies.update(
        visible_state.card(remembered.card)
        for remembered in memory.known_hand_cards
        if not remembered.seats & face_up_seats
    )
    remembered_deck_top = zip(memory.known_deck_top, visible_state.deck, strict=False)
    known_copies.update(
        visible_state.card(remembered_name)
        for remembered_name, card_in_view in remembered_deck_top
        if card_in_view is FACE_DOWN
    )
    setup = visible_state.setup
    if setup.solo is None:
        return Unseen(Counter(setup.deck) - known_copies, slots=[])
    # A solo deck has fixed cards, plus one random animal for each slot. Match the known animals to
    # slots. A slot with no match is still unseen.
    unseen_slots = []
    unmatched_copies = known_copies.copy()
    for slot_animals in setup.solo.animal_slots:
        if known_animal := next(
            (animal for animal in slot_animals if unmatched_copies[animal]), None
        ):
            unmatched_copies[known_animal] -= 1
        else:
            candidates = tuple(
                animal
                for animal in slot_animals
                if known_copies[animal] < setup.cards.count_by_card[animal]
            )
            unseen_slots.append(candidates)
    return Unseen(Counter(setup.solo.always_in_deck) - known_copies, unseen_slots)
