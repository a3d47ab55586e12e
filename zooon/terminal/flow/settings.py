"""The settings page. Settings are saved between runs of the program."""

from collections.abc import Mapping
from contextlib import suppress

from ...files.settings import Pace, Settings, Symbols, read_settings, write_settings
from ..language import _, language_code
from ..language.choosing import LANGUAGE_NAME, use_and_save_language
from ..language.translator import language_codes, translator_for
from ..table.contract import Picture
from ..table.menu import Choice
from .front import Back, Front, T

# These indexes must match the order of `rows` in `choose_settings`.
_LANGUAGE_ROW, _SYMBOLS_ROW, _MOUSE_ROW, _MOTION_ROW, _PACE_ROW = range(5)


async def choose_settings(front: Front, banner: Picture | None = None) -> None:
    row_index = 0
    with suppress(Back):
        while True:
            settings = read_settings()
            rows = [
                Choice(_("Language"), language_names()[language_code()]),
                Choice(_("Emoji and pictures"), _symbol_choices()[settings.symbols].label),
                Choice(_("Mouse"), _on_or_off(settings.mouse)),
                Choice(_("Motion"), _on_or_off(settings.motion)),
                Choice(_("The bots' pace"), _pace_choices()[settings.pace].label),
            ]
            done = Choice(_("Done"))
            row_index = await front.choose(_("Settings"), [*rows, done], banner, default=row_index)
            is_done = row_index == len(rows)
            if is_done:
                return
            with suppress(Back):
                await _change_setting(front, row_index, rows[row_index].label, banner)


async def _change_setting(front: Front, row_index: int, label: str, banner: Picture | None) -> None:
    settings: Settings = read_settings()
    if row_index == _LANGUAGE_ROW:
        await choose_language(front, banner)
        return
    if row_index == _SYMBOLS_ROW:
        symbols = await _choose_value(front, label, _symbol_choices(), settings.symbols, banner)
        settings = settings._replace(symbols=symbols)
    elif row_index == _MOUSE_ROW:
        settings = settings._replace(mouse=not settings.mouse)
    elif row_index == _MOTION_ROW:
        settings = settings._replace(motion=not settings.motion)
    elif row_index == _PACE_ROW:
        pace = await _choose_value(front, label, _pace_choices(), settings.pace, banner)
        settings = settings._replace(pace=pace)
    write_settings(settings)
    front.apply_settings(settings)


async def choose_language(front: Front, banner: Picture | None = None) -> None:
    choices = {code: Choice(name, code) for code, name in language_names().items()}
    use_and_save_language(
        await _choose_value(front, _("Language"), choices, language_code(), banner)
    )


async def _choose_value(
    front: Front,
    question: str,
    choices_by_value: Mapping[T, Choice],
    current_value: T,
    banner: Picture | None,
) -> T:
    """Show a menu with the cursor on `current_value`, and return the value that the user picks."""
    values = [*choices_by_value]
    picked_index = await front.choose(
        question, [*choices_by_value.values()], banner, default=values.index(current_value)
    )
    return values[picked_index]


def language_names() -> dict[str, str]:
    """Map each language code to the language's own name, such as "Français"."""
    return {code: translator_for(code).say(LANGUAGE_NAME) for code in language_codes()}


def _symbol_choices() -> dict[Symbols | None, Choice]:
    return {
        None: Choice(_("Automatic"), _("what this kind of terminal usually shows")),
        "emoji": Choice(_("With emoji"), _("if this is a tiger: {sample}", sample="🐯")),
        "blocks": Choice(_("Without emoji"), _("pictures, and letters for the rest")),
        "ascii": Choice(_("Letters only"), _("for any terminal")),
    }


def _pace_choices() -> dict[Pace, Choice]:
    return {
        "slow": Choice(_("Slow"), _("time for a child to see each card")),
        "usual": Choice(_("Usual")),
        "quick": Choice(_("Quick")),
    }


def _on_or_off(is_on: bool) -> str:
    return _("on") if is_on else _("off")
