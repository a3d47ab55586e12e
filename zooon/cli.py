"""Arguments in, exit status out."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NoReturn, TypeVar

from .bots.totals import Totals
from .bots.tournament import Tournament
from .engine.core.errors import ZooError
from .engine.core.message import Message, all_of, paragraph
from .engine.core.options import Option, Options, OwnSet, Starter, Switch
from .engine.core.rules import Components
from .engine.core.schema import Entry
from .engine.core.text import fold, printable, quote
from .engine.modes import GAMES, MODES, OPTIONS, own_set, read_options, rules_of
from .files.autosave import Autosave, finished
from .files.card_sets import fresh_seed, load_components
from .files.checks import run_checks
from .files.disk import read_text, shipped
from .files.saves import Seat, read_record
from .terminal.app import App, Flags
from .terminal.drawing.output import Output
from .terminal.flow import daily
from .terminal.flow.reference import cards_page, rules_page
from .terminal.flow.replay import Replay, whole_log
from .terminal.flow.reports import simulation_page, stats_page
from .terminal.flow.review import reviewer
from .terminal.flow.review_words import as_json, as_text
from .terminal.flow.seating import seat_players, with_bots_names
from .terminal.flow.session import Session, latest_session, new_session
from .terminal.flow.start_screen import StartScreen
from .terminal.flow.tutorial import teach
from .terminal.games import TABLES
from .terminal.language import _, say

T = TypeVar("T")
Arguments = argparse.Namespace

FINE, CHECK_FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
MOST_GAMES, MOST_JOBS = 100_000_000, 256
# The game whose cards an owner can replace, and the option that does it.
_CARD_GAME, _OWN_SET = next(
    (rules_of(mode.name), option)
    for mode in MODES.values()
    for option in mode.options
    if isinstance(option, OwnSet)
)


def main(argv: Sequence[str] | None = None) -> int:
    _steady_streams()
    # The hard bot's sums are too small for threads, which would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except ZooError as error:
        _complain(error.message)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # The output is gone, as after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return FINE
        _complain(str(error))
        return BAD_INPUT
    return status


def _complain(problem: Message | str) -> None:
    with suppress(OSError):
        print(f"zooon: {printable(say(problem))}", file=sys.stderr)


def _steady_streams() -> None:
    """A closed stream reads as empty, and no character can make one raise."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ZooError(
            Message("{problem}. See: {command} --help", problem=message[:300], command=self.prog)
        )


def _parse(argv: list[str]) -> Arguments:
    games = all_of(rules.title for rules in GAMES)
    parser = _Parser(prog="zooon", description=_("{games}. With no command, a menu.", games=games))
    _add_look(parser)
    parser.set_defaults(run=_start, **Flags()._asdict())
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")

    def command(run: Callable[[Arguments], int], name: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        _add_look(added)
        return added

    play = command(_play, "play", _("start a game"))
    _add_game(play, _("a name, or bot:easy, bot:normal or bot:hard"), OPTIONS.values())
    play.add_argument("--save", metavar="FILE", help=_("keep the game in this new file"))
    play.add_argument("--open-hands", action="store_true", help=_("no hand-over screens"))
    command(_resume, "resume", _("carry on with a game")).add_argument("file", nargs="?")
    command(_replay, "replay", _("step through a saved game")).add_argument("file")
    review = command(_review, "review", _("see what went wrong in a finished game"))
    review.add_argument("file", nargs="?", help=_("default: the latest finished game"))
    review.add_argument("--json", action="store_true", help=_("print one JSON object"))
    today = command(_daily, "daily", _("play the deal of the day"))
    today.add_argument(
        f"--{daily.LADDER.name}", dest="rung", metavar="LEVEL", help=", ".join(daily.LADDER.rungs)
    )
    today.add_argument("--date", help=_("another day's deal, such as 2027-01-31"))
    command(_check, "check", _("run rule checks")).add_argument("files", nargs="+", metavar="FILE")
    simulate = command(_simulate, "simulate", _("let bots play many games"))
    # The bots take turns to begin.
    options = [option for option in OPTIONS.values() if not isinstance(option, Starter)]
    _add_game(simulate, _("bot:random, bot:easy, bot:normal or bot:hard"), options)
    simulate.add_argument("--games", type=int, default=100, metavar="N", help=_("default: 100"))
    simulate.add_argument("--jobs", type=int, metavar="N", help=_("default: one for each core"))
    simulate.add_argument("--json", action="store_true", help=_("print one JSON object"))
    cards = command(_cards, "cards", _("look up cards, or make your own set"))
    cards.add_argument("name", nargs="*", help=_("a card, a group of cards, or a game"))
    cards.add_argument(f"--{_OWN_SET.name}", metavar="FILE", help=_("look in this set"))
    cards.add_argument("--export", action="store_true", help=_("print the usual set, to edit"))
    cards.add_argument("--validate", metavar="FILE", help=_("check a set"))
    tutorial = command(_tutorial, "tutorial", _("learn by playing"))
    tutorial.add_argument("game", nargs="?", default=GAMES[0].name, choices=list(TABLES))
    command(_rules, "rules", _("read the rules")).add_argument("topic", nargs="*")
    command(_stats, "stats", _("show games and wins"))

    # On its own, a command's parser can take options between the players' names.
    if argv and argv[0] in commands.choices:
        start = Arguments(**Flags()._asdict())
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:], start)
    return parser.parse_args(argv)


def _add_look(parser: argparse.ArgumentParser) -> None:
    for flag, about in (
        ("--plain", _("linear text, no full screen")),
        ("--ascii", _("ASCII symbols")),
        ("--no-mouse", _("leave the mouse to the terminal")),
        ("--still", _("no motion")),
    ):
        parser.add_argument(flag, action="store_true", default=argparse.SUPPRESS, help=about)


def _add_game(parser: argparse.ArgumentParser, seats: str, options: Iterable[Option]) -> None:
    parser.add_argument("mode", help=", ".join(MODES))
    parser.add_argument("seats", nargs="*", metavar="SEAT", help=seats)
    parser.add_argument(
        "--seed", type=int, metavar="N", help=_("the same seed deals the same game")
    )
    for option in options:
        flag, about = f"--{option.name}", say(option.about)
        if isinstance(option, Switch):
            parser.add_argument(flag, action="store_true", help=about)
        else:
            metavar = {Starter: "NAME", OwnSet: "FILE"}.get(type(option))
            parser.add_argument(flag, metavar=metavar, help=about)


def _game(arguments: Arguments) -> tuple[Options, list[Seat], Components]:
    names, seats = seat_players(arguments.seats)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    given = vars(arguments) | {"players": names, "seed": seed}
    # A bot can be named as its seat was written.
    written = [fold(seat) for seat in arguments.seats]
    for name, option in OPTIONS.items():
        if isinstance(option, Starter) and (seat := fold(str(given.get(name) or ""))) in written:
            given[name] = names[written.index(seat)]
        elif isinstance(option, Starter) and seat:
            given[name] = with_bots_names(str(given[name]), names, seats)
    options = read_options(given)
    components = load_components(rules_of(options.mode), own_set(given))
    return options, seats or seat_players(options.players)[1], components


def _app(arguments: Arguments) -> App:
    return App(Flags(*(getattr(arguments, name) for name in Flags._fields)))


def _output(arguments: Arguments) -> Output:
    return Output.detect(arguments.ascii, arguments.plain)


def _start(arguments: Arguments) -> int:
    app = _app(arguments)
    return app.run(StartScreen(app.visit).run())


def _play(arguments: Arguments) -> int:
    session = new_session(*_game(arguments), arguments.open_hands, arguments.save)
    app = _app(arguments)
    return app.run(app.visit.play(session))


def _resume(arguments: Arguments) -> int:
    session = (
        Session(*Autosave.resume(arguments.file))
        if arguments.file is not None
        else latest_session()
    )
    app = _app(arguments)
    return app.run(app.visit.play(session))


def _replay(arguments: Arguments) -> int:
    record, app = read_record(arguments.file), _app(arguments)
    if sys.stdin.isatty() and sys.stdout.isatty():
        try:
            return app.run(app.front.browse(Replay(record)))
        except ZooError as error:
            _complain(paragraph(error.message, Message("Here is its log.")))
    for line in whole_log(record):
        app.output.print(printable(line))
    return FINE


def _review(arguments: Arguments) -> int:
    path = next(finished(), None) if arguments.file is None else arguments.file
    if path is None:
        raise ZooError(Message("There is no finished game to review."))
    work = reviewer(record := read_record(path))
    if sys.stdin.isatty() and sys.stdout.isatty() and not arguments.json:
        app = _app(arguments)
        return app.run(app.visit.review(record))
    review = work(lambda: False, lambda share: None)
    lines = (
        [json.dumps(as_json(record.game, review))]
        if arguments.json
        else as_text(record.game, review)
    )
    for line in lines:
        _output(arguments).print(printable(line))
    return FINE


def _daily(arguments: Arguments) -> int:
    session = daily.daily_session(daily.read_day(arguments.date), arguments.rung)
    app = _app(arguments)
    return app.run(app.visit.play(session))


def _check(arguments: Arguments) -> int:
    results, has_bad_file = [], False
    for path in arguments.files:
        try:
            results += run_checks(path)
        except ZooError as error:
            _complain(error.message)
            has_bad_file = True
    failures = [result for result in results if not result.passed]
    for failure in failures:
        print(printable(_("FAILED {check}", check=str(failure))))
    if results:
        print(
            _(
                "{passed} passed, {failed} failed",
                passed=len(results) - len(failures),
                failed=len(failures),
            )
        )
    return BAD_INPUT if has_bad_file else CHECK_FAILED if failures else FINE


def _simulate(arguments: Arguments) -> int:
    options, seats, components = _game(arguments)
    for name, seat in zip(options.players, seats, strict=True):
        if not seat.bot:
            problem = Message("simulate takes only bots, such as bot:normal, and not {name}.")
            raise ZooError(problem.fill(name=quote(name)))
    games = Entry(arguments.games, "--games").number(1, MOST_GAMES)
    jobs = min(os.cpu_count() or 1, MOST_JOBS) if arguments.jobs is None else arguments.jobs
    tournament = Tournament(options, components, tuple(str(seat.bot) for seat in seats))
    totals = Totals(tournament)
    outcomes = tournament.outcomes(games, Entry(jobs, "--jobs").number(1, MOST_JOBS))
    for outcome in _with_progress(outcomes, games, arguments.plain):
        totals.add(outcome)
    report = totals.report()
    _output(arguments).print(json.dumps(report) if arguments.json else simulation_page(report))
    return FINE


def _with_progress(items: Iterable[T], total: int, plain: bool) -> Iterable[T]:
    if plain or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    # With no refresh thread, the workers can be forked safely.
    return track(
        items, _("Playing"), total, auto_refresh=False, console=Console(stderr=True), transient=True
    )


def _cards(arguments: Arguments) -> int:
    if arguments.export:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        print(read_text(shipped("data", _CARD_GAME.components_file)), end="")
    elif arguments.validate is not None:
        load_components(_CARD_GAME, arguments.validate)
        print(_("{file}: this card set is valid.", file=printable(arguments.validate)))
    else:
        own = load_components(_CARD_GAME, own_set(vars(arguments)))
        _output(arguments).print(cards_page(" ".join(arguments.name), _CARD_GAME.name, own))
    return FINE


def _tutorial(arguments: Arguments) -> int:
    app = _app(arguments)
    return app.run(teach(app.front, TABLES[arguments.game].tutorial))


def _rules(arguments: Arguments) -> int:
    _output(arguments).print(rules_page(" ".join(arguments.topic)))
    return FINE


def _stats(arguments: Arguments) -> int:
    _output(arguments).print(stats_page())
    return FINE
