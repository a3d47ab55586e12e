"""The commands that start a game, or open a saved one."""

import json
from contextlib import closing

from ..bots import custom
from ..engine.core.errors import ZooError
from ..engine.core.message import Message, paragraph
from ..engine.core.schema import Entry
from ..engine.core.text import fold, printable, quote
from ..engine.modes import GAMES
from ..files.autosave import Autosave
from ..files.saved_games import latest_finished_record, saved_games
from ..files.saves import read_record
from ..terminal.flow.failures import as_zoo_error
from ..terminal.flow.opening_sessions import new_session, resume_latest_session
from ..terminal.flow.playing.daily import (
    DIFFICULTY_OPTION,
    daily_session,
    lines_to_share,
    parse_day,
)
from ..terminal.flow.replay import Replay, whole_log
from ..terminal.flow.session import Session
from ..terminal.games import TABLES
from .arguments import Arguments, app_of, is_at_terminal, new_game_inputs_of, output_of
from .status import SUCCESS, print_error


def start(arguments: Arguments) -> int:
    from ..terminal.flow.menus.start_screen import StartScreen

    app = app_of(arguments)
    return app.run(StartScreen(app.launcher).run())


def play(arguments: Arguments) -> int:
    options, occupants, components = new_game_inputs_of(arguments)
    bot_classes = {
        occupant.bot: custom.load(occupant.bot)
        for occupant in occupants
        if occupant.bot and custom.is_custom_bot(occupant.bot)
    }
    session = new_session(options, occupants, components, arguments.open_hands, arguments.save)
    return _play_session(arguments, session, bot_classes)


def resume(arguments: Arguments) -> int:
    file_and_bot_words = [word for word in (arguments.file, *arguments.bots) if word is not None]
    bot_names = [
        _after_bot_prefix(word) for word in file_and_bot_words if _is_custom_bot_argument(word)
    ]
    files = [word for word in file_and_bot_words if not _is_custom_bot_argument(word)]
    if len(files) > 1:
        raise ZooError(Message("resume takes one file, and then only bots of your own."))
    session = Session(*Autosave.resume(files[0])) if files else resume_latest_session()
    with closing(session):
        return _play_session(arguments, session, _load_custom_bots(session, bot_names))


def _load_custom_bots(session: Session, bot_names: list[str]) -> dict[str, custom.CustomBotClass]:
    """Load the bots on the command line. If one was renamed since the save, update its seat."""
    command_line_names = [*dict.fromkeys(bot_names)]
    saved_names = session.custom_bot_names
    if len(command_line_names) > len(saved_names):
        raise ZooError(
            Message("This game has no seat for {bot}.", bot=quote(command_line_names[-1]))
        )
    # A bot's file or class may have been renamed since the game was saved. So the names that are
    # only on the command line replace, in order, the names that are only in the save.
    old_names = [bot for bot in saved_names if bot not in command_line_names]
    new_names = [bot for bot in command_line_names if bot not in saved_names]
    new_name_by_old: dict[str | None, str] = dict(zip(old_names, new_names, strict=False))
    bot_classes = {bot: custom.load(bot) for bot in command_line_names}
    session.record.occupants = [
        occupant._replace(bot=new_name_by_old.get(occupant.bot, occupant.bot))
        for occupant in session.record.occupants
    ]
    return bot_classes


def _is_custom_bot_argument(word: str) -> bool:
    """Whether the argument names a bot that the user wrote, as in `bot:my_bot.py:Greedy`."""
    return custom.is_custom_bot(_after_bot_prefix(word))


def _after_bot_prefix(word: str) -> str:
    """The text after the prefix `bot:`, or empty text if the word lacks that prefix."""
    return word.partition(":")[2] if fold(word).startswith("bot:") else ""


def _play_session(
    arguments: Arguments, session: Session, bot_classes: dict[str, custom.CustomBotClass]
) -> int:
    app = app_of(arguments)
    app.launcher.custom_bot_classes = bot_classes
    return app.run(app.launcher.play(session))


def replay(arguments: Arguments) -> int:
    record = latest_finished_record() if arguments.file is None else read_record(arguments.file)
    app = app_of(arguments)
    if is_at_terminal():
        try:
            return app.run(app.front.browse(Replay(record)))
        except ZooError as error:
            print_error(paragraph(error.message, Message("Here is its log.")))
    for line in whole_log(record):
        app.output.print(printable(line))
    return SUCCESS


def review(arguments: Arguments) -> int:
    from ..terminal.flow.review import REVIEW_FAILED, as_json, as_text, prepare_review

    record = latest_finished_record() if arguments.file is None else read_record(arguments.file)
    # This call comes before any screen opens, because it raises an error for an unfinished game.
    compute_review = prepare_review(record)
    if is_at_terminal() and not arguments.json:
        app = app_of(arguments)
        return app.run(app.launcher.review(record))
    with as_zoo_error(REVIEW_FAILED):
        review = compute_review(_never_abandon, _ignore_progress)
        if arguments.json:
            lines = [json.dumps(as_json(record.game, review))]
        else:
            lines = [*as_text(record.game, review)]
    for line in lines:
        output_of(arguments).print(printable(line))
    return SUCCESS


def _never_abandon() -> bool:
    """The callback that a review calls to ask whether it should stop early."""
    return False


def _ignore_progress(fraction: float) -> None:
    pass


def daily(arguments: Arguments) -> int:
    day = parse_day(arguments.date)
    difficulty = getattr(arguments, DIFFICULTY_OPTION.name)
    if not arguments.share:
        return _play_session(arguments, daily_session(day, difficulty), bot_classes={})
    for line in lines_to_share(day, difficulty):
        output_of(arguments).print(line)
    return SUCCESS


def tutorial(arguments: Arguments) -> int:
    from ..terminal.flow.menus.tutorial import teach

    default_game = GAMES[0]
    requested_name = default_game.name if arguments.game is None else arguments.game
    validated_name = Entry(requested_name).known_name(TABLES, Message("unknown game {word}."))
    table = TABLES[validated_name]
    app = app_of(arguments)
    return app.run(teach(app.launcher, table))


def games(arguments: Arguments) -> int:
    from ..terminal.flow.menus.game_list import GameList, all_games_report, listed_games

    if arguments.json:
        print(json.dumps([game.as_json() for game in listed_games()]))
    elif is_at_terminal() and any(saved_games()):
        app = app_of(arguments)
        return app.run(GameList(app.launcher).run())
    else:
        output_of(arguments).print(all_games_report())
    return SUCCESS
