"""What can be typed at every prompt, besides a move."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from rich.console import Group
from rich.text import Text

from ...bots.bot import advise
from ...bots.opinions import Advice
from ...engine.core.errors import ZooError
from ...engine.core.message import Message, all_of, paragraph
from ...engine.core.players import seat_of
from ...engine.core.resigning import RESIGN
from ...engine.core.rules import GameState
from ...engine.core.text import fold, meant, tidy
from ..drawing.grid import grid
from ..input.decision import Decision
from ..language import _, say
from ..table.contract import Page
from .front import Back, Front, Leave
from .reference import cards_page, rules_page
from .session import Session, Undo

# Two chances to win that are no further apart cannot be told apart.
CLOSE = 0.02


class Call(NamedTuple):
    front: Front
    session: Session
    decision: Decision
    argument: str


class Command(NamedTuple):
    usage: Message | str
    about: Message
    run: Callable[[Call], Awaitable[None]]
    button: Message | None = None
    # Whether first letters that it shares with another command mean the other.
    gives_way: bool = False


class Tool(NamedTuple):
    """A command that has a button."""

    label: str
    about: str


async def _help(call: Call) -> None:
    table = call.session.table
    rows = [(say(page.usage), say(page.about)) for page in table.pages.values()]
    rows += [(say(command.usage), say(command.about)) for command in COMMANDS.values()]
    introduction = Text(f"{call.front.how_to_choose()}\n{say(table.examples)}\n")
    await call.front.page(Group(introduction, grid((_("Type"), ""), rows, left=2)))


async def _rules(call: Call) -> None:
    await call.front.page(rules_page(call.argument, call.session.game.rules.name))


async def _card(call: Call) -> None:
    game = call.session.game
    # What is left in this game is of more use than what was in the box.
    if page := call.session.table.pages.get(fold(call.argument)):
        await _show(page, call._replace(argument=""))
    else:
        await call.front.page(cards_page(call.argument, game.rules.name, game.components))


async def _show(page: Page[GameState], call: Call) -> None:
    show = (call.front.is_linear and page.in_words) or page.show
    await call.front.page(show(call.decision.view, call.argument))


async def _moves(call: Call) -> None:
    call.front.ask_again()


async def _log(call: Call) -> None:
    lines = [line.text for line in reversed(call.session.log(call.decision.view))]
    title, log = _("The log, latest first"), "\n".join(lines) or _("Nothing has happened yet.")
    await call.front.page(Group(Text(title, "bold"), Text(), Text(log)))


async def _undo(call: Call) -> None:
    front, session, players = call.front, call.session, call.session.game.players
    latest = [s.seat for s in reversed(session.game.steps) if s.seat in session.racing][:1]
    seats = [seat_of(call.argument, players)] if call.argument else [session.holder, *latest]
    ways = (session.way_back(s, front.is_interactive) for s in seats if s in session.racing)
    undo = next(filter(None, ways), None)
    if undo is None:
        raise ZooError(Message("There is no move to take back."))
    question = _undo_question(session, undo)
    if not (undo.is_free or await _is_agreed(call, question, _("Yes, take it back"))):
        front.tell(_("Nothing was taken back."))
        return
    session.go_back(undo)
    front.tell(_("The move was taken back."))


async def _is_agreed(call: Call, question: Message, yes: str) -> bool:
    is_agreed = await call.front.confirm(call.session, say(question), yes)
    # The question was public, so the terminal may have changed hands.
    call.session.holder = None
    return is_agreed


def _undo_question(session: Session, undo: Undo) -> Message:
    players, undone = session.game.players, session.game.steps[len(undo.game.steps) :]
    others = {players[s.seat]: None for s in undone if s.seat is not None and s.seat != undo.seat}
    also_lost = Message("The moves of {players} since then go too.", players=all_of(others))
    logged, assisted = Message("The log will say so."), Message("The game will count as assisted.")
    return paragraph(
        Message("Go back to the last decision of {player}?", player=players[undo.seat]),
        also_lost if others else None,
        logged if players[1:] else assisted,
    )


async def _resign(call: Call) -> None:
    if call.argument:
        raise ZooError(Message("resign takes no name: only the player to move can give up."))
    session, trial = call.session, call.session.game.copy()
    trial.play(RESIGN)
    question = paragraph(
        Message("{player}, give up this game?", player=str(session.game.turn)),
        None if session.record.is_practice else Message("It counts as a loss."),
        None if trial.is_over else Message("A bot will play your turns, and the game goes on."),
    )
    if await _is_agreed(call, question, _("Yes, give up")):
        session.play(RESIGN)
    else:
        call.front.tell(_("The game goes on."))


async def _hint(call: Call) -> None:
    session, view = call.session, call.decision.view
    assert view.seat is not None

    try:
        advice = await call.front.wait(partial(advise, view))
    except Back:
        return
    session.note_help("hint", view.seat)
    call.decision.advise(advice.move)
    hint = Message("Hint: {move}", move=call.front.name_move(session.table, view, advice.move))
    call.front.tell(say(paragraph(hint, session.table.reason(view, advice), _standing(advice))))


def _standing(advice: Advice) -> Message | None:
    if advice.chances is None:
        return None
    best, other = advice.chances
    if best - other < CLOSE:
        return Message("It is a close call. Your chance to win is {best:.0%}.", best=best)
    sentence = Message("Your chance to win is {best:.0%}, and {other:.0%} with the next best idea.")
    return sentence.fill(best=best, other=other)


async def _save(call: Call) -> None:
    autosave = call.session.autosave
    if autosave is None:
        raise ZooError(Message("The tutorial is not saved."))
    if call.argument:
        refusal = Message("save takes no file name. The game is kept in {path}")
        raise ZooError(refusal.fill(path=str(autosave.path)))
    call.session.save()
    call.session.news.clear()
    if autosave.problem:
        call.front.tell(_("The game cannot be saved. {problem}", problem=autosave.problem))
    else:
        call.front.tell(_("Saved, as after every move, in {path}", path=str(autosave.path)))


async def _quit(call: Call) -> None:
    raise Leave


COMMANDS = {
    "hint": Command("hint", Message("Get a suggestion."), _hint, Message("Hint")),
    "undo": Command(
        Message("undo [NAME]"),
        Message("Take back your last decision, or another player's."),
        _undo,
        Message("Undo"),
    ),
    "log": Command("log", Message("Read all that has happened."), _log, Message("Log")),
    "moves": Command("moves", Message("Have your choices again."), _moves, gives_way=True),
    "card": Command(Message("card NAME"), Message("Read a card or tile."), _card),
    "rules": Command(Message("rules [TOPIC]"), Message("Read the rules."), _rules),
    "help": Command("help", Message("See the keys and the commands."), _help, Message("Help")),
    "save": Command("save", Message("See where the game is kept."), _save),
    RESIGN.verb: Command(RESIGN.verb, Message("Give up this game."), _resign, gives_way=True),
    "quit": Command("quit", Message("Leave. The game is saved."), _quit, Message("Quit")),
}
_ALIASES = {"cards": "card", "?": "help", "exit": "quit", "q": "quit"}


def _every(session: Session) -> dict[str, Command | Page[GameState]]:
    return {**session.table.pages, **COMMANDS}


def command_names(session: Session) -> list[str]:
    return [*_every(session)]


def tools(session: Session) -> dict[str, Tool]:
    """By command."""
    every = _every(session).items()
    return {name: Tool(say(c.button), say(c.about)) for name, c in every if c.button}


async def run_command(front: Front, session: Session, decision: Decision, line: str) -> bool:
    """False if the line is not a command."""
    word, _space, argument = tidy(line).partition(" ")
    every, buttons = _every(session), {tool.label: name for name, tool in tools(session).items()}
    name = buttons.get(meant(word, buttons) or "") or _ALIASES.get(fold(word), fold(word))
    starting = [command for command in every if command.startswith(name)]
    starting = [command for command in starting if not every[command].gives_way] or starting
    # A prefix is a command only if it could not begin a move.
    if name not in every and len(starting) == 1 and not decision.reader.begins_word(name):
        name = starting[0]
    call = Call(front, session, decision, argument)
    if name in COMMANDS:
        await COMMANDS[name].run(call)
    elif name in session.table.pages:
        await _show(session.table.pages[name], call)
    else:
        return False
    return True
