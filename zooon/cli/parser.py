"""The commands and their flags."""

import argparse
from collections.abc import Callable, Iterable

from ..engine.core.house_rules import HouseRule
from ..engine.core.message import all_of
from ..engine.core.options import Ladder, Option, OwnSet, Starter, Switch
from ..engine.modes import GAMES, MODES, OPTIONS, OWN_SET
from ..terminal.app import Flags
from ..terminal.flow import daily
from ..terminal.games import TABLES
from ..terminal.language import _, say
from ..terminal.language.translator import language_codes
from . import playing, tools
from .arguments import Arguments
from .usage import Help, Parser, heed_language


def parse(argv: list[str]) -> Arguments:
    heed_language(argv)
    about = _("{games}. With no command, a menu.", games=all_of(rules.title for rules in GAMES))
    parser = Parser("zooon", description=about, formatter_class=Help)
    _add_look(parser)
    parser.set_defaults(run=playing.start, **Flags()._asdict())
    commands = parser.add_subparsers(title=_("commands"), metavar=_("COMMAND"))

    def command(run: Callable[[Arguments], int], name: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, formatter_class=Help)
        added.set_defaults(run=run)
        _add_look(added)
        return added

    play = command(playing.play, "play", _("start a game"))
    _add_game(
        play, _("a name, bot:easy, bot:normal, bot:hard or bot:FILE.py:CLASS"), OPTIONS.values()
    )
    play.add_argument("--save", metavar=_("FILE"), help=_("keep the game in this new file"))
    play.add_argument("--open-hands", action="store_true", help=_("no hand-over screens"))
    resume = command(playing.resume, "resume", _("carry on with a game"))
    resume.add_argument(
        "file", nargs="?", metavar=_("FILE"), help=_("default: the latest unfinished game")
    )
    resume.add_argument("bots", nargs="*", metavar=_("BOT"), help=_("your own bots, as for play"))
    saved = command(playing.games, "games", _("list the saved games, and open or delete one"))
    saved.add_argument("--json", action="store_true", help=_("print a JSON list"))
    replay = command(playing.replay, "replay", _("step through a saved game"))
    replay.add_argument(
        "file", nargs="?", metavar=_("FILE"), help=_("default: the latest finished game")
    )
    review = command(playing.review, "review", _("see what went wrong in a finished game"))
    review.add_argument(
        "file", nargs="?", metavar=_("FILE"), help=_("default: the latest finished game")
    )
    review.add_argument("--json", action="store_true", help=_("print one JSON object"))
    today = command(playing.daily, "daily", _("play the deal of the day"))
    today.add_argument(
        f"--{daily.LADDER.name}",
        dest="rung",
        metavar=_("LEVEL"),
        help=", ".join(daily.LADDER.rungs),
    )
    today.add_argument(
        "--date", metavar=_("DATE"), help=_("another day's deal, such as 2027-01-31")
    )
    check = command(tools.check, "check", _("run rule checks, or make one from a saved game"))
    check.add_argument("files", nargs="*", metavar=_("FILE"))
    check.add_argument(
        "--from", dest="save", metavar=_("SAVE"), help=_("print a check; it shows hands")
    )
    check.add_argument("--move", type=int, metavar="N", help=_("after so many moves; default: all"))
    simulate = command(tools.simulate, "simulate", _("let bots play many games"))
    # The bots take turns to begin.
    options = [option for option in OPTIONS.values() if not isinstance(option, Starter)]
    _add_game(
        simulate, _("bot:random, bot:easy, bot:normal, bot:hard or bot:FILE.py:CLASS"), options
    )
    simulate.add_argument("--games", type=int, default=100, metavar="N", help=_("default: 100"))
    simulate.add_argument("--jobs", type=int, metavar="N", help=_("default: one for each core"))
    simulate.add_argument("--json", action="store_true", help=_("print one JSON object"))
    cards = command(tools.cards, "cards", _("look up cards, or make your own set"))
    cards.add_argument(
        "name", nargs="*", metavar=_("NAME"), help=_("a card, a group of cards, or a game")
    )
    cards.add_argument(f"--{OWN_SET.name}", metavar=_("FILE"), help=_("look in this set"))
    cards.add_argument("--export", action="store_true", help=_("print the usual set, to edit"))
    cards.add_argument("--validate", metavar=_("FILE"), help=_("check a set"))
    tutorial = command(playing.tutorial, "tutorial", _("learn by playing"))
    tutorial.add_argument("game", nargs="?", default=GAMES[0].name, choices=list(TABLES))
    command(tools.rules, "rules", _("read the rules")).add_argument(
        "topic", nargs="*", metavar=_("TOPIC")
    )
    command(tools.stats, "stats", _("show wins, streaks and rivals")).add_argument(
        "name", nargs="*", metavar=_("NAME")
    )
    command(tools.album, "album", _("see the animals housed")).add_argument(
        "name", nargs="*", metavar=_("NAME")
    )

    # Scripts may have shortened these so, when each was the only flag with its letter.
    simulate.add_argument("--g", type=int, dest="games", default=100, help=argparse.SUPPRESS)
    for each, dest in ((play, daily.LADDER.name), (simulate, daily.LADDER.name), (today, "rung")):
        each.add_argument("--l", dest=dest, help=argparse.SUPPRESS)

    # On its own, a command's parser can take options between the players' names.
    at = next((at for at, word in enumerate(argv) if word in commands.choices), None)
    if at is not None:
        start = parser.parse_args(argv[:at])
        del start.run
        return commands.choices[argv[at]].parse_intermixed_args(argv[at + 1 :], start)
    return parser.parse_args(argv)


def _add_look(parser: argparse.ArgumentParser) -> None:
    for flag, about in (
        ("--plain", _("linear text, no full screen")),
        ("--ascii", _("ASCII symbols")),
        ("--no-mouse", _("leave the mouse to the terminal")),
        ("--still", _("no motion")),
    ):
        parser.add_argument(flag, action="store_true", default=argparse.SUPPRESS, help=about)
    parser.add_argument("--lang", metavar="|".join(language_codes()), help=_("the language"))


def _add_game(parser: argparse.ArgumentParser, seats: str, options: Iterable[Option]) -> None:
    parser.add_argument("mode", metavar=_("MODE"), help=", ".join(MODES))
    parser.add_argument("seats", nargs="*", metavar=_("SEAT"), help=seats)
    parser.add_argument(
        "--seed", type=int, metavar="N", help=_("the same seed deals the same game")
    )
    for option in options:
        flag, about = f"--{option.name.replace('_', '-')}", say(option.about)
        if isinstance(option, Switch):
            parser.add_argument(flag, action="store_true", help=about)
        elif isinstance(option, HouseRule):
            parser.add_argument(flag, action="append", metavar=say(option.metavar), help=about)
        else:
            metavar = {Starter: _("NAME"), OwnSet: _("FILE"), Ladder: _("LEVEL")}[type(option)]
            parser.add_argument(flag, metavar=metavar, help=about)
