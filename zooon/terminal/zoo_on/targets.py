"""What can be pointed at on the table of Zoo On. Everything counts from 0."""

from typing import Literal

from ...engine.core.struct import Struct
from ...engine.zoo_on.cards import Kind
from ..table.buttons import Press


class Held(Struct):
    """A card in hand, by its index in the rules' order and not as the hand is laid out."""

    index: int


class Shown(Struct):
    """A card that the second step of a boost lays out."""

    index: int


class Offered(Struct):
    """A project to keep."""

    index: int


class OnPile(Struct):
    """A pile of the marketplace, or the card on top of it."""

    index: int


class OnStack(Struct):
    """A stack of a zoo, which is an exhibit or an aviary."""

    zoo: int
    index: int


class InStack(Struct):
    """One card of a stack."""

    stack: OnStack
    layer: Kind
    spot: int = 0


class Owner(Struct):
    """A player, where their name stands by their zoo."""

    seat: int


class ProjectOf(Struct):
    """The project of a zoo, or the shared project if the zoo is None."""

    zoo: int | None


class Fixture(Struct):
    """A thing that the table has one of."""

    name: Literal["deck", "enclosures", "burned", "trail", "new-stack", "house-rules"]


DECK = Fixture("deck")
ENCLOSURES = Fixture("enclosures")
# In solo, the deck loses its top card to this pile after each turn.
BURNED = Fixture("burned")
# The point trail is the track that shows the scores.
TRAIL = Fixture("trail")
# This is the free place in a zoo, where an enclosure or an aviary would go.
NEW_STACK = Fixture("new-stack")
HOUSE_RULES = Fixture("house-rules")

BUILD = Press("build")
DISCARD = Press("discard")
REFRESH = Press("refresh")
CONFIRM = Press("confirm")
ALL_CARDS = Press("all")
