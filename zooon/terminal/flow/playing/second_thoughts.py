"""Undoing and resigning, which ask first and with no hand in sight."""

from ....engine.core.errors import ZooError
from ....engine.core.message import Counted, Message, all_of, paragraph
from ....engine.core.players import seat_of
from ....engine.core.resigning import RESIGN
from ...language import _, say
from ..call import Call
from ..session import Session, Undo


async def take_back(call: Call) -> None:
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
    resigners = [players[seat] for seat in undo.resigners]
    back_in = Counted(
        "The resignation of {players} is taken back too.",
        "The resignations of {players} are taken back too.",
        len(resigners),
        players=all_of(resigners),
    )
    logged, assisted = Message("The log will say so."), Message("The game will count as assisted.")
    return paragraph(
        Message("Go back to the last decision of {player}?", player=players[undo.seat]),
        also_lost if others else None,
        back_in if resigners else None,
        logged if players[1:] else assisted,
    )


async def resign(call: Call) -> None:
    if call.argument:
        raise ZooError(Message("resign takes no name: only the player to move can give up."))
    session, trial = call.session, call.session.game.copy()
    trial.play(RESIGN)
    question = paragraph(
        Message("{player}, give up this game?", player=str(session.game.turn)),
        Message("It counts as a loss.") if session.is_recorded else None,
        None if trial.is_over else Message("A bot will play your turns, and the game goes on."),
    )
    if await _is_agreed(call, question, _("Yes, give up")):
        session.play(RESIGN)
    else:
        call.front.tell(_("The game goes on."))
