"""What a seat can tell about hidden cards, from the events that it saw and from nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.event import Event
from .events import Boosted, Burned, Discarded, Drew, Placed, Rebuilt, Refilled, Took, TurnedUp


class Clue(NamedTuple):
    """One copy of a card is in one of these hands."""

    card: str
    seats: frozenset[int]


class Memory:
    """What one seat has learnt of the other hands and of the deck."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.clues: list[Clue] = []
        # The top of the deck, where a boost has shown it.
        self.top: list[str] = []
        # After a rebuild, the deck can hold only cards that went into it.
        self.rebuilt: Counter[str] | None = None

    def see(self, event: Event) -> None:
        """Take note of an event. A boost's event does so itself, in its `remember`."""
        match event:
            case Placed() | Discarded() | Boosted():
                self.leaves_hand(event.seat, event.card)
            case Drew() | Refilled():
                if card := self.leaves_deck(event.card):
                    self.enters_hand(event.seat, [card])
            case Took():
                self.enters_hand(event.seat, [event.card])
            case TurnedUp() | Burned():
                self.leaves_deck(event.card)
            case Rebuilt():
                self.top = []
                self.rebuilt = Counter(event.cards)

    def leaves_deck(self, seen: str | None) -> str | None:
        """Note that the top card has left the deck. Returns it, if it was seen or known before."""
        card = self.top.pop(0) if self.top else seen
        if card and self.rebuilt:
            self.rebuilt[card] -= 1
        return card

    def enters_hand(self, seat: int, cards: Iterable[str]) -> None:
        if seat != self.seat:
            self.clues += [Clue(card, frozenset([seat])) for card in cards]

    def leaves_hand(self, seat: int, card: str) -> None:
        """Note that a card has left a hand in plain sight.

        It may be the copy of any clue that allows it. So the narrowest of those is dropped, and the
        others are widened to its hands.
        """
        could_be = [clue for clue in self.clues if clue.card == card and seat in clue.seats]
        if could_be:
            spent = min(could_be, key=lambda clue: len(clue.seats))
            self.clues.remove(spent)
            self.clues = [
                Clue(card, clue.seats | spent.seats) if clue in could_be else clue
                for clue in self.clues
            ]

    def empties_hand(self, seat: int, hand: Sequence[str]) -> None:
        """Note that these cards, which were the whole hand, have left it. No clue is left there."""
        for card in hand:
            self.leaves_hand(seat, card)
        elsewhere = [Clue(card, seats - {seat}) for card, seats in self.clues]
        self.clues = [clue for clue in elsewhere if clue.seats]

    def mix_hands(self, seats: set[int], is_swap: bool) -> None:
        """Note that two hands traded cards out of sight: all of them if `is_swap`, or else some."""
        for index, (card, holders) in enumerate(self.clues):
            if len(holders & seats) == 1:
                # After a swap the card is in the other hand, and otherwise it may be in either.
                self.clues[index] = Clue(card, holders ^ seats if is_swap else holders | seats)
