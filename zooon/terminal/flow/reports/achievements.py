"""What a game adds to its players' albums and records."""

from collections.abc import Iterator

from ....engine.core.message import Counted, Message, paragraph
from ....engine.core.rules import Components
from ....engine.core.text import fold
from ....files.records import Category, Records, by_folded_name, records_before
from ....files.results import Result, readable_results
from ....files.saves import Record
from ...table.contract import Album

# The minimum number of wins in a row that is announced.
SHORTEST_STREAK = 2


def achievements(record: Record, album: Album[Components] | None) -> Iterator[Message]:
    """Yield one message for each person who gained an achievement or new album animals."""
    results = readable_results()
    before = records_before(record)
    after = by_folded_name(results)
    for result in results:
        if result.game_id != record.id:
            continue
        name = result.player
        old_records = before.get(fold(name), Records(name))
        new_records = after[fold(name)]
        feat = _feat(result, old_records, new_records)
        animals = _new_animals(album, record.game.components, old_records, new_records)
        if news := [part for part in (feat, animals) if part]:
            yield Message("{label}: {text}", label=name, text=paragraph(*news))


def _new_animals(
    album: Album[Components] | None, cards: Components, old_records: Records, new_records: Records
) -> Message | None:
    new = new_records.album - old_records.album
    if album is None or not new:
        return None
    return Counted(
        "{count} new animal in the album ({progress}).",
        "{count} new animals in the album ({progress}).",
        len(new),
        progress=album.progress(cards, new_records.album),
    )


def _feat(result: Result, old_records: Records, new_records: Records) -> Message | None:
    """Announce a first win, a personal best or a winning streak. None if there is no such news."""
    kind = Category.of(result)
    if result.won and not old_records.wins:
        return Message("a first win!")
    if old_records.kinds[kind].best and new_records.kinds[kind].best == result:
        return Message("a best game!")
    if result.won and (streak := new_records.kinds[kind].streak) >= SHORTEST_STREAK:
        return Message("{number} wins in a row!", number=streak)
    return None
