"""Finding the line of each value in a TOML file, which tomllib does not report."""

import re
import tomllib
from bisect import bisect
from collections import Counter
from functools import lru_cache

from ..engine.core.schema import KeyPath

_STRING = r"""(?s:"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*')"""
_DOTTED_KEY = re.compile(rf"""(?:{_STRING}|[^=\]"'])+""")
# A value that is neither a list nor a table.
_PLAIN_VALUE = re.compile(rf"{_STRING}|[^,\]}}#\n]+")
_SPACE_COMMAS_AND_COMMENTS = re.compile(r"(?:[\s,]+|#.*)*+")


class LineIndex:
    """Maps each value's path of keys to its line number. The text must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._newline_offsets = [match.start() for match in re.finditer("\n", text)]
        self._first_offset_by_keys: dict[KeyPath, int] = {}
        # The number of tables seen so far in each `[[list]]`.
        self._table_counts: Counter[KeyPath] = Counter()
        table_keys: KeyPath = ()
        while self._peek():
            if self._peek() == "[":
                table_keys = self._scan_heading()
            else:
                self._scan_key_value(table_keys)

    def line_of(self, keys: KeyPath) -> int | None:
        """The line of the value at `keys`, or of its nearest existing parent, or else None."""
        while keys and keys not in self._first_offset_by_keys:
            keys = keys[:-1]
        return bisect(self._newline_offsets, self._first_offset_by_keys[keys]) + 1 if keys else None

    def _peek(self) -> str:
        """Skip whitespace, commas and comments, and return the next character, or "" at the end."""
        self._consume(_SPACE_COMMAS_AND_COMMENTS)
        return self._text[self._offset : self._offset + 1]

    def _consume(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self._text, self._offset)
        assert match
        self._offset = match.end()
        return match[0]

    def _store_offset(self, keys: KeyPath) -> None:
        self._first_offset_by_keys.setdefault(keys, self._offset)

    def _last_table_path(self, list_keys: KeyPath) -> KeyPath:
        return (*list_keys, self._table_counts[list_keys] - 1)

    def _scan_heading(self) -> KeyPath:
        """Consume a `[table]` or a `[[list]]` heading, and return the key path of its table."""
        is_list = self._text.startswith("[[", self._offset)
        bracket_count = 2 if is_list else 1
        self._offset += bracket_count
        keys: KeyPath = ()
        for part in _split_key(self._consume(_DOTTED_KEY)):
            # In TOML, a heading nested under a `[[list]]` belongs to that list's last table.
            if keys in self._table_counts:
                keys = self._last_table_path(keys)
            keys = (*keys, part)
            self._store_offset(keys)
        if is_list:
            self._table_counts[keys] += 1
            keys = self._last_table_path(keys)
            self._store_offset(keys)
        self._offset += bracket_count
        return keys

    def _scan_key_value(self, table_keys: KeyPath) -> None:
        keys = table_keys
        for part in _split_key(self._consume(_DOTTED_KEY)):
            keys = (*keys, part)
            self._store_offset(keys)
        self._offset += len("=")
        self._scan_value(keys)

    def _scan_value(self, keys: KeyPath) -> None:
        first_character = self._peek()
        self._store_offset(keys)
        if first_character not in "[{":
            self._consume(_PLAIN_VALUE)
            return
        self._offset += 1
        index = 0
        while self._peek() not in "]}":
            if first_character == "{":
                self._scan_key_value(keys)
            else:
                self._scan_value((*keys, index))
                index += 1
        self._offset += 1


@lru_cache(maxsize=64)
def _split_key(dotted_key: str) -> tuple[str, ...]:
    """Split a dotted key. tomllib handles quoted parts, as in `a.'b.c'`."""
    # "a.b=0" is parsed as {"a": {"b": 0}}, so the loop below ends when it reaches the 0.
    table = tomllib.loads(f"{dotted_key}=0")
    parts = []
    while table:
        [(part, table)] = table.items()
        parts.append(part)
    return tuple(parts)
