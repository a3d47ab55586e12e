"""The end of a game: the standings, the race, and what to play next."""

from rich.padding import Padding
from rich.text import Text

from ...engine.core.message import Word, all_of
from ...engine.core.options import Options
from ...engine.core.players import NAMELESS
from ...engine.modes import MODES
from ...files.card_sets import fresh_seed
from ..drawing.blocks import Block, blank, grid, lines, stacked
from ..language import _, _n, say
from ..table.log import last_turn
from ..table.menu import Choice
from ..table.panels import log_block, race_chart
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
    view = session.view(None)
    headers, standings = session.table.standings(view)
    rows = [standing.cells for standing in standings]
    log = session.log(view, last_turn(view, None))[-2:]

    def picture(width: int, height: int) -> Block:
        title = lines([Text(f" {'🏆 ' * bool(view.winners)}{verdict(session)}", "bold")], width)
        table = Block(Padding(grid(headers, rows), (0, 1)), width, len(rows) + 2)
        chart = race_chart(view, width)
        spare = height - title.height - table.height - chart.height
        gap = blank(int(spare > 3))
        return stacked(title, log_block(log, width, min(2, spare)), gap, table, gap, chart)

    offers = _offers(session)
    choices = [*(choice for choice, _options in offers), Choice(_("Leave"))]
    try:
        picked = await front.choose(_("What next?"), choices, picture)
    except Back:
        return None
    return offers[picked][1] if picked < len(offers) else None


def _offers(session: Session) -> list[tuple[Choice, Options]]:
    options = session.game.options
    fresh = options._replace(seed=fresh_seed())
    offers = [(Choice(_("Rematch"), _("a new deal")), fresh)]
    ladder = MODES[options.mode].ladder(len(options.players))
    if ladder and (rung := ladder.rung(options)):
        if not session.game.winners:
            offers.insert(0, (Choice(_("Same deal again")), options))
        elif harder := ladder.rungs[ladder.rungs.index(rung) + 1 :]:
            choice = Choice(say(ladder.go_up), say(Word(harder[0])))
            offers.insert(0, (choice, fresh.with_setting(ladder, harder[0])))
    return offers
