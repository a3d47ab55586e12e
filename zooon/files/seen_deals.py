"""Who has played which deal. Only a person's first game on a deal counts in the results."""

import hashlib
import json
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.players import DEFAULT_PLAYER_NAME
from ..engine.core.text import fold, slug
from ..engine.modes import start_game
from .disk import append_line, home
from .saves import Record


class _Attempt(NamedTuple):
    """One person's attempt at a deal: the game's id, and the person's name after `fold`."""

    game_id: str
    name: str


def is_repeat(record: Record) -> bool:
    """Whether any person in this game had already started another game on the same deal.

    The default name "You" could be anybody, so it matches every name.
    """
    attempts = _attempts_at(_deal_hash(record.game))
    earlier_attempts = takewhile(lambda attempt: attempt.game_id != slug(record.id), attempts)
    earlier_names = {attempt.name for attempt in earlier_attempts}
    current_names = {fold(name) for name in record.people}
    if not (earlier_names and current_names):
        return False
    return (
        bool(earlier_names & current_names)
        or fold(DEFAULT_PLAYER_NAME) in earlier_names | current_names
    )


def note_as_seen(record: Record) -> None:
    """Note in the file that the game's human players have seen the game's deal.

    Does nothing if the game started from a given position instead of being dealt from its seed.
    """
    game = record.game
    deal = _deal_hash(game)
    was_dealt = deal == _deal_hash(start_game(game.options, game.components))
    if not was_dealt:
        return
    noted = _attempts_at(deal)
    for name in record.people:
        attempt = _Attempt(slug(record.id), fold(name))
        if attempt not in noted:
            append_line(_file(), " ".join([deal, *attempt]))


def _file() -> Path:
    return home() / "seen-deals.txt"


def _attempts_at(deal: str) -> list[_Attempt]:
    """The attempts at this deal, earliest first. Each line of the file is `DEAL GAME_ID NAME`."""
    with suppress(OSError, ZooError):
        lines = _file().read_text("utf-8", errors="replace").split("\n")
        rows = (line.split(" ", 2)[1:] for line in lines if line.startswith(deal))
        return [_Attempt(*row) for row in rows if len(row) == len(_Attempt._fields)]
    return []


def _deal_hash(game: AnyGame) -> str:
    """A hash of the game's starting position. The hash ignores the players' names."""
    position = game.rules.position(game.start)
    # Names occur in a position in two ways. A value such as `position["hands"]` is a dict keyed by
    # player name, so the keys of every dict are dropped. A value such as `position["turn"]` is
    # itself a player's name, so that value is skipped.
    values_without_names = [
        [*value.values()] if isinstance(value, dict) else value
        for value in position.values()
        if value not in game.players
    ]
    return hashlib.sha256(json.dumps(values_without_names).encode()).hexdigest()[:16]
