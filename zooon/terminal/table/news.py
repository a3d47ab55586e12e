"""The latest lines of the log, in as many words as there is room for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ..drawing.look import Look, alarming
from ..drawing.sprite import Span, Sprite, flow, lines, padded, words
from .log import LogLine

Rows = list[list[Span]]
# Texts, each with whether it gets a banner. A text that is said twice stands once.
Telling = dict[str, bool]


def news_sprite(
    log: Sequence[LogLine], earlier: Sequence[LogLine], look: Look, width: int, height: int
) -> Sprite:
    return _news(tuple(log), tuple(earlier), look, width, height)


@lru_cache(maxsize=4)
def _news(
    log: tuple[LogLine, ...], earlier: tuple[LogLine, ...], look: Look, width: int, height: int
) -> Sprite:
    room, banner = width - 2, alarming(look)

    def paragraph(telling: Telling) -> Rows:
        parts = (
            words(f"! {text}", room, banner) if is_urgent else words(text, room)
            for text, is_urgent in telling.items()
        )
        return flow((word for part in parts for word in part), room)

    def in_full() -> Rows | None:
        rows = [each for line in log for each in paragraph({line.text: line.is_urgent})]
        for line in reversed(earlier):
            older = flow(words(line.text, room, "dim"), room)
            if len(rows) + len(older) > height:
                break
            rows = older + rows
        return rows if len(rows) <= height else None

    def in_short() -> Rows:
        likely = (t for t in _ever_shorter(log) if sum(map(len, t)) <= room * height)
        return next((rows for rows in map(paragraph, likely) if len(rows) <= height), [])

    rows = (len(log) <= height and in_full()) or in_short()
    return padded(lines(([" ", *each] for each in rows), width), width, height)


def _ever_shorter(log: Sequence[LogLine]) -> Iterator[Telling]:
    """What was done to the reader goes last, and before that each player's latest deed."""

    def told(texts: Iterable[str]) -> Telling:
        return {text: line.is_urgent for text, line in zip(texts, kept, strict=True)}

    kept = list(log)
    yield told(line.brief for line in kept)
    kept = [line for line in log if line.is_urgent or line.is_news or line is log[-1]]
    yield told(line.brief for line in kept)
    kept = [line for line in log if line.is_urgent or line.is_news]
    yield told(line.brief for line in kept)
    yield told(line.brief if line.is_urgent else line.gist for line in kept)
    for start in (at for at, line in enumerate(kept) if line.is_urgent):
        yield told((at >= start and line.alarm) or line.gist for at, line in enumerate(kept))
    while kept:
        yield told(line.gist for line in kept)
        latest = {line.actor: at for at, line in enumerate(kept) if line.gist}
        latest |= {line.actor: at for at, line in enumerate(kept) if line.is_urgent}
        ranks = [
            (line.is_urgent, line.actor is not None and latest.get(line.actor) == at, at)
            for at, line in enumerate(kept)
        ]
        del kept[min(ranks)[-1]]
