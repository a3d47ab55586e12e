"""Checking what people write in files, with errors that say where the mistake is."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from .errors import ZooError
from .message import Message, paragraph
from .text import fold, printable, quote, suggestion

Name = TypeVar("Name", bound=str)
# What a file holds. Nothing is known about it until an Entry has checked it.
Stored = Any

UNKNOWN_KEY = Message("unknown key {word}.")
UNKNOWN_PLAYER = Message("unknown player {word}.")


class Entry(NamedTuple):
    """A value from a file, and the path of keys that leads to it."""

    value: Stored
    where: str = ""

    def error(self, problem: Message, *advice: Message | None) -> ZooError:
        return located(self.where, paragraph(problem, *advice))

    def _unexpected(self, problem: Message) -> ZooError:
        is_nested = isinstance(self.value, list | dict)
        found = Message("a list or table") if is_nested else quote(self.value)
        return self.error(problem.fill(found=found))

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
        if not isinstance(self.value, int) or isinstance(self.value, bool):
            raise self._unexpected(Message("expected a whole number, not {found}."))
        return self.value

    def number(self, low: int, high: int) -> int:
        if not low <= self.integer() <= high:
            raise self.error(Message("must be from {low} to {high}.", low=low, high=high))
        return self.integer()

    def choice(self, known: Collection[Name], unknown: Message) -> Name:
        """`unknown` is what to say of any other `{word}`."""
        word = fold(self.text())
        for name in known:
            if fold(name) == word:
                return name
        raise self.error(unknown.fill(word=quote(self.value)), suggestion(word, known))

    def seat(self, players: tuple[str, ...]) -> int:
        return players.index(self.choice(players, UNKNOWN_PLAYER))

    def part(self, value: object) -> "Entry":
        """A piece of this entry, such as one word of it."""
        return Entry(value, self.where)

    def items(self) -> list["Entry"]:
        if not isinstance(self.value, list | tuple):
            raise self._unexpected(Message("expected a list in [ ], not {found}."))
        return [Entry(item, f"{self.where}[{n}]") for n, item in enumerate(self.value, 1)]

    def section(self, keys: Collection[str], unknown: Message = UNKNOWN_KEY) -> "Section":
        """A TOML table that may have only these keys, in any letter case."""
        if not isinstance(self.value, Mapping):
            raise self._unexpected(Message("expected a table, not {found}."))
        entries: dict[str, Entry] = {}
        for written, value in self.value.items():
            key = self.part(written if isinstance(written, str) else quote(written)[1:-1])
            name = key.choice(keys, unknown)
            if name in entries:
                raise self.error(Message("{key} is given twice. Remove one.", key=quote(name)))
            entries[name] = Entry(value, f"{self.where}.{printable(name)}".lstrip("."))
        return Section(self, entries)


class Section:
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
        """The entries of `key.NAME`."""
        named = self.get(key, {}).section(players, UNKNOWN_PLAYER)
        return {players.index(name): entry for name, entry in named}


def located(where: str | Message, problem: Message) -> ZooError:
    """An error that begins with where it is: a file, a key or a step."""
    return ZooError(
        Message("{where}: {problem}", where=where, problem=problem) if where else problem
    )
