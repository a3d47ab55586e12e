"""The results of a simulation, as tables of figures."""

from rich.console import Group, RenderableType
from rich.text import Text

from ....bots.custom import short_bot_name
from ....bots.totals import Report, wilson_interval
from ....engine.core.message import Word
from ....engine.core.text import printable
from ...drawing.grid import grid
from ...language import _, _n, say
from .card_figures import card_figure_tables

# This is only for the table's heading. It must match the default `z` of `wilson_interval`.
_CONFIDENCE_LEVEL = 0.95


def simulation_page(report: Report) -> RenderableType:
    game_count = report["games"]
    seat_rows = [
        (
            f"{number}. {printable(say(Word(short_bot_name(seat_report['bot']))))}",
            say(seat_report["wins"], form="g"),
            say(seat_report["win_rate"], form=".1%"),
            _interval_text(*seat_report["win_rate_interval"]),
            say(seat_report["mean_score"], form=".1f"),
        )
        for number, seat_report in enumerate(report["seats"], 1)
    ]
    turn_order_rows = [
        (
            order_number,
            say(win_count, form="g"),
            say(win_count / game_count, form=".1%"),
            _interval_text(*wilson_interval(win_count, game_count)),
        )
        for order_number, win_count in enumerate(report["wins_by_turn_order"], 1)
    ]
    project_rows = [
        (
            say(Word(project_report["label"])),
            project_report["in_play"],
            project_report["met"],
            say(project_report["met"] / project_report["in_play"], form=".0%"),
        )
        for project_report in report["projects"].values()
    ]
    title = _n(
        "{count} game, {turns:.1f} turns on average",
        "{count} games, {turns:.1f} turns on average",
        game_count,
        turns=report["mean_turns"],
    )
    interval_header = _("{confidence:.0%} interval", confidence=_CONFIDENCE_LEVEL)
    seat_headers = _("Bot"), _("Wins"), _("Win rate"), interval_header, _("Mean score")
    parts: list[RenderableType] = [Text(title), Text(), grid(seat_headers, seat_rows)]
    has_several_players = len(turn_order_rows) > 1
    if has_several_players:
        parts += [
            Text(),
            grid(
                (_("Seat in turn order"), _("Wins"), _("Win rate"), interval_header),
                turn_order_rows,
            ),
        ]
    parts += card_figure_tables(report["cards"] | report["projects"])
    if project_rows:
        parts += [Text(), grid((_("Project"), _("In play"), _("Met"), _("Rate")), project_rows)]
    return Group(*parts)


def _interval_text(low: float, high: float) -> str:
    return _("{low:.1%} to {high:.1%}", low=low, high=high)
