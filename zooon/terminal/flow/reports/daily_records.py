"""The daily deals that have been played: the streak, a calendar, and today's tick."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from rich.console import RenderableType
from rich.text import Text

from ....engine.core.message import Counted, Item, Message, series
from ....files.records import streak_of_days
from ....files.results import Result
from ...drawing.grid import grid
from ...language import _, say

WEEKS_SHOWN = 5
WON, PLAYED = "★", "•"


def current_streak(results: Sequence[Result]) -> int:
    """A streak stands until a whole day has been missed."""
    today = date.today()
    return streak_of_days(results, today) or streak_of_days(results, today - timedelta(1))


def state_of_today(results: Sequence[Result]) -> str:
    """For the start screen. Empty if there is neither a game today nor a streak."""
    facts: list[Item] = []
    if any(result.daily == date.today() and result.is_played_out for result in results):
        facts.append(Message("✅ done today"))
    if streak := current_streak(results):
        facts.append(Counted("{count} day in a row", "{count} days in a row", streak))
    return say(series(facts))


def daily_records(results: Sequence[Result]) -> Iterator[RenderableType]:
    """`results` are those of the daily deals that are over."""
    longest = max(streak_of_days(results, result.daily) for result in results if result.daily)
    figures = len(results), sum(it.won for it in results), current_streak(results), longest
    headers = _("Daily deals"), _("Wins"), _("Days in a row"), _("Longest")
    yield from (_calendar(results), Text(_("★ won, • played")), Text())
    yield grid(headers, [figures], left=0)


def _calendar(results: Sequence[Result]) -> RenderableType:
    today = date.today()
    signs = {it.daily: PLAYED for it in results if it.is_played_out}
    signs |= {it.daily: WON for it in results if it.won}
    rows = []
    for weeks_ago in reversed(range(WEEKS_SHOWN)):
        monday = today - timedelta(days=today.weekday(), weeks=weeks_ago)
        days = (monday + timedelta(later) for later in range(7))
        cells = [f"{signs.get(day, ' ')}{day.day:2}" if day <= today else "" for day in days]
        rows.append([monday.isoformat(), *cells])
    return grid([_("Week of"), *_("Mon Tue Wed Thu Fri Sat Sun").split()], rows)
