"""Validating values read from files, with errors that say where the mistake is."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from .errors import ZooError
from .message import Message, labelled, paragraph
from .text import Name, fold, matching_name, nearest, printable, quote, suggestion

# An unvalidated value from a JSON or TOML file. Use an Entry to check its type.
Stored = Any

UNKNOWN_KEY = Message("unknown key {word}.")
UNKNOWN_PLAYER = Message("unknown player {word}.")


# The path to a value in a file: table keys, spelled as in the file, and list indexes.
Keys = tuple[object, ...]


class EntryError(ZooError):
    """An error in one entry of a file. `keys` is the entry's path, for finding its line number."""

    keys: Keys = ()


class Entry(NamedTuple):
    """A value from a file, with its location.

    `where` is the location as shown in errors, such as `players[2]`, and `keys` is the same
    location as a path. A method such as `text` or `flag` returns the value if it has that type, and
    otherwise raises EntryError.
    """

    value: Stored
    where: str = ""
    keys: Keys = ()

    def error(self, problem: Message, *advice: Message | None) -> EntryError:
        error = EntryError(located_error(self.where, paragraph(problem, *advice)).message)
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

    def integer_between(self, low: int, high: int) -> int:
        """Return the value, which must be an integer from `low` to `high`, both included."""
        number = self.integer()
        if not low <= number <= high:
            problem = Message("must be from {low} to {high}. The nearest is {nearest}.")
            bound = low if number < low else high
            raise self.error(problem.fill(low=low, high=high, nearest=bound))
        return number

    def known_name(self, known: Collection[Name], unknown: Message) -> Name:
        """Return the name in `known` that the text matches, ignoring case and accents.

        If no name matches, raise EntryError. Its message is `unknown`, with the text as `{word}`.
        """
        word = self.text()
        for name in known:
            if name == word:
                return name
        if (found := matching_name(word, known)) is None:
            raise self.error(unknown.fill(word=quote(word)), suggestion(word, known))
        return found

    def seat(self, players: tuple[str, ...]) -> int:
        return players.index(self.known_name(players, UNKNOWN_PLAYER))

    def with_value(self, value: object) -> "Entry":
        """Return an Entry for `value` at this entry's location, such as for one word of a text."""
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
        on_error: Callable[[EntryError], None] | None = None,
    ) -> "Section":
        """Read the value as a table that may have only these keys, in any letter case.

        An unknown or repeated key raises EntryError. If the callback `on_error` is given, it
        receives the error instead, and the bad key is read as the most similar valid key, if there
        is one.
        """
        if not isinstance(self.value, Mapping):
            raise self._unexpected(Message("expected a table, not {found}."))
        entries: dict[str, Entry] = {}
        guessed: dict[str, Entry] = {}
        for raw_key, value in self.value.items():
            # A Python caller may pass a key that is not a string. `quote` converts it safely, and
            # the slice removes the quotation marks that `quote` adds.
            spelling = raw_key if isinstance(raw_key, str) else quote(raw_key)[1:-1]
            key_entry = Entry(spelling, self.where, (*self.keys, raw_key))
            try:
                name = key_entry.known_name(keys, unknown)
                if name in entries:
                    raise key_entry.error(
                        Message("{key} is given twice. Remove one.", key=quote(name))
                    )
                entries[name] = key_entry._value_entry(name, value)
            except EntryError as error:
                if on_error is None:
                    raise
                on_error(error)
                if nearest_key := nearest(spelling, keys):
                    guessed[nearest_key] = key_entry._value_entry(nearest_key, value)
        return Section(self, guessed | entries)

    def _value_entry(self, name: str, value: object) -> "Entry":
        """Return the Entry for the `value` that a table stores under a key.

        `self` is the Entry for the key, and `name` is the key's standard spelling.
        """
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
        return self._entries.get(key) or self.entry.with_value(default)

    def by_seat(self, key: str, players: tuple[str, ...]) -> dict[int, Entry]:
        """The entries of the table under `key`, such as `hands.Ann`, by each player's seat."""
        named = self.get(key, {}).section(players, UNKNOWN_PLAYER)
        return {players.index(name): entry for name, entry in named}


def located_error(where: str | Message, problem: Message) -> ZooError:
    """Return an error whose message starts with `where`, such as a file name or a key."""
    return ZooError(labelled(where, problem) if where else problem)
