"""Keeps a file that lists who has played which deal.

A deal is a game's starting position, including the order of the hidden cards. A person who repeats
a deal knows what is coming, so only that person's first game on the deal counts in the results.
"""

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
from .disk import append_line, user_data_folder
from .saves import Record


class _Attempt(NamedTuple):
    """One person's game on a deal."""

    # The record's id, made into one word by `slug`.
    game_id: str
    # Normalized by `fold`, so that letter case does not matter.
    name: str


def is_repeated_deal(record: Record) -> bool:
    """Whether any person in this game had already started another game on the same deal.

    The default name "You" could be anybody, so it matches every name.
    """
    attempts = _attempts_at(_deal_hash_of(record.game))
    # If this game is not in the file yet, every attempt is earlier.
    earlier_attempts = takewhile(lambda attempt: attempt.game_id != slug(record.id), attempts)
    earlier_names = {attempt.name for attempt in earlier_attempts}
    current_names = {fold(name) for name in record.human_names}
    if not earlier_names or not current_names:
        return False
    has_name_in_common = bool(earlier_names & current_names)
    has_default_name = fold(DEFAULT_PLAYER_NAME) in (earlier_names | current_names)
    return has_name_in_common or has_default_name


def add_to_seen_deals(record: Record) -> None:
    """Add a line to the file for each person in the game, unless the file already has that line.

    Does nothing if the game started from a given position instead of being dealt from its seed.
    """
    game = record.game
    deal_hash = _deal_hash_of(game)
    game_dealt_from_seed = start_game(game.options, game.components)
    if deal_hash != _deal_hash_of(game_dealt_from_seed):
        return
    known_attempts = _attempts_at(deal_hash)
    for name in record.human_names:
        attempt = _Attempt(slug(record.id), fold(name))
        if attempt not in known_attempts:
            append_line(_seen_deals_path(), " ".join([deal_hash, *attempt]))


def _seen_deals_path() -> Path:
    return user_data_folder() / "seen-deals.txt"


def _attempts_at(deal_hash: str) -> list[_Attempt]:
    """The attempts at this deal, earliest first. Empty if the file cannot be read.

    Each line of the file is `DEAL_HASH GAME_ID NAME`, where the name may contain spaces.
    """
    with suppress(OSError, ZooError):
        lines = _seen_deals_path().read_text("utf-8", errors="replace").split("\n")
        lines_of_deal = (line for line in lines if line.startswith(deal_hash))
        id_and_name_pairs = (line.split(" ", maxsplit=2)[1:] for line in lines_of_deal)
        # A line that lacks the id or the name is damaged, and is skipped.
        return [_Attempt(*pair) for pair in id_and_name_pairs if len(pair) == len(_Attempt._fields)]
    return []


def _deal_hash_of(game: AnyGame) -> str:
    """A hash of the game's starting position. The hash ignores the players' names."""
    position = game.rules.position_of(game.start)
    # A name can be a key, as in `"hands": {"Ann": ...}`, or a value, as in `"turn": "Ann"`.
    values_without_names = [
        [*value.values()] if isinstance(value, dict) else value
        for value in position.values()
        if value not in game.players
    ]
    return hashlib.sha256(json.dumps(values_without_names).encode()).hexdigest()[:16]
