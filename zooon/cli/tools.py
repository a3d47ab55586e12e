"""The commands that do not play a game: checks, simulations, reference pages and records."""

import io
import json
import os
import sys
from collections.abc import Iterable
from typing import TypeVar

from .. import __version__, render
from ..engine.core.errors import ZooError
from ..engine.core.game import AnyView
from ..engine.core.message import Message
from ..engine.core.schema import Entry
from ..engine.core.text import fold, printable, quote
from ..engine.modes import CARD_GAME, CUSTOM_SET_OPTION
from ..files.card_sets import validate
from ..files.check_files import outcomes
from ..files.chosen_set import OURS, choose_set
from ..files.disk import file_errors, write_atomically
from ..files.saves import load
from ..shell import files_matching
from ..terminal.drawing.output import page_width
from ..terminal.flow.reports.reference import cards_page, rules_page
from ..terminal.games import TABLES
from ..terminal.language import _, say
from .arguments import Arguments, app_of, components_of, game_settings_of, output_of
from .status import BAD_INPUT, CHECK_FAILED, SUCCESS, print_error

T = TypeVar("T")

MAX_GAMES = 100_000_000
MAX_JOBS = 256
# When a check fails, the game table is printed no wider than this.
MAX_TABLE_WIDTH = 80


def version(arguments: Arguments) -> int:
    print("zooon", __version__)
    return SUCCESS


def check(arguments: Arguments) -> int:
    # `from` is a Python keyword, so `arguments.from` cannot be written.
    save_path = getattr(arguments, "from")
    has_files = bool(arguments.files)
    has_save = save_path is not None
    if has_files == has_save:
        raise ZooError(Message("Name files of checks to run, or else --from SAVE to write one."))
    if save_path is not None:
        from ..files.check_writing import check_from

        _write_or_print(check_from(load(save_path), arguments.move) + "\n", arguments.to)
        return SUCCESS
    if arguments.move is not None or arguments.to is not None:
        raise ZooError(Message("--move and --to go with --from."))
    paths = [path for pattern in arguments.files for path in files_matching(pattern)]
    return _run_checks(paths, arguments)


def _write_or_print(text: str, path: str | None) -> None:
    """Write text as UTF-8 to a new file, or to stdout if there is no path.

    Writing the file directly avoids shell redirection, which may change the encoding.
    """
    if path:
        with file_errors(path) as file:
            if file.exists():
                raise ZooError(Message("it exists already. Choose another file."))
            write_atomically(file, text.encode())
        print(_("Written to {file}", file=printable(path)))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")


def _run_checks(paths: list[str], arguments: Arguments) -> int:
    results = []
    has_bad_file = False
    for outcome in (outcome for path in paths for outcome in outcomes(path)):
        if isinstance(outcome, ZooError):
            print_error(outcome.message)
            has_bad_file = True
        else:
            results.append(outcome)
    failures = [result for result in results if result.failure]
    for failure in failures:
        print(printable(_("FAILED {check}", check=failure.in_words())))
        if failure.view:
            _print_table(failure.view, arguments)
    if results:
        passed = len(results) - len(failures)
        print(_("{passed} passed, {failed} failed", passed=passed, failed=len(failures)))
    if has_bad_file:
        return BAD_INPUT
    return CHECK_FAILED if failures else SUCCESS


def _print_table(view: AnyView, arguments: Arguments) -> None:
    output = output_of(arguments)
    if arguments.plain:
        output.print("\n".join([*TABLES[view.rules.name].describe(view), ""]))
    else:
        look = output.look if output.has_style else output.look._replace(colours=0)
        output.print(render(view, min(MAX_TABLE_WIDTH, page_width())).sprite(look))
        print()


def simulate(arguments: Arguments) -> int:
    # These are imported here because the other commands start sooner without them.
    from ..bots.totals import Totals
    from ..bots.tournament import Tournament
    from ..bots.workers import run_games
    from ..terminal.flow.reports.simulation import simulation_page

    options, seats, components = game_settings_of(arguments)
    for name, seat in zip(options.players, seats, strict=True):
        if not seat.bot:
            problem = Message("simulate takes only bots, such as bot:normal, and not {name}.")
            raise ZooError(problem.fill(name=quote(name)))
    game_count = Entry(arguments.games, "--games").integer_between(1, MAX_GAMES)
    jobs = min(os.cpu_count() or 1, MAX_JOBS) if arguments.jobs is None else arguments.jobs
    tournament = Tournament(options, components, tuple(str(seat.bot) for seat in seats))
    tournament.load_bots()
    totals = Totals(tournament)
    with run_games(
        tournament, game_count, Entry(jobs, "--jobs").integer_between(1, MAX_JOBS)
    ) as game_results:
        for game_result in _with_progress(game_results, game_count, arguments.plain):
            totals.add(game_result)
    report = totals.report()
    output_of(arguments).print(json.dumps(report) if arguments.json else simulation_page(report))
    return SUCCESS


def _with_progress(items: Iterable[T], total: int, plain: bool) -> Iterable[T]:
    if plain or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    # auto_refresh would start a thread, and forking the worker processes is unsafe with threads.
    return track(
        items, _("Playing"), total, auto_refresh=False, console=Console(stderr=True), transient=True
    )


def cards(arguments: Arguments) -> int:
    is_lookup = bool(arguments.name) or getattr(arguments, CUSTOM_SET_OPTION.name) is not None
    flags = (arguments.export, arguments.validate, arguments.use)
    flags_given = sum(flag is not None for flag in flags)
    if flags_given > 1 or (flags_given == 1 and is_lookup):
        raise ZooError(
            Message("Do one thing at a time: --export, --validate, --use or looking cards up.")
        )
    if arguments.export is not None:
        export = TABLES[CARD_GAME.name].export
        assert export
        _write_or_print(export(), arguments.export)
    elif arguments.validate is not None:
        limitations = validate(CARD_GAME, arguments.validate)
        _print_sentences(
            Message("{file}: this card set is valid.", file=arguments.validate), *limitations
        )
    elif arguments.use is not None:
        _use_card_set(arguments.use)
    else:
        components = components_of(arguments, CARD_GAME)
        output_of(arguments).print(cards_page(" ".join(arguments.name), CARD_GAME.name, components))
    return SUCCESS


def _use_card_set(path: str) -> None:
    """Choose the card set for new games: a file, or the built-in set if `path` is `OURS`."""
    if fold(path) == OURS:
        choose_set(None)
        _print_sentences(Message("New games use our cards."))
    else:
        limitations = validate(CARD_GAME, path)
        choose_set(path)
        _print_sentences(Message("New games use the cards in {file}.", file=path), *limitations)


def _print_sentences(*sentences: Message) -> None:
    for sentence in sentences:
        print(printable(say(sentence)))


def rules(arguments: Arguments) -> int:
    output_of(arguments).print(rules_page(" ".join(arguments.topic)))
    return SUCCESS


def stats(arguments: Arguments) -> int:
    from ..terminal.flow.reports.statistics import stats_page

    output_of(arguments).print(stats_page(" ".join(arguments.name)))
    return SUCCESS


def album(arguments: Arguments) -> int:
    from ..terminal.flow.reports.statistics import album_owners, browse_albums

    owners = album_owners(" ".join(arguments.name))
    app = app_of(arguments)
    return app.run(browse_albums(app.front, owners))
