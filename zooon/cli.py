"""Arguments in, exit status out."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NoReturn, TypeVar

from .bots.tournament import Totals, Tournament
from .engine.core.errors import ZooError
from .engine.core.options import Options
from .engine.core.rules import Components
from .engine.core.schema import Entry
from .engine.core.text import fold, printable, quote
from .engine.modes import MODES, read_options
from .files.autosave import Autosave, unfinished
from .files.card_sets import fresh_seed, load_components
from .files.checks import run_checks
from .files.disk import read_text, shipped
from .files.saves import Seat, read_record
from .terminal.app import App, new_session
from .terminal.drawing.output import Output
from .terminal.flow.reference import cards_page, rules_page
from .terminal.flow.replay import Replay, whole_log
from .terminal.flow.reports import simulation_page, stats_page
from .terminal.flow.seating import seat_players
from .terminal.flow.session import Session
from .terminal.games import SCREENS

T = TypeVar("T")
Arguments = argparse.Namespace

FINE, CHECK_FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
MOST_GAMES, MOST_JOBS = 100_000_000, 256
# The game whose cards an owner can replace.
_CARD_GAME = MODES["family"].rules


def main(argv: Sequence[str] | None = None) -> int:
    _steady_streams()
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except ZooError as error:
        _complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # The output is gone, as after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return FINE
        _complain(error)
        return BAD_INPUT
    return status


def _complain(problem: object) -> None:
    with suppress(OSError):
        print(f"zooon: {printable(str(problem))}", file=sys.stderr)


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
        raise ZooError(f"{message[:300]}. See: {self.prog} --help")


def _parse(argv: list[str]) -> Arguments:
    parser = _Parser(prog="zooon", description="Zoo On and New York Zoo. With no command, a menu.")
    _add_look(parser)
    parser.set_defaults(run=_start, plain=False, ascii=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[Arguments], int], name: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        _add_look(added)
        return added

    play = command(_play, "play", "start a game")
    _add_table(play, "a name, or bot:easy, bot:normal or bot:hard")
    play.add_argument("--first", metavar="NAME", help="who begins a game of Zoo On")
    play.add_argument("--save", metavar="FILE", help="keep the game in this new file")
    play.add_argument("--open-hands", action="store_true", help="no hand-over screens")
    command(_resume, "resume", "carry on with a game").add_argument("file", nargs="?")
    command(_replay, "replay", "step through a saved game").add_argument("file")
    command(_check, "check", "run rule checks").add_argument("files", nargs="+", metavar="FILE")
    simulate = command(_simulate, "simulate", "let bots play many games")
    _add_table(simulate, "bot:random, bot:easy, bot:normal or bot:hard")
    simulate.add_argument("--games", type=int, default=100, metavar="N", help="default: 100")
    simulate.add_argument("--jobs", type=int, metavar="N", help="default: one for each core")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    cards = command(_cards, "cards", "look up cards, or make your own set")
    cards.add_argument("name", nargs="*", help="a card, a project, or new-york")
    cards.add_argument("--cards", metavar="FILE", help="look in this set")
    cards.add_argument("--export", action="store_true", help="print the usual set, to edit")
    cards.add_argument("--validate", metavar="FILE", help="check a set")
    tutorial = command(_tutorial, "tutorial", "learn by playing")
    tutorial.add_argument("game", nargs="?", default="zoo-on", choices=list(SCREENS))
    command(_rules, "rules", "read the rules").add_argument("topic", nargs="*")
    command(_stats, "stats", "show games and wins")

    # On its own, a command's parser can take options between the players' names.
    if argv and argv[0] in commands.choices:
        start = Arguments(plain=False, ascii=False)
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:], start)
    return parser.parse_args(argv)


def _add_look(parser: argparse.ArgumentParser) -> None:
    for flag, about in (("--plain", "linear text, no full screen"), ("--ascii", "ASCII symbols")):
        parser.add_argument(flag, action="store_true", default=argparse.SUPPRESS, help=about)


def _add_table(parser: argparse.ArgumentParser, seats: str) -> None:
    parser.add_argument("mode", help=", ".join(MODES))
    parser.add_argument("seats", nargs="*", metavar="SEAT", help=seats)
    parser.add_argument("--teams", action="store_true", help="teams of two, with 4 or 6 players")
    parser.add_argument("--short", action="store_true", help="New York Zoo's short game, for two")
    for mode in MODES.values():
        if mode.ladder:
            option, rungs = mode.ladder
            parser.add_argument(f"--{option}", help=f"alone at {mode.title}: {', '.join(rungs)}")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")
    parser.add_argument("--cards", metavar="FILE", help="play with your own card set")


def _table(arguments: Arguments) -> tuple[Options, list[Seat], Components]:
    names, seats = seat_players(arguments.seats)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    given = vars(arguments) | {"players": names, "seed": seed}
    written = [fold(seat) for seat in arguments.seats]
    if (first := fold(vars(arguments).get("first") or "")) in written:
        given["first"] = names[written.index(first)]
    options = read_options(given)
    components = load_components(MODES[options.mode].rules, arguments.cards)
    return options, seats or seat_players(options.players)[1], components


def _app(arguments: Arguments) -> App:
    return App(arguments.plain, arguments.ascii)


def _output(arguments: Arguments) -> Output:
    return Output.detect(arguments.ascii, arguments.plain)


def _start(arguments: Arguments) -> int:
    app = _app(arguments)
    return app.run(app.start_screen())


def _play(arguments: Arguments) -> int:
    session = new_session(*_table(arguments), arguments.open_hands, arguments.save)
    app = _app(arguments)
    return app.run(app.play(session))


def _resume(arguments: Arguments) -> int:
    session = Session(*Autosave.resume(arguments.file)) if arguments.file is not None else _latest()
    app = _app(arguments)
    return app.run(app.play(session))


def _latest() -> Session:
    passed_over = []
    for path in unfinished():
        try:
            session = Session(*Autosave.resume(path))
        except ZooError as error:
            passed_over.append(str(error))
        else:
            session.news += [f"A later save was passed over. {error}" for error in passed_over]
            return session
    raise ZooError(" ".join([*passed_over, "There is no unfinished game to resume."]))


def _replay(arguments: Arguments) -> int:
    record, app = read_record(arguments.file), _app(arguments)
    if sys.stdin.isatty() and sys.stdout.isatty():
        try:
            return app.run(app.front.browse(Replay(record)))
        except ZooError as error:
            _complain(f"{error} Here is its log.")
    for line in whole_log(record):
        app.output.print(printable(line))
    return FINE


def _check(arguments: Arguments) -> int:
    results, has_bad_file = [], False
    for path in arguments.files:
        try:
            results += run_checks(path)
        except ZooError as error:
            _complain(error)
            has_bad_file = True
    failures = [result for result in results if not result.passed]
    for failure in failures:
        print(printable(f"FAILED {failure}"))
    if results:
        print(f"{len(results) - len(failures)} passed, {len(failures)} failed")
    return BAD_INPUT if has_bad_file else CHECK_FAILED if failures else FINE


def _simulate(arguments: Arguments) -> int:
    options, seats, components = _table(arguments)
    for name, seat in zip(options.players, seats, strict=True):
        if not seat.bot:
            raise ZooError(f"simulate takes only bots, such as bot:normal, and not {quote(name)}.")
    games = Entry(arguments.games, "--games").number(1, MOST_GAMES)
    jobs = min(os.cpu_count() or 1, MOST_JOBS) if arguments.jobs is None else arguments.jobs
    tournament = Tournament(options, components, tuple(str(seat.bot) for seat in seats))
    totals = Totals(tournament.levels, options.teams)
    outcomes = tournament.outcomes(games, Entry(jobs, "--jobs").number(1, MOST_JOBS))
    for outcome in _with_progress(outcomes, games, arguments.plain):
        totals.add(outcome)
    report = totals.report() | {"seed": options.seed}
    _output(arguments).print(json.dumps(report) if arguments.json else simulation_page(report))
    return FINE


def _with_progress(items: Iterable[T], total: int, plain: bool) -> Iterable[T]:
    if plain or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    # With no refresh thread, the workers can be forked safely.
    return track(
        items, "Playing", total, auto_refresh=False, console=Console(stderr=True), transient=True
    )


def _cards(arguments: Arguments) -> int:
    if arguments.export:
        print(read_text(shipped("data", _CARD_GAME.components_file)), end="")
    elif arguments.validate is not None:
        load_components(_CARD_GAME, arguments.validate)
        print(f"{printable(arguments.validate)}: this card set is valid.")
    else:
        own = load_components(_CARD_GAME, arguments.cards)
        _output(arguments).print(cards_page(" ".join(arguments.name), _CARD_GAME.name, own))
    return FINE


def _tutorial(arguments: Arguments) -> int:
    app = _app(arguments)
    return app.run(app.tutorial(arguments.game))


def _rules(arguments: Arguments) -> int:
    _output(arguments).print(rules_page(" ".join(arguments.topic)))
    return FINE


def _stats(arguments: Arguments) -> int:
    _output(arguments).print(stats_page())
    return FINE
