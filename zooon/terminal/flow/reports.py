"""Tables of figures: the players' statistics, and a simulation's results."""

from collections import defaultdict
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.text import counted, printable
from ...files.stats import Tally, read_results
from ..drawing.blocks import grid


def stats_page() -> RenderableType:
    results, unread = read_results()
    players: dict[str, Tally] = defaultdict(Tally)
    solo: dict[tuple[bool, str, str], Tally] = defaultdict(Tally)
    spelling: dict[str, str] = {}
    for result in results:
        name = spelling.setdefault(result.player.casefold(), printable(result.player))
        if result.challenge:
            solo[result.assisted, printable(f"{result.mode} {result.challenge}"), name].add(result)
        if not (result.challenge and result.assisted):
            players[name].add(result)

    parts: list[RenderableType] = [] if results else [Text("No game has been finished yet.")]
    if players:
        rows = [(name, tally.games, tally.wins) for name, tally in players.items()]
        parts.append(grid(("Player", "Games", "Wins"), rows))
    for is_assisted, heading in ((False, "Solo"), (True, "Solo, assisted")):
        games = [
            (challenge, name, t.games, t.wins, _best(t), t.streak, t.best_streak)
            for (assisted, challenge, name), t in sorted(solo.items())
            if assisted == is_assisted
        ]
        if games:
            headers = (heading, "Player", "Games", "Wins", "Best", "Streak", "Longest")
            parts += [Text(), grid(headers, games, left=2)]
    if unread:
        parts.append(Text(f"\n{counted(unread, 'record')} could not be read: damaged, or newer."))
    return Group(*parts)


def _best(tally: Tally) -> str:
    return f"{tally.best.score} in {tally.best.rounds} turns" if tally.best else ""


def simulation_page(report: dict[str, Any]) -> RenderableType:
    games = report["games"]
    seats = [
        (
            f"{number}. {seat['bot']}",
            f"{seat['wins']:g}",
            f"{seat['win_rate']:.1%}",
            "{:.1%} to {:.1%}".format(*seat["win_rate_interval"]),
            f"{seat['mean_score']:.1f}",
        )
        for number, seat in enumerate(report["seats"], 1)
    ]
    places = [
        (n, f"{w:g}", f"{w / games:.1%}") for n, w in enumerate(report["wins_by_turn_order"], 1)
    ]
    projects = [
        (name, row["in_play"], row["met"], f"{row['met'] / row['in_play']:.0%}")
        for name, row in report["projects"].items()
    ]
    parts: list[RenderableType] = [
        Text(f"{counted(games, 'game')}, {report['mean_turns']:.1f} turns on average\n"),
        grid(("Bot", "Wins", "Win rate", "95% interval", "Mean score"), seats),
    ]
    if places[1:]:
        parts += [Text(), grid(("Seat in turn order", "Wins", "Share"), places)]
    if projects:
        parts += [Text(), grid(("Project", "In play", "Met", "Rate"), projects)]
    return Group(*parts)
