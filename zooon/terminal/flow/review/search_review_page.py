"""The review page for a game without luck, such as New York Zoo.

The page lists the findings. A finding is a turn in which a search found a better move.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ....bots.opinions import SearchReview
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, beside, blank, sprite_from_rows, stacked
from ...drawing.wrapping import wrap
from ...language import _
from ...table.menu import Choice
from ...table.scene import Caption
from ..front import Back, Front
from ..session import Session
from . import search_review_text as words
from .past_positions import MenuAction, PastPositions

# The page draws the end of the game as it was played, and as the best line would have left it. If
# these drawings of the table do not fit the window, each is drawn again at this width.
COMPACT_TABLE_WIDTH = 40
# The summary needs this width to go beside the tables. Otherwise it goes under them.
MIN_SUMMARY_WIDTH = 20


class FindingsPage:
    """Shows how the game ended, with a menu of the turns that could have been better."""

    def __init__(self, front: Front, past_positions: PastPositions, review: SearchReview) -> None:
        self._front = front
        self._past_positions = past_positions
        self._review = review
        self._game = past_positions.record.game
        self._summary_text = words.summary(self._game, review)
        # The finished games whose final tables are drawn, by heading.
        self._finished_games_by_title = {_("As it was played"): Session(past_positions.record)}
        was_best_score_reached = review.best_score in self._game.scores.values()
        if review.best_line and not was_best_score_reached:
            self._finished_games_by_title[_("The best line")] = Session(
                past_positions.record_after_recommended_moves(review.best_line)
            )

    async def run(self) -> None:
        if self._front.is_plain_mode:
            self._front.tell(self._summary_text)
        picked_index = 0
        items = [*self._menu_items()]
        choices = [*(choice for choice, _action in items), Choice(_("Close"))]
        while True:
            picked_index = await self._front.choose(
                _("Look at"), choices, self._draw_banner, picked_index
            )
            if picked_index == len(items):
                return
            _choice, action = items[picked_index]
            with suppress(Back):
                await action()

    def _menu_items(self) -> Iterator[tuple[Choice, MenuAction]]:
        for finding in self._review.findings:
            heading = words.heading(self._game, finding)
            better_line = finding.better_line
            caption = Caption(heading, words.comparison_text(self._game, finding))
            show_better_line = partial(
                self._past_positions.show_better_move,
                better_line.move_index,
                caption,
                better_line.moves[0],
                better_line,
            )
            yield Choice(heading, about=caption.sentence), show_better_line
        if best_line := self._review.best_line:
            choice = Choice(_("The best line"), about=_("Step through it, from the deal."))
            yield choice, partial(self._past_positions.step_through, best_line)

    def _draw_banner(self, look: Look, width: int, height: int) -> Sprite:
        """Draw the summary, with the final tables if they fit."""
        blank_row = blank(width=0, height=1)
        for table_width in (width // len(self._finished_games_by_title), COMPACT_TABLE_WIDTH):
            tables = beside(
                *(
                    self._final_table_sprite(title, look, table_width)
                    for title in self._finished_games_by_title
                )
            )
            if width - tables.width >= MIN_SUMMARY_WIDTH:
                banner = beside(tables, self._summary_sprite(width - tables.width))
            else:
                banner = stacked(tables, self._summary_sprite(width))
            if banner.height + blank_row.height <= height and banner.width <= width:
                return stacked(banner, blank_row)
        return stacked(self._summary_sprite(width), blank_row)

    def _summary_sprite(self, width: int) -> Sprite:
        return sprite_from_rows(
            [[], *([" ", text] for text in wrap(self._summary_text, width - 2))], width
        )

    def _final_table_sprite(self, title: str, look: Look, width: int) -> Sprite:
        session = self._finished_games_by_title[title]
        table = session.table.draw_all_zoos(
            session.scene(seat=None, caption=Caption())._replace(look=look), width
        )
        return stacked(sprite_from_rows([[" ", Span(title, "bold")]], table.width), table)
