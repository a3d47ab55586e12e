"""Reading what people write in files, with errors that say where the mistake is."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from .errors import ZooError
from .text import fold, printable, quote, suggestion

Word = TypeVar("Word", bound=str)


@dataclass(frozen=True)
class Entry:
    """A value from a file, and the path of keys that leads to it."""

    value: Any
    where: str = ""

    def error(self, problem: str) -> ZooError:
        return ZooError(f"{self.where}: {problem}" if self.where else problem)

    def _expected(self, what: str) -> ZooError:
        found = "a list or table" if isinstance(self.value, list | dict) else quote(self.value)
        return self.error(f"expected {what}, not {found}.")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._expected("text in quotes")
        return self.value

    def words(self) -> list[str]:
        return fold(self.text()).split()

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._expected("true or false")
        return self.value

    def integer(self) -> int:
        if not isinstance(self.value, int) or isinstance(self.value, bool):
            raise self._expected("a whole number")
        return self.value

    def number(self, low: int, high: int) -> int:
        if not low <= self.integer() <= high:
            raise self.error(f"must be from {low} to {high}.")
        return self.integer()

    def choice(self, known: Collection[Word], what: str) -> Word:
        word = fold(self.text())
        for name in known:
            if fold(name) == word:
                return name
        raise self.error(f"unknown {what} {quote(self.value)}.{suggestion(word, known)}")

    def part(self, value: object) -> "Entry":
        """A piece of this entry, such as one word of it."""
        return Entry(value, self.where)

    def items(self) -> list["Entry"]:
        if not isinstance(self.value, list | tuple):
            raise self._expected("a list in [ ]")
        return [Entry(item, f"{self.where}[{n}]") for n, item in enumerate(self.value, 1)]

    def table(self, keys: Collection[str], what: str = "key") -> "Table":
        """A table that may have only these keys, in any letter case."""
        if not isinstance(self.value, Mapping):
            raise self._expected("a table")
        entries: dict[str, Entry] = {}
        for written, value in self.value.items():
            key = self.part(str(written)).choice(keys, what)
            if key in entries:
                raise self.error(f"{quote(key)} is given twice. Remove one.")
            entries[key] = Entry(value, f"{self.where}.{printable(key)}".lstrip("."))
        return Table(self, entries)


@dataclass(frozen=True)
class Table:
    entry: Entry
    entries: dict[str, Entry]

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __getitem__(self, key: str) -> Entry:
        if key not in self.entries:
            raise self.entry.error(f"{quote(key)} is missing. Add it.")
        return self.entries[key]

    def __iter__(self) -> Iterator[tuple[str, Entry]]:
        return iter(self.entries.items())

    def get(self, key: str, default: object) -> Entry:
        return self.entries.get(key) or self.entry.part(default)

    def by_seat(self, key: str, players: tuple[str, ...]) -> dict[int, Entry]:
        """The entries of `key.NAME`."""
        named = self.get(key, {}).table(players, "player")
        return {players.index(name): entry for name, entry in named}
