"""Validating values read from files, with errors that say where the mistake is.

In this module, a "table" is a TOML table or a JSON object. Python reads either one as a dict.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from .errors import ZooError
from .message import Message, labelled, paragraph
from .text import Name, fold, matching_name, nearest_name, printable, quote, suggestion

# An unvalidated value from a JSON or TOML file. `Entry` checks its type.
Stored = Any

UNKNOWN_KEY = Message("unknown key {word}.")
UNKNOWN_PLAYER = Message("unknown player {word}.")


# The path to a value in a file, such as `("players", 1)`. Each element is a list index or a table's
# key. A key is spelled as in the file.
KeyPath = tuple[object, ...]


class EntryError(ZooError):
    """An error in one value of a file."""

    # Lets a caller find the value's line number in the file.
    key_path: KeyPath = ()


class Entry(NamedTuple):
    """A value from a file, with its location.

    `where` is the location as shown in errors, such as `players[2]`, which counts from 1.
    `key_path` is the same location as a path, such as `("players", 1)`, which counts from 0.

    `text`, `flag` and `integer` return the value, or raise EntryError if its type is wrong.
    """

    value: Stored
    where: str = ""
    key_path: KeyPath = ()

    def error(self, problem: Message, *advice: Message | None) -> EntryError:
        """Return an error that gives this entry's location, the problem, and any advice."""
        error = EntryError(located_error(self.where, paragraph(problem, *advice)).message)
        error.key_path = self.key_path
        return error

    def _wrong_type_error(self, problem: Message, advice: Message | None = None) -> EntryError:
        """Like `error`, but first fill `{found}` in `problem` with a description of the value."""
        is_list_or_table = isinstance(self.value, list | dict)
        description = Message("a list or table") if is_list_or_table else quote(self.value)
        return self.error(problem.fill(found=description), advice)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._wrong_type_error(Message("expected text in quotes, not {found}."))
        return self.value

    def words(self) -> list[str]:
        """Return the words of the text, normalized and in lower case."""
        return fold(self.text()).split()

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._wrong_type_error(Message("expected true or false, not {found}."))
        return self.value

    def integer(self) -> int:
        if isinstance(self.value, int) and not isinstance(self.value, bool):
            return self.value
        advice = None
        if isinstance(self.value, str | float):
            # If the value begins with a whole number, as "12" and 12.5 do, suggest that number.
            number_match = re.match(r"-?[0-9]{1,9}(?![0-9])", fold(str(self.value)))
            if number_match:
                advice = Message("Did you mean {word}?", word=number_match[0])
        raise self._wrong_type_error(Message("expected a whole number, not {found}."), advice)

    def integer_between(self, low: int, high: int) -> int:
        """Return the value, which must be an integer from `low` to `high`, both included."""
        number = self.integer()
        if not low <= number <= high:
            problem = Message("must be from {low} to {high}. The nearest is {nearest}.")
            bound = low if number < low else high
            raise self.error(problem.fill(low=low, high=high, nearest=bound))
        return number

    def known_name(self, known_names: Collection[Name], problem_if_unknown: Message) -> Name:
        """Return the known name that this entry's text matches, ignoring case and accents.

        If no name matches, raise EntryError with `problem_if_unknown`. In that message, `{word}` is
        replaced by the entry's text.
        """
        word = self.text()
        # An exact match is preferred, in case two known names differ only in letter case.
        for name in known_names:
            if name == word:
                return name
        if (matched_name := matching_name(word, known_names)) is None:
            problem = problem_if_unknown.fill(word=quote(word))
            raise self.error(problem, suggestion(word, known_names))
        return matched_name

    def seat(self, players: tuple[str, ...]) -> int:
        """Read the value as the name of one of the players, and return that player's seat."""
        return players.index(self.known_name(players, UNKNOWN_PLAYER))

    def with_value(self, value: object) -> "Entry":
        """Return an Entry that has this entry's location, but a different value.

        For example, a caller can check each word of a text as an Entry of its own.
        """
        return Entry(value, self.where, self.key_path)

    def list_entries(self) -> list["Entry"]:
        """Read the value as a list, and return an Entry for each item."""
        if not isinstance(self.value, list | tuple):
            raise self._wrong_type_error(Message("expected a list in [ ], not {found}."))
        return [
            Entry(item, f"{self.where}[{index + 1}]", (*self.key_path, index))
            for index, item in enumerate(self.value)
        ]

    def section(
        self,
        allowed_keys: Collection[str],
        problem_if_unknown: Message = UNKNOWN_KEY,
        on_error: Callable[[EntryError], None] | None = None,
    ) -> "Section":
        """Read the value as a table, and check that each of its keys is one of `allowed_keys`.

        Letter case is ignored. By default, an unknown or repeated key raises EntryError.

        If `on_error` is given, it receives the error instead. The bad key is then read as the
        allowed key that it resembles, if any: "hnads" is read as "hands".
        """
        if not isinstance(self.value, Mapping):
            raise self._wrong_type_error(Message("expected a table, not {found}."))
        entries: dict[str, Entry] = {}
        # The entries whose key was bad. Each is stored under the key that was probably meant.
        guessed_entries: dict[str, Entry] = {}
        for raw_key, value in self.value.items():
            # A Python caller may pass a key that is not a string. `quote` converts it safely, and
            # the slice removes the quotation marks that `quote` adds.
            spelling = raw_key if isinstance(raw_key, str) else quote(raw_key)[1:-1]
            key_entry = Entry(spelling, self.where, (*self.key_path, raw_key))
            try:
                key = key_entry.known_name(allowed_keys, problem_if_unknown)
                if key in entries:
                    raise key_entry.error(
                        Message("{key} is given twice. Remove one.", key=quote(key))
                    )
                entries[key] = _entry_under_key(key_entry, key, value)
            except EntryError as error:
                if on_error is None:
                    raise
                on_error(error)
                if nearest_key := nearest_name(spelling, allowed_keys):
                    guessed_entries[nearest_key] = _entry_under_key(key_entry, nearest_key, value)
        return Section(self, guessed_entries | entries)


def _entry_under_key(key_entry: Entry, allowed_key: str, value: object) -> Entry:
    """Return the Entry for a `value` in a table.

    `key_entry` holds the key as the file spells it. Errors show `allowed_key`, the right spelling.
    """
    return Entry(
        value, f"{key_entry.where}.{printable(allowed_key)}".lstrip("."), key_entry.key_path
    )


class Section:
    """A table whose keys have been checked. Indexing by a missing key raises EntryError."""

    def __init__(self, entry: Entry, entries: dict[str, Entry]) -> None:
        # The Entry for the table as a whole.
        self.entry = entry
        self._entry_by_key = entries

    def __contains__(self, key: str) -> bool:
        return key in self._entry_by_key

    def __getitem__(self, key: str) -> Entry:
        if key not in self._entry_by_key:
            raise self.entry.error(Message("{key} is missing. Add it.", key=quote(key)))
        return self._entry_by_key[key]

    def __iter__(self) -> Iterator[tuple[str, Entry]]:
        return iter(self._entry_by_key.items())

    def get(self, key: str, default: object) -> Entry:
        return self._entry_by_key.get(key) or self.entry.with_value(default)

    def entries_by_seat(self, key: str, players: tuple[str, ...]) -> dict[int, Entry]:
        """Read the value under `key` as a table keyed by player name.

        For example, if `key` is "hands", the result maps Ann's seat to the entry `hands.Ann`.
        """
        entries_by_player = self.get(key, {}).section(players, UNKNOWN_PLAYER)
        return {players.index(player): entry for player, entry in entries_by_player}


def located_error(where: str | Message, problem: Message) -> ZooError:
    """Return an error whose message starts with `where`, such as a file name or a key."""
    return ZooError(labelled(where, problem) if where else problem)
