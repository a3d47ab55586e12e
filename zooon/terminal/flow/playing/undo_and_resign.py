"""The undo and resign commands. Their confirmation questions are shown with all hands hidden."""

from ....engine.core.errors import ZooError
from ....engine.core.message import Counted, Message, all_of, paragraph
from ....engine.core.players import seat_of
from ....engine.core.resigning import RESIGN
from ...language import _, say
from ..call import CommandCall
from ..session import Session, Undo


async def take_back(call: CommandCall) -> None:
    front, session = call.front, call.session
    undo = _requested_undo(call)
    question = _undo_question(session, undo)
    if not (
        undo.gives_no_advantage or await _ask_to_confirm(call, question, _("Yes, take it back"))
    ):
        front.tell(_("Nothing was taken back."))
        return
    session.apply_undo(undo)
    front.tell(_("The move was taken back."))


def _requested_undo(call: CommandCall) -> Undo:
    """Plan an undo for the player named in the command.

    With no name, try the person who has the keyboard, and then the last person who moved.
    """
    session = call.session
    human_seats = session.active_human_seats
    candidate_seats: list[int | None]
    if call.argument:
        candidate_seats = [seat_of(call.argument, session.game.players)]
    else:
        movers_latest_first = (
            step.seat for step in reversed(session.game.steps) if step.seat in human_seats
        )
        candidate_seats = [session.holder, next(movers_latest_first, None)]
    # An interactive front would replay a forced move at once, so go back to the last real choice.
    for seat in candidate_seats:
        if seat in human_seats and (
            undo := session.plan_undo(seat, rewind_past_forced_moves=call.front.is_interactive)
        ):
            return undo
    raise ZooError(Message("There is no move to take back."))


async def _ask_to_confirm(call: CommandCall, question: Message, yes_label: str) -> bool:
    is_agreed = await call.front.confirm(call.session, say(question), yes_label)
    # The hands were hidden during the question, so anybody might have the keyboard now.
    call.session.holder = None
    return is_agreed


def _undo_question(session: Session, undo: Undo) -> Message:
    players = session.game.players
    undone_steps = session.game.steps[len(undo.rewound_game.steps) :]
    other_players = dict.fromkeys(
        players[step.seat]
        for step in undone_steps
        if step.seat is not None and step.seat != undo.seat
    )
    others_warning = Message(
        "The moves of {players} since then go too.", players=all_of(other_players)
    )
    reinstated_players = [players[seat] for seat in undo.reinstated_seats]
    resignation_warning = Counted(
        "The resignation of {players} is taken back too.",
        "The resignations of {players} are taken back too.",
        len(reinstated_players),
        players=all_of(reinstated_players),
    )
    if len(players) > 1:
        consequence = Message("The log will say so.")
    else:
        consequence = Message("The game will count as assisted.")
    return paragraph(
        Message("Go back to the last decision of {player}?", player=players[undo.seat]),
        others_warning if other_players else None,
        resignation_warning if reinstated_players else None,
        consequence,
    )


async def resign(call: CommandCall) -> None:
    if call.argument:
        raise ZooError(Message("resign takes no name: only the player to move can give up."))
    session = call.session
    resigned_game = session.game.copy()
    resigned_game.play(RESIGN)
    question = paragraph(
        Message("{player}, give up this game?", player=str(session.game.turn)),
        Message("It counts as a loss.") if session.counts_in_statistics else None,
        None
        if resigned_game.is_over
        else Message("A bot will play your turns, and the game goes on."),
    )
    if await _ask_to_confirm(call, question, _("Yes, give up")):
        session.play(RESIGN)
    else:
        call.front.tell(_("The game goes on."))
