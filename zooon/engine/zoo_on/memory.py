"""What a seat can deduce about hidden cards, using only the events that it saw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.event import Event
from .events import Boosted, Burned, Discarded, Drew, Placed, Rebuilt, Refilled, Took, TurnedUp


class Clue(NamedTuple):
    """The knowledge that one copy of `card` is in the hand of one of the `seats`."""

    card: str
    seats: frozenset[int]


class Memory:
    """What one seat has learnt of the other hands and of the deck."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.clues: list[Clue] = []
        # The known cards at the top of the deck, top first, as revealed by a Scout.
        self.top: list[str] = []
        # The cards that went into the last rebuild of the deck, minus those known to have left it
        # since. None until the first rebuild.
        self.rebuilt: Counter[str] | None = None

    def see(self, event: Event) -> None:
        """Update the memory from an event. For a `BoostEvent`, call its `remember` instead."""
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
        """Record that the top card left the deck. Return its name, or None if it is unknown."""
        card = self.top.pop(0) if self.top else seen
        if card and self.rebuilt:
            self.rebuilt[card] -= 1
        return card

    def enters_hand(self, seat: int, cards: Iterable[str]) -> None:
        if seat != self.seat:
            self.clues += [Clue(card, frozenset([seat])) for card in cards]

    def leaves_hand(self, seat: int, card: str) -> None:
        """Record that a known card left a seat's hand.

        Several clues could refer to the copy that left. The one with the fewest seats is dropped.
        In case that was the wrong one, its seats are added to each of the others.
        """
        matching = [clue for clue in self.clues if clue.card == card and seat in clue.seats]
        if matching:
            dropped = min(matching, key=lambda clue: len(clue.seats))
            self.clues.remove(dropped)
            self.clues = [
                Clue(card, clue.seats | dropped.seats) if clue in matching else clue
                for clue in self.clues
            ]

    def empties_hand(self, seat: int, hand: Sequence[str]) -> None:
        """Record that a seat's whole hand left it, and remove that seat from every clue."""
        for card in hand:
            self.leaves_hand(seat, card)
        elsewhere = [Clue(card, seats - {seat}) for card, seats in self.clues]
        self.clues = [clue for clue in elsewhere if clue.seats]

    def mix_hands(self, seats: set[int], is_swap: bool) -> None:
        """Record that two seats exchanged unseen cards: their whole hands if `is_swap`."""
        for index, (card, holders) in enumerate(self.clues):
            if len(holders & seats) == 1:
                # A full swap moves the card to the other hand. Otherwise it may be in either.
                self.clues[index] = Clue(card, holders ^ seats if is_swap else holders | seats)
