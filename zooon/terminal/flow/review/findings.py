"""The review of a game without luck: the turns in which a search found a better move."""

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
from .moments import Action, Moments

# At this width, a table draws one player's side in its most compact form.
NARROWEST_TABLE = 40
NARROWEST_SUMMARY = 20


class FindingsPage:
    """Shows how the game ended, with a menu of the turns that could have been better."""

    def __init__(self, front: Front, moments: Moments, review: SearchReview) -> None:
        self._front = front
        self._moments = moments
        self._review = review
        self._game = moments.record.game
        self._summary = words.summary(self._game, review)
        # The final positions to draw, keyed by their titles.
        self._endings = {_("As it was played"): Session(moments.record)}
        if review.solution and review.best_score not in self._game.scores.values():
            self._endings[_("The best line")] = Session(moments.played_out(review.solution))

    async def run(self) -> None:
        if self._front.is_linear:
            self._front.tell(self._summary)
        picked = 0
        rows = [*self._rows()]
        choices = [*(choice for choice, _action in rows), Choice(_("Close"))]
        while True:
            picked = await self._front.choose(_("Look at"), choices, self._picture, picked)
            if picked == len(rows):
                return
            _choice, action = rows[picked]
            with suppress(Back):
                await action()

    def _rows(self) -> Iterator[tuple[Choice, Action]]:
        for finding in self._review.findings:
            heading = words.heading(self._game, finding)
            line = finding.better
            caption = Caption(heading, words.comparison(self._game, finding))
            show = partial(self._moments.show, line.move_number, caption, line.moves[0], line)
            yield Choice(heading, about=caption.sentence), show
        if best := self._review.solution:
            choice = Choice(_("The best line"), about=_("Step through it, from the deal."))
            yield choice, partial(self._moments.step_through, best)

    def _picture(self, look: Look, width: int, height: int) -> Sprite:
        """The final positions, if they fit, with the summary beside or under them."""
        for table_width in (width // len(self._endings), NARROWEST_TABLE):
            tables = beside(*(self._ending(title, look, table_width) for title in self._endings))
            if width - tables.width >= NARROWEST_SUMMARY:
                whole = beside(tables, self._summary_sprite(width - tables.width))
            else:
                whole = stacked(tables, self._summary_sprite(width))
            if whole.height < height and whole.width <= width:
                return stacked(whole, blank(0, 1))
        return stacked(self._summary_sprite(width), blank(0, 1))

    def _summary_sprite(self, width: int) -> Sprite:
        return lines([[], *([" ", text] for text in wrap(self._summary, width - 2))], width)

    def _ending(self, title: str, look: Look, width: int) -> Sprite:
        session = self._endings[title]
        table = session.table.draw_all(session.scene(None, Caption())._replace(look=look), width)
        return stacked(lines([[" ", Span(title, "bold")]], table.width), table)
