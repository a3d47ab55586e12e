"""What is settled before a game starts: its mode, its players and its seed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .errors import ZooError
from .text import fold, quote, suggestion

MAX_NAME = 20
READS_AS_PLACE = re.compile(r"[pm]?[0-9]+(\.[0-9]+)*")


@dataclass(frozen=True)
class Options:
    mode: str
    players: tuple[str, ...]
    seed: int = 0
    teams: bool = False
    short: bool = False
    level: str | None = None
    board: str | None = None
    first: str | None = None

    @property
    def challenge(self) -> str | None:
        """How hard a game for one player is: its level or its board."""
        return self.level or self.board

    def at(self, option: str, challenge: str) -> "Options":
        return (
            replace(self, level=challenge) if option == "level" else replace(self, board=challenge)
        )


def player_names(given: Sequence[str]) -> tuple[str, ...]:
    """The names as the game will write them, if moves can tell them apart."""
    names = tuple(_player_name(name) for name in given)
    folded = [fold(name) for name in names]
    for seat, name in enumerate(folded):
        if name in folded[:seat]:
            raise ZooError(f"Two players are called {quote(names[seat])}. Change one name.")
        others_stack = any(re.fullmatch(rf"{re.escape(n)}(\.[0-9]+)+", name) for n in folded)
        if others_stack or READS_AS_PLACE.fullmatch(name):
            raise ZooError(f"The name {quote(names[seat])} reads as a place on the table.")
    return names


def _player_name(given: str) -> str:
    name = unicodedata.normalize("NFKC", given).strip(" ")
    if not name:
        raise ZooError("A player's name cannot be empty.")
    if len(name) > MAX_NAME:
        raise ZooError(f"The name {quote(name)} is longer than {MAX_NAME} characters.")
    if not name.isprintable():
        raise ZooError(f"The name {quote(name)} has a character that cannot be printed.")
    return name


def seat_of(name: str, players: Sequence[str]) -> int:
    for seat, player in enumerate(players):
        if isinstance(name, str) and fold(player) == fold(name):
            return seat
    raise ZooError(f"No player is called {quote(name)}.{suggestion(str(name), players)}")
