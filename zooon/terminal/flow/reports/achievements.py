"""Announces what a finished game adds to its players' animal albums and statistics."""

from collections.abc import Iterator

from ....engine.core.message import Counted, Message, paragraph
from ....engine.core.rules import Components
from ....engine.core.text import fold
from ....files.player_statistics import (
    Category,
    PlayerStatistics,
    statistics_by_folded_name,
    statistics_without_game,
)
from ....files.results import Result, results_or_empty
from ....files.saves import Record
from ...table.contract import Album

# The minimum number of wins in a row that is announced.
SHORTEST_STREAK = 2


def achievements(record: Record, album: Album[Components] | None) -> Iterator[Message]:
    """Yield one message for each person who gained an achievement or new album animals."""
    results = results_or_empty()
    stats_before = statistics_without_game(record)
    stats_after = statistics_by_folded_name(results)
    for result in results:
        if result.game_id != record.id:
            continue
        name = result.player
        old_stats = stats_before.get(fold(name), PlayerStatistics(name))
        new_stats = stats_after[fold(name)]
        achievement = _achievement(result, old_stats, new_stats)
        animals = _new_animals(album, record.game.components, old_stats, new_stats)
        if news := [part for part in (achievement, animals) if part]:
            yield Message("{label}: {text}", label=name, text=paragraph(*news))


def _new_animals(
    album: Album[Components] | None,
    cards: Components,
    old_stats: PlayerStatistics,
    new_stats: PlayerStatistics,
) -> Message | None:
    new = new_stats.album - old_stats.album
    if album is None or not new:
        return None
    return Counted(
        "{count} new animal in the album ({progress}).",
        "{count} new animals in the album ({progress}).",
        len(new),
        progress=album.progress(cards, new_stats.album),
    )


def _achievement(
    result: Result, old_stats: PlayerStatistics, new_stats: PlayerStatistics
) -> Message | None:
    """Announce a first win, a personal best or a winning streak. None if there is no such news."""
    category = Category.of(result)
    if result.won and not old_stats.wins:
        return Message("a first win!")
    if old_stats.by_category[category].best and new_stats.by_category[category].best == result:
        return Message("a best game!")
    if result.won and (streak := new_stats.by_category[category].streak) >= SHORTEST_STREAK:
        return Message("{number} wins in a row!", number=streak)
    return None
