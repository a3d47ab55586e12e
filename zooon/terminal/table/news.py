"""The latest lines of the log, in as many words as there is room for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..drawing.look import ALARM, Look
from ..drawing.sprite import Span, Sprite, flow, lines, padded, words
from .log import LogLine

Rows = list[list[Span]]


def news_sprite(
    log: Sequence[LogLine], earlier: Sequence[LogLine], look: Look, width: int, height: int
) -> Sprite:
    return _news(tuple(log), tuple(earlier), look, width, height)


@lru_cache(maxsize=4)
def _news(
    log: tuple[LogLine, ...], earlier: tuple[LogLine, ...], look: Look, width: int, height: int
) -> Sprite:
    writer = _Writer(look, width - 2)
    rows = writer.line_each(log)
    if len(rows) <= height:
        for line in reversed(earlier):
            older = flow(words(line.text, width - 2, "dim"), width - 2)
            if len(rows) + len(older) > height:
                break
            rows = older + rows
    else:
        rows = next((rows for rows in writer.ever_shorter(log) if len(rows) <= height), [])
    return padded(lines(([" ", *each] for each in rows), width), width, height)


class _Writer:
    def __init__(self, look: Look, width: int) -> None:
        self._width, self._banner = width, f"bold {ALARM.style(look) or 'reverse'}"

    def _words(self, line: LogLine, text: str) -> Rows:
        if line.is_urgent:
            return words(f"! {text}", self._width, self._banner)
        return words(text, self._width)

    def line_each(self, log: Sequence[LogLine]) -> Rows:
        return [each for line in log for each in flow(self._words(line, line.text), self._width)]

    def _paragraph(self, log: Sequence[LogLine], texts: Sequence[str]) -> Rows:
        pairs = zip(log, texts, strict=True)
        return flow((word for pair in pairs for word in self._words(*pair)), self._width)

    def ever_shorter(self, log: Sequence[LogLine]) -> Iterator[Rows]:
        """What was done to the reader goes last, and before that each player's latest deed."""
        yield self._paragraph(log, [line.brief for line in log])
        kept = [line for line in log if line.is_urgent or line.is_news]
        yield self._paragraph(kept, [line.brief for line in kept])
        yield self._paragraph(kept, [line.brief if line.is_urgent else line.gist for line in kept])
        while kept:
            yield self._paragraph(kept, [line.gist for line in kept])
            latest = {line.actor: at for at, line in enumerate(kept) if line.gist}
            ranks = [
                (line.is_urgent, line.actor is not None and latest.get(line.actor) == at, at)
                for at, line in enumerate(kept)
            ]
            del kept[min(ranks)[-1]]
