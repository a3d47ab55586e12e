"""Grids of figures: the players' statistics, and a simulation's results."""

from collections import defaultdict
from datetime import date, timedelta

from rich.console import Group, RenderableType
from rich.text import Text

from ...bots.totals import Report
from ...engine.core.text import printable
from ...files.stats import Result, Tally, read_results, streak_of_days
from ..drawing.grid import grid
from ..language import _, _n


def stats_page() -> RenderableType:
    results, unread = read_results()
    players: dict[str, Tally] = defaultdict(Tally)
    alone: dict[tuple[bool, str, str], Tally] = defaultdict(Tally)
    spelling: dict[str, str] = {}
    for result in results:
        name = spelling.setdefault(result.player.casefold(), printable(result.player))
        if result.challenge:
            alone[result.assisted, printable(f"{result.mode} {result.challenge}"), name].add(result)
        if not (result.challenge and result.assisted):
            players[name].add(result)

    parts: list[RenderableType] = [] if results else [Text(_("No game has been finished yet."))]
    counts = _("Player"), _("Games"), _("Wins")
    if players:
        parts.append(grid(counts, [(name, t.games, t.wins) for name, t in players.items()]))
    for is_assisted, heading in ((False, _("Solo")), (True, _("Solo, assisted"))):
        games = [
            (challenge, name, t.games, t.wins, _best(t), t.streak, t.best_streak)
            for (assisted, challenge, name), t in sorted(alone.items())
            if assisted == is_assisted
        ]
        if games:
            headers = (heading, *counts, _("Best"), _("Streak"), _("Longest"))
            parts += [Text(), grid(headers, games, left=2)]
    if dailies := [result for result in results if result.daily]:
        parts += [Text(), _dailies(dailies)]
    if unread:
        warning = _n(
            "{count} record could not be read: damaged, or newer.",
            "{count} records could not be read: damaged, or newer.",
            unread,
        )
        parts += [Text(), Text(warning)]
    return Group(*parts)


def _dailies(results: list[Result]) -> RenderableType:
    """A streak stands until a whole day has been missed."""
    today, days = date.today(), {result.daily for result in results if result.daily}
    streak = streak_of_days(results, today) or streak_of_days(results, today - timedelta(1))
    longest = max(streak_of_days(results, day) for day in days)
    headers = _("Daily deals"), _("Wins"), _("Days in a row"), _("Longest")
    return grid(headers, [(len(results), sum(r.won for r in results), streak, longest)], left=0)


def _best(tally: Tally) -> str:
    if tally.best is None:
        return ""
    rounds, score = tally.best.rounds, tally.best.score
    return _n("{score} in {count} turn", "{score} in {count} turns", rounds, score=score)


def simulation_page(report: Report) -> RenderableType:
    games = report["games"]
    seats = [
        (
            f"{number}. {seat['bot']}",
            f"{seat['wins']:g}",
            f"{seat['win_rate']:.1%}",
            _interval(*seat["win_rate_interval"]),
            f"{seat['mean_score']:.1f}",
        )
        for number, seat in enumerate(report["seats"], 1)
    ]
    places = [
        (n, f"{w:g}", f"{w / games:.1%}") for n, w in enumerate(report["wins_by_turn_order"], 1)
    ]
    aims = [
        (name, row["in_play"], row["met"], f"{row['met'] / row['in_play']:.0%}")
        for name, row in report["projects"].items()
    ]
    title = _n(
        "{count} game, {turns:.1f} turns on average",
        "{count} games, {turns:.1f} turns on average",
        games,
        turns=report["mean_turns"],
    )
    headers = _("Bot"), _("Wins"), _("Win rate"), _("95% interval"), _("Mean score")
    parts: list[RenderableType] = [Text(title), Text(), grid(headers, seats)]
    if places[1:]:
        parts += [Text(), grid((_("Seat in turn order"), _("Wins"), _("Share")), places)]
    if aims:
        parts += [Text(), grid((_("Project"), _("In play"), _("Met"), _("Rate")), aims)]
    return Group(*parts)


def _interval(low: float, high: float) -> str:
    return _("{low:.1%} to {high:.1%}", low=low, high=high)
