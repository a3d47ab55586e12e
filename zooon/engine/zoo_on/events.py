"""The events of Zoo On. Events specific to one boost are defined in `boosts/`.

Cards and projects are given by name. Piles and stacks are numbered from 1, as players see them.
"""

from collections.abc import Mapping
from typing import ClassVar, Literal

from ..core.event import Event
from .cards import MarketCategory

# Why a game ended. "deck" means that a solo game ran out of cards. "idle" means that too many turns
# passed without progress.
Ending = Literal["goal", "deck", "idle", "resigned"]


class ZooOnEvent(Event):
    """Any event of Zoo On."""


class Revealing(ZooOnEvent):
    """An event that shows somebody a hidden card or project. They still know it after an undo."""

    def may_reveal_to(self, seat: int) -> bool:
        # No seat knew this card before, so it is new to whoever sees it.
        return True


class RevealingToOthers(ZooOnEvent):
    """An event in which a player shows one of their secret cards or projects to the others."""

    seat: int

    def may_reveal_to(self, seat: int) -> bool:
        return seat != self.seat


class Kept(RevealingToOthers, kind="kept"):
    """A seat chose which of the offered projects its zoo keeps."""

    project: str


class SharedProject(Revealing, kind="shared-project"):
    """The shared project was turned up."""

    project: str


class Drew(Revealing, kind="drew"):
    """A seat drew its card for the turn from the deck."""

    seat: int
    card: str | None

    secret = ("card",)


class Took(ZooOnEvent, kind="took"):
    """A seat drew a face-up card: the top of `pile`, or an enclosure if `pile` is None."""

    seat: int
    card: str
    pile: int | None


class Placed(RevealingToOthers, kind="placed"):
    """A seat put a card from its hand into its zoo."""

    card: str
    stack: int

    json_key_by_field: ClassVar[Mapping[str, str]] = {"stack": "number"}


class Boosted(RevealingToOthers, kind="boosted"):
    """A boost was played for its effect. The events that follow describe the effect."""

    card: str


class Discarded(RevealingToOthers, kind="discarded"):
    card: str
    pile: int


class Built(ZooOnEvent, kind="built"):
    """An enclosure was added to a zoo by the Build action."""

    seat: int
    stack: int

    json_key_by_field: ClassVar[Mapping[str, str]] = {"stack": "number"}


class Refilled(Revealing, kind="refilled"):
    """A seat refilled its hand with one card, at the end of a Refresh. Each card has an event."""

    seat: int
    card: str | None

    secret = ("card",)
    adds_new_cards_to_hand = True


class Burned(ZooOnEvent, kind="burned"):
    """In solo, the top card of the deck was discarded face down at the end of a turn."""

    seat: int
    card: str | None

    secret = ("card",)

    @property
    def witnesses(self) -> tuple[int, ...]:
        # Not even the player sees a burned card.
        return ()


class TurnedUp(Revealing, kind="turned-up"):
    """A card went from the deck onto a marketplace pile."""

    card: str
    pile: int


class Covered(ZooOnEvent, kind="alike"):
    """The piles are being covered with new cards, because all three showed the same category.

    A `TurnedUp` event follows for each new card. In saves and checks, this event is called "alike".
    """

    # What sort of card all the piles showed, such as "animals" or "food".
    sort: MarketCategory


class Rebuilt(ZooOnEvent, kind="rebuilt"):
    """The empty deck was rebuilt from the discard pile and the buried marketplace cards."""

    # The cards are sorted by name, so that the order of the deck stays secret.
    cards: tuple[str, ...]


class Passed(ZooOnEvent, kind="passed"):
    """A seat had nothing to draw and nothing to play."""

    seat: int


class Skipped(ZooOnEvent, kind="skipped"):
    """A seat skipped its turn because of a Maintenance card."""

    seat: int


class Ended(ZooOnEvent, kind="ended"):
    why: Ending
    round: int
