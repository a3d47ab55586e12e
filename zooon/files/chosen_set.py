"""The custom card set that the user has chosen as the default for new games."""

import json
from pathlib import Path

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, one_per_line
from ..engine.core.rules import AnyRules, Components
from ..engine.core.schema import Entry
from ..engine.modes import CARD_GAME
from .card_sets import load_components
from .disk import read_text, reporting_file_errors, user_data_folder, write_atomically

_FILE_FORMAT_VERSION = 1
# The argument of `zooon cards --use` that switches back to the built-in set.
BUILT_IN_SET_NAME = "ours"


def choose_set(path: str | None) -> None:
    """Use the set at this path for new games, or the built-in set if the path is None.

    Only the path is stored, so later edits to the set's file take effect.
    """
    if path is None:
        with reporting_file_errors(_choice_file()) as choice_file:
            choice_file.unlink(missing_ok=True)
        return
    with reporting_file_errors(path) as set_file:
        stored = {"version": _FILE_FORMAT_VERSION, "path": str(set_file.absolute())}
    with reporting_file_errors(_choice_file()) as choice_file:
        choice_file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(choice_file, json.dumps(stored).encode())


def has_chosen_set(rules: AnyRules) -> bool:
    return rules is CARD_GAME and _choice_file().exists()


def default_components(rules: AnyRules) -> Components:
    """The components for a new game: the chosen set if there is one, or else the built-in set.

    If the chosen set is unreadable, raise ZooError instead of falling back to the built-in set.
    """
    if not has_chosen_set(rules):
        return load_components(rules)
    try:
        return load_components(rules, _read_chosen_set_path())
    except ZooError as error:
        problem = Message("Your card set cannot be used.")
        advice = Message("Mend it, or choose again: zooon cards --use FILE, or --use ours.")
        raise ZooError(one_per_line([problem, error.message, advice])) from None


def _read_chosen_set_path() -> str:
    with reporting_file_errors(_choice_file()) as choice_file:
        try:
            stored = Entry(json.loads(read_text(choice_file))).section(("version", "path"))
        except (ValueError, RecursionError):
            raise ZooError(Message("it is damaged.")) from None
        # Raise ZooError if the file has any other version.
        stored["version"].integer_between(_FILE_FORMAT_VERSION, _FILE_FORMAT_VERSION)
        return stored["path"].text()


def _choice_file() -> Path:
    """The file that stores the path of the chosen set."""
    return user_data_folder() / "card-set.json"
