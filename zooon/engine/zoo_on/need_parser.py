"""Reads a project's need, such as `{ food = 6 }`, from a card file."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from ..core.message import Message, series
from ..core.proofreading import Proofreader
from ..core.schema import Entry, Section
from ..core.text import fold, nearest_name, quote, tidy
from .cards import FOODS_BY_DIET, Card, Diet, Measure, Need, names
from .notation.position import MAX_CARD_COUNT

T = TypeVar("T")

# The most points that one animal or one project can be worth.
MAX_POINTS = 99
DIETS_AND_BIRD = (*FOODS_BY_DIET, "bird")
UNKNOWN_DIET = Message("unknown diet {word}.")
UNKNOWN_HABITAT = Message("unknown habitat {word}.")
SAME_HABITAT_KEYWORD = "same"
# A measure is what a need counts, and a filter narrows the count. For example, in `{ animals = 3,
# diet = "bird" }`, the measure is `animals` and the filter is `diet`.
_FILTER_KEYS_BY_MEASURE: dict[Measure, tuple[str, ...]] = {
    "animals": ("habitat", "diet", "points", "name"),
    "habitats": (),
    "exhibits": (),
    "pairs": ("diets",),
    "aviaries": (),
    "enclosures": (),
    "food": (),
}
_BOUND_PATTERN = re.compile(
    r"(?P<bound>exactly|at[ _-]?most|at[ _-]?least)[ _-]?(?P<number>[0-9]{1,9})"
)


def read_identifier(entry: Entry) -> str:
    """Read a name from a card file as an identifier: `Polar Bear` becomes `polar-bear`."""
    return tidy(entry.text()).lower().replace(" ", "-")


def card_named(entry: Entry, cards: Mapping[str, Card], unknown_name_message: Message) -> Card:
    """Return the card that the entry names, or raise an error if no card matches."""
    name = read_identifier(entry)
    if name not in cards:
        name = entry.with_value(name).known_name(cards, unknown_name_message)
    return cards[name]


class NeedReader:
    """Reads needs. It reports each error to the `Proofreader` and carries on."""

    def __init__(
        self, proofreader: Proofreader, habitats: Mapping[str, Card], animals: Mapping[str, Card]
    ) -> None:
        self._proofreader = proofreader
        self._habitats = habitats
        self._animals = animals

    def read(self, entry: Entry) -> Need | None:
        all_filter_keys = [key for keys in _FILTER_KEYS_BY_MEASURE.values() for key in keys]
        table = self._proofreader.section(entry, (*_FILTER_KEYS_BY_MEASURE, *all_filter_keys))
        if not table:
            return None
        measures = [measure for measure in _FILTER_KEYS_BY_MEASURE if measure in table]
        if len(measures) != 1:
            problem = Message("a condition counts exactly one of: {keys}.")
            self._proofreader.add_error(
                entry.error(problem.fill(keys=series(_FILTER_KEYS_BY_MEASURE)))
            )
            return None
        measure = measures[0]
        for filter_key in all_filter_keys:
            if filter_key in table and filter_key not in _FILTER_KEYS_BY_MEASURE[measure]:
                problem = Message(
                    "it does not go with {measure}. Remove it.", measure=quote(measure)
                )
                self._proofreader.add_error(table[filter_key].error(problem))
        need = self._proofreader.attempt(lambda: _read_amount(measure, table[measure]))
        # To find errors in the filters too, replace an invalid amount with a placeholder.
        need = need or Need(measure, at_least=1)
        is_same_habitat = "habitat" in table and self._is_same_habitat_keyword(table["habitat"])
        habitats = (
            () if is_same_habitat else self._read_filter(table, "habitat", self._read_habitat)
        )
        animals = self._read_filter(table, "name", self._read_animal)
        return need._replace(
            habitat=_as_need_filter(names(habitats)),
            diet=_as_need_filter(self._read_filter(table, "diet", _read_diet_or_bird)),
            points=_as_need_filter(self._read_filter(table, "points", _read_points)),
            name=_as_need_filter(names(animals)),
            diets=self._read_pair_diets(table["diets"]) if "diets" in table else (),
            same_habitat=is_same_habitat,
            cards=(*habitats, *animals),
        )

    def _is_same_habitat_keyword(self, entry: Entry) -> bool:
        """Whether the entry is "same", which means that the animals must have the same habitat."""
        matches_keyword = isinstance(entry.value, str) and fold(entry.value) == SAME_HABITAT_KEYWORD
        keyword_is_also_a_habitat_name = SAME_HABITAT_KEYWORD in self._habitats
        return matches_keyword and not keyword_is_also_a_habitat_name

    def _read_habitat(self, entry: Entry) -> Card:
        if self._is_same_habitat_keyword(entry):
            raise entry.error(Message('"same" cannot be in a list. Write habitat = "same".'))
        return card_named(entry, self._habitats, UNKNOWN_HABITAT)

    def _read_animal(self, entry: Entry) -> Card:
        return card_named(entry, self._animals, Message("unknown animal {word}."))

    def _read_filter(self, table: Section, key: str, read: Callable[[Entry], T]) -> tuple[T, ...]:
        """Read the value or list of values under `key` as a tuple, without duplicates."""
        if key not in table:
            return ()
        entry = table[key]
        items = entry.list_entries() if isinstance(entry.value, list) else [entry]
        if not items:
            self._proofreader.add_error(
                entry.error(Message("the list is empty. Fill it or remove it."))
            )
        values = (self._proofreader.attempt(partial(read, item)) for item in items)
        return tuple(dict.fromkeys(filter(None, values)))

    def _read_pair_diets(self, entry: Entry) -> tuple[Diet, ...]:
        """Read the diets of a pair, which is two animals that share an exhibit."""
        items = self._proofreader.attempt(entry.list_entries)
        if items is not None and len(items) != 2:
            problem = Message("name two diets, one for each animal of the pair.")
            self._proofreader.add_error(entry.error(problem))
        diets = (self._proofreader.attempt(partial(_read_diet, item)) for item in items or ())
        return tuple(filter(None, diets))


def _read_amount(measure: Measure, entry: Entry) -> Need:
    """Read an amount, such as 3, "most" or "at most 2", as a `Need` that has no filters."""
    # A quoted number such as "3" is invalid. `integer_between` rejects it and suggests writing 3.
    if not isinstance(entry.value, str) or fold(entry.value).isdigit():
        return Need(measure, at_least=entry.integer_between(1, MAX_CARD_COUNT))
    need_by_keyword = {
        "none": Need(measure, at_least=0, at_most=0),
        "most": Need(measure, at_least=1, most=True),
        "each": Need(measure, at_least=1, each=True),
    }
    text = fold(entry.value)
    if text in need_by_keyword:
        return need_by_keyword[text]
    bound_match = _BOUND_PATTERN.fullmatch(text)
    if not bound_match:
        problem = Message(
            '{found} is no amount. Write a number, "none", "exactly 2", "at most 1", "most" or '
            '"each".',
            found=quote(entry.value),
        )
        suggestion = nearest_name(text, need_by_keyword)
        raise entry.error(
            problem, Message("Did you mean {word}?", word=quote(suggestion)) if suggestion else None
        )
    amount_entry = entry.with_value(int(bound_match["number"]))
    if bound_match["bound"].endswith("least"):
        return Need(measure, at_least=amount_entry.integer_between(1, MAX_CARD_COUNT))
    at_most = amount_entry.integer_between(0, MAX_CARD_COUNT)
    at_least = at_most if bound_match["bound"] == "exactly" else 0
    return Need(measure, at_least, at_most=at_most)


def _read_diet_or_bird(entry: Entry) -> str:
    return entry.known_name(DIETS_AND_BIRD, UNKNOWN_DIET)


def _read_diet(entry: Entry) -> Diet:
    return entry.known_name(FOODS_BY_DIET, UNKNOWN_DIET)


def _read_points(entry: Entry) -> int:
    return entry.integer_between(1, MAX_POINTS)


def _as_need_filter(values: tuple[T, ...]) -> T | tuple[T, ...] | None:
    """Return None for no values, the value itself for one value, and the tuple for several."""
    if len(values) > 1:
        return values
    return values[0] if values else None
