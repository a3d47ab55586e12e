"""Which line of a TOML file each value is on. The parser does not say."""

import re
import tomllib
from bisect import bisect
from collections import Counter
from functools import lru_cache

from ..engine.core.schema import Keys

_STRING = r"""(?s:"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*')"""
_KEY = re.compile(rf"""(?:{_STRING}|[^=\]"'])+""")
_PLAIN_VALUE = re.compile(rf"{_STRING}|[^,\]}}#\n]+")
# Spaces, commas and comments.
_GAP = re.compile(r"(?:[\s,]+|#.*)*+")


class LineIndex:
    """An index from the keys of each value to its line. The text must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._breaks = [match.start() for match in re.finditer("\n", text)]
        # Where in the text each value is first met.
        self._starts: dict[Keys, int] = {}
        # How many tables each `[[list]]` has had so far.
        self._lengths: Counter[Keys] = Counter()
        table: Keys = ()
        while self._peek():
            if self._peek() == "[":
                table = self._scan_heading()
            else:
                self._scan_pair(table)

    def of(self, keys: Keys) -> int | None:
        """The line of the value, or if it is missing, of the nearest thing that would hold it."""
        while keys and keys not in self._starts:
            keys = keys[:-1]
        return bisect(self._breaks, self._starts[keys]) + 1 if keys else None

    def _peek(self) -> str:
        """Skip any gap, and return the next character without taking it. At the end it is empty."""
        self._take(_GAP)
        return self._text[self._at : self._at + 1]

    def _take(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self._text, self._at)
        assert match
        self._at = match.end()
        return match[0]

    def _mark(self, keys: Keys) -> Keys:
        self._starts.setdefault(keys, self._at)
        return keys

    def _scan_heading(self) -> Keys:
        """Pass a `[table]` or a `[[list]]` heading, and return the keys of its table."""
        is_list = self._text.startswith("[[", self._at)
        brackets = 2 if is_list else 1
        self._at += brackets
        keys: Keys = ()
        for part in _parts(self._take(_KEY)):
            # Under a list of tables, its latest is meant.
            latest = (self._lengths[keys] - 1,) if keys in self._lengths else ()
            keys = self._mark((*keys, *latest, part))
        if is_list:
            self._lengths[keys] += 1
            keys = self._mark((*keys, self._lengths[keys] - 1))
        self._at += brackets
        return keys

    def _scan_pair(self, keys: Keys) -> None:
        for part in _parts(self._take(_KEY)):
            keys = self._mark((*keys, part))
        self._at += len("=")
        self._scan_value(keys)

    def _scan_value(self, keys: Keys) -> None:
        opening = self._peek()
        self._mark(keys)
        if opening not in "[{":
            self._take(_PLAIN_VALUE)
            return
        self._at += 1
        index = 0
        while self._peek() not in "]}":
            if opening == "{":
                self._scan_pair(keys)
            else:
                self._scan_value((*keys, index))
                index += 1
        self._at += 1


@lru_cache(maxsize=64)
def _parts(dotted_key: str) -> tuple[str, ...]:
    """Split a dotted key. The parser does it, since it knows the rules for quotes."""
    table = tomllib.loads(f"{dotted_key}=0")
    parts = []
    while table:
        [(part, table)] = table.items()
        parts.append(part)
    return tuple(parts)
