"""Reads the catalogues that come with the package.

A catalogue is a compiled gettext file that holds the translations for one language. English has no
catalogue, because the messages are written in English.
"""

from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from ..engine.core.message import Named

LOCALE_FOLDER = Path(__file__).parents[1] / "locale"


def catalogue_path(language_code: str) -> Path:
    return LOCALE_FOLDER / language_code / "LC_MESSAGES" / "zooon.mo"


@cache
def translated_language_codes() -> list[str]:
    """The codes, such as `fr`, of the languages that have a catalogue."""
    return sorted(
        folder.name for folder in LOCALE_FOLDER.iterdir() if catalogue_path(folder.name).exists()
    )


@cache
def load_catalogue(language_code: str) -> GNUTranslations:
    with catalogue_path(language_code).open("rb") as file:
        return GNUTranslations(file)


def names_in_all_languages(card: Named) -> list[str]:
    """A built-in card's name in each language, English first."""
    english_name = str(card)
    # The catalogues list the names of cards under the gettext context "name".
    translated_names = (
        load_catalogue(language_code).pgettext("name", english_name)
        for language_code in translated_language_codes()
    )
    return [english_name, *translated_names]
