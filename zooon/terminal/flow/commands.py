"""What can be typed at every prompt, besides a move."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from rich.console import Group
from rich.text import Text

from ...bots.bot import make_bot
from ...engine.core.errors import ZooError
from ...engine.core.options import seat_of
from ...engine.core.text import fold, listing, tidy
from ..drawing.blocks import grid
from ..input.decision import Decision
from .front import Front, Leave
from .reference import cards_page, rules_page
from .session import Session


class Call(NamedTuple):
    front: Front
    session: Session
    decision: Decision
    argument: str


class Command(NamedTuple):
    usage: str
    about: str
    run: Callable[[Call], Awaitable[None]]


async def _help(call: Call) -> None:
    screens = call.session.screens
    rows = [(page.usage, page.about) for page in screens.pages.values()]
    rows += [(command.usage, command.about) for command in COMMANDS.values()]
    introduction = f"{call.front.how_to_choose}\n{screens.examples}\n"
    await call.front.page(Group(Text(introduction), grid(("Type", "To"), rows, left=2)))


async def _rules(call: Call) -> None:
    await call.front.page(rules_page(call.argument, call.session.game.rules.name))


async def _card(call: Call) -> None:
    game = call.session.game
    await call.front.page(cards_page(call.argument, game.rules.name, game.components))


async def _log(call: Call) -> None:
    lines = [line.text for line in reversed(call.session.log(call.decision.view))]
    title = Text("The log, latest first\n", "bold")
    await call.front.page(Group(title, Text("\n".join(lines) or "Nothing has happened yet.")))


async def _undo(call: Call) -> None:
    front, session, players = call.front, call.session, call.session.game.players
    latest = [s.seat for s in reversed(session.game.steps) if s.seat in session.people][:1]
    seats = [seat_of(call.argument, players)] if call.argument else [session.holder, *latest]
    ways = (session.way_back(s, front.is_interactive) for s in seats if s in session.people)
    undo = next(filter(None, ways), None)
    if undo is None:
        raise ZooError("There is no move to take back.")
    if not undo.is_free:
        undone = session.game.steps[len(undo.game.steps) :]
        others = {
            players[s.seat]: None for s in undone if s.seat is not None and s.seat != undo.seat
        }
        question = f"Go back to the last decision of {players[undo.seat]}?"
        question += f" The moves of {listing(others)} since then go too." if others else ""
        question += " The log will say so." if players[1:] else " The game will count as assisted."
        is_agreed = await front.confirm(session, question)
        # The question was public, so the terminal may have changed hands.
        session.holder = None
        if not is_agreed:
            front.tell("Nothing was taken back.")
            return
    session.go_back(undo)
    front.tell("The move was taken back.")


async def _hint(call: Call) -> None:
    session, view = call.session, call.decision.view
    assert view.seat is not None
    move = make_bot("hard").choose(view)
    session.note_help("hint", view.seat)
    call.decision.point_at(move)
    spelled, reason = session.screens.spell(view, move), session.screens.reason(view, move)
    call.front.tell(f"Hint: {spelled}. {reason}")


async def _save(call: Call) -> None:
    autosave = call.session.autosave
    if autosave is None:
        raise ZooError("The tutorial is not saved.")
    if call.argument:
        raise ZooError(f"save takes no file name. The game is kept in {autosave.path}")
    call.session.save()
    call.session.news.clear()
    failure = autosave.problem and f"The game cannot be saved. {autosave.problem}"
    call.front.tell(failure or f"Saved, as after every move, in {autosave.path}")


async def _quit(call: Call) -> None:
    raise Leave


COMMANDS = {
    "hint": Command("hint", "get a suggestion", _hint),
    "undo": Command("undo [NAME]", "take back your last decision, or another's", _undo),
    "log": Command("log", "read what has happened", _log),
    "card": Command("card NAME", "read a card or tile", _card),
    "rules": Command("rules [TOPIC]", "read the rules", _rules),
    "help": Command("help", "see this page", _help),
    "save": Command("save", "see where the game is kept", _save),
    "quit": Command("quit", "leave; zooon resume carries on", _quit),
}
_ALIASES = {"cards": "card", "?": "help", "exit": "quit", "q": "quit"}


def command_names(session: Session) -> list[str]:
    return [*COMMANDS, *session.screens.pages]


async def run_command(front: Front, session: Session, decision: Decision, line: str) -> bool:
    """False if the line is not a command."""
    word, _, argument = tidy(line).partition(" ")
    name = _ALIASES.get(fold(word), fold(word))
    starting = [command for command in command_names(session) if command.startswith(name)]
    # A prefix is a command only if it could not begin a move.
    if name not in starting and len(starting) == 1 and not decision.typist.begins_word(name):
        name = starting[0]
    if name in COMMANDS:
        await COMMANDS[name].run(Call(front, session, decision, argument))
    elif name in session.screens.pages:
        await front.page(session.screens.pages[name].show(decision.view, argument))
    else:
        return False
    return True
