"""How people's text is compared, and how messages quote it."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from .message import Message, one_of

Name = TypeVar("Name", bound=str)

MAX_LINE = 1000
MOST_SUGGESTED = 12
NO_BREAK = "\N{NO-BREAK SPACE}"
# Accents go, katakana become hiragana, and letters that few keyboards have become ones that all do.
_PLAINER = str.maketrans(
    {chr(accent): "" for accent in range(0x300, 0x370)}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
    | {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'"}
)


def tidy(text: str) -> str:
    """Full-width letters made plain, and single spaces between words."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


@lru_cache(maxsize=1 << 10)
def fold(text: str) -> str:
    """The form in which two spellings of a name are equal."""
    return tidy(text).casefold()


@lru_cache(maxsize=1 << 10)
def loosen(text: str) -> str:
    """The form in which a name is found when it has no equal: without accents, in either kana."""
    letters = unicodedata.normalize("NFD", fold(text))
    return unicodedata.normalize("NFC", letters.translate(_PLAINER))


def slug(name: str) -> str:
    """A name as one word of a move."""
    return fold(name).replace(" ", "-")


def meant(word: str, names: Iterable[Name]) -> Name | None:
    """The name that equals the word, or else the only one that is loosely like it."""
    names = list(names)
    exactly, loosely = fold(word), loosen(word)
    for name in names:
        if fold(name) == exactly:
            return name
    alike = {name for name in names if loosen(name) == loosely}
    return alike.pop() if len(alike) == 1 else None


def beginning_with(prefix: str, names: Iterable[Name]) -> list[Name]:
    """Those that do so loosely, if none does so exactly."""
    names = list(names)
    exactly, loosely = fold(prefix), loosen(prefix)
    found = [name for name in names if fold(name).startswith(exactly)]
    return found or [name for name in names if loosen(name).startswith(loosely)]


def printable(text: str) -> str:
    """The text with anything that could command a terminal written as an escape."""
    return "".join(c if c.isprintable() or c == NO_BREAK else ascii(c)[1:-1] for c in text)


def quote(value: object) -> str:
    try:
        text = printable(str(value)[:61])
    except (TypeError, ValueError):
        # Such as a number of thousands of digits.
        text = type(value).__name__
    return f'"{text[:57]}..."' if len(text) > 60 else f'"{text}"'


def nearest(word: str, known: Iterable[Name]) -> Name | None:
    import difflib  # Slow to import, and needed only after a mistake.

    by_spelling = {loosen(name): name for name in known}
    close = difflib.get_close_matches(loosen(word[:60]), by_spelling, n=1)
    return by_spelling[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """What to say after an unknown word: the nearest known one, or a short list."""
    names = [*{fold(name): name for name in known}.values()]
    if name := nearest(word, names):
        return Message("Did you mean {word}?", word=quote(name))
    if 0 < len(names) <= MOST_SUGGESTED:
        return Message("Use {words}.", words=one_of(names))
    return None
