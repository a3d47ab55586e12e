"""Finding the line of each value in a TOML file, which tomllib does not report."""

import re
import tomllib
from bisect import bisect
from collections import Counter
from functools import lru_cache

from ..engine.core.schema import Keys

_STRING = r"""(?s:"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*')"""
_KEY = re.compile(rf"""(?:{_STRING}|[^=\]"'])+""")
_PLAIN_VALUE = re.compile(rf"{_STRING}|[^,\]}}#\n]+")
# Whitespace, commas and comments.
_GAP = re.compile(r"(?:[\s,]+|#.*)*+")


class LineIndex:
    """Maps each value's path of keys to its line number. The text must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._newline_offsets = [match.start() for match in re.finditer("\n", text)]
        # The offset in the text at which each path of keys first appears.
        self._starts: dict[Keys, int] = {}
        # How many tables each `[[list]]` has had so far.
        self._table_counts: Counter[Keys] = Counter()
        table_keys: Keys = ()
        while self._peek():
            if self._peek() == "[":
                table_keys = self._scan_heading()
            else:
                self._scan_key_value(table_keys)

    def line_of(self, keys: Keys) -> int | None:
        """The line of the value at `keys`, or of its nearest existing parent, or else None."""
        while keys and keys not in self._starts:
            keys = keys[:-1]
        return bisect(self._newline_offsets, self._starts[keys]) + 1 if keys else None

    def _peek(self) -> str:
        """Skip whitespace, commas and comments, and return the next character, or "" at the end."""
        self._consume(_GAP)
        return self._text[self._offset : self._offset + 1]

    def _consume(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self._text, self._offset)
        assert match
        self._offset = match.end()
        return match[0]

    def _record_start(self, keys: Keys) -> Keys:
        self._starts.setdefault(keys, self._offset)
        return keys

    def _scan_heading(self) -> Keys:
        """Consume a `[table]` or a `[[list]]` heading, and return the keys of its table."""
        is_list = self._text.startswith("[[", self._offset)
        brackets = 2 if is_list else 1
        self._offset += brackets
        keys: Keys = ()
        for part in _split_key(self._consume(_KEY)):
            # In TOML, a heading nested under a `[[list]]` belongs to that list's last table.
            last_index = (self._table_counts[keys] - 1,) if keys in self._table_counts else ()
            keys = self._record_start((*keys, *last_index, part))
        if is_list:
            self._table_counts[keys] += 1
            keys = self._record_start((*keys, self._table_counts[keys] - 1))
        self._offset += brackets
        return keys

    def _scan_key_value(self, keys: Keys) -> None:
        for part in _split_key(self._consume(_KEY)):
            keys = self._record_start((*keys, part))
        self._offset += len("=")
        self._scan_value(keys)

    def _scan_value(self, keys: Keys) -> None:
        opening = self._peek()
        self._record_start(keys)
        if opening not in "[{":
            self._consume(_PLAIN_VALUE)
            return
        self._offset += 1
        index = 0
        while self._peek() not in "]}":
            if opening == "{":
                self._scan_key_value(keys)
            else:
                self._scan_value((*keys, index))
                index += 1
        self._offset += 1


@lru_cache(maxsize=64)
def _split_key(dotted_key: str) -> tuple[str, ...]:
    """Split a dotted key into its parts, using tomllib so that quoted parts are handled."""
    table = tomllib.loads(f"{dotted_key}=0")
    parts = []
    while table:
        [(part, table)] = table.items()
        parts.append(part)
    return tuple(parts)
