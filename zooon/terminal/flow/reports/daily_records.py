"""Statistics on the daily deals: the streak, a calendar, and whether today's deal is done."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from rich.console import RenderableType
from rich.text import Text

from ....engine.core.message import Counted, Item, Message, series
from ....files.player_statistics import daily_deal_streak
from ....files.results import Result
from ...drawing.grid import grid
from ...language import _, say

WEEKS_SHOWN = 5
WON_SIGN, PLAYED_SIGN = "★", "•"


def current_streak(results: Sequence[Result]) -> int:
    """The number of daily deals completed in a row, up to today or else up to yesterday."""
    today = date.today()
    return daily_deal_streak(results, today) or daily_deal_streak(
        results, today - timedelta(days=1)
    )


def daily_status_note(results: Sequence[Result]) -> str:
    """The start screen's text about the daily deal: whether today's is done, and any streak."""
    facts: list[Item] = []
    if any(
        result.daily_date == date.today() and result.ended_without_resignation for result in results
    ):
        facts.append(Message("✅ done today"))
    if streak := current_streak(results):
        facts.append(Counted("{count} day in a row", "{count} days in a row", streak))
    return say(series(facts))


def daily_statistics(results: Sequence[Result]) -> Iterator[RenderableType]:
    """The calendar and the totals, given the results of the finished daily deals."""
    longest_streak = max(
        daily_deal_streak(results, result.daily_date) for result in results if result.daily_date
    )
    win_count = sum(result.won for result in results)
    totals = len(results), win_count, current_streak(results), longest_streak
    headers = _("Daily deals"), _("Wins"), _("Days in a row"), _("Longest")
    yield from (_calendar(results), Text(_("★ won, • played")), Text())
    yield grid(headers, [totals], left_aligned_count=0)


def _calendar(results: Sequence[Result]) -> RenderableType:
    today = date.today()
    sign_by_day = {
        result.daily_date: PLAYED_SIGN for result in results if result.ended_without_resignation
    }
    sign_by_day |= {result.daily_date: WON_SIGN for result in results if result.won}
    rows = []
    for weeks_ago in reversed(range(WEEKS_SHOWN)):
        monday = today - timedelta(days=today.weekday(), weeks=weeks_ago)
        days = (monday + timedelta(days=offset) for offset in range(7))
        day_labels = [
            f"{sign_by_day.get(day, ' ')}{day.day:2}" if day <= today else "" for day in days
        ]
        rows.append([monday.isoformat(), *day_labels])
    return grid([_("Week of"), *_("Mon Tue Wed Thu Fri Sat Sun").split()], rows)
