"""The players' names."""

import re
import unicodedata
from collections.abc import Sequence

from .errors import ZooError
from .message import Message
from .text import fold, matching_name, quote, suggestion

MAX_NAME_LENGTH = 20
# In a move, words such as `2`, `p1` or `1.3` name places on the table, so they are not allowed as
# players' names.
READS_AS_PLACE = re.compile(r"[pm]?[0-9]+(\.[0-9]+)*")
# The default name of a player. It is always stored in English in save files and check files.
DEFAULT_PLAYER_NAME = "You"


def player_names(given: Sequence[str]) -> tuple[str, ...]:
    """Normalize the names. Raises ZooError if a name is invalid, or ambiguous in a move."""
    names = tuple(_player_name(name) for name in given)
    folded = [fold(name) for name in names]
    for seat, name in enumerate(folded):
        quoted = quote(names[seat])
        if name in folded[:seat]:
            raise ZooError(Message("Two players are called {name}. Change one name.", name=quoted))
        # If there is a player Ann, then `Ann.2` already names a place in her zoo.
        is_zoo_place = any(
            re.fullmatch(rf"{re.escape(owner)}(\.[0-9]+)+", name) for owner in folded
        )
        if is_zoo_place or READS_AS_PLACE.fullmatch(name):
            raise ZooError(Message("The name {name} reads as a place on the table.", name=quoted))
    return names


def _player_name(given: str) -> str:
    name = unicodedata.normalize("NFKC", given).strip(" ")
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
    unknown = Message("No player is called {name}.")
    if not isinstance(name, str):
        raise ZooError(unknown.fill(name=quote(name)))
    if name in players:
        return players.index(name)
    if player := matching_name(name, players):
        return players.index(player)
    raise ZooError(unknown.fill(name=quote(name)), suggestion(name, players))
