"""Builds a game's options, an `App` or an `Output` from the parsed command-line arguments."""

import argparse
import sys

from ..engine.core.house_rules import HouseRule
from ..engine.core.options import FirstPlayerOption, GameOptions
from ..engine.core.rules import AnyRules, Components
from ..engine.core.text import fold
from ..engine.modes import CUSTOM_SET_OPTION, OPTIONS, read_options, rules_of
from ..files.card_sets import fresh_seed, load_components
from ..files.chosen_set import default_components
from ..files.saves import Occupant
from ..terminal.app import App, Flags
from ..terminal.drawing.output import Output
from ..terminal.flow.seating import parse_players

Arguments = argparse.Namespace


def new_game_inputs_of(arguments: Arguments) -> tuple[GameOptions, list[Occupant], Components]:
    """The options, occupants and components of the game that the arguments describe."""
    # `arguments.seats` has one word for each player, such as `Ann` or `bot:hard`.
    player_names, occupants = parse_players(arguments.seats)
    folded_seat_arguments = [fold(argument) for argument in arguments.seats]

    def player_name_of(text: str) -> str:
        """The player's name if `text` is a seat argument, such as `bot:hard`. Otherwise `text`."""
        if fold(text) in folded_seat_arguments:
            return player_names[folded_seat_arguments.index(fold(text))]
        return text

    seed = fresh_seed() if arguments.seed is None else arguments.seed
    option_values = vars(arguments) | {"players": player_names, "seed": seed}
    # `read_options` needs parsed values. The first player could still be a seat argument, such as
    # `bot:hard`, and a house rule is still raw text, such as `Mia=10`.
    for option_name, option in OPTIONS.items():
        if isinstance(option, FirstPlayerOption) and option_values.get(option_name):
            option_values[option_name] = player_name_of(getattr(arguments, option_name))
        elif isinstance(option, HouseRule) and option_values[option_name]:
            option_values[option_name] = option.parse_flag(
                getattr(arguments, option_name), player_name_of
            )
    options = read_options(option_values)
    components = components_of(arguments, rules_of(options.mode))
    if not occupants:
        # No players were given, so `read_options` has filled in the mode's default players.
        _names, occupants = parse_players(options.players)
    return options, occupants, components


def components_of(arguments: Arguments, rules: AnyRules) -> Components:
    """Load the card or tile file that the arguments name, or else the user's default set."""
    custom_set_path = getattr(arguments, CUSTOM_SET_OPTION.name)
    if custom_set_path is None:
        return default_components(rules)
    return load_components(rules, custom_set_path)


def app_of(arguments: Arguments) -> App:
    # Each field of `Flags` has the same name as a parsed argument.
    return App(Flags(*(getattr(arguments, name) for name in Flags._fields)))


def output_of(arguments: Arguments) -> Output:
    return Output.detect(arguments.ascii, arguments.plain)


def is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
