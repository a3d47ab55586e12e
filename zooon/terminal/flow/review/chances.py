"""The review of a game with luck: a plot of the chance to win, and the mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ....bots.opinions import Review, Solution
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, lines, stacked
from ...drawing.wrapping import wrap
from ...language import _
from ...table.menu import Choice
from ...table.plot import plot
from ...table.scene import Caption
from ..front import Back, Front
from . import chance_words as words
from .moments import Action, Moments

LOWEST_PLOT, TALLEST_PLOT = 5, 16


class ChancesPage:
    def __init__(self, front: Front, moments: Moments, review: Review) -> None:
        self._front, self._moments, self._review = front, moments, review
        self._game, seats = moments.record.game, moments.record.seats
        # A person who lost has most to learn.
        self._seat = min(
            range(len(seats)),
            key=lambda seat: (bool(seats[seat].bot), review.stories[seat].chances[-1]),
        )

    async def run(self) -> None:
        picked, told = 0, None
        while True:
            if told != self._seat:
                picked, told = 0, self._seat
                self._tell_in_words()
            steps = [*self._steps()]
            choices = [*(choice for choice, _step in steps), Choice(_("Close"))]
            picked = await self._front.choose(_("Look at"), choices, self._picture, picked)
            if picked == len(steps):
                return
            with suppress(Back):
                await steps[picked][1]()

    def _tell_in_words(self) -> None:
        course = words.course(self._review.stories[self._seat])
        for line in (self._title(), course, *self._summary()) if self._front.is_linear else ():
            self._front.tell(line)

    def _steps(self) -> Iterator[tuple[Choice, Action]]:
        review, game, moments = self._review, self._game, self._moments
        for mistake in review.stories[self._seat].worst_mistakes:
            note, about = words.kind_and_fall(game, mistake), words.comparison(game, mistake)
            choice = Choice(words.heading(mistake), note, about)
            yield (
                choice,
                partial(
                    moments.show, mistake.move_number, Caption(choice.label, about), mistake.better
                ),
            )
        for setback in review.stories[self._seat].setbacks:
            heading, about = words.setback_heading(game, setback), words.setback_cause(game)
            choice = Choice(heading, words.fall(setback.chances), about)
            yield choice, partial(moments.show_round, setback.round)
        if last := review.last_chance:
            about = _("See the table then, and a way to win from there.")
            choice = Choice(_("Round {round}: the last chance", round=last.round), about=about)
            yield choice, partial(self._show_last_chance, last, choice)
        if review.solution:
            about = _("Step through a way to win, found with every card in sight.")
            yield (
                Choice(_("A winning line"), about=about),
                partial(moments.step_through, review.solution),
            )
        for seat, name in enumerate(game.players):
            if seat != self._seat:
                choice = Choice(
                    _("The game of {player}", player=name),
                    about=words.luck_and_skill(review.stories[seat]),
                )
                yield choice, partial(self._turn_to, seat)

    def _title(self) -> str:
        if not self._game.players[1:]:
            return _("Your chance to win")
        return _(
            "{player}'s chance to win, against players as good as the hard bot",
            player=self._game.players[self._seat],
        )

    def _summary(self) -> list[str]:
        solved = "" if self._game.players[1:] else words.solved(self._review)
        return [*filter(None, (words.luck_and_skill(self._review.stories[self._seat]), solved))]

    def _picture(self, look: Look, width: int, height: int) -> Sprite:
        title = lines([[" ", Span(self._title(), "bold")]], width)
        summary = lines(
            [[" ", text] for text in (*wrap(" ".join(self._summary()), width - 2), "")], width
        )
        tall = max(LOWEST_PLOT, min(TALLEST_PLOT, height - title.height - summary.height))
        return stacked(title, plot(self._review.stories[self._seat], look, width, tall), summary)

    async def _turn_to(self, seat: int) -> None:
        self._seat = seat

    async def _show_last_chance(self, last: Solution, choice: Choice) -> None:
        move = self._moments.describe(last.move_number, last.moves[0])
        caption = Caption(choice.label, _("A way to win began: {move}", move=move))
        await self._moments.show(last.move_number, caption, last.moves[0], last)
