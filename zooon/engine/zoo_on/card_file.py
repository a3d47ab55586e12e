"""Reading a card set from what a card file holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import partial

from ..core.errors import ZooError
from ..core.message import Message, series
from ..core.players import READS_AS_PLACE
from ..core.proofreading import Proofreader
from ..core.schema import Entry, Section
from ..core.text import fold, quote, tidy
from .boosts import BOOST_CARDS
from .cards import (
    AVIARY,
    BASICS,
    DIETS,
    MEAT,
    SOLO_BOOSTS,
    VEGETABLES,
    Card,
    CardSet,
    Diet,
    Measure,
    Need,
    Project,
    by_name,
    card,
)
from .notation.position import MOST_COPIES
from .notation.stacks import UNKNOWN_CARD
from .options import ADVANCED, LEVEL
from .solo_decks import Recipe
from .state import PILES

VERSION = 1
MOST_POINTS = 99
LONGEST_NAME = 30
MOST_NEEDS = 20
_UNKNOWN_DIET = Message("unknown diet {word}.")
_TOO_MANY = Message("a set has at most {limit:,} cards. Use fewer.", limit=MOST_COPIES)
_NO_BOOSTS = Message("This card set has no boosts: add a [boosts] table.")
_NO_DECK = Message("This card set has no solo deck at that level: add a [solo.LEVEL] table.")
_DIETS = (*DIETS, "bird")
# Each kind of condition, with the keys that may narrow it.
_NEEDS: dict[Measure, tuple[str, ...]] = {
    "animals": ("habitat", "diet", "points"),
    "habitats": (),
    "exhibits": (),
    "pairs": ("diets",),
    "aviaries": (),
}


def read_card_set(source: Entry) -> CardSet:
    version = source.value.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ZooError(
            Message(
                "this card set needs a newer zooon: it is not of version {version}.",
                version=VERSION,
            )
        )
    return _Reader().read(source)


def _spelling(entry: Entry) -> str:
    return tidy(entry.text()).lower().replace(" ", "-")


def _label(entry: Entry) -> str:
    """A name is shown as it was written, unless it is written as ours are: `polar-bear`."""
    written = tidy(entry.text())
    return "" if re.fullmatch("[a-z0-9-]+", written) else written


def _emoji(entry: Entry) -> str:
    # Keyboards add a selector that asks for the coloured form.
    emoji = entry.text().strip().removesuffix("\ufe0f")
    if len(emoji) != 1 or not emoji.isprintable() or unicodedata.east_asian_width(emoji) != "W":
        problem = Message(
            "terminals disagree on the width of {emoji}. Give one wide emoji that is not "
            "made of several, such as 🦁, or leave it out."
        )
        raise entry.error(problem.fill(emoji=quote(emoji)))
    return emoji


def _pair_diet(entry: Entry) -> Diet:
    return entry.choice(DIETS, _UNKNOWN_DIET)


class _Reader(Proofreader):
    """Where a value is wrong it reads on with a stand-in, which is never played with."""

    def __init__(self) -> None:
        super().__init__()
        self.copies: dict[Card, int] = {}
        self.habitats: dict[str, Card] = {}
        self.emoji: dict[str, str] = {}
        self.taken = {"deck", *(card.name for card in BASICS), *BOOST_CARDS}

    def read(self, source: Entry) -> CardSet:
        keys = ("version", "habitats", "animals", "projects", "basics", "boosts", "solo")
        file = source.section(keys, note=self.note)
        self._number(file, "version", VERSION, VERSION)
        self.attempt(lambda: self._fixed(file["basics"], BASICS, (AVIARY,)))
        boosts = [boost.card for boost in BOOST_CARDS.values()]
        self._fixed(file.get("boosts", {}), boosts, boosts)
        for table in self._tables(file, "habitats", ("name", "copies", "emoji")):
            self._habitat(table)
        facts = ("name", "habitat", "diet", "points", "copies", "emoji")
        for table in self._tables(file, "animals", facts):
            self._animal(table)
        tables = self._tables(file, "projects", ("name", "points", "needs"), is_needed=False)
        projects = sorted(map(self._project, tables), key=lambda project: project.name)
        solo = self.section(file.get("solo", {}), LEVEL.rungs, LEVEL.unknown) or ()
        recipes = {rung: recipe for rung, entry in solo if (recipe := self._recipe(entry))}
        if sum(self.copies.values()) > MOST_COPIES:
            self.note(source.error(_TOO_MANY))
        self.finish()

        lacks = {rung: [_NO_DECK] for rung in LEVEL.rungs}
        lacks |= {rung: recipe.lacks(self.copies) for rung, recipe in recipes.items()}
        lacks[ADVANCED.name] = [] if "boosts" in file else [_NO_BOOSTS]
        return CardSet(
            {card: self.copies[card] for card in by_name(self.copies)},
            {project.name: project for project in projects},
            {
                rung: recipe.level(self.copies)
                for rung, recipe in recipes.items()
                if not lacks[rung]
            },
            self.emoji,
            source.value,
            lacks,
        )

    def _tables(
        self, file: Section, key: str, keys: Sequence[str], is_needed: bool = True
    ) -> list[Section]:
        """Of a list, each called by its name in errors."""
        items = self.attempt(lambda: (file[key] if is_needed else file.get(key, [])).items()) or []
        if len(items) > MOST_COPIES:
            raise file[key].error(_TOO_MANY)
        named = [
            item._replace(where=f"{key}[{quote(item.value['name'])}]")
            if isinstance(item.value, dict) and "name" in item.value
            else item
            for item in items
        ]
        return [table for item in named if (table := self.section(item, keys))]

    def _number(self, table: Section, key: str, low: int, high: int) -> int:
        return self.attempt(lambda: table[key].number(low, high)) or low

    def _fixed(self, entry: Entry, cards: Sequence[Card], optional: Sequence[Card]) -> None:
        if not (table := self.section(entry, [card.name for card in cards], UNKNOWN_CARD)):
            return
        for fixed in cards:
            is_given = fixed.name in table or fixed not in optional
            self.copies[fixed] = self._number(table, fixed.name, 0, MOST_COPIES) if is_given else 0

    def _habitat(self, table: Section) -> None:
        name, label = self._name(table)
        land = self.habitats[name] = card(name, "habitat", label=label)
        self.copies[land] = self._number(table, "copies", 1, MOST_COPIES)

    def _animal(self, table: Section) -> None:
        (name, label), points = self._name(table), self._number(table, "points", 1, MOST_POINTS)
        diet = self.attempt(lambda: table["diet"].choice(_DIETS, _UNKNOWN_DIET))
        animal = card(name, "bird", points, label=label)
        if diet == "bird" and "habitat" in table:
            problem = Message("a bird lives in an aviary. Remove its habitat.")
            self.note(table["habitat"].error(problem))
        elif diet in DIETS or "habitat" in table:
            home, home_label = self._home(table)
            eats = next((each for each in DIETS if each == diet), None)
            animal = card(name, "animal", points, home, eats, False, label, home_label)
        self.copies[animal] = (
            self._number(table, "copies", 1, MOST_COPIES) if "copies" in table else 1
        )

    def _project(self, table: Section) -> Project:
        name, label = self._name(table)
        items = self.attempt(lambda: table["needs"].items())
        if items is not None and not 1 <= len(items) <= MOST_NEEDS:
            problem = Message("give 1 to {limit} conditions, such as {{ animals = 3 }}.")
            self.note(table["needs"].error(problem.fill(limit=MOST_NEEDS)))
        needs = tuple(filter(None, map(self._need, items or ())))
        return Project(name, self._number(table, "points", 1, MOST_POINTS), needs, label)

    def _need(self, entry: Entry) -> Need | None:
        narrowing = [key for keys in _NEEDS.values() for key in keys]
        if not (table := self.section(entry, (*_NEEDS, *narrowing))):
            return None
        kinds = [kind for kind in _NEEDS if kind in table]
        if len(kinds) != 1:
            problem = Message("a condition counts exactly one of: {keys}.", keys=series(_NEEDS))
            self.note(entry.error(problem))
            return None
        for key in narrowing:
            if key in table and key not in _NEEDS[kinds[0]]:
                problem = Message("it does not go with {key}. Remove it.", key=quote(kinds[0]))
                self.note(table[key].error(problem))
        items = self.attempt(table.get("diets", []).items)
        if "diets" in table and items is not None and len(items) != 2:
            problem = Message("name two diets, one for each animal of the pair.")
            self.note(table["diets"].error(problem))
        diets = [self.attempt(partial(_pair_diet, item)) for item in items or ()]
        home, home_label = self._home(table) if "habitat" in table else (None, "")
        return Need(
            kinds[0],
            self._number(table, kinds[0], 1, MOST_COPIES),
            home,
            self._diet(table, "diet", _DIETS),
            self._number(table, "points", 1, MOST_POINTS) if "points" in table else None,
            tuple(filter(None, diets)),
            home_label,
        )

    def _diet(self, table: Section, key: str, diets: Sequence[str]) -> str | None:
        if key not in table:
            return None
        return self.attempt(lambda: table[key].choice(diets, _UNKNOWN_DIET))

    def _recipe(self, entry: Entry) -> Recipe | None:
        keys = ("piles", "animals", "habitats", "meat", "vegetables", "boosts", "without")
        if not (table := self.section(entry, keys)):
            return None
        lands = self._number(table, "habitats", 0, MOST_COPIES)
        fixed = Counter(dict.fromkeys(self.habitats.values(), lands))
        for food in (MEAT, VEGETABLES):
            fixed[food] = self._number(table, food.name, 0, MOST_COPIES)
        wild, unknown = {b.name: b for b in SOLO_BOOSTS}, Message("unknown solo boost {word}.")
        for item in self.attempt(table.get("boosts", []).items) or ():
            if name := self.attempt(partial(item.choice, wild, unknown)):
                fixed[wild[name]] += 1
        items = self.attempt(lambda: table["animals"].items()) or ()
        points = Counter(self.attempt(partial(i.number, 1, MOST_POINTS)) or 1 for i in items)
        barred = self._diet(table, "without", [*DIETS])
        return Recipe(self._number(table, "piles", 1, PILES), fixed, points, barred)

    def _home(self, table: Section) -> tuple[str, str]:
        """The name and the label of the habitat that a table names."""

        def read() -> Card:
            name, unknown = _spelling(table["habitat"]), Message("unknown habitat {word}.")
            if name not in self.habitats:
                name = table["habitat"].part(name).choice(self.habitats, unknown)
            return self.habitats[name]

        land = self.attempt(read)
        return (land.name, land.label) if land else ("", "")

    def _name(self, table: Section) -> tuple[str, str]:
        """With its label. Any emoji is noted under it."""
        name = self.attempt(lambda: _spelling(table["name"]))
        if name is not None:
            self.attempt(lambda: self._take(name, table["name"]))
        if "emoji" in table and (emoji := self.attempt(lambda: _emoji(table["emoji"]))):
            self.emoji[name or ""] = emoji
        return (name, _label(table["name"])) if name else ("", "")

    def _take(self, name: str, entry: Entry) -> None:
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise entry.error(
                Message("a name is 1 to {limit} printable characters.", limit=LONGEST_NAME)
            )
        if re.search(r"[@+?]|\.\.\.|\.[0-9]+$", name) or READS_AS_PLACE.fullmatch(name):
            raise entry.error(
                Message("moves could not tell {name} from a place. Rename it.", name=quote(name))
            )
        if fold(name) in self.taken:
            problem = Message("the name {name} is used twice. Rename one, or use copies.")
            raise entry.error(problem.fill(name=quote(name)))
        self.taken.add(fold(name))
