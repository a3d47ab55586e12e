"""Collects the errors in a file's entries, so that all the errors can be reported together."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from .errors import ZooError
from .message import Message, one_per_line
from .schema import UNKNOWN_KEY, Entry, EntryError, Section

T = TypeVar("T")


class EntryErrors(ZooError):
    """All the errors that were found in one file. The message has one line per error."""

    def __init__(self, errors: Sequence[EntryError]) -> None:
        super().__init__(one_per_line(error.message for error in errors))
        self.errors = errors


class Proofreader:
    """Collects errors while a file is read. `raise_if_errors` raises them together."""

    def __init__(self) -> None:
        self._errors: list[EntryError] = []

    def add_error(self, error: EntryError) -> None:
        self._errors.append(error)

    def attempt(self, read: Callable[[], T]) -> T | None:
        """Return `read()`. If it raises EntryError, collect the error and return None."""
        try:
            return read()
        except EntryError as error:
            self.add_error(error)
            return None

    def section(
        self,
        entry: Entry,
        allowed_keys: Collection[str],
        unknown_key_message: Message = UNKNOWN_KEY,
    ) -> Section | None:
        """Read the entry as a mapping from keys to values, such as a TOML table.

        An error is collected for each key that is repeated or is not in `allowed_keys`. If the
        entry is not a mapping, an error is collected and None is returned.
        """
        return self.attempt(
            lambda: entry.section(allowed_keys, unknown_key_message, on_error=self.add_error)
        )

    def raise_if_errors(self) -> None:
        if self._errors:
            raise EntryErrors(self._errors)
