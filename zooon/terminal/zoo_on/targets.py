"""The things on Zoo On's table that the cursor or mouse can point at. Indexes count from 0."""

from typing import Literal

from ...engine.core.struct import Struct
from ...engine.zoo_on.cards import Kind
from ..table.buttons import ButtonTarget


class HandCard(Struct):
    """A card in the hand of the player who is deciding."""

    # The card's index in the engine's `state.hand`. The table may draw the cards in another order.
    index: int


class RevealedCard(Struct):
    """One of the cards that a boost has revealed for the player to choose from."""

    index: int


class OfferedProject(Struct):
    """One of the projects that a player may choose from at the start of the game."""

    index: int


class MarketPile(Struct):
    """A pile of the marketplace, or the card on top of it."""

    index: int


class WholeStack(Struct):
    """An exhibit or an aviary, with all its cards."""

    zoo: int
    # The stack's index in that zoo.
    index: int


class CardInStack(Struct):
    """One card of a stack."""

    stack: WholeStack
    # The layer is one of:
    #   "habitat"  the habitat card if there is one, or else the enclosure or aviary
    #   "food"     a food card
    #   "animal"   an animal or a bird
    layer: Kind
    # The index of the spot that holds the card, if the card is food or an animal.
    spot: int = 0


class OwnerName(Struct):
    """A player's name, shown beside their zoo."""

    seat: int


class ProjectOf(Struct):
    """A project in play: either a zoo's own project, or the shared project."""

    # The zoo's number, or None for the shared project.
    zoo: int | None


class FixedTablePart(Struct):
    """A part of the table that exists only once, such as the deck."""

    name: Literal["deck", "enclosures", "burned", "trail", "new-stack", "house-rules"]


DECK = FixedTablePart("deck")
# The supply of enclosures that players draw or build from.
ENCLOSURES = FixedTablePart("enclosures")
# In solo, the deck loses its top card to this pile after each turn.
BURNED = FixedTablePart("burned")
# The track that shows the scores.
TRAIL = FixedTablePart("trail")
# The gap in a zoo where a new enclosure or aviary would go.
NEW_STACK = FixedTablePart("new-stack")
# The text that lists the house rules of this game.
HOUSE_RULES = FixedTablePart("house-rules")

# The buttons that begin an action.
BUILD = ButtonTarget("build")
DISCARD = ButtonTarget("discard")
REFRESH = ButtonTarget("refresh")

# CONFIRM completes a Refresh. ALL_CARDS selects the whole hand as the cards to discard.
CONFIRM = ButtonTarget("confirm")
ALL_CARDS = ButtonTarget("all")
