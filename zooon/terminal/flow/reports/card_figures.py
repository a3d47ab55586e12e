"""Reports each card's win rate in a simulation, compared with the average of its kind.

A card's win rate is how often the zoos that played the card won.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from ....bots.totals import CardReport, wilson_interval
from ....engine.core.message import Message, Word
from ...drawing.grid import grid
from ...language import _, _n, say

# A card is an outlier if its win rate is this many standard errors from the average of its kind.
# With about a hundred cards, the usual 1.96 (a 95% interval) would give five outliers by chance.
OUTLIER_Z_SCORE = 3.3
# If fewer zoos than this played a card, its win rate is only a rough estimate.
MIN_SAMPLE_SIZE = 30
BAR_WIDTH = 10
_HEADING_BY_KIND = {
    "animal": Message("Animal"),
    "boost": Message("Boost"),
    "project": Message("Project"),
}


class _Row(NamedTuple):
    card: CardReport
    win_rate: float
    # How far the kind's average win rate lies outside this card's confidence interval. The interval
    # uses OUTLIER_Z_SCORE, so it is wider than the 95% interval that the report prints.
    outlier_distance: float

    @property
    def is_outlier(self) -> bool:
        return self.outlier_distance > 0

    def grid_cells(self, average_rate: float) -> tuple[object, ...]:
        card = self.card
        name = say(Word(card["label"]))
        rating = ""
        if self.is_outlier:
            rating = _("strong") if self.win_rate > average_rate else _("weak")
        elif card["games_played"] < MIN_SAMPLE_SIZE:
            rating = _("too few")
        if card["win_rate_interval"] is None:
            bar = rate_text = interval_text = ""
        else:
            low, high = card["win_rate_interval"]
            bar = ("█" * round(self.win_rate * BAR_WIDTH)).ljust(BAR_WIDTH, "░")
            rate_text = say(self.win_rate, ".0%")
            interval_text = f"{low * 100:.0f}-{say(high, '.0%')}"
        return name, bar, rating, card["drawn"], card["played"], rate_text, interval_text


def card_figure_tables(cards: Mapping[str, CardReport]) -> Iterator[RenderableType]:
    for kind, heading in _HEADING_BY_KIND.items():
        if cards_of_kind := [card for card in cards.values() if card["kind"] == kind]:
            yield from _report_on_kind(say(heading), cards_of_kind)


def _win_count(card: CardReport) -> float:
    return (card["win_rate_when_played"] or 0) * card["games_played"]


def _report_on_kind(heading: str, cards: list[CardReport]) -> Iterator[RenderableType]:
    """Yield the grid and a concluding sentence for the cards of one kind.

    Players who play more cards win more often, which inflates every card's win rate. So a card is
    compared with the average of its kind, and not with 50%.
    """
    # "games_played" is the number of zoos that played a card, summed over all the games.
    sample_sizes = sorted(card["games_played"] for card in cards)
    average_rate = sum(map(_win_count, cards)) / max(sum(sample_sizes), 1)

    def row_of(card: CardReport) -> _Row:
        sample_size = card["games_played"]
        low, high = (
            wilson_interval(_win_count(card), sample_size, OUTLIER_Z_SCORE)
            if sample_size
            else (0, 1)
        )
        # Without rounding, floating-point error could make an outlier of a rate of exactly 0 or 1.
        outlier_distance = round(max(low - average_rate, average_rate - high, 0), 6)
        return _Row(card, card["win_rate_when_played"] or 0, outlier_distance)

    rows = sorted(map(row_of, cards), key=lambda row: (-row.outlier_distance, -row.win_rate))
    outlier_count = sum(row.is_outlier for row in rows)
    if outlier_count:
        conclusion = _n("{count} stands out.", "{count} stand out.", outlier_count)
    else:
        conclusion = _("None stands out.")
    median_sample_size = sample_sizes[len(sample_sizes) // 2]
    if median_sample_size < MIN_SAMPLE_SIZE:
        conclusion = _("The games are too few to tell for most. Play more, with --games.")
    headers = heading, _("When played"), "", _("Drawn"), _("Played"), _("Wins"), _("95%")
    yield from (
        Text(),
        grid(headers, (row.grid_cells(average_rate) for row in rows), left_aligned_count=3),
    )
    yield Text(
        _("The usual rate of these is {rate:.0%}. {verdict}", rate=average_rate, verdict=conclusion)
    )
