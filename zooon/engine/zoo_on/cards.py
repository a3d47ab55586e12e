"""The cards of Zoo On, and a set of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from ..core.message import Message, Named, Word
from ..core.schema import Stored
from ..core.struct import Struct
from ..core.text import fold, loosen

T = TypeVar("T")

Kind = Literal["enclosure", "habitat", "food", "animal", "aviary", "bird", "action", "hidden"]
Diet = Literal["carnivore", "herbivore", "omnivore"]
Alike = Literal["animals", "habitats", "food", "boosts"]

# The names of the food cards that each diet eats.
DIETS: dict[Diet, tuple[str, ...]] = {
    "carnivore": ("meat",),
    "herbivore": ("vegetables",),
    "omnivore": ("meat", "vegetables"),
}
HAND_SIZE = 5


@dataclass(frozen=True, slots=True, eq=False)
class Card(Named):
    """One card. Only `card` makes them, so that equal cards are one object.

    `kind` is the part that it plays in a zoo. A boost that plays one, such as the Chef, is wild.
    """

    name: str
    kind: Kind
    points: int
    habitat: str | None
    diet: Diet | None
    boost: bool
    # Three piles that show the same likeness are covered. A wild card's is "boosts".
    likeness: Alike | None
    # The name as its owner wrote it, if that is not just the identifier.
    label: str
    article: str
    # The card of an animal's habitat.
    land: "Card | None"

    def __str__(self) -> str:
        return self.label or _title(self.name)

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        # Unpickling goes through `card`, so that equal cards stay one object.
        facts = self.name, self.kind, self.points, self.habitat, self.diet, self.boost
        return card, (*facts, self.label, self.article, self.land)

    @property
    def as_word(self) -> Named:
        """The name for the middle of a sentence, where ours have no capital: `a savanna animal`."""
        return self if self.label or self.article else Word(self.name)

    @property
    def sort(self) -> Kind:
        """The kind that a swap or a theft takes the card for: a bird is an animal."""
        return "animal" if self.kind == "bird" else self.kind


_LIKENESS: dict[Kind, Alike] = {
    "animal": "animals",
    "bird": "animals",
    "habitat": "habitats",
    "food": "food",
}
Cards = tuple[Card, ...]
_interned_card = cache(Card)


def card(
    name: str,
    kind: Kind,
    points: int = 0,
    habitat: str | None = None,
    diet: Diet | None = None,
    boost: bool = False,
    label: str = "",
    article: str = "",
    land: Card | None = None,
) -> Card:
    likeness = "boosts" if boost else _LIKENESS.get(kind)
    return _interned_card(name, kind, points, habitat, diet, boost, likeness, label, article, land)


def _title(name: str) -> str:
    """What English shows for an identifier."""
    return " ".join(word.capitalize() for word in name.split("-"))


def names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([card.name for card in cards])


def by_name(cards: Iterable[Card]) -> Cards:
    """The cards sorted by name, an order that says nothing of how they came together."""
    return tuple(sorted(cards, key=attrgetter("name")))


def without(cards: Cards, card: Card) -> Cards:
    """The cards with the first copy of one card taken out."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


FACE_DOWN = card("?", "hidden")
ENCLOSURE = card("enclosure", "enclosure")
AVIARY = card("aviary", "aviary", 2)
MEAT = card("meat", "food")
VEGETABLES = card("vegetables", "food")
BASICS = (ENCLOSURE, AVIARY, MEAT, VEGETABLES)

ENCHANTED_ANIMAL = card("enchanted-animal", "animal", 6, diet="omnivore", boost=True)
ENCHANTED_LAND = card("enchanted-land", "habitat", boost=True)
CHEF = card("chef", "food", boost=True)
TRAINER = card("trainer", "enclosure", boost=True)
SOLO_BOOSTS = (ENCHANTED_ANIMAL, ENCHANTED_LAND, CHEF)


def action(name: str, points: int = 0) -> Card:
    """A boost that is played for its effect."""
    return card(name, "action", points, boost=True)


# The boosts that stay on the table.
BABY = action("baby", 2)
FLEA = action("flea", -2)
SECURITY = action("security")
MAINTENANCE = action("maintenance")

Measure = Literal["animals", "habitats", "exhibits", "pairs", "aviaries", "enclosures", "food"]


class Need(NamedTuple):
    """One condition of a project: how many of something a zoo must have."""

    what: Measure
    at_least: int
    # These four narrow which animals count. As in a card file, each is one value or several.
    habitat: str | tuple[str, ...] | None = None
    diet: str | tuple[str, ...] | None = None
    points: int | tuple[int, ...] | None = None
    name: str | tuple[str, ...] | None = None
    # The diets that the two animals of a pair must have.
    diets: tuple[Diet, ...] = ()
    # Whether the animals count only in the one habitat that has most of them.
    same_habitat: bool = False
    at_most: int | None = None
    # Whether no rival may have more.
    most: bool = False
    # Whether the project pays for each one.
    each: bool = False
    # The habitats and the animals that it names.
    cards: Cards = ()


def listed(values: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """One value, several or none, as a tuple."""
    if values is None:
        return ()
    return values if isinstance(values, tuple) else (values,)


class Project(Named, Struct):
    """A side goal of advanced mode. It pays at the end, if a zoo meets all of its needs."""

    name: str
    points: int
    needs: tuple[Need, ...]
    label: str = ""
    article: str = ""

    def __str__(self) -> str:
        return self.label or _title(self.name)

    @property
    def pays_for_each(self) -> bool:
        return any(need.each for need in self.needs)


class Level(NamedTuple):
    """A solo deck: the `fixed` cards, and one animal picked from each of the `slots`."""

    piles: int
    fixed: Cards
    slots: tuple[Cards, ...]


@dataclass(frozen=True, eq=False)
class CardSet:
    """What a card file describes: ours, or an owner's copy of the real box.

    Everything is in order of name, so that the order of the file changes no game.
    """

    copies: dict[Card, int]
    projects: dict[str, Project]
    levels: dict[str, Level]
    # The emoji of each animal and habitat that was given one, by card name.
    emoji: dict[str, str]
    # The name of each card that borrows the looks of one of ours, with the name of ours.
    looks_like: dict[str, str]
    source: Stored
    # What the set lacks for a mode or a solo level, by the name of that mode or level.
    lacks: dict[str, list[Message]] = field(default_factory=dict)

    @property
    def gameplay_key(self) -> object:
        """A value that is equal for two sets that play alike."""
        return self.copies, self.projects, self.levels

    @cached_property
    def named(self) -> dict[str, Card]:
        return {card.name: card for card in self.copies}

    @cached_property
    def habitats(self) -> Cards:
        return tuple(card for card in self.copies if card.kind == "habitat" and not card.boost)

    @cached_property
    def _spellings(self) -> dict[str, Card | Project]:
        things: list[Card | Project] = [*self.copies, *self.projects.values()]
        # A loose spelling names a thing only if no other thing shares it.
        uses = Counter(loosen(thing.name) for thing in things)
        loose = {loosen(thing.name): thing for thing in things if uses[loosen(thing.name)] == 1}
        return loose | {fold(thing.name): thing for thing in things}

    def find(self, word: str) -> Card | Project | None:
        """The card or project that a word names. The word must have been through `fold`."""
        return self._spellings.get(word) or self._spellings.get(loosen(word))

    def deck(self, boosts: bool) -> Cards:
        """Every copy of every card but the enclosures, with or without the boosts."""
        return tuple(
            card
            for card, copies in self.copies.items()
            if card is not ENCLOSURE and (boosts or not card.boost)
            for _ in range(copies)
        )
