"""The players' names."""

import re
import unicodedata
from collections.abc import Sequence

from .errors import ZooError
from .message import Message
from .text import fold, matching_name, quote, suggestion

MAX_NAME_LENGTH = 20
# A player cannot be called `2`, `p1` or `1.3`, because in a move these mean places on the table.
PLACE_NAME_PATTERN = re.compile(r"[pm]?[0-9]+(\.[0-9]+)*")
# Save files and check files store this name in English, whatever language is shown.
DEFAULT_PLAYER_NAME = "You"


def player_names(raw_names: Sequence[str]) -> tuple[str, ...]:
    """Normalize the names. Raise ZooError if one is invalid or would be ambiguous in a move."""
    names = tuple(_normalized_name(name) for name in raw_names)
    folded_names = [fold(name) for name in names]
    for seat, folded_name in enumerate(folded_names):
        quoted_name = quote(names[seat])
        if folded_name in folded_names[:seat]:
            raise ZooError(
                Message("Two players are called {name}. Change one name.", name=quoted_name)
            )
        # If there is a player Ann, then `Ann.2` already means a place in her zoo.
        is_zoo_place = any(
            re.fullmatch(rf"{re.escape(owner)}(\.[0-9]+)+", folded_name) for owner in folded_names
        )
        if is_zoo_place or PLACE_NAME_PATTERN.fullmatch(folded_name):
            raise ZooError(
                Message("The name {name} reads as a place on the table.", name=quoted_name)
            )
    return names


def _normalized_name(raw_name: str) -> str:
    name = unicodedata.normalize("NFKC", raw_name).strip(" ")
    if not name:
        raise ZooError(Message("A player's name cannot be empty."))
    if len(name) > MAX_NAME_LENGTH:
        too_long = Message("The name {name} is longer than {limit} characters.")
        raise ZooError(too_long.fill(name=quote(name), limit=MAX_NAME_LENGTH))
    if not name.isprintable():
        unprintable = Message("The name {name} has a character that cannot be printed.")
        raise ZooError(unprintable.fill(name=quote(name)))
    return name


def seat_of(name: str, players: Sequence[str]) -> int:
    no_such_player = Message("No player is called {name}.")
    if not isinstance(name, str):
        raise ZooError(no_such_player.fill(name=quote(name)))
    if name in players:
        return players.index(name)
    if matched_name := matching_name(name, players):
        return players.index(matched_name)
    raise ZooError(no_such_player.fill(name=quote(name)), suggestion(name, players))
