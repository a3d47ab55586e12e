"""What a seat can tell about hidden cards, from the events that it saw and from nothing else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.event import Event


class Clue(NamedTuple):
    """One copy of a card is in one of these hands."""

    card: str
    seats: frozenset[int]


@dataclass
class Memory:
    seat: int | None
    clues: list[Clue] = field(default_factory=list)
    # The top of the deck as a Scout left it.
    top: list[str] = field(default_factory=list)
    # After a rebuild, the deck can hold only cards that went into it.
    rebuilt: Counter[str] | None = None

    def see(self, event: Event) -> None:
        kind, actor, details = event.kind, event.seat, event.details
        if kind == "rebuilt":
            self.top, self.rebuilt = [], Counter(details["cards"])
        elif kind in ("turned-up", "burned", "drew", "refilled"):
            card = self._leaves_deck(details.get("card"))
            if card and actor is not None and kind != "burned":
                self._holds(actor, [card])
        elif actor is None:
            return
        elif kind == "took":
            self._holds(actor, [details["card"]])
        elif kind in ("placed", "boosted", "discarded"):
            self._shows(actor, details["card"])
        elif kind in ("scouted", "ordered"):
            seen = details.get("cards")
            # Somebody else's order is unknown, but looking alone moves nothing.
            self.top = list(seen) if seen else [] if kind == "ordered" else self.top
        elif kind == "visited" and "hand" in details:
            self._empties(details["other"], details["hand"])
            self._holds(details["other"], details["hand"])
        elif kind == "traded":
            self._trade(actor, details["other"], event)

    def _leaves_deck(self, seen: str | None) -> str | None:
        card = self.top.pop(0) if self.top else seen
        if card and self.rebuilt:
            self.rebuilt[card] -= 1
        return card

    def _holds(self, seat: int, cards: Iterable[str]) -> None:
        if seat != self.seat:
            self.clues += [Clue(card, frozenset([seat])) for card in cards]

    def _shows(self, seat: int, card: str) -> None:
        """A card leaves a hand in plain sight. It may be the copy of any clue that allows it."""
        could_be = [clue for clue in self.clues if clue.card == card and seat in clue.seats]
        if could_be:
            spent = min(could_be, key=lambda clue: len(clue.seats))
            self.clues.remove(spent)
            self.clues = [
                Clue(card, clue.seats | spent.seats) if clue in could_be else clue
                for clue in self.clues
            ]

    def _empties(self, seat: int, hand: list[str]) -> None:
        for card in hand:
            self._shows(seat, card)
        elsewhere = [Clue(card, seats - {seat}) for card, seats in self.clues]
        self.clues = [clue for clue in elsewhere if clue.seats]

    def _trade(self, actor: int, other: int, event: Event) -> None:
        details, both = event.details, {actor, other}
        if "gave" in details:
            for seat, leaving in ((actor, details["gave"]), (other, details["took"])):
                if details["whole"]:
                    self._empties(seat, leaving)
                for card in [] if details["whole"] else leaving:
                    self._shows(seat, card)
            self._holds(actor, details["took"])
            self._holds(other, details["gave"])
            return
        for index, (card, seats) in enumerate(self.clues):
            if len(seats & both) == 1:
                self.clues[index] = Clue(card, seats ^ both if details["whole"] else seats | both)


def recall(seat: int | None, events: Iterable[Event]) -> Memory:
    memory = Memory(seat)
    for event in events:
        memory.see(event)
    return memory
