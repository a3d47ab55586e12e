"""Reading on past a mistake in a file, so that all of them can be told at once."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from .errors import ZooError
from .message import Message, in_lines
from .schema import UNKNOWN_KEY, Entry, EntryError, Section

T = TypeVar("T")


class EntryErrors(ZooError):
    def __init__(self, found: Sequence[EntryError]) -> None:
        super().__init__(in_lines(mistake.message for mistake in found))
        self.found = found


class Proofreader:
    def __init__(self) -> None:
        self._found: list[EntryError] = []

    def note(self, mistake: EntryError) -> None:
        self._found.append(mistake)

    def attempt(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except EntryError as mistake:
            self.note(mistake)
            return None

    def section(
        self, entry: Entry, keys: Collection[str], unknown: Message = UNKNOWN_KEY
    ) -> Section | None:
        return self.attempt(lambda: entry.section(keys, unknown, self.note))

    def finish(self) -> None:
        if self._found:
            raise EntryErrors(self._found)
