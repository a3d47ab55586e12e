"""Builds a game's options, an `App` or an `Output` from the parsed arguments."""

import argparse
import sys

from ..engine.core.house_rules import HouseRule
from ..engine.core.options import FirstPlayerOption, GameOptions
from ..engine.core.rules import AnyRules, Components
from ..engine.core.text import fold
from ..engine.modes import CUSTOM_SET_OPTION, OPTIONS, read_options, rules_of
from ..files.card_sets import fresh_seed, load_components
from ..files.chosen_set import chosen_components
from ..files.saves import Seat
from ..terminal.app import App, Flags
from ..terminal.drawing.output import Output
from ..terminal.flow.seating import seat_players

Arguments = argparse.Namespace


def game_settings_of(arguments: Arguments) -> tuple[GameOptions, list[Seat], Components]:
    """The options, seats and components of the game that the arguments describe."""
    names, seats = seat_players(arguments.seats)
    seat_arguments = [fold(seat) for seat in arguments.seats]

    def name_of(text: str) -> str:
        """The player's name for a seat argument such as `bot:hard`. Other text is unchanged."""
        if fold(text) in seat_arguments:
            return names[seat_arguments.index(fold(text))]
        return text

    seed = fresh_seed() if arguments.seed is None else arguments.seed
    given = vars(arguments) | {"players": names, "seed": seed}
    for name, option in OPTIONS.items():
        if isinstance(option, FirstPlayerOption) and given.get(name):
            given[name] = name_of(getattr(arguments, name))
        elif isinstance(option, HouseRule) and given[name]:
            given[name] = option.parse_flag(getattr(arguments, name), name_of)
    options = read_options(given)
    components = components_of(arguments, rules_of(options.mode))
    if not seats:
        # No players were given, so `read_options` has filled in the mode's default players.
        _names, seats = seat_players(options.players)
    return options, seats, components


def components_of(arguments: Arguments, rules: AnyRules) -> Components:
    """The card set given on the command line, or else the user's default for new games."""
    given_set = getattr(arguments, CUSTOM_SET_OPTION.name)
    return chosen_components(rules) if given_set is None else load_components(rules, given_set)


def app_of(arguments: Arguments) -> App:
    return App(Flags(*(getattr(arguments, name) for name in Flags._fields)))


def output_of(arguments: Arguments) -> Output:
    return Output.detect(arguments.ascii, arguments.plain)


def is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
