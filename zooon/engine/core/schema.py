"""Checking what people write in files, with errors that say where the mistake is."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from .errors import ZooError
from .message import Message, labelled, paragraph
from .text import Name, fold, meant, nearest, printable, quote, suggestion

# What a file holds. Nothing is known about it until an Entry has checked it.
Stored = Any

UNKNOWN_KEY = Message("unknown key {word}.")
UNKNOWN_PLAYER = Message("unknown player {word}.")


# The keys, as they were written, and the places in lists that lead to a value.
Keys = tuple[object, ...]


class EntryError(ZooError):
    """An error in one entry of a file. `keys` leads to the entry, so that its line can be found."""

    keys: Keys = ()


class Entry(NamedTuple):
    """A value from a file, and where it is: in words, and as keys.

    A method such as `text` or `flag` returns the value if it is of that type, or raises EntryError.
    """

    value: Stored
    where: str = ""
    keys: Keys = ()

    def error(self, problem: Message, *advice: Message | None) -> EntryError:
        error = EntryError(located(self.where, paragraph(problem, *advice)).message)
        error.keys = self.keys
        return error

    def _unexpected(self, problem: Message, advice: Message | None = None) -> EntryError:
        is_nested = isinstance(self.value, list | dict)
        found = Message("a list or table") if is_nested else quote(self.value)
        return self.error(problem.fill(found=found), advice)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._unexpected(Message("expected text in quotes, not {found}."))
        return self.value

    def words(self) -> list[str]:
        return fold(self.text()).split()

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._unexpected(Message("expected true or false, not {found}."))
        return self.value

    def integer(self) -> int:
        if isinstance(self.value, int) and not isinstance(self.value, bool):
            return self.value
        advice = None
        if isinstance(self.value, str | float):
            digits = re.match(r"-?[0-9]{1,9}(?![0-9])", fold(str(self.value)))
            if digits:
                advice = Message("Did you mean {word}?", word=digits[0])
        raise self._unexpected(Message("expected a whole number, not {found}."), advice)

    def number(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        number = self.integer()
        if not low <= number <= high:
            problem = Message("must be from {low} to {high}. The nearest is {nearest}.")
            bound = low if number < low else high
            raise self.error(problem.fill(low=low, high=high, nearest=bound))
        return number

    def choice(self, known: Collection[Name], unknown: Message) -> Name:
        """The known name that the text means. `unknown` is the error for any other `{word}`."""
        word = self.text()
        for name in known:
            if name == word:
                return name
        if (found := meant(word, known)) is None:
            raise self.error(unknown.fill(word=quote(word)), suggestion(word, known))
        return found

    def seat(self, players: tuple[str, ...]) -> int:
        return players.index(self.choice(players, UNKNOWN_PLAYER))

    def part(self, value: object) -> "Entry":
        """A piece of this entry, such as one word of it."""
        return Entry(value, self.where, self.keys)

    def items(self) -> list["Entry"]:
        if not isinstance(self.value, list | tuple):
            raise self._unexpected(Message("expected a list in [ ], not {found}."))
        return [
            Entry(item, f"{self.where}[{index + 1}]", (*self.keys, index))
            for index, item in enumerate(self.value)
        ]

    def section(
        self,
        keys: Collection[str],
        unknown: Message = UNKNOWN_KEY,
        note: Callable[[EntryError], None] | None = None,
    ) -> "Section":
        """A TOML table that may have only these keys, in any letter case.

        With `note`, a wrong key is noted and read as the nearest right one.
        """
        if not isinstance(self.value, Mapping):
            raise self._unexpected(Message("expected a table, not {found}."))
        entries: dict[str, Entry] = {}
        guessed: dict[str, Entry] = {}
        for written, value in self.value.items():
            # A program may give a key that is not text. It is shown without the quotation marks.
            spelling = written if isinstance(written, str) else quote(written)[1:-1]
            key = Entry(spelling, self.where, (*self.keys, written))
            try:
                name = key.choice(keys, unknown)
                if name in entries:
                    raise key.error(Message("{key} is given twice. Remove one.", key=quote(name)))
                entries[name] = key._value_entry(name, value)
            except EntryError as error:
                if note is None:
                    raise
                note(error)
                if likely := nearest(spelling, keys):
                    guessed[likely] = key._value_entry(likely, value)
        return Section(self, guessed | entries)

    def _value_entry(self, name: str, value: object) -> "Entry":
        """The entry for the value of this key, whose right spelling is `name`."""
        return Entry(value, f"{self.where}.{printable(name)}".lstrip("."), self.keys)


class Section:
    """A table whose keys have been checked. Indexing by a missing key raises EntryError."""

    def __init__(self, entry: Entry, entries: dict[str, Entry]) -> None:
        self.entry, self._entries = entry, entries

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def __getitem__(self, key: str) -> Entry:
        if key not in self._entries:
            raise self.entry.error(Message("{key} is missing. Add it.", key=quote(key)))
        return self._entries[key]

    def __iter__(self) -> Iterator[tuple[str, Entry]]:
        return iter(self._entries.items())

    def get(self, key: str, default: object) -> Entry:
        return self._entries.get(key) or self.entry.part(default)

    def by_seat(self, key: str, players: tuple[str, ...]) -> dict[int, Entry]:
        """The entries written as `key.NAME`, each under the seat of the player that it names."""
        named = self.get(key, {}).section(players, UNKNOWN_PLAYER)
        return {players.index(name): entry for name, entry in named}


def located(where: str | Message, problem: Message) -> ZooError:
    """An error that begins with where it is: a file, a key or a step."""
    return ZooError(labelled(where, problem) if where else problem)
