"""The daily deal: a solo game that is the same for everyone, and is known to be winnable."""

from contextlib import suppress
from datetime import date, datetime
from itertools import count, pairwise
from pathlib import Path

from ....bots.bot import strategies_for
from ....bots.par import par_for
from ....bots.strategy import SearchContext
from ....engine.core.errors import ZooError
from ....engine.core.game import AnyGame
from ....engine.core.generator import Rng, derive_seed
from ....engine.core.message import Message, Word
from ....engine.core.options import DifficultyOption
from ....engine.core.text import quote
from ....engine.modes import solo_difficulty, start_game
from ....files.autosave import Autosave
from ....files.card_sets import start_new_game
from ....files.game_lock import GameOpenElsewhere
from ....files.player_statistics import daily_deal_streak
from ....files.results import results_or_empty
from ....files.saved_games import daily_saves
from ....files.saves import Record, read_record, summary_of
from ....files.seen_deals import is_repeated_deal
from ...games import TABLES
from ...language import _, _n
from ...table.score_history import score_history
from ..failures import as_zoo_error
from ..front import Back, Front
from ..opening_sessions import save_new_game
from ..seating import parse_players
from ..session import Session

MODE = next(table.daily_mode for table in TABLES.values() if table.daily_mode)
# Each level has a separate daily deal.
DIFFICULTY_OPTION = next(option for option in MODE.options if isinstance(option, DifficultyOption))
# The shareable result has one square for each turn, green if the score went up.
_SCORED_SQUARE, _NOT_SCORED_SQUARE = "🟩", "⬜"
_SQUARES_PER_ROW = 10
# `derive_seed` returns 64 bits, which are shortened to a 32-bit game seed.
_BITS_DROPPED_FROM_SEED = 32


def parse_day(text: str | None) -> date:
    """Parse a date such as `2027-01-31`. None stands for today."""
    try:
        return date.today() if text is None else datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        problem = Message("{text} is not a date. Write it as year-month-day, such as 2027-01-31.")
        raise ZooError(problem.fill(text=quote(text))) from None


def deal(day: date, requested_level: object) -> AnyGame:
    """Try a series of seeds, derived from the day and level. Return the first winnable game."""
    game_settings = {"mode": MODE.name, "players": [], DIFFICULTY_OPTION.name: requested_level}
    level_index = DIFFICULTY_OPTION.choices.index(_level_name(requested_level))
    base_seed = derive_seed(day.toordinal(), salt=level_index)
    seeds = (derive_seed(base_seed, salt=number) >> _BITS_DROPPED_FROM_SEED for number in count())
    games = (start_new_game({**game_settings, "seed": seed}) for seed in seeds)
    return next(game for game in games if _can_be_won(game))


def _level_name(requested_level: object) -> str:
    """Validate the level that the player asked for (None is the default), and return its name."""
    game = start_new_game(
        {"mode": MODE.name, "players": [], DIFFICULTY_OPTION.name: requested_level}
    )
    return str(solo_difficulty(game.options))


def _can_be_won(game: AnyGame) -> bool:
    solve = strategies_for(game.rules).solve
    context = SearchContext(Rng(seed=0), is_abandoned=lambda: False)
    return bool(solve and solve(game.state.copy(), context))


def daily_session(day: date, requested_level: object) -> Session:
    """Resume an unfinished attempt at a day's deal, or start a new one."""
    game = deal(day, requested_level)
    level = str(solo_difficulty(game.options))
    is_future_deal = day > date.today()
    _names, occupants = parse_players(game.players)
    new_record = Record(game, occupants, daily=day)
    has_earlier_result = any(
        (result.daily_date, result.solo_difficulty) == (day, level) for result in results_or_empty()
    )
    new_record.started_as_practice = (
        is_future_deal or has_earlier_result or is_repeated_deal(new_record)
    )
    load_warnings = []
    for path in daily_saves(day, level):
        try:
            session = Session(*Autosave.resume(path))
        except GameOpenElsewhere:
            raise
        except ZooError as error:
            load_warnings.append(
                Message("A save was passed over. {problem}", problem=error.message)
            )
            continue
        # If the player practised this deal before its date, and the date has now come, start a real
        # attempt instead of resuming the practice.
        should_skip_practice_save = (
            session.record.started_as_practice and not new_record.started_as_practice
        )
        if not session.game.is_over and not should_skip_practice_save:
            return session
        session.close()
    session = save_new_game(new_record)
    session.pending_notices += load_warnings
    return session


async def prepare_par(front: Front, session: Session) -> None:
    """For a daily deal, find par, which is the hard bot's result on the same deal.

    Store par in the session, and queue a notice that describes the deal.
    """
    if session.daily_deal is None:
        return
    unplayed_game = start_game(session.game.options, session.game.components)
    progress_title = _("The hard bot is trying this deal")
    try:
        with suppress(Back), as_zoo_error(Message("No mark to beat could be found.")):
            par = await front.wait_with_progress(
                progress_title,
                lambda is_abandoned, _report_progress: par_for(unplayed_game, is_abandoned),
            )
            session.daily_deal = session.daily_deal._replace(par=par)
    except ZooError as error:
        session.pending_notices.append(error.message)
    if not session.game.is_over:
        session.pending_notices.insert(0, session.daily_deal.description)


def finished_attempt_path(day: date, level: str) -> Path | None:
    """The save of the finished attempt that counts in the results, or None if there is none."""
    summaries = ((path, summary_of(path)) for path in daily_saves(day, level))
    return next(
        (
            path
            for path, summary in summaries
            if summary.is_over and summary.is_eligible_for_results
        ),
        None,
    )


def lines_to_share(day: date, requested_level: object) -> list[str]:
    """The text to share for a day, with one block for each level whose first attempt is finished.

    A `requested_level` of None means every level.
    """
    levels = (
        DIFFICULTY_OPTION.choices if requested_level is None else [_level_name(requested_level)]
    )
    paths = filter(None, (finished_attempt_path(day, level) for level in levels))
    lines: list[str] = []
    for path in paths:
        if lines:
            lines.append("")
        lines += shareable_result(read_record(path))
    if not lines:
        problem = Message("No saved game has finished the daily deal of {day}.")
        raise ZooError(problem.fill(day=day.isoformat()))
    return lines


def shareable_result(record: Record) -> list[str]:
    """A daily game's result as lines of text. They name no cards, so as not to spoil the deal."""
    game, day = record.game, record.daily
    if day is None:
        return []
    title = _(
        "{game} daily {day}, {level}",
        game=game.rules.title,
        day=day.isoformat(),
        level=Word(str(solo_difficulty(game.options))),
    )
    [points] = game.scores.values()
    turn_count = game.state.round
    if game.winners:
        outcome_text = _n("Won in {count} turn.", "Won in {count} turns.", turn_count)
    else:
        outcome_text = _n("Not won: {count} point.", "Not won: {count} points.", points)
    scores = score_history(game.view(None))
    squares = "".join(
        _SCORED_SQUARE if after > before else _NOT_SCORED_SQUARE
        for before, after in pairwise(scores)
    )
    square_rows = [
        squares[start : start + _SQUARES_PER_ROW]
        for start in range(0, len(squares), _SQUARES_PER_ROW)
    ]
    remarks = [_("With help.")] if record.assisted else []
    if record.started_as_practice:
        remarks.append(_("For practice.") if day > date.today() else _("Not the first try."))
    elif streak := daily_deal_streak(results_or_empty(), day):
        remarks.append(_n("Streak: {count} day.", "Streak: {count} days.", streak))
    return [title, outcome_text, *square_rows, *remarks]
