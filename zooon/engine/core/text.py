"""Normalizing and matching typed text, and quoting it in messages."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from .message import Message, one_of

Name = TypeVar("Name", bound=str)

# The most characters in a typed line.
MAX_LINE_LENGTH = 1000
# The error for an unknown word lists the valid words only if there are at most this many.
MAX_SUGGESTED = 12
# Text is cut to this length before it is quoted, and before `nearest` compares it with names.
_MAX_QUOTE_LENGTH = 60
NO_BREAK = "\N{NO-BREAK SPACE}"
# Removes accents, converts katakana to hiragana, and replaces hard-to-type characters with ASCII.
_LOOSE_SPELLING = str.maketrans(
    {chr(accent): "" for accent in range(0x300, 0x370)}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
    | {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'"}
)


def tidy(text: str) -> str:
    """Normalize the text (NFKC, which converts full-width letters), and collapse whitespace."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


@lru_cache(maxsize=1 << 10)
def fold(text: str) -> str:
    """Normalize text for comparison, ignoring letter case, character width and extra spaces."""
    return tidy(text).casefold()


@lru_cache(maxsize=1 << 10)
def fold_ignoring_accents(text: str) -> str:
    """Like `fold`, but also ignore accents and the difference between katakana and hiragana.

    It is the fallback when `fold` finds no match.
    """
    letters = unicodedata.normalize("NFD", fold(text))
    return unicodedata.normalize("NFC", letters.translate(_LOOSE_SPELLING))


def slug(name: str) -> str:
    """Fold a name and replace its spaces with hyphens, so that it is one word in a move."""
    return fold(name).replace(" ", "-")


def matching_name(word: str, names: Iterable[Name]) -> Name | None:
    """Return the name that the word refers to, or None.

    `fold` is tried first. A match by `fold_ignoring_accents` is accepted only if it is unique.
    """
    names = list(names)
    folded, without_accents = fold(word), fold_ignoring_accents(word)
    for name in names:
        if fold(name) == folded:
            return name
    loose_matches = {name for name in names if fold_ignoring_accents(name) == without_accents}
    return loose_matches.pop() if len(loose_matches) == 1 else None


def beginning_with(prefix: str, names: Iterable[Name]) -> list[Name]:
    """The names that start with the prefix, by `fold` or else by `fold_ignoring_accents`."""
    names = list(names)
    folded, without_accents = fold(prefix), fold_ignoring_accents(prefix)
    found = [name for name in names if fold(name).startswith(folded)]
    return found or [
        name for name in names if fold_ignoring_accents(name).startswith(without_accents)
    ]


def printable(text: str) -> str:
    """Escape unprintable characters, so that the text cannot send control codes to a terminal."""
    return "".join(
        char if char.isprintable() or char == NO_BREAK else ascii(char)[1:-1] for char in text
    )


def quote(value: object) -> str:
    """The value in quotation marks, made safe to print, and cut short if it is long."""
    try:
        text = printable(str(value)[: _MAX_QUOTE_LENGTH + 1])
    except (TypeError, ValueError):
        # `str` fails for some values, such as an int with thousands of digits.
        text = type(value).__name__
    if len(text) > _MAX_QUOTE_LENGTH:
        text = text[: _MAX_QUOTE_LENGTH - len("...")] + "..."
    return f'"{text}"'


def nearest(word: str, known: Iterable[Name]) -> Name | None:
    """The known name that the word is most likely a misspelling of, if any is close."""
    import difflib  # Slow to import, and needed only after a mistake.

    by_spelling = {fold_ignoring_accents(name): name for name in known}
    close = difflib.get_close_matches(
        fold_ignoring_accents(word[:_MAX_QUOTE_LENGTH]), by_spelling, n=1
    )
    return by_spelling[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """Advice for an unknown word, or None.

    Suggest a similar known word. If none is similar, list the known words, unless there are many.
    """
    names = [*{fold(name): name for name in known}.values()]
    if name := nearest(word, names):
        return Message("Did you mean {word}?", word=quote(name))
    if 0 < len(names) <= MAX_SUGGESTED:
        return Message("Use {words}.", words=one_of(names))
    return None
