"""The command that suggests a move."""

from contextlib import suppress
from functools import partial

from ....bots.bot import advise
from ....engine.core.message import Message, paragraph
from ...language import _, say
from ..call import CommandCall
from ..failures import as_zoo_error
from ..front import Back


async def give_hint(call: CommandCall) -> None:
    """Run the `hint` command. `call` holds the game and the front in which it was invoked."""
    session, view = call.session, call.view
    coach = session.table.coach
    assert call.decision and view.seat is not None
    if not await _confirm_hint(call):
        call.front.tell(_("No hint was given."))
        return
    with suppress(Back), as_zoo_error(Message("No hint could be found.")):
        advice = await call.front.wait(partial(advise, view))
        hint = Message("Hint: {move}", move=call.front.name_move(session.table, view, advice.move))
        explain = coach.explain
        if session.is_for_child and coach.explain_to_child:
            explain = coach.explain_to_child
        hint_text = say(paragraph(hint, explain(view, advice)))
        call.decision.preselect_move(advice.move)
        session.record_assistance("hint", view.seat)
        call.front.tell(hint_text)


async def _confirm_hint(call: CommandCall) -> bool:
    """Return whether to give the hint.

    If the hint would make a solo game count as assisted in the statistics, the player is asked
    first. With piped input, nothing is asked.
    """
    session = call.session
    would_become_assisted = (
        session.counts_in_statistics
        and len(session.game.players) == 1
        and not session.record.assisted
    )
    if not (would_become_assisted and call.front.is_interactive):
        return True
    question = paragraph(Message("Take a hint?"), Message("The game will count as assisted."))
    return await call.front.confirm(session, say(question), _("Yes, give a hint"))
