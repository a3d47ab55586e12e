"""Building a `CardSet` from the parsed contents of a card file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..core.errors import ZooError
from ..core.message import ARTICLES, Message
from ..core.players import PLACE_NAME_PATTERN
from ..core.proofreading import Proofreader
from ..core.rules import BuiltInSet
from ..core.schema import Entry, Section
from ..core.text import fold, quote, suggestion, tidy
from .boosts import BOOST_BY_NAME
from .cards import (
    AVIARY,
    BASIC_CARDS,
    FOODS_BY_DIET,
    MEAT,
    SOLO_BOOSTS,
    VEGETABLES,
    Card,
    CardSet,
    Kind,
    Project,
    card,
    sorted_by_name,
)
from .namesakes import Namesakes
from .need_parser import (
    DIETS_AND_BIRD,
    MAX_POINTS,
    UNKNOWN_DIET,
    UNKNOWN_HABITAT,
    NeedReader,
    card_named,
    read_identifier,
)
from .notation.position import MAX_CARD_COUNT
from .notation.stacks import UNKNOWN_CARD
from .options import ADVANCED, LEVEL
from .solo_decks import Recipe
from .state import MAX_PILES

VERSION = 1
MAX_CARD_NAME_LENGTH = 30
MAX_NEEDS_PER_PROJECT = 20
_TOO_MANY_CARDS = Message("a set has at most {limit:,} cards. Use fewer.", limit=MAX_CARD_COUNT)
_NO_BOOSTS = Message("This card set has no boosts: add a [boosts] table.")
_NO_SOLO_DECK = Message("This card set has no solo deck at that level: add a [solo.LEVEL] table.")
# Optional keys for an animal or a habitat. `like = "lion"` borrows the built-in Lion's picture.
_APPEARANCE_KEYS = ("emoji", "like", "article")
# A name must not contain the symbols that moves and positions use, as in `lion@2`, `lion+baby`,
# `?`, `...` and `ben.2`.
_NOTATION_SYMBOLS = re.compile(r"[@+?]|\.\.\.|\.[0-9]+$")


def read_card_set(source: Entry, built_in_set: BuiltInSet | None) -> CardSet:
    version = source.value.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ZooError(
            Message(
                "this card set needs a newer zooon: it is not of version {version}.",
                version=VERSION,
            )
        )
    return _Reader(Namesakes(built_in_set)).read(source)


def _custom_name(entry: Entry) -> str:
    """The display name as written, or "" if it is a plain identifier such as `polar-bear`."""
    written_name = tidy(entry.text())
    return "" if re.fullmatch("[a-z0-9-]+", written_name) else written_name


def _emoji(entry: Entry) -> str:
    # Emoji keyboards often append U+FE0F, the variation selector that requests colour.
    emoji = entry.text().strip().removesuffix("\ufe0f")
    if len(emoji) != 1 or not emoji.isprintable() or unicodedata.east_asian_width(emoji) != "W":
        problem = Message(
            "terminals disagree on the width of {emoji}. Give one wide emoji that is not "
            "made of several, such as 🦁, or leave it out."
        )
        raise entry.error(problem.fill(emoji=quote(emoji)))
    return emoji


def _article(entry: Entry) -> str:
    article_by_word = {article.strip(): article for article in ARTICLES}
    return article_by_word[entry.known_name(article_by_word, Message("unknown article {word}."))]


class _Name(NamedTuple):
    identifier: str
    # The name to display, or "" if the file gives only a plain identifier.
    custom_name: str
    # The French grammatical article, such as "le ", or "".
    article: str


class _Reader(Proofreader):
    """Reads one card file, and reports all of its errors together.

    To keep reading after an error, it replaces the invalid value with a placeholder.
    `raise_if_errors` stops any placeholder from reaching a game.
    """

    def __init__(self, namesakes: Namesakes) -> None:
        super().__init__()
        self.namesakes = namesakes
        self.count_by_card: dict[Card, int] = {}
        self.habitat_by_name: dict[str, Card] = {}
        self.animal_by_name: dict[str, Card] = {}
        self.emoji_by_name: dict[str, str] = {}
        # The built-in card whose picture each card borrows.
        self.looks_like: dict[str, str] = {}
        # For each card that is named after a built-in card, in any language, the built-in card's
        # identifier: {"zèbre": "zebra"}.
        self.built_in_name_by_card_name: dict[str, str] = {}
        self.used_names = {"deck", *(card.name for card in BASIC_CARDS), *BOOST_BY_NAME}

    def read(self, source: Entry) -> CardSet:
        keys = ("version", "habitats", "animals", "projects", "basics", "boosts", "solo")
        file = source.section(keys, on_error=self.add_error)
        self._read_number(file, "version", low=VERSION, high=VERSION)
        self.attempt(
            lambda: self._read_counts_of_built_in_cards(
                file["basics"], BASIC_CARDS, optional_cards=(AVIARY,)
            )
        )
        boosts = [boost.card for boost in BOOST_BY_NAME.values()]
        self._read_counts_of_built_in_cards(file.get("boosts", {}), boosts, optional_cards=boosts)
        for table in self._read_tables(file, "habitats", ("name", "copies", *_APPEARANCE_KEYS)):
            self._add_habitat(table)
        animal_keys = ("name", "habitat", "diet", "points", "copies", *_APPEARANCE_KEYS)
        for table in self._read_tables(file, "animals", animal_keys):
            self._add_animal(table)
        project_keys = ("name", "points", "needs", "article")
        project_tables = self._read_tables(file, "projects", project_keys, is_required=False)
        projects = sorted(map(self._read_project, project_tables), key=lambda project: project.name)
        solo_levels = (
            self.section(file.get("solo", {}), LEVEL.choices, LEVEL.unknown_level_error) or ()
        )
        recipes: dict[str, Recipe] = {}
        for level_name, entry in solo_levels:
            if recipe := self._read_recipe(entry):
                recipes[level_name] = recipe
        if sum(self.count_by_card.values()) > MAX_CARD_COUNT:
            self.add_error(source.error(_TOO_MANY_CARDS))
        self.raise_if_errors()

        # A shortage is something that the set lacks for a solo level or for advanced mode.
        shortages = {level_name: [_NO_SOLO_DECK] for level_name in LEVEL.choices}
        shortages |= {
            level_name: recipe.shortage_messages(self.count_by_card)
            for level_name, recipe in recipes.items()
        }
        shortages[ADVANCED.name] = [] if "boosts" in file else [_NO_BOOSTS]
        return CardSet(
            count_by_card={
                card: self.count_by_card[card] for card in sorted_by_name(self.count_by_card)
            },
            projects={project.name: project for project in projects},
            levels={
                level_name: recipe.build_level(self.count_by_card)
                for level_name, recipe in recipes.items()
                if not shortages[level_name]
            },
            emoji=self.emoji_by_name,
            looks_like=self.looks_like,
            built_in_name_by_card_name=self.built_in_name_by_card_name,
            source=source.value,
            shortage_messages=shortages,
        )

    def _read_tables(
        self, file: Section, key: str, allowed_keys: Sequence[str], is_required: bool = True
    ) -> list[Section]:
        """The tables listed under `key`. An error in a table quotes the table's name, if any."""
        items = (
            self.attempt(lambda: (file[key] if is_required else file.get(key, [])).list_entries())
            or []
        )
        if len(items) > MAX_CARD_COUNT:
            raise file[key].error(_TOO_MANY_CARDS)
        tables = []
        for item in items:
            if isinstance(item.value, dict) and "name" in item.value:
                item = item._replace(where=f"{key}[{quote(item.value['name'])}]")
            if table := self.section(item, allowed_keys):
                tables.append(table)
        return tables

    def _read_number(self, table: Section, key: str, low: int, high: int) -> int:
        """The number under `key`. If it is missing or invalid, record an error and return `low`."""
        return self.attempt(lambda: table[key].integer_between(low, high)) or low

    def _read_counts_of_built_in_cards(
        self, entry: Entry, cards: Sequence[Card], optional_cards: Sequence[Card]
    ) -> None:
        """Read the number of copies of each built-in card in `cards`."""
        table = self.section(entry, [card.name for card in cards], UNKNOWN_CARD)
        if not table:
            return
        for built_in in cards:
            if built_in in optional_cards and built_in.name not in table:
                self.count_by_card[built_in] = 0
            else:
                self.count_by_card[built_in] = self._read_number(
                    table, built_in.name, 0, MAX_CARD_COUNT
                )

    def _add_habitat(self, table: Section) -> None:
        name, custom_name, article = self._read_name_and_appearance(table, "habitat")
        habitat = self.habitat_by_name[name] = card(
            name, "habitat", custom_name=custom_name, article=article
        )
        self.count_by_card[habitat] = self._read_number(table, "copies", 1, MAX_CARD_COUNT)

    def _add_animal(self, table: Section) -> None:
        name, custom_name, article = self._read_name_and_appearance(table, "animal")
        points = self._read_number(table, "points", 1, MAX_POINTS)
        diet = self.attempt(lambda: table["diet"].known_name(DIETS_AND_BIRD, UNKNOWN_DIET))
        # Treat an entry with no valid diet and no habitat as a bird, to avoid a second error.
        is_bird = diet == "bird" or (diet is None and "habitat" not in table)
        if is_bird:
            animal = card(name, "bird", points, custom_name=custom_name, article=article)
            if "habitat" in table:
                problem = Message("a bird lives in an aviary. Remove its habitat.")
                self.add_error(table["habitat"].error(problem))
        else:
            habitat = self.attempt(
                lambda: card_named(table["habitat"], self.habitat_by_name, UNKNOWN_HABITAT)
            )
            animal = card(
                name,
                "animal",
                points,
                habitat=habitat.name if habitat else "",
                diet=next((known_diet for known_diet in FOODS_BY_DIET if known_diet == diet), None),
                custom_name=custom_name,
                article=article,
                habitat_card=habitat,
            )
        self.animal_by_name[name] = animal
        self.count_by_card[animal] = (
            self._read_number(table, "copies", 1, MAX_CARD_COUNT) if "copies" in table else 1
        )

    def _read_project(self, table: Section) -> Project:
        name, custom_name, article = self._read_name(table)
        need_entries = self.attempt(lambda: table["needs"].list_entries())
        if need_entries is not None and not 1 <= len(need_entries) <= MAX_NEEDS_PER_PROJECT:
            problem = Message("give 1 to {limit} conditions, such as {{ animals = 3 }}.")
            self.add_error(table["needs"].error(problem.fill(limit=MAX_NEEDS_PER_PROJECT)))
        reader = NeedReader(self, self.habitat_by_name, self.animal_by_name)
        needs = tuple(filter(None, map(reader.read, need_entries or ())))
        return Project(
            name, self._read_number(table, "points", 1, MAX_POINTS), needs, custom_name, article
        )

    def _read_recipe(self, entry: Entry) -> Recipe | None:
        keys = ("piles", "animals", "habitats", "meat", "vegetables", "boosts", "without")
        table = self.section(entry, keys)
        if not table:
            return None
        copies_per_habitat = self._read_number(table, "habitats", 0, MAX_CARD_COUNT)
        cards_always_in_deck = Counter(
            dict.fromkeys(self.habitat_by_name.values(), copies_per_habitat)
        )
        for food in (MEAT, VEGETABLES):
            cards_always_in_deck[food] = self._read_number(table, food.name, 0, MAX_CARD_COUNT)
        wild_cards = {boost.name: boost for boost in SOLO_BOOSTS}
        unknown_boost_message = Message("unknown solo boost {word}.")
        for item in self.attempt(table.get("boosts", []).list_entries) or ():
            if name := self.attempt(partial(item.known_name, wild_cards, unknown_boost_message)):
                cards_always_in_deck[wild_cards[name]] += 1
        points_entries = self.attempt(lambda: table["animals"].list_entries()) or ()
        animal_count_by_points = Counter(
            self.attempt(partial(item.integer_between, 1, MAX_POINTS)) or 1
            for item in points_entries
        )
        excluded_diet = None
        if "without" in table:
            excluded_diet = self.attempt(
                lambda: table["without"].known_name([*FOODS_BY_DIET], UNKNOWN_DIET)
            )
        return Recipe(
            self._read_number(table, "piles", 1, MAX_PILES),
            cards_always_in_deck,
            animal_count_by_points,
            excluded_diet,
        )

    def _read_name(self, table: Section) -> _Name:
        identifier = self.attempt(lambda: read_identifier(table["name"]))
        if identifier is not None:
            self.attempt(lambda: self._claim_name(identifier, table["name"]))
        article = self.attempt(lambda: _article(table["article"])) if "article" in table else ""
        if not identifier:
            return _Name(identifier="", custom_name="", article="")
        return _Name(identifier, _custom_name(table["name"]), article or "")

    def _read_name_and_appearance(self, table: Section, animal_or_habitat: Kind) -> _Name:
        """Read an animal's or a habitat's name, and store the card's emoji and picture."""
        name = self._read_name(table)
        if "emoji" in table and (emoji := self.attempt(lambda: _emoji(table["emoji"]))):
            self.emoji_by_name[name.identifier] = emoji
        # A namesake is a built-in card that has this name in one of the supported languages.
        if namesake := self.namesakes.find(name.identifier, animal_or_habitat):
            self.built_in_name_by_card_name[name.identifier] = namesake.card.name
            self.looks_like[name.identifier] = namesake.card.name
            will_be_translated = name.identifier == namesake.card.name and not name.custom_name
            # `zebra` is translated when shown, so it needs no article. `Zèbre` is shown as written,
            # so it takes the built-in card's French article unless the file gives one.
            if not will_be_translated and not name.article:
                name = name._replace(article=namesake.article)
        if "like" in table and (
            look_alike := self.attempt(lambda: self._look_alike(table["like"], animal_or_habitat))
        ):
            self.looks_like[name.identifier] = look_alike.name
        return name

    def _look_alike(self, entry: Entry, animal_or_habitat: Kind) -> Card:
        """The built-in card for an entry such as `like = "lion"`. Raises if there is none."""
        if namesake := self.namesakes.find(entry.text(), animal_or_habitat):
            return namesake.card
        if animal_or_habitat == "animal":
            problem = Message("none of our animals is called {word}.", word=quote(entry.text()))
        else:
            problem = Message("none of our habitats is called {word}.", word=quote(entry.text()))
        advice = suggestion(entry.text(), self.namesakes.names(animal_or_habitat))
        raise entry.error(problem, advice or Message("zooon cards --export lists them."))

    def _claim_name(self, name: str, entry: Entry) -> None:
        """Reserve a name. Raises if it is taken, or if move notation cannot express it."""
        if not 0 < len(name) <= MAX_CARD_NAME_LENGTH or not name.isprintable():
            raise entry.error(
                Message("a name is 1 to {limit} printable characters.", limit=MAX_CARD_NAME_LENGTH)
            )
        if _NOTATION_SYMBOLS.search(name) or PLACE_NAME_PATTERN.fullmatch(name):
            raise entry.error(
                Message("moves could not tell {name} from a place. Rename it.", name=quote(name))
            )
        if fold(name) in self.used_names:
            problem = Message("the name {name} is used twice. Rename one, or use copies.")
            raise entry.error(problem.fill(name=quote(name)))
        self.used_names.add(fold(name))
