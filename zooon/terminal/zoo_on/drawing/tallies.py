"""The cards not yet seen, for a window with rows to spare."""

from collections.abc import Sequence

from ...drawing.sprite import Span, Sprite, flow, row
from ...language import _
from ..counting import Tally, entry_in_words
from .art import Art

HEADING_WIDTH = 14


def tallies_sprite(counts: Sequence[Tally], width: int, art: Art) -> Sprite:
    rows = [row([" ", _("Cards that you have not seen")], width, "dim")]
    for tally in counts:
        heading = [" ", art.icon(tally.sample), tally.heading]
        label = row(heading, HEADING_WIDTH, f"bold {art.style(tally.sample)}")
        entries = [
            [Span(art.icon(cards[0]) * (not cards[1:]) + entry_in_words(cards, copies))]
            for cards, copies in tally.entries
        ]
        texts = flow(entries, width - HEADING_WIDTH - 3, gap="  ") or [[]]
        labels = [label, *[row([], HEADING_WIDTH)] * len(texts[1:])]
        rows += [
            row([" ", *start, " ", *text], width) for start, text in zip(labels, texts, strict=True)
        ]
    return Sprite(tuple(rows), width)
