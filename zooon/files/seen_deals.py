"""Who has played which deal. Only their first game on a deal is in the records."""

import hashlib
import json
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.players import NAMELESS
from ..engine.core.text import fold, slug
from ..engine.modes import start_game
from .disk import append_line, home
from .saves import Record


class _Sitting(NamedTuple):
    """One person in one game on a deal. The name is folded."""

    game_id: str
    name: str


def is_repeat(record: Record) -> bool:
    """Whether one of its people began another game on this deal first. "You" may be anybody."""
    sittings = _sittings_at(_deal_of(record.game))
    before = takewhile(lambda sitting: sitting.game_id != slug(record.id), sittings)
    earlier = {sitting.name for sitting in before}
    now = {fold(name) for name in record.people}
    if not (earlier and now):
        return False
    return bool(earlier & now) or fold(NAMELESS) in earlier | now


def note_as_seen(record: Record) -> None:
    """Note that the game's people have seen its deal. A position that was laid out is no deal."""
    game = record.game
    deal = _deal_of(game)
    was_dealt = deal == _deal_of(start_game(game.options, game.components))
    if not was_dealt:
        return
    noted = _sittings_at(deal)
    for name in record.people:
        sitting = _Sitting(slug(record.id), fold(name))
        if sitting not in noted:
            append_line(_file(), " ".join([deal, *sitting]))


def _file() -> Path:
    return home() / "seen-deals.txt"


def _sittings_at(deal: str) -> list[_Sitting]:
    """Who has played this deal, earliest first. Each line is a deal, a game's id and a name."""
    with suppress(OSError, ZooError):
        lines = _file().read_text("utf-8", errors="replace").split("\n")
        rows = (line.split(" ", 2)[1:] for line in lines if line.startswith(deal))
        return [_Sitting(*row) for row in rows if len(row) == len(_Sitting._fields)]
    return []


def _deal_of(game: AnyGame) -> str:
    """A digest of the table as it was dealt, which is the same whatever the players are called."""
    parts = game.rules.position(game.start).values()
    nameless = [
        [*part.values()] if isinstance(part, dict) else part
        for part in parts
        if part not in game.players
    ]
    return hashlib.sha256(json.dumps(nameless).encode()).hexdigest()[:16]
