"""Normalizing and matching the user's text, and quoting it in messages."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from .message import Message, one_of

Name = TypeVar("Name", bound=str)

MAX_TYPED_LINE_LENGTH = 1000
# The error for an unknown word lists the valid words only if there are at most this many.
MAX_WORDS_LISTED = 12
# Text is cut to this length before it is quoted, and before `nearest_name` compares it with names.
_MAX_QUOTE_LENGTH = 60
NO_BREAK = "\N{NO-BREAK SPACE}"
# Removes accents, converts katakana to hiragana, and replaces hard-to-type characters with ASCII.
_LOOSE_SPELLING_TABLE = str.maketrans(
    {chr(accent): "" for accent in range(0x300, 0x370)}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
    | {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'"}
)


def tidy(text: str) -> str:
    """Collapse whitespace, and replace variants such as full-width letters with plain forms."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


@lru_cache(maxsize=1 << 10)
def fold(text: str) -> str:
    """Normalize text for comparison, ignoring letter case, character width and extra spaces."""
    return tidy(text).casefold()


@lru_cache(maxsize=1 << 10)
def fold_ignoring_accents(text: str) -> str:
    """Like `fold`, but also ignore accents and the difference between katakana and hiragana."""
    decomposed_text = unicodedata.normalize("NFD", fold(text))
    return unicodedata.normalize("NFC", decomposed_text.translate(_LOOSE_SPELLING_TABLE))


def slug(name: str) -> str:
    """Fold a name and replace its spaces with hyphens, so that it can be typed as one word."""
    return fold(name).replace(" ", "-")


def matching_name(word: str, names: Iterable[Name]) -> Name | None:
    """Return the name that the word refers to, or None.

    An exact match wins. Otherwise "zoe" matches "Zoé", unless "Zoë" is a name too.
    """
    names = list(names)
    folded, without_accents = fold(word), fold_ignoring_accents(word)
    for name in names:
        if fold(name) == folded:
            return name
    loose_matches = {name for name in names if fold_ignoring_accents(name) == without_accents}
    return loose_matches.pop() if len(loose_matches) == 1 else None


def names_beginning_with(prefix: str, names: Iterable[Name]) -> list[Name]:
    """The names that start with the prefix. If none does, try again ignoring accents."""
    names = list(names)
    folded, without_accents = fold(prefix), fold_ignoring_accents(prefix)
    strict_matches = [name for name in names if fold(name).startswith(folded)]
    return strict_matches or [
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
        # Keep one extra character, so that the check below detects a long text.
        text = printable(str(value)[: _MAX_QUOTE_LENGTH + 1])
    except (TypeError, ValueError):
        # `str` fails for some values, such as an int with thousands of digits.
        text = type(value).__name__
    if len(text) > _MAX_QUOTE_LENGTH:
        text = text[: _MAX_QUOTE_LENGTH - len("...")] + "..."
    return f'"{text}"'


def nearest_name(word: str, known_names: Iterable[Name]) -> Name | None:
    """The known name closest in spelling to the word, or None if no name is close."""
    import difflib  # Slow to import, and needed only after a mistake.

    name_by_spelling = {fold_ignoring_accents(name): name for name in known_names}
    close_spellings = difflib.get_close_matches(
        fold_ignoring_accents(word[:_MAX_QUOTE_LENGTH]), name_by_spelling, n=1
    )
    return name_by_spelling[close_spellings[0]] if close_spellings else None


def suggestion(word: str, known_names: Iterable[str]) -> Message | None:
    """Advice for an unknown word: a similar known name, or else a list of the known names.

    Return None if no name is similar and the list would be empty or too long.
    """
    distinct_names = [*{fold(name): name for name in known_names}.values()]
    if name := nearest_name(word, distinct_names):
        return Message("Did you mean {word}?", word=quote(name))
    if 0 < len(distinct_names) <= MAX_WORDS_LISTED:
        return Message("Use {words}.", words=one_of(distinct_names))
    return None
