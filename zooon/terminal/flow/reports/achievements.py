"""What a game adds to its people's albums and records."""

from collections.abc import Iterator

from ....engine.core.message import Counted, Message, paragraph
from ....engine.core.rules import Components
from ....engine.core.text import fold
from ....files.records import Category, Records, by_folded_name, records_before
from ....files.results import Result, readable_results
from ....files.saves import Record
from ...table.contract import Album

# So many wins in a row are worth a word.
SHORTEST_STREAK = 2


def achievements(record: Record, album: Album[Components] | None) -> Iterator[Message]:
    """Yield one message for each person who has something new."""
    results = readable_results()
    before = records_before(record)
    after = by_folded_name(results)
    for result in results:
        if result.game_id != record.id:
            continue
        name = result.player
        then = before.get(fold(name), Records(name))
        now = after[fold(name)]
        feat = _feat(result, then, now)
        animals = _new_animals(album, record.game.components, then, now)
        if news := [part for part in (feat, animals) if part]:
            yield Message("{label}: {text}", label=name, text=paragraph(*news))


def _new_animals(
    album: Album[Components] | None, cards: Components, then: Records, now: Records
) -> Message | None:
    new = now.album - then.album
    if album is None or not new:
        return None
    return Counted(
        "{count} new animal in the album ({progress}).",
        "{count} new animals in the album ({progress}).",
        len(new),
        progress=album.progress(cards, now.album),
    )


def _feat(result: Result, then: Records, now: Records) -> Message | None:
    kind = Category.of(result)
    if result.won and not then.wins:
        return Message("a first win!")
    if then.kinds[kind].best and now.kinds[kind].best == result:
        return Message("a best game!")
    if result.won and (streak := now.kinds[kind].streak) >= SHORTEST_STREAK:
        return Message("{number} wins in a row!", number=streak)
    return None
