"""Breaking text into lines: at a space, or between two phrases of Japanese."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from operator import itemgetter

from rich.cells import cell_len, chop_cells

from .sprite import Span

_NEVER_AT_LINE_START = "、。）」』！？：・ー…ァィゥェォッャュョぁぃぅぇぉっゃゅょ)!?,.:;"
_HIRAGANA = re.compile("[ぁ-ん]")
_PUNCTUATION_BREAK = re.compile("(?<=[、。！？：／])|(?=[（「])")
# Matches two adjacent characters that must stay on one line. The cases are: both are ASCII; both
# are katakana; the first is a digit or an opening bracket; the second is in _NEVER_AT_LINE_START.
_INSEPARABLE = re.compile(f"[!-~]{{2}}|[ァ-ー]{{2}}|[0-9（「].|.[{_NEVER_AT_LINE_START}]")
# When a phrase is wider than a line, its last piece should have at least this many characters.
MIN_TAIL_LENGTH = 3
_WIDEST_CHARACTER_CELLS = 2


@lru_cache(maxsize=256)
def wrap(text: str, width: int) -> tuple[str, ...]:
    return tuple("".join(span.text for span in row) for row in wrap_spans([Span(text)], width))


def wrap_spans(spans: Iterable[Span], width: int) -> list[list[Span]]:
    """Wrap the spans as one paragraph. Each word keeps the style of its span."""
    styled_words = [
        (word, span.style) for span in spans for word in re.findall("[^ \n]+", span.text)
    ]
    text = " ".join(word for word, _style in styled_words)
    if not text:
        return []
    # A space is styled only between two words of the same style.
    char_styles: list[str] = []
    for word, style in styled_words:
        if char_styles:
            char_styles.append(style if char_styles[-1] == style else "")
        char_styles += [style] * len(word)

    def spans_between(start: int, end: int) -> list[Span]:
        styled_chars = zip(text[start:end].rstrip(" "), char_styles[start:], strict=False)
        runs = groupby(styled_chars, itemgetter(1))
        return [Span("".join(map(itemgetter(0), run)), style) for style, run in runs]

    return [
        spans_between(start, end)
        for start, end in pairwise([0, *line_break_offsets(text, width), len(text)])
    ]


def line_break_offsets(text: str, width: int, fold: bool = True) -> list[int]:
    """Return the index in the text at which each line after the first begins.

    This function replaces rich's `divide_line`, so it must accept `fold`. It ignores `fold`: a word
    that is wider than a line is always split.
    """
    line_starts = []
    piece_start = used_width = 0
    for piece in _pieces(text, max(width, _WIDEST_CHARACTER_CELLS)):
        if used_width and used_width + cell_len(piece.rstrip(" ")) > width:
            line_starts.append(piece_start)
            used_width = 0
        piece_start += len(piece)
        used_width += cell_len(piece)
    return line_starts


def _pieces(text: str, width: int) -> Iterator[str]:
    """Split the text wherever a line may break.

    Each piece keeps its trailing spaces, and fits a line if those are not counted.
    """
    for word, spaces in re.findall("( *[^ ]+)( *)", text):
        if word.isascii() and len(word) <= width:
            yield word + spaces
        else:
            *pieces, last = (
                piece for phrase in _phrases(word) for piece in _split_to_width(phrase, width)
            )
            yield from (*pieces, last + spaces)


@lru_cache(maxsize=1 << 10)
def _phrases(word: str) -> list[str]:
    """Split a run of Japanese text, which has no spaces, into phrases."""
    boundaries = {match.start() for match in _PUNCTUATION_BREAK.finditer(word)}
    if _HIRAGANA.search(word):
        boundaries |= {*accumulate(map(len, _japanese_parser()(word)))}
    cuts = [
        index
        for index in boundaries
        if 0 < index < len(word) and not _INSEPARABLE.match(word, index - 1)
    ]
    return [word[start:end] for start, end in pairwise([0, *sorted(cuts), len(word)])]


@cache
def _japanese_parser() -> Callable[[str], list[str]]:
    import budoux  # Imported late, so that other languages start faster.

    return budoux.load_default_japanese_parser().parse


def _split_to_width(phrase: str, width: int) -> list[str]:
    if cell_len(phrase) <= width:
        return [phrase]
    *pieces, tail = chop_cells(phrase, width)
    # Move characters into the last piece until it is long enough and is allowed to begin a line.
    while len(tail) < MIN_TAIL_LENGTH or tail[0] in _NEVER_AT_LINE_START:
        if not pieces or len(pieces[-1]) <= 1:
            break
        longer_tail = pieces[-1][-1] + tail
        if cell_len(longer_tail) > width:
            break
        pieces[-1] = pieces[-1][:-1]
        tail = longer_tail
    return [*pieces, tail]
