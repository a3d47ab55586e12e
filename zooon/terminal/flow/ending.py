"""The end of a game: the standings, the race, and what to play next."""

from dataclasses import replace

from rich.padding import Padding
from rich.text import Text

from ...engine.core.options import Options
from ...engine.core.text import listing
from ...engine.modes import MODES
from ...files.card_sets import fresh_seed
from ..drawing.blocks import Block, blank, grid, lines, stacked
from ..table.log import last_turn
from ..table.menu import Choice
from ..table.panels import log_block, race_chart
from .front import Back, Front
from .session import Session


def verdict(session: Session) -> str:
    game = session.game
    if not game.winners:
        return "Game over: not won this time."
    verb = "win" if game.winners[1:] or game.winners == ["You"] else "wins"
    assisted = " (assisted)" if session.record.assisted and len(game.players) == 1 else ""
    return f"Game over: {listing(game.winners)} {verb}!{assisted}"


def summary(session: Session) -> list[str]:
    """The standings as linear text."""
    headers, rows = session.screens.standings(session.view(None))
    sums = [
        ", ".join(f"{h.lower()} {cell}" for h, cell in zip(headers[1:], row[1:], strict=True))
        for row in rows
    ]
    return [verdict(session), *(f"{row[0]}: {text}" for row, text in zip(rows, sums, strict=True))]


async def ask_for_another(front: Front, session: Session) -> Options | None:
    view = session.view(None)
    headers, rows = session.screens.standings(view)
    log = session.log(view, last_turn(view, None))[-2:]

    def picture(width: int, height: int) -> Block:
        title = lines([Text(f" {'🏆 ' * bool(view.winners)}{verdict(session)}", "bold")], width)
        table = Block(Padding(grid(headers, rows), (0, 1)), width, len(rows) + 2)
        chart = race_chart(view, width)
        spare = height - title.height - table.height - chart.height
        gap = blank(int(spare > 3))
        return stacked(title, log_block(log, width, min(2, spare)), gap, table, gap, chart)

    offers = _offers(session)
    try:
        picked = await front.choose(
            "What next?", [*(c for c, _ in offers), Choice("Leave")], picture
        )
    except Back:
        return None
    return offers[picked][1] if picked < len(offers) else None


def _offers(session: Session) -> list[tuple[Choice, Options]]:
    options, ladder = session.game.options, MODES[session.game.options.mode].ladder
    fresh = replace(options, seed=fresh_seed())
    offers = [(Choice("Rematch", "a new deal"), fresh)]
    if ladder and options.challenge:
        option, rungs = ladder
        if not session.game.winners:
            offers.insert(0, (Choice("Same deal again"), options))
        elif harder := rungs[rungs.index(options.challenge) + 1 :]:
            offers.insert(0, (Choice(f"Next {option}", harder[0]), fresh.at(option, harder[0])))
    return offers
