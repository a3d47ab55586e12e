"""The results of a simulation, as tables of figures."""

from rich.console import Group, RenderableType
from rich.text import Text

from ....bots.custom import short_bot_name
from ....bots.totals import Report, wilson_interval
from ....engine.core.message import Word
from ....engine.core.text import printable
from ...drawing.grid import grid
from ...language import _, _n, say
from .card_figures import card_figures

# The confidence level of the intervals that are shown for win rates.
_CONFIDENCE_LEVEL = 0.95


def simulation_page(report: Report) -> RenderableType:
    games = report["games"]
    seat_rows = [
        (
            f"{number}. {printable(say(Word(short_bot_name(seat['bot']))))}",
            say(seat["wins"], form="g"),
            say(seat["win_rate"], form=".1%"),
            _interval_text(*seat["win_rate_interval"]),
            say(seat["mean_score"], form=".1f"),
        )
        for number, seat in enumerate(report["seats"], 1)
    ]
    turn_order_rows = [
        (
            position,
            say(wins, form="g"),
            say(wins / games, form=".1%"),
            _interval_text(*wilson_interval(wins, games)),
        )
        for position, wins in enumerate(report["wins_by_turn_order"], 1)
    ]
    project_rows = [
        (
            say(Word(row["label"])),
            row["in_play"],
            row["met"],
            say(row["met"] / row["in_play"], form=".0%"),
        )
        for row in report["projects"].values()
    ]
    title = _n(
        "{count} game, {turns:.1f} turns on average",
        "{count} games, {turns:.1f} turns on average",
        games,
        turns=report["mean_turns"],
    )
    interval_header = _("{sure:.0%} interval", sure=_CONFIDENCE_LEVEL)
    headers = _("Bot"), _("Wins"), _("Win rate"), interval_header, _("Mean score")
    parts: list[RenderableType] = [Text(title), Text(), grid(headers, seat_rows)]
    if len(turn_order_rows) > 1:
        parts += [
            Text(),
            grid(
                (_("Seat in turn order"), _("Wins"), _("Win rate"), interval_header),
                turn_order_rows,
            ),
        ]
    parts += card_figures(report["cards"] | report["projects"])
    if project_rows:
        parts += [Text(), grid((_("Project"), _("In play"), _("Met"), _("Rate")), project_rows)]
    return Group(*parts)


def _interval_text(low: float, high: float) -> str:
    return _("{low:.1%} to {high:.1%}", low=low, high=high)
