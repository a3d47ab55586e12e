"""The events of Zoo On. A boost's own are beside its rules.

Cards and projects go by name. Piles and stacks are numbered as at the table, from 1.
"""

from collections.abc import Mapping
from typing import ClassVar, Literal

from ..core.event import Event
from .cards import Alike

Ending = Literal["goal", "deck", "idle", "resigned"]


class ZooOnEvent(Event):
    """Any event of Zoo On."""


class Revealing(ZooOnEvent):
    """An event that brings hidden cards to light."""

    def reveals_to(self, seat: int) -> bool:
        return True


class FromHand(ZooOnEvent):
    """Something that one seat held is now in plain sight."""

    seat: int

    def reveals_to(self, seat: int) -> bool:
        return seat != self.seat


class Kept(FromHand, kind="kept"):
    """A seat chose its zoo's project."""

    project: str


class SharedProject(Revealing, kind="shared-project"):
    """The project that every zoo may score was turned up."""

    project: str


class Drew(Revealing, kind="drew"):
    """A seat made its draw from the deck."""

    seat: int
    card: str | None

    secret = ("card",)


class Took(ZooOnEvent, kind="took"):
    """A seat made its draw face up: from a pile, or from the enclosures if `pile` is None."""

    seat: int
    card: str
    pile: int | None


class Placed(FromHand, kind="placed"):
    """A card went from a hand into its holder's zoo."""

    card: str
    stack: int

    keys: ClassVar[Mapping[str, str]] = {"stack": "number"}


class Boosted(FromHand, kind="boosted"):
    """A boost was played for its effect. What it did follows in other events."""

    card: str


class Discarded(FromHand, kind="discarded"):
    card: str
    pile: int


class Built(ZooOnEvent, kind="built"):
    """An enclosure was added to a zoo by a Build."""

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
    """A card went from the deck onto a marketplace pile."""

    card: str
    pile: int


class Covered(ZooOnEvent, kind="alike"):
    """The three piles are alike, so each is about to be covered."""

    sort: Alike


class Rebuilt(ZooOnEvent, kind="rebuilt"):
    """The empty deck was made anew from spent cards, which are listed in order of name."""

    cards: tuple[str, ...]


class Passed(ZooOnEvent, kind="passed"):
    """A seat had nothing to draw and nothing to play."""

    seat: int


class Skipped(ZooOnEvent, kind="skipped"):
    """A turn lost to Maintenance."""

    seat: int


class Ended(ZooOnEvent, kind="ended"):
    why: Ending
    round: int
