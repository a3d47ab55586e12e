"""The table that was set up last, for playing again."""

import json
from contextlib import suppress
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.options import Options
from ..engine.core.rules import Components
from ..engine.core.schema import Stored
from ..engine.modes import read_options, rules_of, write_options
from .card_sets import components_from, load_components
from .chosen_set import chosen_components
from .disk import home, read_text, write_atomically
from .saves import Seat

VERSION = 2
# What a file of version 1 does not say.
_DEFAULTS = {"open_hands": False, "components": None}


class Lineup(NamedTuple):
    """All that a new game is set up from."""

    options: Options
    seats: list[Seat]
    open_hands: bool = False
    # The contents of a card set that was named for this table alone. They are not checked until
    # they are played with. With None, the game has whichever set is chosen for new games.
    own_set: Stored = None

    def components(self) -> Components:
        rules = rules_of(self.options.mode)
        if self.own_set is None:
            return chosen_components(rules)
        return components_from(rules, self.own_set)


def remember_table(
    options: Options, seats: list[Seat], open_hands: bool, components: Components
) -> None:
    """Keep this table for playing again. That is only a convenience, so a failure is ignored."""
    rules = rules_of(options.mode)
    # A set is kept with the table only if it is neither ours nor the one chosen for new games.
    has_own_set = components is not load_components(rules)
    if has_own_set:
        with suppress(ZooError):
            has_own_set = components.source != chosen_components(rules).source
    table = {
        "version": VERSION,
        "options": write_options(options),
        "seats": [seat._asdict() for seat in seats],
        "open_hands": open_hands,
        "components": components.source if has_own_set else None,
    }
    with suppress(OSError, ZooError):
        home().mkdir(parents=True, exist_ok=True)
        write_atomically(home() / "last-table.json", json.dumps(table).encode())


def last_table() -> Lineup | None:
    """The table that was remembered last, or None if there is none or its file is damaged."""
    with suppress(OSError, ZooError, ValueError, LookupError, TypeError, RecursionError):
        table: Stored = _DEFAULTS | json.loads(read_text(home() / "last-table.json"))
        options = read_options({**table["options"]})
        seats = [Seat(**seat) for seat in table["seats"]]
        is_sound = (
            table["version"] <= VERSION
            and len(seats) == len(options.players)
            and all(isinstance(field, str | None) for seat in seats for field in seat)
            and isinstance(table["components"], dict | None)
        )
        if is_sound:
            return Lineup(options, seats, table["open_hands"] is True, table["components"])
    return None
