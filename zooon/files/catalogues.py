"""The compiled translations that come with the package."""

from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from ..engine.core.message import Named

LOCALE = Path(__file__).parents[1] / "locale"


def catalogue_path(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES" / "zooon.mo"


@cache
def translated_codes() -> list[str]:
    """The code of each language that has a compiled catalogue, such as `fr`."""
    return sorted(path.name for path in LOCALE.iterdir() if catalogue_path(path.name).exists())


@cache
def catalogue(code: str) -> GNUTranslations:
    with catalogue_path(code).open("rb") as file:
        return GNUTranslations(file)


def names_in_all_languages(thing: Named) -> list[str]:
    """A built-in card's name in each language, English first."""
    translated = (catalogue(code).pgettext("name", str(thing)) for code in translated_codes())
    return [str(thing), *translated]
