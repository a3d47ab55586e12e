"""The end of a game: the standings, the race, and what to play next."""

from ...engine.core.message import Word, all_of
from ...engine.core.options import Options
from ...engine.core.players import NAMELESS
from ...engine.modes import MODES
from ...files.card_sets import fresh_seed
from ..language import _, _n, say
from ..table.menu import Choice
from .front import Back, Front
from .session import Session


def verdict(session: Session) -> str:
    game, winners = session.game, session.game.winners
    is_assisted = session.record.assisted and len(game.players) == 1
    if not winners:
        return _("Game over: not won this time.")
    if game.players == (NAMELESS,):
        return _("Game over: You win! (assisted)") if is_assisted else _("Game over: You win!")
    if is_assisted:
        return _("Game over: {player} wins! (assisted)", player=winners[0])
    return _n(
        "Game over: {players} wins!",
        "Game over: {players} win!",
        len(winners),
        players=all_of(winners),
    )


def summary(session: Session) -> list[str]:
    """The standings as linear text."""
    _headers, standings = session.table.standings(session.view(None))
    return [verdict(session), *(standing.sentence for standing in standings)]


async def ask_for_another(front: Front, session: Session) -> Options | None:
    offers = _offers(session)
    choices = [
        *(choice for choice, _options in offers),
        Choice(_("Leave"), about=_("Stop for now.")),
    ]
    try:
        picked = await front.choose_at_end(session, verdict(session), choices)
    except Back:
        return None
    return offers[picked][1] if picked < len(offers) else None


def _offers(session: Session) -> list[tuple[Choice, Options]]:
    options = session.game.options
    fresh = options._replace(seed=fresh_seed())
    offers = [(Choice(_("Rematch"), _("a new deal"), _("Play again, with a new deal.")), fresh)]
    ladder = MODES[options.mode].ladder(len(options.players))
    if ladder and (rung := ladder.rung(options)):
        if not session.game.winners:
            offers.insert(
                0, (Choice(_("Same deal again"), about=_("Try this very deal again.")), options)
            )
        elif harder := ladder.rungs[ladder.rungs.index(rung) + 1 :]:
            about = _("Play a harder game: {challenge}.", challenge=Word(harder[0]))
            choice = Choice(say(ladder.go_up), say(Word(harder[0])), about)
            offers.insert(0, (choice, fresh.with_setting(ladder, harder[0])))
    return offers
