"""Zoo On and New York Zoo. What `__all__` names keeps working in every later release."""

from collections.abc import Mapping, Sequence
from typing import Any

from .bots.bot import make_bot
from .engine.core.errors import AmbiguousMove, IllegalMove, UnknownMove, ZooError
from .engine.core.event import Event
from .engine.core.game import Game, View
from .engine.core.notation import Move
from .files.card_sets import open_game as _open_game
from .files.checks import run_checks
from .files.disk import FilePath as _FilePath
from .files.saves import load, save

__all__ = [
    "AmbiguousMove",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "UnknownMove",
    "View",
    "ZooError",
    "load",
    "make_bot",
    "new_game",
    "run_checks",
    "save",
]


def new_game(
    mode: str,
    players: Sequence[str] = (),
    seed: int | None = None,
    *,
    teams: bool = False,
    level: str | None = None,
    short: bool = False,
    board: str | None = None,
    first: str | None = None,
    cards: _FilePath | None = None,
    position: Mapping[str, Any] | None = None,
) -> Game[Any]:
    """Start a game of `family`, `advanced`, `solo` or `new-york`. With no seed, a random one."""
    options = {"teams": teams, "level": level, "short": short, "board": board, "first": first}
    table = {"mode": mode, "players": players, "seed": seed, "cards": cards, "position": position}
    return _open_game(table | options)
