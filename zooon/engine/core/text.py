"""How people's text is compared, and how messages quote it."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from .message import Message, one_of

Name = TypeVar("Name", bound=str)

# The most characters in a typed line.
MAX_LINE = 1000
# After an unknown word, the known ones are listed if there are no more than this.
MOST_SUGGESTED = 12
# Only so many characters of a value are quoted, or searched for a misspelling.
_LONGEST_QUOTE = 60
NO_BREAK = "\N{NO-BREAK SPACE}"
# Accents go, katakana become hiragana, and letters that few keyboards have become ones that all do.
_PLAINER = str.maketrans(
    {chr(accent): "" for accent in range(0x300, 0x370)}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
    | {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'"}
)


def tidy(text: str) -> str:
    """The text with full-width letters made plain, and single spaces between words."""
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
    """The names that begin with the prefix, or if none does, those that begin loosely like it."""
    names = list(names)
    exactly, loosely = fold(prefix), loosen(prefix)
    found = [name for name in names if fold(name).startswith(exactly)]
    return found or [name for name in names if loosen(name).startswith(loosely)]


def printable(text: str) -> str:
    """The text with anything that could command a terminal written as an escape."""
    return "".join(
        char if char.isprintable() or char == NO_BREAK else ascii(char)[1:-1] for char in text
    )


def quote(value: object) -> str:
    """The value in quotation marks, made safe to print, and cut short if it is long."""
    try:
        text = printable(str(value)[: _LONGEST_QUOTE + 1])
    except (TypeError, ValueError):
        # Python refuses to write some values, such as a number of thousands of digits.
        text = type(value).__name__
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - len("...")] + "..."
    return f'"{text}"'


def nearest(word: str, known: Iterable[Name]) -> Name | None:
    """The known name that the word is most likely a misspelling of, if any is close."""
    import difflib  # Slow to import, and needed only after a mistake.

    by_spelling = {loosen(name): name for name in known}
    close = difflib.get_close_matches(loosen(word[:_LONGEST_QUOTE]), by_spelling, n=1)
    return by_spelling[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """What to say after an unknown word: the nearest known one, or a short list."""
    names = [*{fold(name): name for name in known}.values()]
    if name := nearest(word, names):
        return Message("Did you mean {word}?", word=quote(name))
    if 0 < len(names) <= MOST_SUGGESTED:
        return Message("Use {words}.", words=one_of(names))
    return None
