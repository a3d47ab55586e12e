"""What a seat can deduce about hidden cards, using only the events that it saw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.event import Event
from .events import Boosted, Burned, Discarded, Drew, Placed, Rebuilt, Refilled, Took, TurnedUp


class KnownHandCard(NamedTuple):
    """The knowledge that one copy of `card` is in the hand of one of the `seats`."""

    card: str
    seats: frozenset[int]


class Memory:
    """What one seat has learnt of the other hands and of the deck."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.known_hand_cards: list[KnownHandCard] = []
        # The known cards at the top of the deck, top first, as revealed by a Scout.
        self.known_deck_top: list[str] = []
        # The cards that were shuffled into the deck when it was last rebuilt, minus the cards known
        # to have left the deck since then. None if the deck has never been rebuilt.
        self.rebuilt_deck_cards: Counter[str] | None = None

    def see(self, event: Event) -> None:
        """Update the memory from an event.

        The effects of boosts are not handled here: each `BoostEvent` has its own `update_memory`.
        """
        match event:
            case Placed() | Discarded() | Boosted():
                self.note_card_leaving_hand(event.seat, event.card)
            case Drew() | Refilled():  # Both events move a card from the deck to a hand.
                if card := self.note_card_leaving_deck(event.card):
                    self.note_cards_entering_hand(event.seat, [card])
            case Took():
                self.note_cards_entering_hand(event.seat, [event.card])
            case TurnedUp() | Burned():
                self.note_card_leaving_deck(event.card)
            case Rebuilt():
                self.known_deck_top = []
                self.rebuilt_deck_cards = Counter(event.cards)

    def note_card_leaving_deck(self, revealed_card: str | None) -> str | None:
        """Record that the top card left the deck. Return the card's name, or None if unknown."""
        card = self.known_deck_top.pop(0) if self.known_deck_top else revealed_card
        if card and self.rebuilt_deck_cards:
            self.rebuilt_deck_cards[card] -= 1
        return card

    def note_cards_entering_hand(self, seat: int, cards: Iterable[str]) -> None:
        is_own_hand = seat == self.seat
        if not is_own_hand:
            self.known_hand_cards += [KnownHandCard(card, frozenset([seat])) for card in cards]

    def note_card_leaving_hand(self, seat: int, card: str) -> None:
        """Record that a known card left a seat's hand."""
        matches = [
            known for known in self.known_hand_cards if known.card == card and seat in known.seats
        ]
        if matches:
            dropped = min(matches, key=lambda known: len(known.seats))
            self.known_hand_cards.remove(dropped)
            # We cannot tell which copy was played. Suppose that Ann or Ben has one lion, and Ann or
            # Cy has another. After Ann plays one, the other could be with any of the three.
            self.known_hand_cards = [
                KnownHandCard(card, known.seats | dropped.seats) if known in matches else known
                for known in self.known_hand_cards
            ]

    def note_whole_hand_given_away(self, seat: int, hand: Sequence[str]) -> None:
        """Record that all of a seat's cards, `hand`, have left it, so the seat holds nothing."""
        for card in hand:
            self.note_card_leaving_hand(seat, card)
        with_seat_ruled_out = [
            KnownHandCard(card, seats - {seat}) for card, seats in self.known_hand_cards
        ]
        self.known_hand_cards = [known for known in with_seat_ruled_out if known.seats]

    def note_whole_hand_seen(self, seat: int, hand: Sequence[str]) -> None:
        """Replace all that was known of a seat's hand with the cards that it was seen to hold."""
        # Start afresh, as if the cards had left the hand and then come back.
        self.note_whole_hand_given_away(seat, hand)
        self.note_cards_entering_hand(seat, hand)

    def note_cards_exchanged(self, exchanging_seats: set[int], whole_hands: bool) -> None:
        """Record that two seats exchanged some or all of their cards, without showing them."""
        for index, (card, possible_seats) in enumerate(self.known_hand_cards):
            if len(possible_seats & exchanging_seats) == 1:
                with_other_seat_instead = possible_seats ^ exchanging_seats
                with_both_seats = possible_seats | exchanging_seats
                new_seats = with_other_seat_instead if whole_hands else with_both_seats
                self.known_hand_cards[index] = KnownHandCard(card, new_seats)
