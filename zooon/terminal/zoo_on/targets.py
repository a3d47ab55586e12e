"""What can be pointed at on the table of Zoo On. All indexes count from 0."""

from typing import Literal

from ...engine.core.struct import Struct
from ...engine.zoo_on.cards import Kind
from ..table.buttons import ButtonTarget


class Held(Struct):
    """A card in hand. `index` follows the engine's order of the hand, not the display order."""

    index: int


class Shown(Struct):
    """One of the cards that a boost has revealed for the player to choose from."""

    index: int


class Offered(Struct):
    """One of the projects that a player may choose from at the start of the game."""

    index: int


class MarketPile(Struct):
    """A pile of the marketplace, or the card on top of it."""

    index: int


class WholeStack(Struct):
    """A whole stack in a zoo. A stack is an exhibit or an aviary."""

    zoo: int
    index: int


class CardInStack(Struct):
    """One card of a stack."""

    stack: WholeStack
    # "habitat", "food" or "animal". A bird counts as an animal.
    layer: Kind
    # For food or an animal, the index of the card's spot in the stack's `spots`.
    spot: int = 0


class Owner(Struct):
    """A player's name, shown beside their zoo."""

    seat: int


class ProjectOf(Struct):
    """The project of a zoo, or the shared project if the zoo is None."""

    zoo: int | None


class Fixture(Struct):
    """A part of the table that exists only once, such as the deck."""

    name: Literal["deck", "enclosures", "burned", "trail", "new-stack", "house-rules"]


DECK = Fixture("deck")
ENCLOSURES = Fixture("enclosures")
# In solo, the deck loses its top card to this pile after each turn.
BURNED = Fixture("burned")
# The point trail is the track that shows the scores.
TRAIL = Fixture("trail")
# The empty place in a zoo where a new enclosure or aviary would go.
NEW_STACK = Fixture("new-stack")
HOUSE_RULES = Fixture("house-rules")

# The buttons.
BUILD = ButtonTarget("build")
DISCARD = ButtonTarget("discard")
REFRESH = ButtonTarget("refresh")
CONFIRM = ButtonTarget("confirm")
ALL_CARDS = ButtonTarget("all")
