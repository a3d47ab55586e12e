"""Each card's win rate in a simulation, compared with cards of its kind. Outliers come first."""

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
OUTLIER_Z = 3.3
# A card played in fewer games than this is labelled "too few". In so few games, only a difference
# in win rate of about 30 percentage points or more can be detected.
FEW_PLAYS = 30
BAR_WIDTH = 10
_KINDS = {"animal": Message("Animal"), "boost": Message("Boost"), "project": Message("Project")}


class _Row(NamedTuple):
    card: CardReport
    win_rate: float
    # The distance between the card's confidence interval (computed with OUTLIER_Z) and the average
    # win rate of the card's kind. If the interval contains the average, the distance is 0 and the
    # card is not an outlier.
    outlier_distance: float

    def cells(self, average_rate: float) -> tuple[object, ...]:
        card = self.card
        name = say(Word(card["label"]))
        rating = ""
        if self.outlier_distance:
            rating = _("strong") if self.win_rate > average_rate else _("weak")
        elif card["games_played"] < FEW_PLAYS:
            rating = _("too few")
        if card["win_rate_interval"] is None:
            return name, "", rating, card["drawn"], card["played"], "", ""
        low, high = card["win_rate_interval"]
        bar = ("█" * round(self.win_rate * BAR_WIDTH)).ljust(BAR_WIDTH, "░")
        figures = (
            card["drawn"],
            card["played"],
            say(self.win_rate, ".0%"),
            f"{low * 100:.0f}-{say(high, '.0%')}",
        )
        return name, bar, rating, *figures


def card_figures(cards: Mapping[str, CardReport]) -> Iterator[RenderableType]:
    for kind, heading in _KINDS.items():
        if group := [card for card in cards.values() if card["kind"] == kind]:
            yield from _group_report(say(heading), group)


def _wins(card: CardReport) -> float:
    return (card["win_rate_when_played"] or 0) * card["games_played"]


def _group_report(heading: str, cards: list[CardReport]) -> Iterator[RenderableType]:
    """Yield the grid and a concluding sentence for the cards of one kind.

    Players who play more cards win more often, which inflates every card's win rate. So a card is
    compared with the average of its kind, and not with 50%.
    """
    game_counts = sorted(card["games_played"] for card in cards)
    average_rate = sum(map(_wins, cards)) / max(sum(game_counts), 1)

    def row(card: CardReport) -> _Row:
        games = card["games_played"]
        low, high = wilson_interval(_wins(card), games, OUTLIER_Z) if games else (0, 1)
        # Without rounding, floating-point error could make an outlier of a rate of exactly 0 or 1.
        outlier_distance = round(max(low - average_rate, average_rate - high, 0), 6)
        return _Row(card, card["win_rate_when_played"] or 0, outlier_distance)

    rows = sorted(map(row, cards), key=lambda row: (-row.outlier_distance, -row.win_rate))
    outliers = sum(row.outlier_distance > 0 for row in rows)
    if outliers:
        conclusion = _n("{count} stands out.", "{count} stand out.", outliers)
    else:
        conclusion = _("None stands out.")
    median_game_count = game_counts[len(game_counts) // 2]
    if median_game_count < FEW_PLAYS:
        conclusion = _("The games are too few to tell for most. Play more, with --games.")
    headers = heading, _("When played"), "", _("Drawn"), _("Played"), _("Wins"), _("95%")
    yield from (
        Text(),
        grid(headers, (row.cells(average_rate) for row in rows), left_aligned_columns=3),
    )
    yield Text(
        _("The usual rate of these is {rate:.0%}. {verdict}", rate=average_rate, verdict=conclusion)
    )
