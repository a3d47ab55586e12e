"""How people's text is compared, and how messages quote it."""

import unicodedata
from collections.abc import Iterable

from .message import Message, one_of

MAX_LINE = 1000
MOST_SUGGESTED = 12


def tidy(text: str) -> str:
    """Full-width letters made plain, and single spaces between words."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def fold(text: str) -> str:
    """The form in which two spellings of a name are equal."""
    return tidy(text).casefold()


def printable(text: str) -> str:
    """The text with anything that could command a terminal written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    try:
        text = printable(str(value)[:61])
    except (TypeError, ValueError):
        # Such as a number of thousands of digits.
        text = type(value).__name__
    return f'"{text[:57]}..."' if len(text) > 60 else f'"{text}"'


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """What to say after an unknown word: the nearest known one, or a short list."""
    import difflib  # Slow to import, and needed only after a mistake.

    by_fold = {fold(name): name for name in known}
    if nearest := difflib.get_close_matches(fold(word)[:60], by_fold, n=1):
        return Message("Did you mean {word}?", word=quote(by_fold[nearest[0]]))
    if 0 < len(by_fold) <= MOST_SUGGESTED:
        return Message("Use {words}.", words=one_of(by_fold.values()))
    return None
