"""Zoo On and New York Zoo. The names in `__all__` are the stable public API."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, overload

from . import new_york, zoo_on
from .bots.bot import Bot, make_bot
from .engine.core.errors import AmbiguousMove, IllegalMove, UnknownMove, ZooError
from .engine.core.event import Event
from .engine.core.game import Game, View
from .engine.core.move import Move
from .engine.core.schema import Entry as _Entry
from .engine.modes import OPTIONS as _OPTIONS
from .engine.modes import NewYorkGame, NewYorkView, ZooOnGame, ZooOnView
from .files.card_sets import start_new_game as _start_new_game
from .files.check_files import CheckResult, run_checks
from .files.saves import load, save

if TYPE_CHECKING:
    from .terminal.rendering import TableDrawing

__version__ = "0.1.0"
__all__ = [
    "AmbiguousMove", "Bot", "CheckResult", "Event", "Game", "IllegalMove", "Move", "NewYorkGame",
    "NewYorkView", "UnknownMove", "View", "ZooError", "ZooOnGame", "ZooOnView", "load", "make_bot",
    "new_game", "new_york", "render", "run_checks", "save", "zoo_on",
]  # fmt: skip


@overload
def new_game(
    mode: Literal["family", "advanced", "solo"],
    players: Sequence[str] = (),
    seed: int | None = None,
    **options: object,
) -> ZooOnGame: ...
@overload
def new_game(
    mode: Literal["new-york"],
    players: Sequence[str] = (),
    seed: int | None = None,
    **options: object,
) -> NewYorkGame: ...
@overload
def new_game(
    mode: str, players: Sequence[str] = (), seed: int | None = None, **options: object
) -> Game: ...
def new_game(
    mode: str, players: Sequence[str] = (), seed: int | None = None, **options: object
) -> Game:
    """Start a game.

    `options` may include any option of the mode, and a `position` to start from. If `seed` is None,
    a random seed is used.
    """
    position = options.pop("position", None)
    option_entries = _Entry(options).section(allowed_keys=_OPTIONS)
    option_values = {name: entry.value for name, entry in option_entries}
    return _start_new_game(
        option_values | {"mode": mode, "players": players, "seed": seed}, position
    )


def render(view: View, width: int = 80, height: int = 24) -> "TableDrawing":
    """Draw the table from a view, to fit `width` by `height`. Print the result with `rich`."""
    from .terminal.rendering import TableDrawing  # Imported here, since rich is slow to import.

    return TableDrawing(view, width, height)
