"""Collecting the errors in a file, so that they can all be reported together."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from .errors import ZooError
from .message import Message, in_lines
from .schema import UNKNOWN_KEY, Entry, EntryError, Section

T = TypeVar("T")


class EntryErrors(ZooError):
    """All the errors that were found in one file. The message has one line per error."""

    def __init__(self, found: Sequence[EntryError]) -> None:
        super().__init__(in_lines(error.message for error in found))
        self.found = found


class Proofreader:
    """Collects errors while a file is read, and raises them together at `finish`."""

    def __init__(self) -> None:
        self._found: list[EntryError] = []

    def note(self, error: EntryError) -> None:
        self._found.append(error)

    def attempt(self, read: Callable[[], T]) -> T | None:
        """Return `read()`. If it raises EntryError, note the error and return None."""
        try:
            return read()
        except EntryError as error:
            self.note(error)
            return None

    def section(
        self, entry: Entry, keys: Collection[str], unknown_key_message: Message = UNKNOWN_KEY
    ) -> Section | None:
        """Read the entry as a table that may have only these keys, and note any errors.

        Returns None if the entry is not a table.
        """
        return self.attempt(lambda: entry.section(keys, unknown_key_message, self.note))

    def finish(self) -> None:
        if self._found:
            raise EntryErrors(self._found)
