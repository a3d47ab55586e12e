"""Reading a card set from what a card file holds."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..core.errors import ZooError
from ..core.options import READS_AS_PLACE
from ..core.schema import Entry, Table
from ..core.text import counted, fold, quote, tidy
from .cards import (
    AVIARY,
    BASICS,
    BOOST_CARDS,
    DIETS,
    ENCLOSURE,
    HAND_SIZE,
    LEVELS,
    MEAT,
    SOLO_BOOSTS,
    VEGETABLES,
    Card,
    CardSet,
    Level,
    Need,
    Project,
    by_name,
    card,
)
from .notation.position import MOST_COPIES
from .state import GOAL, OFFERS, PILES

VERSION = 1
MOST_PLAYERS = 6
MOST_POINTS = 99
LONGEST_NAME = 30
_DIETS = (*DIETS, "bird")
# Each kind of condition, with the keys that may narrow it.
_NEEDS: dict[Any, tuple[str, ...]] = {
    "animals": ("habitat", "diet", "points"),
    "habitats": (),
    "exhibits": (),
    "pairs": ("diets",),
    "aviaries": (),
}


def read_card_set(source: Entry) -> CardSet:
    version = source.value.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ZooError(f"this card set needs a newer zooon: it is not of version {VERSION}.")
    file = source.table(("version", "habitats", "animals", "projects", "basics", "boosts", "solo"))
    file["version"].number(VERSION, VERSION)
    reader = _Reader()
    reader.read_fixed(file["basics"], BASICS, required=True)
    reader.read_fixed(file["boosts"], BOOST_CARDS, required=False)
    for entry in _entries(file["habitats"]):
        reader.read_habitat(entry)
    for entry in _entries(file["animals"]):
        reader.read_animal(entry)
    projects = [reader.read_project(entry) for entry in _entries(file["projects"])]
    solo = file["solo"].table(LEVELS, "level")
    cards = CardSet(
        {card: reader.copies[card] for card in by_name(reader.copies)},
        {project.name: project for project in sorted(projects, key=lambda p: p.name)},
        {level: reader.read_level(solo[level]) for level in LEVELS},
        source.value,
    )
    _check_playable(cards)
    return cards


def _entries(entry: Entry) -> list[Entry]:
    """The tables of a list, each called by its name in errors."""
    if len(entry.items()) > MOST_COPIES:
        raise entry.error(f"a set has at most {MOST_COPIES:,} cards.")
    return [
        Entry(item.value, f"{entry.where}[{quote(item.value['name'])}]")
        if isinstance(item.value, dict) and "name" in item.value
        else item
        for item in entry.items()
    ]


def _spelling(entry: Entry) -> str:
    return tidy(entry.text()).lower().replace(" ", "-")


class _Reader:
    def __init__(self) -> None:
        self.copies: dict[Card, int] = {}
        self.total = 0
        self.habitats: list[str] = []
        self.taken = {"deck", *(card.name for card in (*BASICS, *BOOST_CARDS))}

    def read_fixed(self, entry: Entry, cards: Iterable[Card], required: bool) -> None:
        table = entry.table([card.name for card in cards], "card")
        for fixed in cards:
            self._add(fixed, table[fixed.name] if required else table.get(fixed.name, 0), 0)

    def read_habitat(self, entry: Entry) -> None:
        table = entry.table(("name", "copies"))
        self.habitats.append(self._name(table["name"]))
        self._add(card(self.habitats[-1], "habitat"), table["copies"], 1)

    def read_animal(self, entry: Entry) -> None:
        table = entry.table(("name", "habitat", "diet", "points", "copies"))
        name, points = self._name(table["name"]), table["points"].number(1, MOST_POINTS)
        if table["diet"].choice(_DIETS, "diet") != "bird":
            diet = table["diet"].choice(DIETS, "diet")
            animal = card(name, "animal", points, self._habitat(table["habitat"]), diet)
        elif "habitat" in table:
            raise entry.error("a bird lives in an aviary. Remove its habitat.")
        else:
            animal = card(name, "bird", points)
        self._add(animal, table.get("copies", 1), 1)

    def read_project(self, entry: Entry) -> Project:
        table = entry.table(("name", "points", "needs"))
        needs = tuple(self._need(item) for item in table["needs"].items())
        if not 1 <= len(needs) <= 20:
            raise table["needs"].error("give 1 to 20 conditions, such as { animals = 3 }.")
        return Project(self._name(table["name"]), table["points"].number(1, MOST_POINTS), needs)

    def _need(self, entry: Entry) -> Need:
        table = entry.table((*_NEEDS, "habitat", "diet", "points", "diets"))
        kinds = [kind for kind in _NEEDS if kind in table]
        if len(kinds) != 1:
            raise entry.error(f"a condition counts exactly one of: {', '.join(_NEEDS)}.")
        table = entry.table((kinds[0], *_NEEDS[kinds[0]]))
        diets = tuple(item.choice(DIETS, "diet") for item in table.get("diets", []).items())
        if "diets" in table and len(diets) != 2:
            raise table["diets"].error("name two diets, one for each animal of the pair.")
        return Need(
            kinds[0],
            table[kinds[0]].number(1, MOST_COPIES),
            self._habitat(table["habitat"]) if "habitat" in table else None,
            table["diet"].choice(_DIETS, "diet") if "diet" in table else None,
            table["points"].number(1, MOST_POINTS) if "points" in table else None,
            diets,
        )

    def read_level(self, entry: Entry) -> Level:
        keys = ("piles", "animals", "habitats", "meat", "vegetables", "boosts", "without")
        table = entry.table(keys)
        fixed: Counter[Card] = Counter()
        for name in self.habitats:
            fixed[card(name, "habitat")] = table["habitats"].number(0, MOST_COPIES)
        for food in (MEAT, VEGETABLES):
            fixed[food] = table[food.name].number(0, MOST_COPIES)
        wild = {boost.name: boost for boost in SOLO_BOOSTS}
        fixed.update(wild[i.choice(wild, "solo boost")] for i in table.get("boosts", []).items())
        for wanted, count in fixed.items():
            if count > self.copies[wanted]:
                problem = (
                    f"it takes {count} of {wanted.name}, and the set has {self.copies[wanted]}"
                )
                raise entry.error(f"{problem}. Add copies, or take fewer.")
        piles = table["piles"].number(1, PILES)
        level = Level(piles, by_name(fixed.elements()), self._slots(table))
        if len(level.fixed) + len(level.slots) <= HAND_SIZE + piles:
            raise entry.error("it has too few cards to deal a hand. Add cards.")
        best = [max(slot, key=lambda animal: animal.diet != "carnivore") for slot in level.slots]
        if (most := _most_points(fixed + Counter(best))) < GOAL:
            raise entry.error(f"it can score only {most} of {GOAL}. Add animals, habitats or food.")
        return level

    def _slots(self, table: Table) -> tuple[tuple[Card, ...], ...]:
        barred = table["without"].choice(DIETS, "diet") if "without" in table else None
        wanted = Counter(item.number(1, MOST_POINTS) for item in table["animals"].items())
        fitting: dict[tuple[str | None, int], list[Card]] = {}
        for animal in by_name(self.copies):
            if animal.habitat and animal.diet != barred:
                fitting.setdefault((animal.habitat, animal.points), []).append(animal)
        slots = []
        for habitat in sorted(self.habitats):
            for points, count in sorted(wanted.items()):
                slot = tuple(fitting.get((habitat, points), ()))
                if sum(self.copies[animal] for animal in slot) < count:
                    needs = f"{counted(count, f'{habitat} animal')} of {points} points"
                    needs += f", no {barred}" if barred else ""
                    raise table["animals"].error(f"it needs {needs}. Add one, or change the list.")
                slots += [slot] * count
        return tuple(slots)

    def _add(self, card: Card, copies: Entry, least: int) -> None:
        self.copies[card] = copies.number(least, MOST_COPIES)
        self.total += self.copies[card]
        if self.total > MOST_COPIES:
            raise copies.error(f"a set has at most {MOST_COPIES:,} cards. Use fewer copies.")

    def _habitat(self, entry: Entry) -> str:
        name = _spelling(entry)
        return name if name in self.habitats else entry.part(name).choice(self.habitats, "habitat")

    def _name(self, entry: Entry) -> str:
        name = _spelling(entry)
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise entry.error(f"a name is 1 to {LONGEST_NAME} printable characters.")
        if re.search(r"[@+?]|\.\.\.|\.[0-9]+$", name) or READS_AS_PLACE.fullmatch(name):
            raise entry.error(f"moves could not tell {quote(name)} from a place. Rename it.")
        if fold(name) in self.taken:
            raise entry.error(f"the name {quote(name)} is used twice. Rename one, or use copies.")
        self.taken.add(fold(name))
        return name


def _check_playable(cards: CardSet) -> None:
    deck = cards.deck(boosts=False)
    for what, have, need in (
        ("animals, habitats, food and aviaries", len(deck), MOST_PLAYERS * HAND_SIZE + PILES),
        ("enclosures", cards.copies[ENCLOSURE], MOST_PLAYERS),
        ("projects", len(cards.projects), MOST_PLAYERS * OFFERS + 1),
    ):
        if have < need:
            problem = f"a deal for {MOST_PLAYERS} players takes {need} {what}"
            raise ZooError(f"{problem}, and the set has {have}. Add more.")
    if (most := _most_points(Counter(deck))) < GOAL:
        raise ZooError(f"a zoo can score only {most} of {GOAL}. Add animals, habitats or food.")


def _most_points(deck: Counter[Card]) -> int:
    """What one zoo scores if it gets every card, housing the dearest animals first."""
    total = AVIARY.points * deck[AVIARY]
    # A habitat card has two halves, and a carnivore takes both.
    room = Counter({card.name: 2 * count for card, count in deck.items() if card.kind == "habitat"})
    food = Counter({card.name: deck[card] for card in (MEAT, VEGETABLES)})
    for animal in sorted(deck.elements(), key=lambda card: (-card.points, card.name)):
        if animal.kind == "bird" and deck[AVIARY]:
            total += animal.points
        elif animal.habitat and animal.diet:
            meal = max(DIETS[animal.diet], key=lambda name: food[name])
            halves = 2 if animal.diet == "carnivore" else 1
            if food[meal] and room[animal.habitat] >= halves:
                food[meal] -= 1
                room[animal.habitat] -= halves
                total += animal.points
    return total
