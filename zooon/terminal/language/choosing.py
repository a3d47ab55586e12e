"""Choosing the language: from --lang, ZOOON_LANG, the saved choice, or the system's locale."""

import os
import re
import sys
from contextlib import suppress

from ...engine.core.errors import ZooError
from ...engine.core.message import Message, one_of
from ...engine.core.text import fold, quote
from ...files.disk import read_text, reporting_file_errors, user_data_folder, write_atomically
from . import use
from .translator import ENGLISH, language_codes, translator_for

# Each catalogue translates this message to the language's own name, such as "Français".
LANGUAGE_NAME = Message("English")
# Environment variables, in the order that gettext reads them.
_LOCALE_VARIABLES = "LC_ALL", "LC_MESSAGES", "LANG"
_SAVED_LANGUAGE_FILE_NAME = "language"


def use_default_language() -> None:
    """Switch to the language from ZOOON_LANG, or else the saved choice, or else the locale."""
    locales_text = os.environ.get("ZOOON_LANG") or _saved_language_code() or _system_locales()
    codes = (_language_code_of(locale) for locale in locales_text.split(":"))
    first_supported_code = next(filter(None, codes), ENGLISH.code)
    use(translator_for(first_supported_code))


def use_language(locale: str) -> None:
    if (code := _language_code_of(locale)) is None:
        problem = Message("zooon does not speak {word}. Use --lang with {codes}.")
        raise ZooError(problem.fill(word=quote(locale), codes=one_of(language_codes())))
    use(translator_for(code))


def use_and_save_language(code: str) -> None:
    use_language(code)
    with reporting_file_errors(user_data_folder() / _SAVED_LANGUAGE_FILE_NAME) as path:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, f"{code}\n".encode())


def _language_code_of(locale: str) -> str | None:
    """A locale's language, such as `fr` for `fr_CA.UTF-8`. None if the language is unsupported."""
    code = re.split("[-_.@]", fold(locale))[0]
    return code if code in language_codes() else None


def _saved_language_code() -> str | None:
    with suppress(OSError, ZooError):
        return _language_code_of(read_text(user_data_folder() / _SAVED_LANGUAGE_FILE_NAME))
    return None


def _system_locales() -> str:
    """The user's preferred locales, separated by colons, or "" if none is set."""
    locale = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    # As in gettext, LANGUAGE overrides any locale but C and POSIX.
    if locale not in ("C", "POSIX"):
        locale = os.environ.get("LANGUAGE") or locale
    if sys.platform == "win32" and not locale:
        from ctypes import windll
        from locale import windows_locale

        locale = windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale
