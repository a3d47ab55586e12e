"""The one place where messages become the player's language. Begin with `say`, below.

translator  one language's catalogue, and how a message's fields are filled in
grammar     how a name or a number changes with its place in a sentence
choosing    which language to speak
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from ...engine.core.message import Counted, Field, Message, Word
from ...engine.core.text import fold, meant
from .translator import ENGLISH, Translator

P = ParamSpec("P")
T = TypeVar("T")

_translator = ENGLISH
_cache_clearers: list[Callable[[], None]] = []


def use(translator: Translator) -> None:
    """Speak this language from now on."""
    global _translator
    if translator is not _translator:
        _translator = translator
        for clear_cache in _cache_clearers:
            clear_cache()


def language_code() -> str:
    return _translator.code


def cached(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for results with words in them. It is cleared when the language changes."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        with_cache = lru_cache(size)(function)
        _cache_clearers.append(with_cache.cache_clear)
        return with_cache  # type: ignore[return-value]

    return decorate


def say(field: Field, form: str = "") -> str:
    """A message, the name of a card or a player, or a number, in the player's language.

    `form` is a form of the language's grammar, or a format for a number, such as `.0%`.
    """
    return _translator.say(field, form)


def _(template: str, /, **fields: Field) -> str:
    return say(Message(template, **fields))


def _n(one: str, many: str, count: int, /, **fields: Field) -> str:
    return say(Counted(one, many, count, **fields))


def typed_as(word: str) -> list[str]:
    """The ways to type a verb or a command in this language. The first is the usual one."""
    return _translator.typed_as(word)


def in_english(typed: str, words: Iterable[Word]) -> str:
    """The English for a line that is one of these words as it is shown, or else the line folded."""
    shown = {say(word): word.name for word in words}
    name = meant(typed, shown)
    return shown[name] if name else fold(typed)
