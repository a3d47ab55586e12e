"""How people's text is compared, and how messages quote it."""

import unicodedata
from collections.abc import Iterable

MAX_LINE = 1000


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
    text = printable(str(value)[:61])
    return f'"{text[:57]}..."' if len(text) > 60 else f'"{text}"'


def listing(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """What to add to a message about an unknown word: the nearest known one, or a short list."""
    import difflib  # Slow to import, and needed only after a mistake.

    by_fold = {fold(name): name for name in known}
    if nearest := difflib.get_close_matches(fold(word)[:60], by_fold, n=1):
        return f" Did you mean {quote(by_fold[nearest[0]])}?"
    return f" Use {listing(by_fold.values(), 'or')}." if 0 < len(by_fold) <= 12 else ""
