"""The one place where messages are translated for the player. Begin with `say`, below.

translator  one language's catalogue, and how a message's fields are filled in
grammar     how a name or a number changes with its role in a sentence
choosing    which language to use
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from ...engine.core.message import Counted, Field, Message, Word
from ...engine.core.text import fold, matching_name
from .translator import ENGLISH, Translator

P = ParamSpec("P")
T = TypeVar("T")

_translator = ENGLISH
_cache_clearers: list[Callable[[], None]] = []


def use(translator: Translator) -> None:
    """Translate with this translator from now on."""
    global _translator
    if translator is not _translator:
        _translator = translator
        for clear_cache in _cache_clearers:
            clear_cache()


def language_code() -> str:
    return _translator.code


def cached(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for results that contain translated text. A change of language clears it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached_function = lru_cache(size)(function)
        _cache_clearers.append(cached_function.cache_clear)
        return cached_function  # type: ignore[return-value]

    return decorate


def say(value: Field, form: str = "") -> str:
    """Return `value` as text in the player's language. Nothing is printed.

    `value` can be a message, a card, a player's name or a number. `form` is a grammatical form (see
    grammar.py), or a number format such as `.0%`.
    """
    return _translator.say(value, form)


def _(template: str, /, **fields: Field) -> str:
    return say(Message(template, **fields))


def _n(singular: str, plural: str, count: int, /, **fields: Field) -> str:
    return say(Counted(singular, plural, count, **fields))


def spellings_of(english_word: str) -> list[str]:
    """The accepted words for a verb or a command in the player's language, preferred word first."""
    return _translator.spellings_of(english_word)


def to_english_keyword(typed: str, words: Iterable[Word]) -> str:
    """Translate `typed` from the player's language to one of the English `words`.

    If no word matches, return `typed` in lower case and without extra spaces.
    """
    english_by_translation = {say(word): word.name for word in words}
    translation = matching_name(typed, english_by_translation)
    return english_by_translation[translation] if translation else fold(typed)
