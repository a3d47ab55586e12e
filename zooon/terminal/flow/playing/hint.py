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
    """Suggest a move, explain why, and preselect the move."""
    session, view = call.session, call.view
    coach = session.table.coach
    assert call.decision and view.seat is not None
    if not await _confirm_hint(call):
        call.front.tell(_("No hint was given."))
        return
    # `front.wait` raises Back if the player cancels the search for a hint.
    with suppress(Back), as_zoo_error(Message("No hint could be found.")):
        advice = await call.front.wait(partial(advise, view))
        move_text = call.front.move_in_words(session.table, view, advice.move)
        suggestion = Message("Hint: {move}", move=move_text)
        explain = coach.explain
        if session.is_for_child and coach.explain_to_child:
            explain = coach.explain_to_child
        hint_text = say(paragraph(suggestion, explain(view, advice)))
        call.decision.preselect_move(advice.move)
        session.record_assistance("hint", view.seat)
        call.front.tell(hint_text)


async def _confirm_hint(call: CommandCall) -> bool:
    """Return whether to give the hint.

    A hint makes a game "assisted" in the statistics, so ask a solo player before that happens.
    """
    session = call.session
    is_solo = len(session.game.players) == 1
    would_become_assisted = session.counts_in_statistics and not session.record.assisted
    if not (is_solo and would_become_assisted and call.front.is_interactive):
        return True
    question = paragraph(Message("Take a hint?"), Message("The game will count as assisted."))
    return await call.front.confirm(session, say(question), _("Yes, give a hint"))
