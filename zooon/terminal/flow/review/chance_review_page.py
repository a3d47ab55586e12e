"""The review page for games that involve luck: a plot of the chance to win, and the mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ....bots.opinions import ChanceReview, RecommendedLine
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, sprite_from_rows, stacked
from ...drawing.wrapping import wrap
from ...language import _
from ...table.menu import Choice
from ...table.plot import draw_chance_chart
from ...table.scene import Caption
from ..front import Back, Front
from . import chance_review_text as words
from .past_positions import MenuAction, PastPositions

MIN_PLOT_HEIGHT, MAX_PLOT_HEIGHT = 5, 16


class ChancesPage:
    """Shows one seat's review at a time, with a menu of moments in the game to look at."""

    def __init__(self, front: Front, past_positions: PastPositions, review: ChanceReview) -> None:
        self._front = front
        self._past_positions = past_positions
        self._review = review
        self._game = past_positions.record.game
        occupants = past_positions.record.occupants
        # Start with a person rather than a bot, and with a loser rather than a winner.
        # The last value in `chances` is 0 for a loss and 1 for a win.
        self._seat = min(
            range(len(occupants)),
            key=lambda seat: (bool(occupants[seat].bot), review.seat_reviews[seat].chances[-1]),
        )

    async def run(self) -> None:
        picked_index = 0
        previous_seat = None
        while True:
            if previous_seat != self._seat:
                previous_seat = self._seat
                picked_index = 0
                self._tell_plain_mode_summary()
            items = [*self._menu_items()]
            choices = [*(choice for choice, _action in items), Choice(_("Close"))]
            picked_index = await self._front.choose(
                _("Look at"), choices, self._draw_banner, picked_index
            )
            if picked_index == len(items):
                return
            _choice, action = items[picked_index]
            with suppress(Back):
                await action()

    def _tell_plain_mode_summary(self) -> None:
        """In plain mode, print a text equivalent of the plot and its summary."""
        if self._front.is_plain_mode:
            chances_text = words.chances_in_words(self._review.seat_reviews[self._seat])
            for line in (self._title(), chances_text, *self._summary_sentences()):
                self._front.tell(line)

    def _menu_items(self) -> Iterator[tuple[Choice, MenuAction]]:
        review, game, past_positions = self._review, self._game, self._past_positions
        for mistake in review.seat_reviews[self._seat].worst_mistakes:
            about = words.comparison_text(game, mistake)
            choice = Choice(
                words.mistake_heading(mistake),
                words.mistake_kind_and_drop_text(game, mistake),
                about,
            )
            caption = Caption(choice.label, about)
            yield (
                choice,
                partial(
                    past_positions.show_better_move, mistake.move_index, caption, mistake.better
                ),
            )
        # A setback is a drop in the chance to win that was not caused by a mistake.
        for setback in review.seat_reviews[self._seat].setbacks:
            heading = words.setback_heading(game, setback)
            choice = Choice(
                heading, words.chance_drop_text(setback.chances), words.setback_cause(game)
            )
            yield choice, partial(past_positions.show_round, setback.round)
        if winning_line := review.win_from_last_winnable_turn:
            about = _("See the table then, and a way to win from there.")
            choice = Choice(
                _("Round {round}: the last chance", round=winning_line.round), about=about
            )
            yield choice, partial(self._show_last_winnable_turn, winning_line, choice.label)
        if review.win_from_start:
            about = _("Step through a way to win, found with every card in sight.")
            choice = Choice(_("A winning line"), about=about)
            yield choice, partial(past_positions.step_through, review.win_from_start)
        for seat, name in enumerate(game.players):
            if seat != self._seat:
                choice = Choice(
                    _("The game of {player}", player=name),
                    about=words.luck_and_skill_text(review.seat_reviews[seat]),
                )
                yield choice, partial(self._switch_to_seat, seat)

    def _title(self) -> str:
        if len(self._game.players) == 1:
            return _("Your chance to win")
        return _(
            "{player}'s chance to win, against players as good as the hard bot",
            player=self._game.players[self._seat],
        )

    def _summary_sentences(self) -> list[str]:
        sentences = [words.luck_and_skill_text(self._review.seat_reviews[self._seat])]
        if len(self._game.players) == 1 and (sentence := words.winnability_text(self._review)):
            sentences.append(sentence)
        return sentences

    def _draw_banner(self, look: Look, width: int, height: int) -> Sprite:
        title = sprite_from_rows([[" ", Span(self._title(), "bold")]], width)
        summary_lines = wrap(" ".join(self._summary_sentences()), width - 2)
        summary = sprite_from_rows([[" ", text] for text in (*summary_lines, "")], width)
        plot_height = max(
            MIN_PLOT_HEIGHT, min(MAX_PLOT_HEIGHT, height - title.height - summary.height)
        )
        return stacked(
            title,
            draw_chance_chart(self._review.seat_reviews[self._seat], look, width, plot_height),
            summary,
        )

    async def _switch_to_seat(self, seat: int) -> None:
        self._seat = seat

    async def _show_last_winnable_turn(self, winning_line: RecommendedLine, heading: str) -> None:
        first_move = winning_line.moves[0]
        move_text = self._past_positions.describe_move(winning_line.move_index, first_move)
        caption = Caption(heading, _("A way to win began: {move}", move=move_text))
        await self._past_positions.show_better_move(
            winning_line.move_index, caption, first_move, winning_line
        )
