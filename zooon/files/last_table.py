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
_BEFORE_2 = {"open_hands": False, "components": None}


class Lineup(NamedTuple):
    """All that a new game is set up from."""

    options: Options
    seats: list[Seat]
    open_hands: bool = False
    # What the file of a set held that was named for this table alone. It is not checked until it
    # is played with. With None, the game has whichever set is chosen for new games.
    own_set: Stored = None

    def components(self) -> Components:
        rules = rules_of(self.options.mode)
        return (
            chosen_components(rules)
            if self.own_set is None
            else components_from(rules, self.own_set)
        )


def remember_table(
    options: Options, seats: list[Seat], open_hands: bool, components: Components
) -> None:
    """Only a convenience, so a failure is not worth a warning."""
    rules = rules_of(options.mode)
    is_named = components is not load_components(rules)
    with suppress(ZooError):
        is_named = is_named and components.source != chosen_components(rules).source
    table = {
        "version": VERSION,
        "options": write_options(options),
        "seats": [seat._asdict() for seat in seats],
        "open_hands": open_hands,
        "components": components.source if is_named else None,
    }
    with suppress(OSError, ZooError):
        home().mkdir(parents=True, exist_ok=True)
        write_atomically(home() / "last-table.json", json.dumps(table).encode())


def last_table() -> Lineup | None:
    with suppress(OSError, ZooError, ValueError, LookupError, TypeError, RecursionError):
        table: Stored = _BEFORE_2 | json.loads(read_text(home() / "last-table.json"))
        options = read_options({**table["options"]})
        seats = [Seat(**seat) for seat in table["seats"]]
        is_sound = all(isinstance(part, str | None) for seat in seats for part in seat)
        is_sound &= isinstance(table["components"], dict | None) and table["version"] <= VERSION
        if is_sound and len(seats) == len(options.players):
            return Lineup(options, seats, table["open_hands"] is True, table["components"])
    return None
