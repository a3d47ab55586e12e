"""The events of Zoo On. A boost's own are beside its rules.

Cards and projects go by name. Piles and stacks are numbered as at the table, from 1.
"""

from collections.abc import Mapping
from typing import ClassVar, Literal

from ..core.event import Event
from .cards import Alike

Ending = Literal["goal", "deck", "idle", "resigned"]


class ZooOnEvent(Event):
    pass


class Revealing(ZooOnEvent):
    """It brings hidden cards to light."""

    def reveals_to(self, seat: int) -> bool:
        return True


class FromHand(ZooOnEvent):
    """Something that one seat held is now in plain sight."""

    seat: int

    def reveals_to(self, seat: int) -> bool:
        return seat != self.seat


class Kept(FromHand, kind="kept"):
    project: str


class SharedProject(Revealing, kind="shared-project"):
    project: str


class Drew(Revealing, kind="drew"):
    """The draw, from the deck."""

    seat: int
    card: str | None

    secret = ("card",)


class Took(ZooOnEvent, kind="took"):
    """The draw, face up: from a pile, or else an enclosure."""

    seat: int
    card: str
    pile: int | None


class Placed(FromHand, kind="placed"):
    card: str
    stack: int

    keys: ClassVar[Mapping[str, str]] = {"stack": "number"}


class Boosted(FromHand, kind="boosted"):
    card: str


class Discarded(FromHand, kind="discarded"):
    card: str
    pile: int


class Built(ZooOnEvent, kind="built"):
    seat: int
    stack: int

    keys: ClassVar[Mapping[str, str]] = {"stack": "number"}


class Refilled(Revealing, kind="refilled"):
    """One card drawn at the end of a Refresh."""

    seat: int
    card: str | None

    secret = ("card",)
    deals_cards = True


class Burned(ZooOnEvent, kind="burned"):
    """In solo, the card that is lost after a turn. Nobody sees it."""

    seat: int
    card: str | None

    secret = ("card",)

    @property
    def witnesses(self) -> tuple[int, ...]:
        return ()


class TurnedUp(Revealing, kind="turned-up"):
    card: str
    pile: int


class Covered(ZooOnEvent, kind="alike"):
    """The three piles are alike, so each is about to be covered."""

    sort: Alike


class Rebuilt(ZooOnEvent, kind="rebuilt"):
    """The cards of the new deck, in order of name."""

    cards: tuple[str, ...]


class Passed(ZooOnEvent, kind="passed"):
    seat: int


class Skipped(ZooOnEvent, kind="skipped"):
    """A turn lost to Maintenance."""

    seat: int


class Ended(ZooOnEvent, kind="ended"):
    why: Ending
    round: int
