"""Translates messages into one language, using that language's catalogue and grammar."""

from functools import cache, lru_cache
from gettext import NullTranslations
from string import Formatter

from ...engine.core.message import COMMA, Field, Message, Named, Word
from ...engine.core.players import DEFAULT_PLAYER_NAME
from ...files.catalogues import catalogue, translated_codes
from .grammar import French, Grammar

GRAMMARS = {"fr": French()}


class Translator:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code, self._catalogue = code, catalogue
        self._grammar = GRAMMARS.get(code, Grammar())

    def say(self, field: Field, form: str = "") -> str:
        """Return the field as text in this language.

        `form` is a number format or a grammatical form (see grammar.py). The items of a list
        inherit `form`, and so do the fields of a message unless they specify their own.
        """
        if isinstance(field, Message):
            return "".join(
                text + (self.say(field.fields[name], field_form or form) if name else "")
                for text, name, field_form in parts_of(field.template_in(self._catalogue))
            )
        if isinstance(field, list):
            return self.say(COMMA).join(self.say(item, form) for item in field)
        if isinstance(field, int | float):
            return self._grammar.number(field, form)
        if field == DEFAULT_PLAYER_NAME:
            return self._grammar.you(self.say(Word(DEFAULT_PLAYER_NAME)), form)
        if isinstance(field, Named) and field.article:
            return self._grammar.with_article(field.article, str(field), form)
        # A label is user-supplied and is never translated, so only built-in names are looked up.
        if isinstance(field, Named) and not field.label:
            return self._grammar.name(self._catalogue.pgettext("name", str(field)), form)
        return self._grammar.text(str(field), form)

    def typed_as(self, word: str) -> list[str]:
        """The words that a player may type in this language for the English `word`."""
        return self._catalogue.pgettext("typed", word).split()


@lru_cache(maxsize=1 << 11)
def parts_of(template: str) -> list[tuple[str, str | None, str | None]]:
    """Split a template into (literal text, name of the next field, form of that field) tuples."""
    return [part[:3] for part in Formatter().parse(template)]


ENGLISH = Translator("en", NullTranslations())


def language_codes() -> list[str]:
    return [ENGLISH.code, *translated_codes()]


@cache
def translator_for(code: str) -> Translator:
    return ENGLISH if code == ENGLISH.code else Translator(code, catalogue(code))
