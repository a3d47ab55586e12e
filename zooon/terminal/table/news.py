"""The latest lines of the log, in as many words as there is room for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from rich.cells import set_cell_size

from ...engine.core.rules import S
from ..drawing.look import Look, alarming
from ..drawing.sprite import Span, Sprite, lines, padded
from ..drawing.wrapping import run_on
from .log import LogLine
from .scene import Scene

# An emoji and a space.
SIGN_WIDTH = 3

Log = Sequence[LogLine]
Rows = list[list[Span]]
# Texts, each with whether it gets a banner. A text that is said twice stands once.
Telling = dict[str, bool]


def news_sprite(scene: Scene[S], width: int, height: int, signs: Sequence[str] = ()) -> Sprite:
    """`signs` has an emoji for each seat, to set that player's doings apart."""
    return _news(tuple(scene.log), scene.earlier, tuple(signs), scene.look, width, height)


@lru_cache(maxsize=4)
def _news(
    log: Log,
    earlier: Callable[[], Log],
    signs: tuple[str, ...],
    look: Look,
    width: int,
    height: int,
) -> Sprite:
    room, banner, gutter = width - 2, alarming(look), SIGN_WIDTH * bool(signs)

    def sign(line: LogLine) -> str:
        return signs[line.actor] if signs and line.actor is not None else ""

    def paragraph(telling: Telling, room: int = room, style: str = "") -> Rows:
        parts = (
            Span(f"! {text}", banner) if is_urgent else Span(text, style)
            for text, is_urgent in telling.items()
        )
        return run_on(parts, room)

    def entry(line: LogLine, text: str, style: str = "") -> Rows:
        rows = paragraph({text: line.is_urgent}, room - gutter, style)
        return [
            [Span(set_cell_size(sign(line) * (y == 0), gutter)), *r] for y, r in enumerate(rows)
        ]

    def line_by_line() -> Rows | None:
        rows = [each for line in log for each in entry(line, line.text)]
        if len(rows) > height:
            rows = [each for line in log for each in entry(line, line.brief)]
            return rows if len(rows) <= height else None
        for line in reversed(earlier() if len(rows) < height else ()):
            older = entry(line._replace(alarm=""), line.text, "dim")
            if len(rows) + len(older) > height:
                break
            rows = older + rows
        return rows

    def run_together() -> Rows:
        signed = [line._replace(brief=sign(line) + line.brief) for line in log]
        likely = (t for t in _ever_shorter(signed) if sum(map(len, t)) <= room * height)
        return next((rows for rows in map(paragraph, likely) if len(rows) <= height), [])

    rows = (len(log) <= height and line_by_line()) or run_together()
    return padded(lines(([" ", *each] for each in rows), width), width, height)


def _ever_shorter(log: Sequence[LogLine]) -> Iterator[Telling]:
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
        del kept[_least_missed(kept)]


def _least_missed(log: Sequence[LogLine]) -> int:
    """Each player's latest deed goes last, or rather their latest against the reader."""
    latest = {line.actor: at for at, line in enumerate(log) if line.gist}
    latest |= {line.actor: at for at, line in enumerate(log) if line.is_urgent}

    def worth(at: int) -> tuple[bool, bool]:
        line = log[at]
        is_needed = line.is_urgent if line.actor is None else latest.get(line.actor) == at
        return is_needed, line.is_urgent

    return min(range(len(log)), key=worth)
