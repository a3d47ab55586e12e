"""The subcommands that do not start or resume a game, such as `zooon check` and `zooon stats`.

Each public function runs the command of the same name, and returns the exit status.
"""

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
from ..files.card_sets import unsupported_mode_messages
from ..files.check_files import run_each_check
from ..files.chosen_set import BUILT_IN_SET_NAME, choose_set
from ..files.disk import reporting_file_errors, write_atomically
from ..files.saves import load
from ..shell import files_matching
from ..terminal.drawing.output import page_width
from ..terminal.flow.reports.reference import cards_page, rules_page
from ..terminal.games import TABLES
from ..terminal.language import _, say
from .arguments import Arguments, app_of, components_of, new_game_inputs_of, output_of
from .status import BAD_INPUT, CHECK_FAILED, SUCCESS, print_error

T = TypeVar("T")

# The largest values that `zooon simulate` accepts for --games and --jobs.
MAX_GAMES = 100_000_000
MAX_JOBS = 256
# When a check fails, the game's table is printed at most this many columns wide.
MAX_TABLE_WIDTH = 80


def version(arguments: Arguments) -> int:
    print("zooon", __version__)
    return SUCCESS


def check(arguments: Arguments) -> int:
    """Run files of rule checks. With --from, write a new check from a saved game instead."""
    # `from` is a Python keyword, so `arguments.from` cannot be written.
    save_path = getattr(arguments, "from")
    has_files = bool(arguments.files)
    has_save = save_path is not None
    if has_files == has_save:  # Both were given, or neither.
        raise ZooError(Message("Name files of checks to run, or else --from SAVE to write one."))
    if save_path is not None:
        from ..files.checks_from_games import rule_check_as_toml

        check_text = rule_check_as_toml(load(save_path), move_count=arguments.move)
        _write_or_print(check_text + "\n", path=arguments.to)
        return SUCCESS
    if arguments.move is not None or arguments.to is not None:
        raise ZooError(Message("--move and --to go with --from."))
    paths = [path for pattern in arguments.files for path in files_matching(pattern)]
    return _run_checks(paths, arguments)


def _write_or_print(text: str, path: str | None) -> None:
    """Write text as UTF-8 to a new file, or to stdout if there is no path.

    Some shells change the encoding of redirected output, so the user can give a path instead.
    """
    if path:
        with reporting_file_errors(path) as file:
            if file.exists():
                raise ZooError(Message("it exists already. Choose another file."))
            write_atomically(file, text.encode())
        print(_("Written to {file}", file=printable(path)))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")


def _run_checks(paths: list[str], arguments: Arguments) -> int:
    reports = []
    has_bad_file = False
    for outcome in (outcome for path in paths for outcome in run_each_check(path)):
        if isinstance(outcome, ZooError):
            print_error(outcome.message)
            has_bad_file = True
        else:
            reports.append(outcome)
    failed_reports = [report for report in reports if report.failure]
    for report in failed_reports:
        print(printable(_("FAILED {check}", check=report.in_words())))
        if report.view:
            _print_table(report.view, arguments)
    if reports:
        failed_count = len(failed_reports)
        passed_count = len(reports) - failed_count
        print(_("{passed} passed, {failed} failed", passed=passed_count, failed=failed_count))
    if has_bad_file:
        return BAD_INPUT
    return CHECK_FAILED if failed_reports else SUCCESS


def _print_table(view: AnyView, arguments: Arguments) -> None:
    output = output_of(arguments)
    if arguments.plain:
        description_lines = TABLES[view.rules.name].describe(view)
        output.print("\n".join([*description_lines, ""]))
    else:
        look = output.look if output.shows_styles else output.look._replace(colour_count=0)
        output.print(render(view, min(MAX_TABLE_WIDTH, page_width())).sprite(look))
        print()


def simulate(arguments: Arguments) -> int:
    """Let bots play many games, and print a report of the results."""
    # Import here, so that the other commands start faster.
    from ..bots.totals import Totals
    from ..bots.tournament import Tournament
    from ..bots.workers import run_games
    from ..terminal.flow.reports.simulation import simulation_page

    options, occupants, components = new_game_inputs_of(arguments)
    for name, occupant in zip(options.players, occupants, strict=True):
        if not occupant.bot:
            problem = Message("simulate takes only bots, such as bot:normal, and not {name}.")
            raise ZooError(problem.fill(name=quote(name)))
    game_count = Entry(arguments.games, "--games").integer_between(1, MAX_GAMES)
    worker_count = min(os.cpu_count() or 1, MAX_JOBS) if arguments.jobs is None else arguments.jobs
    tournament = Tournament(options, components, tuple(str(occupant.bot) for occupant in occupants))
    tournament.load_bots()
    totals = Totals(tournament)
    with run_games(
        tournament, game_count, Entry(worker_count, "--jobs").integer_between(1, MAX_JOBS)
    ) as game_results:
        for game_result in _with_progress_bar(game_results, game_count, arguments.plain):
            totals.add(game_result)
    report = totals.report()
    output_of(arguments).print(json.dumps(report) if arguments.json else simulation_page(report))
    return SUCCESS


def _with_progress_bar(items: Iterable[T], total: int, is_plain_mode: bool) -> Iterable[T]:
    """Return the same items. If the terminal allows, a progress bar advances as they are read."""
    if is_plain_mode or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    # `auto_refresh` would start a thread, which makes it unsafe to fork the worker processes.
    return track(
        items, _("Playing"), total, auto_refresh=False, console=Console(stderr=True), transient=True
    )


def cards(arguments: Arguments) -> int:
    """Look up cards. With a flag, export, validate or choose a card set instead."""
    has_custom_set = getattr(arguments, CUSTOM_SET_OPTION.name) is not None
    is_lookup = bool(arguments.name) or has_custom_set
    flag_values = (arguments.export, arguments.validate, arguments.use)
    flag_count = sum(value is not None for value in flag_values)
    if flag_count > 1 or (flag_count == 1 and is_lookup):
        raise ZooError(
            Message("Do one thing at a time: --export, --validate, --use or looking cards up.")
        )
    if arguments.export is not None:
        export_cards = TABLES[CARD_GAME.name].export_components
        assert export_cards
        _write_or_print(export_cards(), path=arguments.export)
    elif arguments.validate is not None:
        # This raises if the set is invalid. A valid set may still lack the cards for some modes.
        restrictions = unsupported_mode_messages(CARD_GAME, arguments.validate)
        _print_sentences(
            Message("{file}: this card set is valid.", file=arguments.validate),
            *restrictions,
        )
    elif arguments.use is not None:
        _use_card_set(arguments.use)
    else:
        components = components_of(arguments, CARD_GAME)
        output_of(arguments).print(cards_page(" ".join(arguments.name), CARD_GAME.name, components))
    return SUCCESS


def _use_card_set(path: str) -> None:
    """Choose the card set for new games: a file, or the built-in set if `path` is "ours"."""
    if fold(path) == BUILT_IN_SET_NAME:
        choose_set(None)
        _print_sentences(Message("New games use our cards."))
    else:
        # This raises if the set is invalid. A valid set may still lack the cards for some modes.
        restrictions = unsupported_mode_messages(CARD_GAME, path)
        choose_set(path)
        _print_sentences(Message("New games use the cards in {file}.", file=path), *restrictions)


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
