"""The commands and their flags."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..engine.core.house_rules import HouseRule
from ..engine.core.message import Message, all_of
from ..engine.core.options import (
    CustomSetOption,
    DifficultyOption,
    FirstPlayerOption,
    Option,
    Switch,
)
from ..engine.modes import CUSTOM_SET_OPTION, GAMES, MODES, OPTIONS
from ..terminal.flow.playing import daily
from ..terminal.games import TABLES
from ..terminal.language import _, say
from ..terminal.language.translator import language_codes
from . import playing, puzzles, tools
from .arguments import Arguments
from .usage import Parser, apply_language_flag


class Subcommand(NamedTuple):
    summary: Message
    run: Callable[[Arguments], int]
    declare_arguments: Callable[[Parser], None]


def parse(argv: list[str]) -> Arguments:
    """Read the command line. The result's `run` is the function that carries out the command."""
    apply_language_flag(argv)
    command_index = next((index for index, word in enumerate(argv) if word in COMMANDS), len(argv))
    description = _(
        "{games}. With no command, a menu.", games=all_of(rules.title for rules in GAMES)
    )
    arguments = Arguments(run=playing.start)
    top_parser = Parser(description)
    top_parser.add_switch("--version", _("print the version"))
    _declare_display_flags(top_parser)
    summaries = {name: say(command.summary) for name, command in COMMANDS.items()}
    top_parser.read(argv[:command_index], arguments, summaries)
    if arguments.version:
        arguments.run = tools.version
    elif command_index < len(argv):
        name = argv[command_index]
        command = COMMANDS[name]
        arguments.run = command.run
        command_parser = Parser(say(command.summary), name)
        command.declare_arguments(command_parser)
        _declare_display_flags(command_parser)
        command_parser.read(argv[command_index + 1 :], arguments)
    return arguments


def _declare_display_flags(parser: Parser) -> None:
    parser.add_switch("--plain", _("linear text, no full screen"))
    parser.add_switch("--ascii", _("ASCII symbols"))
    parser.add_switch("--no-mouse", _("leave the mouse to the terminal"))
    parser.add_switch("--still", _("no motion"))
    parser.add_value_flag("--lang", "|".join(language_codes()), _("the language"))


def _declare_new_game_arguments(parser: Parser, seats_help: str, options: Iterable[Option]) -> None:
    parser.add_positional("mode", _("MODE"), ", ".join(MODES), count="1")
    parser.add_positional("seats", _("SEAT"), seats_help, count="*")
    parser.add_number_flag("--seed", _("the same seed deals the same game"))
    for option in options:
        flag = f"--{option.name.replace('_', '-')}"
        help_text = say(option.help_text)
        if isinstance(option, Switch):
            parser.add_switch(flag, help_text)
        elif isinstance(option, HouseRule):
            parser.add_value_flag(flag, say(option.metavar), help_text, repeats=True)
        else:
            metavar = {
                FirstPlayerOption: _("NAME"),
                CustomSetOption: _("FILE"),
                DifficultyOption: _("LEVEL"),
            }[type(option)]
            parser.add_value_flag(flag, metavar, help_text)


def _declare_play(parser: Parser) -> None:
    seats_help = _("a name, bot:easy, bot:normal, bot:hard or bot:FILE.py:CLASS")
    _declare_new_game_arguments(parser, seats_help, OPTIONS.values())
    parser.add_value_flag("--save", _("FILE"), _("keep the game in this new file"))
    parser.add_switch("--open-hands", _("no hand-over screens"))


def _declare_resume(parser: Parser) -> None:
    parser.add_positional("file", _("FILE"), _("default: the latest unfinished game"))
    parser.add_positional("bots", _("BOT"), _("your own bots, as for play"), count="*")


def _declare_games(parser: Parser) -> None:
    parser.add_switch("--json", _("print a JSON list"))


def _declare_replay(parser: Parser) -> None:
    parser.add_positional("file", _("FILE"), _("default: the latest finished game"))


def _declare_review(parser: Parser) -> None:
    _declare_replay(parser)
    parser.add_switch("--json", _("print one JSON object"))


def _declare_daily(parser: Parser) -> None:
    parser.add_value_flag(
        f"--{daily.DIFFICULTY_OPTION.name}", _("LEVEL"), ", ".join(daily.DIFFICULTY_OPTION.choices)
    )
    parser.add_value_flag("--date", _("DATE"), _("another day's deal, such as 2027-01-31"))
    parser.add_switch("--share", _("print the lines to share again"))


def _declare_puzzles(parser: Parser) -> None:
    parser.add_positional(
        "puzzle", _("ID|FILE"), _("one puzzle of the course, or a file of your own")
    )
    parser.add_switch("--json", _("print a JSON list"))


def _declare_check(parser: Parser) -> None:
    parser.add_positional("files", _("FILE"), _("a file of checks, or a folder of them"), count="*")
    parser.add_value_flag("--from", _("SAVE"), _("print a check; it shows hands"))
    parser.add_number_flag("--move", _("after so many moves; default: all"))
    parser.add_value_flag("--to", _("FILE"), _("write the check to this new file"))


def _declare_simulate(parser: Parser) -> None:
    # Leave out the option for who starts, because a simulation rotates the starting player.
    options = [option for option in OPTIONS.values() if not isinstance(option, FirstPlayerOption)]
    _declare_new_game_arguments(
        parser, _("bot:random, bot:easy, bot:normal, bot:hard or bot:FILE.py:CLASS"), options
    )
    parser.add_number_flag("--games", _("default: 100"), default=100)
    parser.add_number_flag("--jobs", _("default: one for each core"))
    parser.add_switch("--json", _("print one JSON object"))


def _declare_cards(parser: Parser) -> None:
    parser.add_positional("name", _("NAME"), _("a card, a group of cards, or a game"), count="*")
    parser.add_value_flag(f"--{CUSTOM_SET_OPTION.name}", _("FILE"), _("look in this set"))
    parser.add_optional_value_flag(
        "--export", _("FILE"), _("write the usual set to a new file, to edit")
    )
    parser.add_value_flag("--validate", _("FILE"), _("check a set"))
    parser.add_value_flag(
        "--use", _("FILE"), _("play new games with this set; --use ours goes back")
    )


def _declare_tutorial(parser: Parser) -> None:
    parser.add_positional("game", _("GAME"), ", ".join(TABLES))


def _declare_rules(parser: Parser) -> None:
    parser.add_positional("topic", _("TOPIC"), _("such as solo, or new-york breeding"), count="*")


def _declare_player_name(parser: Parser) -> None:
    parser.add_positional("name", _("NAME"), _("default: every player"), count="*")


COMMANDS = {
    "play": Subcommand(Message("start a game"), playing.play, _declare_play),
    "resume": Subcommand(Message("carry on with a game"), playing.resume, _declare_resume),
    "games": Subcommand(
        Message("list the saved games, and open or delete one"), playing.games, _declare_games
    ),
    "replay": Subcommand(Message("step through a saved game"), playing.replay, _declare_replay),
    "review": Subcommand(
        Message("see what went wrong in a finished game"), playing.review, _declare_review
    ),
    "daily": Subcommand(Message("play the deal of the day"), playing.daily, _declare_daily),
    "puzzles": Subcommand(Message("solve lessons and puzzles"), puzzles.puzzles, _declare_puzzles),
    "check": Subcommand(
        Message("run rule checks, or make one from a saved game"), tools.check, _declare_check
    ),
    "simulate": Subcommand(Message("let bots play many games"), tools.simulate, _declare_simulate),
    "cards": Subcommand(
        Message("look up cards, or make your own set"), tools.cards, _declare_cards
    ),
    "tutorial": Subcommand(Message("learn by playing"), playing.tutorial, _declare_tutorial),
    "rules": Subcommand(Message("read the rules"), tools.rules, _declare_rules),
    "stats": Subcommand(
        Message("show wins, streaks and rivals"), tools.stats, _declare_player_name
    ),
    "album": Subcommand(Message("see the animals housed"), tools.album, _declare_player_name),
}
