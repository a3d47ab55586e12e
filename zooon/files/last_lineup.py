"""Stores the options, seats and card set of the most recent game, for "Play again"."""

import json
from contextlib import suppress
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.options import GameOptions
from ..engine.core.rules import Components
from ..engine.core.schema import Stored
from ..engine.modes import options_as_dict, read_options, rules_of
from .card_sets import components_from_stored, load_components
from .chosen_set import default_components
from .disk import read_text, user_data_folder, write_atomically
from .saves import Occupant

_FILE_NAME = "last-table.json"
_FILE_FORMAT_VERSION = 2
_DEFAULTS_FOR_VERSION_1_FILES = {"open_hands": False, "components": None}


class Lineup(NamedTuple):
    """The choices from which a new game is started."""

    options: GameOptions
    occupants: list[Occupant]
    # Whether every hand is shown to all the players.
    open_hands: bool = False
    # The data of a custom card set, or None for the user's default set. The data is not validated
    # until `components` is called.
    custom_card_set: Stored = None

    def components(self) -> Components:
        rules = rules_of(self.options.mode)
        if self.custom_card_set is None:
            return default_components(rules)
        return components_from_stored(rules, self.custom_card_set)


def remember_lineup(
    options: GameOptions, occupants: list[Occupant], open_hands: bool, components: Components
) -> None:
    """Store the lineup. A failure to write is ignored, since the file is not essential."""
    rules = rules_of(options.mode)
    # Store the card set only if it is neither the built-in set nor the user's default set.
    built_in_set = load_components(rules)
    should_store_set = components is not built_in_set
    if should_store_set:
        with suppress(ZooError):
            should_store_set = components.source != default_components(rules).source
    stored = {
        "version": _FILE_FORMAT_VERSION,
        "options": options_as_dict(options),
        "seats": [occupant._asdict() for occupant in occupants],
        "open_hands": open_hands,
        "components": components.source if should_store_set else None,
    }
    with suppress(OSError, ZooError):
        user_data_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(user_data_folder() / _FILE_NAME, json.dumps(stored).encode())


def read_last_lineup() -> Lineup | None:
    """The lineup that `remember_lineup` stored, or None if its file is missing or damaged."""
    with suppress(OSError, ZooError, ValueError, LookupError, TypeError, RecursionError):
        stored: Stored = _DEFAULTS_FOR_VERSION_1_FILES | json.loads(
            read_text(user_data_folder() / _FILE_NAME)
        )
        options = read_options({**stored["options"]})
        occupants = [Occupant(**occupant) for occupant in stored["seats"]]
        is_valid = (
            stored["version"] <= _FILE_FORMAT_VERSION
            and len(occupants) == len(options.players)
            and all(isinstance(field, str | None) for occupant in occupants for field in occupant)
            and isinstance(stored["components"], dict | None)
        )
        if is_valid:
            return Lineup(options, occupants, stored["open_hands"] is True, stored["components"])
    return None
