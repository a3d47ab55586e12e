"""The commands, such as `hint` and `undo`, that can be typed instead of a move."""

from typing import NamedTuple

from rich.console import Group
from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Message
from ....engine.core.resigning import RESIGN
from ....engine.core.rules import GameState
from ....engine.core.text import fold, matching_name, names_beginning_with, quote, tidy
from ...drawing.grid import grid
from ...input.decision import Decision
from ...language import _, say, spellings_of
from ...table.contract import Page
from ...table.menu import Choice
from ..call import CommandCall
from ..command import Command
from ..front import HAND_OVER_COMMANDS, Back, Front, Leave
from ..reports.reference import rules_page, show_cards
from ..session import Session
from ..settings import choose_settings
from .hint import give_hint
from .undo_and_resign import resign, take_back


class CommandButton(NamedTuple):
    label: str
    about: str


async def _show_help(call: CommandCall) -> None:
    table = call.session.table
    rows = [
        (say(command.usage).replace(name, _preferred_spelling(name), 1), say(command.about))
        for name, command in _all_commands(call.session).items()
    ]
    introduction = Text(f"{call.front.how_to_choose()}\n{say(table.examples)}\n")
    await call.front.page(Group(introduction, grid((_("Type"), ""), rows, left_aligned_count=2)))


async def _show_rules(call: CommandCall) -> None:
    game = call.session.game
    await call.front.page(rules_page(call.argument, game.rules.name, game.components))


async def _show_card(call: CommandCall) -> None:
    game = call.session.game
    # The argument may be the name of a page, such as `attractions`. The page is preferred because
    # it describes the current game, whereas `show_cards` describes the whole card set.
    if page := call.session.table.pages.get(fold(call.argument)):
        await _show_page(page, call._replace(argument=""))
    else:
        await show_cards(call.front, call.argument, game.rules.name, game.components)


async def _show_page(page: Page[GameState], call: CommandCall) -> None:
    render = page.in_words if call.front.is_plain_mode and page.in_words else page.show
    await call.front.page(render(call.view, call.argument))


async def _repeat_choices(call: CommandCall) -> None:
    call.front.remind_of_choices()


async def _show_log(call: CommandCall) -> None:
    lines = [
        call.session.simplified_for_child(line) for line in reversed(call.session.log(call.view))
    ]
    title = _("The log, latest first")
    log_text = "\n".join(lines) or _("Nothing has happened yet.")
    await call.front.page(Group(Text(title, "bold"), Text(), Text(log_text)))


async def _save(call: CommandCall) -> None:
    autosave = call.session.autosave
    if autosave is None:
        raise ZooError(Message("A lesson or a puzzle is not saved as a game."))
    if call.argument:
        problem = Message("save takes no file name. The game is kept in {path}")
        raise ZooError(problem.fill(path=str(autosave.path)))
    call.session.save()
    call.session.pending_notices.clear()
    if autosave.save_problem:
        call.front.tell(_("The game cannot be saved. {problem}", problem=autosave.save_problem))
    else:
        call.front.tell(_("Saved, as after every move, in {path}", path=str(autosave.path)))


async def _change_settings(call: CommandCall) -> None:
    await choose_settings(call.front)


async def _show_menu(call: CommandCall) -> None:
    commands = _all_commands(call.session)
    names = [name for name in _MENU_LABELS if name in commands]
    is_at_hand_over = call.decision is None
    if is_at_hand_over:
        names = [name for name in names if name in HAND_OVER_COMMANDS]
    choices = [Choice(say(_MENU_LABELS[name]), about=say(commands[name].about)) for name in names]
    try:
        picked_index = await call.front.choose(_("Menu"), choices)
    except Back:
        return
    await _run(commands[names[picked_index]], call)


async def _quit(call: CommandCall) -> None:
    raise Leave


COMMANDS = {
    "hint": Command("hint", Message("Get a suggestion."), give_hint, Message("Hint")),
    "undo": Command(
        Message("undo [NAME]"),
        Message("Take back your last decision, or another player's."),
        take_back,
        Message("Undo"),
        has_argument=True,
    ),
    "log": Command("log", Message("Read all that has happened."), _show_log),
    "moves": Command(
        "moves",
        Message("Have your choices again."),
        _repeat_choices,
        # If a typed abbreviation also fits another command, the other command is chosen.
        has_low_prefix_priority=True,
    ),
    "card": Command(
        Message("card NAME"), Message("Read a card or tile."), _show_card, has_argument=True
    ),
    "rules": Command(
        Message("rules [TOPIC]"),
        Message("Read the rules."),
        _show_rules,
        Message("Rules"),
        has_argument=True,
    ),
    "help": Command("help", Message("See the keys and the commands."), _show_help),
    # `has_argument` lets `_save` refuse a file name with its own error message.
    "save": Command("save", Message("See where the game is kept."), _save, has_argument=True),
    RESIGN.verb: Command(
        RESIGN.verb,
        Message("Give up this game."),
        resign,
        has_low_prefix_priority=True,
        has_argument=True,
    ),
    "settings": Command(
        "settings",
        Message("Choose the language, emoji, mouse, motion and pace."),
        _change_settings,
        has_low_prefix_priority=True,
    ),
    "menu": Command(
        "menu",
        Message("The log, help, settings, and the ways to leave."),
        _show_menu,
        Message("Menu"),
        has_low_prefix_priority=True,
    ),
    "quit": Command("quit", Message("Leave. The game is saved."), _quit),
}
# The menu's commands and their labels. Some exist only in a puzzle or in one of the games.
_MENU_LABELS = {
    "solution": Message("Solution"),
    "log": Message("Log"),
    "unseen": Message("Unseen cards"),
    "help": Message("Help"),
    "resign": Message("Resign"),
    "settings": Message("Settings"),
    "quit": Message("Quit"),
}
_ALIASES = {"cards": "card", "?": "help", "exit": "quit", "q": "quit"}


def _all_commands(session: Session) -> dict[str, Command[CommandCall] | Page[GameState]]:
    return {**session.table.pages, **COMMANDS, **session.extra_commands}


def _preferred_spelling(name: str) -> str:
    return spellings_of(name)[0]


def command_spellings(session: Session) -> list[str]:
    """The preferred spelling of each command, in the player's language."""
    return [fold(_preferred_spelling(name)) for name in _all_commands(session)]


def commands_by_spelling(session: Session) -> dict[str, str]:
    """Map every spelling (English name, alias, button label, translation) to the English name."""
    name_by_spelling = {name: name for name in _all_commands(session)} | _ALIASES
    name_by_spelling |= {
        fold(button.label): name for name, button in command_buttons(session).items()
    }
    return name_by_spelling | {
        fold(word): name for name in _all_commands(session) for word in spellings_of(name)
    }


def command_buttons(session: Session) -> dict[str, CommandButton]:
    """The buttons, by command name. Not every command has a button."""
    return {
        name: CommandButton(say(command.button), say(command.about))
        for name, command in _all_commands(session).items()
        if command.button
    }


async def run_command(front: Front, session: Session, decision: Decision, line: str) -> bool:
    """Run a typed line as a command. Returns False if the line is not a command."""
    word, _space, argument = tidy(line).partition(" ")
    name = _match_command(fold(word), session, decision)
    if name is None:
        return False
    command = _all_commands(session)[name]
    if argument and not command.has_argument:
        raise ZooError(Message("{command} takes nothing after it.", command=quote(word)))
    await _run(command, CommandCall(front, session, decision, argument))
    return True


async def run_at_hand_over(front: Front, session: Session, name: str) -> None:
    """Run a command while the players pass the keyboard on. All hands stay hidden."""
    await _run(COMMANDS[name], CommandCall(front, session, decision=None))


async def _run(command: Command[CommandCall] | Page[GameState], call: CommandCall) -> None:
    if isinstance(command, Command):
        await command.run(call)
    else:
        await _show_page(command, call)


def match_hand_over_command(session: Session, line: str) -> str | None:
    """The name of the command that `line` spells in full, if a hand-over allows that command."""
    # A one-character alias, such as `q`, is not a full spelling.
    name_by_spelling = {
        word: name for word, name in commands_by_spelling(session).items() if len(word) > 1
    }
    name = name_by_spelling.get(matching_name(line, name_by_spelling) or "")
    return name if name in HAND_OVER_COMMANDS else None


def _match_command(word: str, session: Session, decision: Decision) -> str | None:
    """The name of the command that `word` spells or abbreviates unambiguously, or else None."""
    commands = _all_commands(session)
    name_by_spelling = commands_by_spelling(session)
    if full_word := matching_name(word, name_by_spelling):
        return name_by_spelling[full_word]
    matches = [
        name_by_spelling[spelling]
        for spelling in names_beginning_with(word, command_spellings(session))
    ]
    matches = [name for name in matches if not commands[name].has_low_prefix_priority] or matches
    if len(matches) != 1:
        return None
    could_begin_move = decision.line_parser.could_begin_move(word)
    return None if could_begin_move else matches[0]
