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

MIN_ANNOUNCED_STREAK = 2


def achievements(record: Record, album: Album[Components] | None) -> Iterator[Message]:
    """Yield one message for each person who gained an achievement or new album animals."""
    results = results_or_empty()
    old_stats_by_name = statistics_without_game(record)
    new_stats_by_name = statistics_by_folded_name(results)
    for result in results:
        if result.game_id != record.id:
            continue
        name = result.player
        old_stats = old_stats_by_name.get(fold(name), PlayerStatistics(name))
        new_stats = new_stats_by_name[fold(name)]
        achievement_message = _achievement_message(result, old_stats, new_stats)
        new_animals_message = _new_animals_message(
            album, record.game.components, old_stats, new_stats
        )
        if messages := list(filter(None, (achievement_message, new_animals_message))):
            yield Message("{label}: {text}", label=name, text=paragraph(*messages))


def _new_animals_message(
    album: Album[Components] | None,
    components: Components,
    old_stats: PlayerStatistics,
    new_stats: PlayerStatistics,
) -> Message | None:
    new_animals = new_stats.collected_animals - old_stats.collected_animals
    if album is None or not new_animals:
        return None
    return Counted(
        "{count} new animal in the album ({progress}).",
        "{count} new animals in the album ({progress}).",
        len(new_animals),
        progress=album.progress_text(components, new_stats.collected_animals),
    )


def _achievement_message(
    result: Result, old_stats: PlayerStatistics, new_stats: PlayerStatistics
) -> Message | None:
    """Announce a first win, a personal best or a winning streak, if there is one."""
    category = Category.of(result)
    if result.won and not old_stats.wins:
        return Message("a first win!")
    has_previous_best = old_stats.by_category[category].best_result is not None
    if has_previous_best and new_stats.by_category[category].best_result == result:
        return Message("a best game!")
    if result.won and (streak := new_stats.by_category[category].streak) >= MIN_ANNOUNCED_STREAK:
        return Message("{number} wins in a row!", number=streak)
    return None
