"""All 19 boosts. The four wild cards are placed like any other card, so they have only a text."""

from .boost import Boost
from .card_boosts import Maintenance, Parade, Scout, ShadyDeal, TicketBooth, Visitor
from .zoo_boosts import Attachment, Security, Swap, Theft

# What each does, in a sentence and in a few words.
WILD_CARDS = {
    "enchanted-animal": (
        "An omnivore worth 6 that lives in any habitat. No project counts it.",
        "lives anywhere, any food",
    ),
    "enchanted-land": (
        "Any habitat. Two animals on it must come from one habitat.",
        "any habitat",
    ),
    "chef": ("Any food.", "any food"),
    "trainer": (
        "An enclosure that any two animals of its habitat may share, even carnivores.",
        "enclosure for any pair",
    ),
}

_PLACES = "between two exhibits, or an exhibit and the marketplace"
_SOURCES = "from the marketplace or a zoo with more points than yours"

BOOSTS: dict[str, Boost] = {
    "poacher": Swap(
        "Swap two animals between stacks, or with the marketplace. Each must fit where it lands. "
        "Go again if neither was yours.",
        "swap two animals",
        needs="two animals that could live in each other's place",
        again=False,
    ),
    "geologist": Swap(
        f"Swap two uncovered habitats {_PLACES}. Go again.",
        "swap habitats, go again",
        needs="an uncovered habitat in a zoo, and another to swap it with",
        sort="habitat",
    ),
    "nutritionist": Swap(
        f"Swap two uncovered food cards {_PLACES}. Go again.",
        "swap food, go again",
        needs="uncovered food in a zoo, and more elsewhere to swap it with",
        sort="food",
    ),
    "rogue": Theft(
        f"Steal an animal worth 6 or less, {_SOURCES}, straight into your zoo.",
        "steal a small animal",
        needs=f"an animal worth 6 or less that fits your zoo now, {_SOURCES}",
    ),
    "developer": Theft(
        f"Steal an uncovered habitat, {_SOURCES}, straight into your zoo.",
        "steal a habitat",
        needs=f"an empty enclosure of yours, and an uncovered habitat {_SOURCES}",
        sort="habitat",
    ),
    "magpie": Theft(
        f"Steal uncovered food, {_SOURCES}, straight into your zoo.",
        "steal food",
        needs=f"an exhibit of yours that takes food, and uncovered food {_SOURCES}",
        sort="food",
    ),
    "baby": Attachment(
        "An animal in any zoo is worth 2 more.",
        "+2 on an animal",
        needs="an animal in a zoo",
        again=False,
    ),
    "flea": Attachment(
        "An animal in another player's zoo is worth 2 less. Go again.",
        "-2 on a rival, go again",
        needs="an animal in another player's zoo",
        rivals_only=True,
    ),
    "security": Security(
        "No card can be stolen or swapped out of one exhibit. Go again.",
        "guard exhibit, go again",
        needs="an exhibit to guard",
    ),
    "scout": Scout(
        "See the top five cards of the deck and put them back in any order. Go again.",
        "order the deck, go again",
    ),
    "ticket-booth": TicketBooth(
        "Turn up a new card on each marketplace pile. Go again.", "new market, go again"
    ),
    "maintenance": Maintenance(
        "Another player loses their next turn. Go again.", "rival waits, go again"
    ),
    "visitor": Visitor(
        "See another player's hand, take one card, and give one of yours. Go again.",
        "pick a card, go again",
        needs="a card of yours to give, and an opponent with a card",
    ),
    "shady-deal": ShadyDeal(
        "Give another player two cards, and take two of theirs at random. Go again.",
        "trade two, go again",
        needs="two cards of yours to give, and an opponent with two",
    ),
    "parade": Parade(
        "Swap your whole hand with another player's. Go again.", "swap hands, go again"
    ),
}


def boost_texts(name: str) -> tuple[str, str]:
    """What a boost does, in a sentence and in a few words."""
    return WILD_CARDS.get(name) or (BOOSTS[name].text, BOOSTS[name].brief)
