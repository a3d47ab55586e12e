"""Loading a game's cards or tiles, and starting a game with them."""

import os
from collections.abc import Mapping
from functools import cache

from ..engine.core.game import AnyGame
from ..engine.core.rules import AnyRules, Components
from ..engine.core.schema import Entry, Stored
from ..engine.modes import own_set, read_options, rules_of, start_game
from .disk import file_errors, read_toml, shipped


def load_components(rules: AnyRules, path: object = None) -> Components:
    if path is None:
        return _usual(rules)
    with file_errors(path) as file:
        return rules.read_components(Entry(read_toml(file)))


@cache
def _usual(rules: AnyRules) -> Components:
    return load_components(rules, shipped("data", rules.components_file))


def components_from(rules: AnyRules, source: Stored) -> Components:
    """The set that a save carries."""
    usual = _usual(rules)
    return usual if source == usual.source else rules.read_components(Entry(source))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def open_game(given: Mapping[str, object], position: object = None) -> AnyGame:
    """A new game, from its mode, players, seed and options."""
    if given.get("seed") is None:
        given = {**given, "seed": fresh_seed()}
    options = read_options(given)
    return start_game(options, load_components(rules_of(options.mode), own_set(given)), position)
