"""Loading a game's cards or tiles, and starting a game with them."""

import os
from functools import cache
from typing import Any

from ..engine.core.game import Game
from ..engine.core.rules import Components, Rules
from ..engine.core.schema import Entry
from ..engine.modes import MODES, read_options, start_game
from .disk import FilePath, naming, read_toml, shipped


def load_components(rules: Rules[Any], path: FilePath | None = None) -> Components:
    if path is None:
        return _usual(rules)
    with naming(path) as file:
        return rules.read_components(Entry(read_toml(file)))


@cache
def _usual(rules: Rules[Any]) -> Components:
    return load_components(rules, shipped("data", rules.components_file))


def components_from(rules: Rules[Any], source: dict[str, Any]) -> Components:
    """The set that a save carries."""
    usual = _usual(rules)
    return usual if source == usual.source else rules.read_components(Entry(source))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def open_game(given: dict[str, Any]) -> Game[Any]:
    """A new game, from the arguments of `zooon.new_game`."""
    if given.get("seed") is None:
        given = given | {"seed": fresh_seed()}
    options = read_options(given)
    components = load_components(MODES[options.mode].rules, given.get("cards"))
    return start_game(options, components, given.get("position"))
