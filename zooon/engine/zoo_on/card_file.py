"""Reading a card set from what a card file holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from ..core.errors import ZooError
from ..core.message import Counted, Message, Word, series
from ..core.players import READS_AS_PLACE
from ..core.schema import Entry, Section
from ..core.text import fold, quote, tidy
from .boosts import BOOST_CARDS
from .cards import (
    AVIARY,
    BASICS,
    DIETS,
    ENCLOSURE,
    HAND_SIZE,
    MEAT,
    SOLO_BOOSTS,
    VEGETABLES,
    Card,
    CardSet,
    Level,
    Measure,
    Need,
    Project,
    by_name,
    card,
)
from .exhibit import lives_alone
from .notation.position import MOST_COPIES
from .notation.stacks import UNKNOWN_CARD
from .options import LEVEL
from .state import GOAL, OFFERS, PILES

VERSION = 1
MOST_PLAYERS = 6
MOST_POINTS = 99
LONGEST_NAME = 30
MOST_NEEDS = 20
_UNKNOWN_DIET = Message("unknown diet {word}.")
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
    file = source.section(
        ("version", "habitats", "animals", "projects", "basics", "boosts", "solo")
    )
    file["version"].number(VERSION, VERSION)
    reader = _Reader()
    reader.read_fixed(file["basics"], BASICS, required=True)
    reader.read_fixed(
        file["boosts"], [boost.card for boost in BOOST_CARDS.values()], required=False
    )
    for entry in _entries(file["habitats"]):
        reader.read_habitat(entry)
    for entry in _entries(file["animals"]):
        reader.read_animal(entry)
    projects = [reader.read_project(entry) for entry in _entries(file["projects"])]
    solo = file["solo"].section(LEVEL.rungs, LEVEL.unknown)
    cards = CardSet(
        {card: reader.copies[card] for card in by_name(reader.copies)},
        {project.name: project for project in sorted(projects, key=lambda p: p.name)},
        {level: reader.read_level(solo[level]) for level in LEVEL.rungs},
        reader.emoji,
        source.value,
    )
    _check_playable(cards)
    return cards


def _entries(entry: Entry) -> list[Entry]:
    """The tables of a list, each called by its name in errors."""
    if len(entry.items()) > MOST_COPIES:
        raise entry.error(Message("a set has at most {limit:,} cards.", limit=MOST_COPIES))
    return [
        Entry(item.value, f"{entry.where}[{quote(item.value['name'])}]")
        if isinstance(item.value, dict) and "name" in item.value
        else item
        for item in entry.items()
    ]


def _spelling(entry: Entry) -> str:
    return tidy(entry.text()).lower().replace(" ", "-")


def _label(entry: Entry) -> str:
    """A name with capitals or spaces is shown as it was written."""
    written = tidy(entry.text())
    return "" if written == _spelling(entry) else written[:1].upper() + written[1:]


class _Reader:
    def __init__(self) -> None:
        self.copies: dict[Card, int] = {}
        self.total = 0
        self.habitats: dict[str, Card] = {}
        self.emoji: dict[str, str] = {}
        self.taken = {"deck", *(card.name for card in BASICS), *BOOST_CARDS}

    def read_fixed(self, entry: Entry, cards: Iterable[Card], required: bool) -> None:
        table = entry.section([card.name for card in cards], UNKNOWN_CARD)
        for fixed in cards:
            self._add(fixed, table[fixed.name] if required else table.get(fixed.name, 0), 0)

    def read_habitat(self, entry: Entry) -> None:
        table = entry.section(("name", "copies", "emoji"))
        name = self._name(table["name"])
        self.habitats[name] = card(name, "habitat", label=_label(table["name"]))
        self._add(self.habitats[name], table["copies"], 1)
        self._read_emoji(name, table)

    def read_animal(self, entry: Entry) -> None:
        table = entry.section(("name", "habitat", "diet", "points", "copies", "emoji"))
        name, points = self._name(table["name"]), table["points"].number(1, MOST_POINTS)
        label = _label(table["name"])
        self._read_emoji(name, table)
        if table["diet"].choice(_DIETS, _UNKNOWN_DIET) != "bird":
            diet = table["diet"].choice(DIETS, _UNKNOWN_DIET)
            animal = card(
                name, "animal", points, self._habitat(table["habitat"]), diet, label=label
            )
        elif "habitat" in table:
            raise entry.error(Message("a bird lives in an aviary. Remove its habitat."))
        else:
            animal = card(name, "bird", points, label=label)
        self._add(animal, table.get("copies", 1), 1)

    def read_project(self, entry: Entry) -> Project:
        table = entry.section(("name", "points", "needs"))
        needs = tuple(self._need(item) for item in table["needs"].items())
        if not 1 <= len(needs) <= MOST_NEEDS:
            raise table["needs"].error(
                Message(
                    "give 1 to {limit} conditions, such as {{ animals = 3 }}.", limit=MOST_NEEDS
                )
            )
        name, points = self._name(table["name"]), table["points"].number(1, MOST_POINTS)
        return Project(name, points, needs, _label(table["name"]))

    def _read_emoji(self, name: str, table: Section) -> None:
        if "emoji" not in table:
            return
        # Keyboards add a selector that asks for the coloured form.
        emoji = table["emoji"].text().strip().removesuffix("\ufe0f")
        if len(emoji) != 1 or not emoji.isprintable() or unicodedata.east_asian_width(emoji) != "W":
            problem = Message(
                "terminals disagree on the width of {emoji}. Give one wide emoji that is not "
                "made of several, such as 🦁, or leave it out."
            )
            raise table["emoji"].error(problem.fill(emoji=quote(emoji)))
        self.emoji[name] = emoji

    def _need(self, entry: Entry) -> Need:
        table = entry.section((*_NEEDS, "habitat", "diet", "points", "diets"))
        kinds = [kind for kind in _NEEDS if kind in table]
        if len(kinds) != 1:
            raise entry.error(
                Message("a condition counts exactly one of: {keys}.", keys=series(_NEEDS))
            )
        table = entry.section((kinds[0], *_NEEDS[kinds[0]]))
        diets = tuple(item.choice(DIETS, _UNKNOWN_DIET) for item in table.get("diets", []).items())
        if "diets" in table and len(diets) != 2:
            raise table["diets"].error(Message("name two diets, one for each animal of the pair."))
        return Need(
            kinds[0],
            table[kinds[0]].number(1, MOST_COPIES),
            self._habitat(table["habitat"]) if "habitat" in table else None,
            table["diet"].choice(_DIETS, _UNKNOWN_DIET) if "diet" in table else None,
            table["points"].number(1, MOST_POINTS) if "points" in table else None,
            diets,
        )

    def read_level(self, entry: Entry) -> Level:
        keys = ("piles", "animals", "habitats", "meat", "vegetables", "boosts", "without")
        table = entry.section(keys)
        fixed: Counter[Card] = Counter()
        for habitat in self.habitats.values():
            fixed[habitat] = table["habitats"].number(0, MOST_COPIES)
        for food in (MEAT, VEGETABLES):
            fixed[food] = table[food.name].number(0, MOST_COPIES)
        wild = {boost.name: boost for boost in SOLO_BOOSTS}
        unknown = Message("unknown solo boost {word}.")
        fixed.update(wild[item.choice(wild, unknown)] for item in table.get("boosts", []).items())
        for wanted, count in fixed.items():
            if count > self.copies[wanted]:
                problem = Message(
                    "it takes {taken} of {card}, and the set has {copies}. "
                    "Add copies, or take fewer."
                )
                copies = self.copies[wanted]
                raise entry.error(problem.fill(taken=count, card=wanted.name, copies=copies))
        piles = table["piles"].number(1, PILES)
        level = Level(piles, by_name(fixed.elements()), self._slots(table))
        if len(level.fixed) + len(level.slots) <= HAND_SIZE + piles:
            raise entry.error(Message("it has too few cards to deal a hand. Add cards."))
        best = [min(slot, key=lives_alone) for slot in level.slots]
        if (most := _most_points(fixed + Counter(best))) < GOAL:
            problem = Message("it can score only {most} of {goal}. Add animals, habitats or food.")
            raise entry.error(problem.fill(most=most, goal=GOAL))
        return level

    def _slots(self, table: Section) -> tuple[tuple[Card, ...], ...]:
        barred = table["without"].choice(DIETS, _UNKNOWN_DIET) if "without" in table else None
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
                    raise table["animals"].error(_empty_slot(count, habitat, points, barred))
                slots += [slot] * count
        return tuple(slots)

    def _add(self, card: Card, copies: Entry, least: int) -> None:
        self.copies[card] = copies.number(least, MOST_COPIES)
        self.total += self.copies[card]
        if self.total > MOST_COPIES:
            raise copies.error(
                Message("a set has at most {limit:,} cards. Use fewer copies.", limit=MOST_COPIES)
            )

    def _habitat(self, entry: Entry) -> str:
        name = _spelling(entry)
        if name in self.habitats:
            return name
        return entry.part(name).choice(self.habitats, Message("unknown habitat {word}."))

    def _name(self, entry: Entry) -> str:
        name = _spelling(entry)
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
        return name


def _empty_slot(count: int, habitat: str, points: int, barred: str | None) -> Message:
    if barred is None:
        return Counted(
            "it needs {count} {habitat} animal of {points} points. Add one, or change the list.",
            "it needs {count} {habitat} animals of {points} points. Add one, or change the list.",
            count,
            habitat=Word(habitat),
            points=points,
        )
    return Counted(
        "it needs {count} {habitat} animal of {points} points, no {diet}. "
        "Add one, or change the list.",
        "it needs {count} {habitat} animals of {points} points, no {diet}. "
        "Add one, or change the list.",
        count,
        habitat=Word(habitat),
        points=points,
        diet=Word(barred),
    )


def _check_playable(cards: CardSet) -> None:
    deck = cards.deck(boosts=False)
    few_cards = Message(
        "a deal for {players} players takes {need} animals, habitats, food and aviaries, "
        "and the set has {have}. Add more."
    )
    few_enclosures = Message(
        "a deal for {players} players takes {need} enclosures, and the set has {have}. Add more."
    )
    few_projects = Message(
        "a deal for {players} players takes {need} projects, and the set has {have}. Add more."
    )
    for problem, have, need in (
        (few_cards, len(deck), MOST_PLAYERS * HAND_SIZE + PILES),
        (few_enclosures, cards.copies[ENCLOSURE], MOST_PLAYERS),
        (few_projects, len(cards.projects), MOST_PLAYERS * OFFERS + 1),
    ):
        if have < need:
            raise ZooError(problem.fill(players=MOST_PLAYERS, need=need, have=have))
    if (most := _most_points(Counter(deck))) < GOAL:
        problem = Message("a zoo can score only {most} of {goal}. Add animals, habitats or food.")
        raise ZooError(problem.fill(most=most, goal=GOAL))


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
            halves = 2 if lives_alone(animal) else 1
            if food[meal] and room[animal.habitat] >= halves:
                food[meal] -= 1
                room[animal.habitat] -= halves
                total += animal.points
    return total
