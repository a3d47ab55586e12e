"""Translates messages into one language, using that language's catalogue and grammar."""

from functools import cache, lru_cache
from gettext import NullTranslations
from string import Formatter

from ...engine.core.message import COMMA, Field, Message, Named, Word
from ...engine.core.players import DEFAULT_PLAYER_NAME
from ...files.catalogues import load_catalogue, translated_language_codes
from .grammar import French, Grammar

GRAMMARS = {"fr": French()}


class Translator:
    def __init__(self, language_code: str, catalogue: NullTranslations) -> None:
        self.code, self._catalogue = language_code, catalogue
        self._grammar = GRAMMARS.get(language_code, Grammar())

    def say(self, value: Field, form: str = "") -> str:
        """Return a message, a list, a number or a name as text in this language.

        `form` is a number format or a grammatical form (see grammar.py). A list passes `form` on to
        its items. A message passes `form` on to each field that has no form of its own.
        """
        if isinstance(value, Message):
            return "".join(
                text
                + (self.say(value.fields[field_name], field_form or form) if field_name else "")
                for text, field_name, field_form in split_template(
                    value.template_in(self._catalogue)
                )
            )
        if isinstance(value, list):
            return self.say(COMMA).join(self.say(item, form) for item in value)
        if isinstance(value, int | float):
            return self._grammar.format_number(value, form)
        # The default name is the pronoun "You", so it is translated, unlike other players' names.
        if value == DEFAULT_PLAYER_NAME:
            translated_you = self.say(Word(DEFAULT_PLAYER_NAME))
            return self._grammar.inflect_you(translated_you, form)
        if isinstance(value, Named) and value.article:
            return self._grammar.inflect_name_with_article(value.article, str(value), form)
        # Translate a built-in name. A custom name, from the user's own card set, stays as written.
        if isinstance(value, Named) and not value.custom_name:
            return self._grammar.inflect_name(self._catalogue.pgettext("name", str(value)), form)
        return self._grammar.inflect_user_text(str(value), form)

    def spellings_of(self, word: str) -> list[str]:
        """The words that a player may type in this language for the English `word`."""
        return self._catalogue.pgettext("typed", word).split()


@lru_cache(maxsize=1 << 11)
def split_template(template: str) -> list[tuple[str, str | None, str | None]]:
    """Split "Won {count:d}!" into [("Won ", "count", "d"), ("!", None, None)]."""
    return [part[:3] for part in Formatter().parse(template)]


ENGLISH = Translator("en", NullTranslations())


def language_codes() -> list[str]:
    return [ENGLISH.code, *translated_language_codes()]


@cache
def translator_for(code: str) -> Translator:
    return ENGLISH if code == ENGLISH.code else Translator(code, load_catalogue(code))
