"""The review page for a game in which chance plays no part, such as New York Zoo.

The page lists the findings. A finding is a turn in which a search found a better move.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ....bots.opinions import SearchReview
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, beside, blank, lines, stacked
from ...drawing.wrapping import wrap
from ...language import _
from ...table.menu import Choice
from ...table.scene import Caption
from ..front import Back, Front
from ..session import Session
from . import finding_words as words
from .moments import Action, PastPositions

# At this width, one player's side of the table is drawn in its most compact form.
COMPACT_TABLE_WIDTH = 40
# The summary goes beside the final positions only if this much width is left for the summary.
MIN_SUMMARY_WIDTH = 20


class FindingsPage:
    """Shows how the game ended, with a menu of the turns that could have been better."""

    def __init__(self, front: Front, past_positions: PastPositions, review: SearchReview) -> None:
        self._front = front
        self._past_positions = past_positions
        self._review = review
        self._game = past_positions.record.game
        self._summary = words.summary(self._game, review)
        # The final positions to draw, keyed by their titles.
        self._final_positions = {_("As it was played"): Session(past_positions.record)}
        if review.solution and review.best_score not in self._game.scores.values():
            self._final_positions[_("The best line")] = Session(
                past_positions.played_out(review.solution)
            )

    async def run(self) -> None:
        if self._front.is_plain_mode:
            self._front.tell(self._summary)
        picked = 0
        items = [*self._menu_items()]
        choices = [*(choice for choice, _action in items), Choice(_("Close"))]
        while True:
            picked = await self._front.choose(_("Look at"), choices, self._picture, picked)
            if picked == len(items):
                return
            _choice, action = items[picked]
            with suppress(Back):
                await action()

    def _menu_items(self) -> Iterator[tuple[Choice, Action]]:
        for finding in self._review.findings:
            heading = words.heading(self._game, finding)
            better_line = finding.better_line
            caption = Caption(heading, words.comparison(self._game, finding))
            show = partial(
                self._past_positions.show,
                better_line.moves_before,
                caption,
                better_line.moves[0],
                better_line,
            )
            yield Choice(heading, about=caption.sentence), show
        if best := self._review.solution:
            choice = Choice(_("The best line"), about=_("Step through it, from the deal."))
            yield choice, partial(self._past_positions.step_through, best)

    def _picture(self, look: Look, width: int, height: int) -> Sprite:
        """The summary beside or under the final positions, or alone if the positions do not fit."""
        for table_width in (width // len(self._final_positions), COMPACT_TABLE_WIDTH):
            tables = beside(
                *(
                    self._final_position_sprite(title, look, table_width)
                    for title in self._final_positions
                )
            )
            if width - tables.width >= MIN_SUMMARY_WIDTH:
                whole = beside(tables, self._summary_sprite(width - tables.width))
            else:
                whole = stacked(tables, self._summary_sprite(width))
            if whole.height < height and whole.width <= width:
                return stacked(whole, blank(0, 1))
        return stacked(self._summary_sprite(width), blank(0, 1))

    def _summary_sprite(self, width: int) -> Sprite:
        return lines([[], *([" ", text] for text in wrap(self._summary, width - 2))], width)

    def _final_position_sprite(self, title: str, look: Look, width: int) -> Sprite:
        session = self._final_positions[title]
        table = session.table.draw_all(
            session.scene(seat=None, caption=Caption())._replace(look=look), width
        )
        return stacked(lines([[" ", Span(title, "bold")]], table.width), table)
