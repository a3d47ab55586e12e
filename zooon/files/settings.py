"""The user's display settings, stored between runs."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ..engine.core.errors import ZooError
from .disk import read_text, reporting_file_errors, user_data_folder, write_atomically

FORMAT_VERSION = 1
# "emoji" allows every character, "blocks" allows all except emoji, and "ascii" allows only ASCII.
Symbols = Literal["emoji", "blocks", "ascii"]
Pace = Literal["slow", "usual", "quick"]


class Settings(NamedTuple):
    # None means that the symbols are chosen automatically to suit the terminal.
    symbols: Symbols | None = None
    mouse: bool = True
    motion: bool = True
    # How fast the bots move, and how long temporary displays stay on screen.
    pace: Pace = "usual"


def read_settings() -> Settings:
    """The saved settings. A missing or invalid setting gets its default value."""
    with suppress(OSError, ZooError, ValueError, AttributeError, RecursionError):
        stored = json.loads(read_text(_settings_path()))
        symbols, pace = stored.get("symbols"), stored.get("pace")
        return Settings(
            symbols=symbols if symbols in get_args(Symbols) else None,
            mouse=stored.get("mouse") is not False,
            motion=stored.get("motion") is not False,
            pace=pace if pace in get_args(Pace) else "usual",
        )
    return Settings()


def write_settings(settings: Settings) -> None:
    with reporting_file_errors(_settings_path()) as path:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(
            path, json.dumps({"version": FORMAT_VERSION, **settings._asdict()}).encode()
        )


def _settings_path() -> Path:
    return user_data_folder() / "settings.json"
