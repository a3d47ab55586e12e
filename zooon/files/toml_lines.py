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
_GAP = re.compile(r"(?:[\s,]+|#.*)*+")


class Lines:
    """The text must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._breaks = [match.start() for match in re.finditer("\n", text)]
        self._starts: dict[Keys, int] = {}
        self._lengths: Counter[Keys] = Counter()
        table: Keys = ()
        while self._next():
            if self._next() == "[":
                table = self._heading()
            else:
                self._pair(table)

    def of(self, keys: Keys) -> int | None:
        """Of the value, or else of the nearest thing that holds it."""
        while keys and keys not in self._starts:
            keys = keys[:-1]
        return bisect(self._breaks, self._starts[keys]) + 1 if keys else None

    def _next(self) -> str:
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

    def _heading(self) -> Keys:
        brackets = 1 + self._text.startswith("[[", self._at)
        self._at += brackets
        keys: Keys = ()
        for part in _parts(self._take(_KEY)):
            # Under a list of tables, its latest is meant.
            latest = (self._lengths[keys] - 1,) if keys in self._lengths else ()
            keys = self._mark((*keys, *latest, part))
        if brackets == 2:
            self._lengths[keys] += 1
            keys = self._mark((*keys, self._lengths[keys] - 1))
        self._at += brackets
        return keys

    def _pair(self, keys: Keys) -> None:
        for part in _parts(self._take(_KEY)):
            keys = self._mark((*keys, part))
        self._at += len("=")
        self._value(keys)

    def _value(self, keys: Keys) -> None:
        opening, place = self._next(), 0
        self._mark(keys)
        if opening not in "[{":
            self._take(_PLAIN_VALUE)
            return
        self._at += 1
        while self._next() not in "]}":
            if opening == "{":
                self._pair(keys)
            else:
                self._value((*keys, place))
                place += 1
        self._at += 1


@lru_cache(maxsize=64)
def _parts(dotted_key: str) -> tuple[str, ...]:
    table, parts = tomllib.loads(f"{dotted_key}=0"), []
    while table:
        [(part, table)] = table.items()
        parts.append(part)
    return tuple(parts)
