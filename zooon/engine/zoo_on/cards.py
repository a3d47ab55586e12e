"""The cards and projects of Zoo On, and `CardSet`, which holds the contents of a card file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from ..core.message import Message, Named, Word
from ..core.schema import Stored
from ..core.struct import Struct
from ..core.text import fold, fold_ignoring_accents

T = TypeVar("T")

Kind = Literal["enclosure", "habitat", "food", "animal", "aviary", "bird", "action", "hidden"]
Diet = Literal["carnivore", "herbivore", "omnivore"]
# If all three marketplace piles show the same category, each is covered with a new card.
MarketCategory = Literal["animals", "habitats", "food", "boosts"]

FOODS_BY_DIET: dict[Diet, tuple[str, ...]] = {
    "carnivore": ("meat",),
    "herbivore": ("vegetables",),
    "omnivore": ("meat", "vegetables"),
}
HAND_SIZE = 5


@dataclass(frozen=True, slots=True, eq=False)
class Card(Named):
    """One card. Create it with the function `card`, so that equal cards are the same object.

    `kind` is the card's role in a zoo. A wild card is a boost that takes the role of an ordinary
    card, so the Chef's kind is "food", for example. Every other boost has the kind "action".
    """

    name: str
    kind: Kind
    points: int
    habitat: str | None
    diet: Diet | None
    boost: bool
    # A wild card's category is "boosts". An aviary or an enclosure has no category.
    market_category: MarketCategory | None
    # The display name as written in a custom card file, or "" if it is derived from `name`.
    custom_name: str
    # The grammatical article of a custom name, such as the French "le", or "" if none is set.
    article: str
    # For an animal, the habitat card that it needs, such as the Savanna.
    habitat_card: "Card | None"

    def __str__(self) -> str:
        return self.custom_name or _english_name(self.name)

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        # Unpickling goes through `card`, so that equal cards stay one object.
        first_arguments = self.name, self.kind, self.points, self.habitat, self.diet, self.boost
        return card, (*first_arguments, self.custom_name, self.article, self.habitat_card)

    @property
    def mid_sentence_name(self) -> Named:
        """The name to use in the middle of a sentence. A built-in name becomes lower case."""
        return self if self.custom_name or self.article else Word(self.name)

    @property
    def is_wild(self) -> bool:
        """Whether this is a boost that replaces an ordinary card, as the Chef replaces food."""
        return self.boost and self.kind != "action"

    @property
    def is_animal_or_bird(self) -> bool:
        return self.kind in ("animal", "bird")

    @property
    def broad_kind(self) -> Kind:
        """The same as `kind`, except that a bird counts as an "animal"."""
        return "animal" if self.kind == "bird" else self.kind


_MARKET_CATEGORIES: dict[Kind, MarketCategory] = {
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
    custom_name: str = "",
    article: str = "",
    habitat_card: Card | None = None,
) -> Card:
    """Return the single shared `Card` object with these values, creating it if necessary."""
    market_category = "boosts" if boost else _MARKET_CATEGORIES.get(kind)
    return _interned_card(
        name,
        kind,
        points,
        habitat,
        diet,
        boost,
        market_category,
        custom_name,
        article,
        habitat_card,
    )


def _english_name(name: str) -> str:
    """The English display name for an identifier: `polar-bear` becomes `Polar Bear`."""
    return " ".join(word.capitalize() for word in name.split("-"))


def names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([card.name for card in cards])


def sorted_by_name(cards: Iterable[Card]) -> Cards:
    """Sort the cards by name. Sorting hides the order in which they were drawn or discarded."""
    return tuple(sorted(cards, key=attrgetter("name")))


def without(cards: Cards, card: Card) -> Cards:
    """Return `cards` without the first copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


FACE_DOWN = card("?", "hidden")
ENCLOSURE = card("enclosure", "enclosure")
AVIARY = card("aviary", "aviary", points=2)
MEAT = card("meat", "food")
VEGETABLES = card("vegetables", "food")
BASIC_CARDS = (ENCLOSURE, AVIARY, MEAT, VEGETABLES)

ENCHANTED_ANIMAL = card("enchanted-animal", "animal", points=6, diet="omnivore", boost=True)
ENCHANTED_LAND = card("enchanted-land", "habitat", boost=True)
CHEF = card("chef", "food", boost=True)
TRAINER = card("trainer", "enclosure", boost=True)
SOLO_BOOSTS = (ENCHANTED_ANIMAL, ENCHANTED_LAND, CHEF)


def action_card(name: str, points: int = 0) -> Card:
    return card(name, "action", points, boost=True)


# The action cards that stay on the table after they are played.
BABY = action_card("baby", points=2)
FLEA = action_card("flea", points=-2)
SECURITY = action_card("security")
MAINTENANCE = action_card("maintenance")

Measure = Literal["animals", "habitats", "exhibits", "pairs", "aviaries", "enclosures", "food"]


class Need(NamedTuple):
    """One condition of a project: how many of something a zoo must have."""

    what: Measure
    at_least: int
    # `habitat`, `diet`, `points` and `name` say which animals count. Each holds the allowed value
    # or values, or None for any.
    habitat: str | tuple[str, ...] | None = None
    diet: str | tuple[str, ...] | None = None
    points: int | tuple[int, ...] | None = None
    name: str | tuple[str, ...] | None = None
    # Used only when `what` is "pairs": the diets of the two animals that share an exhibit.
    diets: tuple[Diet, ...] = ()
    # Whether to count only in the habitat that has the most matching animals.
    same_habitat: bool = False
    at_most: int | None = None
    # Whether the zoo's count must be at least as high as every rival zoo's count.
    most: bool = False
    # Whether the project scores its points once for each thing counted.
    each: bool = False
    # The cards of the habitats and species listed above, for drawing and describing the need.
    cards: Cards = ()


def as_tuple(values: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """Convert a filter of a `Need` (None, one value or a tuple) to a tuple."""
    if values is None:
        return ()
    return values if isinstance(values, tuple) else (values,)


class Project(Named, Struct):
    """A side goal of advanced mode. It scores at the end if the zoo meets all of its needs."""

    name: str
    points: int
    needs: tuple[Need, ...]
    custom_name: str = ""
    article: str = ""

    def __str__(self) -> str:
        return self.custom_name or _english_name(self.name)

    @cached_property
    def depends_on_rivals(self) -> bool:
        """Whether the project asks for the most of something, such as the most birds."""
        return any(need.most for need in self.needs)

    @cached_property
    def pays_for_each(self) -> bool:
        return any(need.each for need in self.needs)


class Level(NamedTuple):
    """A solo difficulty level: its number of marketplace piles, and the contents of its deck.

    The deck has the `always_in_deck` cards, plus one random animal from each of `animal_slots`.
    """

    pile_count: int
    always_in_deck: Cards
    animal_slots: tuple[Cards, ...]


@dataclass(frozen=True, eq=False)
class CardSet:
    """The contents of a card file: the built-in set, or a custom one.

    Cards and projects are sorted by name, so that their order in the file does not affect a game.
    """

    count_by_card: dict[Card, int]
    projects: dict[str, Project]
    levels: dict[str, Level]
    # The emoji that the file gives for animals and habitats, by card name.
    emoji: dict[str, str]
    # Maps a card's name to the name of the built-in card whose picture and emoji it borrows.
    looks_like: dict[str, str]
    # Maps a translated card name in the file to the built-in name, as in {"girafe": "giraffe"}.
    built_in_name_by_card_name: dict[str, str]
    # The raw data that the set was read from.
    source: Stored
    # Messages that say which cards the set lacks, by mode or solo level.
    shortage_messages: dict[str, list[Message]] = field(default_factory=dict)

    @property
    def gameplay_key(self) -> object:
        """A value to compare two sets by. It omits the emoji, the pictures and the source."""
        return self.count_by_card, self.projects, self.levels

    @cached_property
    def card_by_name(self) -> dict[str, Card]:
        return {card.name: card for card in self.count_by_card}

    @cached_property
    def habitats(self) -> Cards:
        return tuple(
            card for card in self.count_by_card if card.kind == "habitat" and not card.boost
        )

    @cached_property
    def _card_or_project_by_spelling(self) -> dict[str, Card | Project]:
        items: list[Card | Project] = [*self.count_by_card, *self.projects.values()]
        # A spelling without accents is accepted only if it is unambiguous.
        count_by_unaccented_name = Counter(fold_ignoring_accents(item.name) for item in items)
        item_by_unaccented_name = {
            fold_ignoring_accents(item.name): item
            for item in items
            if count_by_unaccented_name[fold_ignoring_accents(item.name)] == 1
        }
        return item_by_unaccented_name | {fold(item.name): item for item in items}

    def find(self, folded_name: str) -> Card | Project | None:
        """The card or project with this name, or None. The caller must `fold` the name first."""
        return self._card_or_project_by_spelling.get(
            folded_name
        ) or self._card_or_project_by_spelling.get(fold_ignoring_accents(folded_name))

    def deck(self, boosts: bool) -> Cards:
        """Every copy of every card except the enclosures, with or without the boosts."""
        return tuple(
            card
            for card, copy_count in self.count_by_card.items()
            if card is not ENCLOSURE and (boosts or not card.boost)
            for _ in range(copy_count)
        )
