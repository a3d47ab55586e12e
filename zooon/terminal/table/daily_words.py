"""The text shown for a daily deal, during the game and at its end."""

from datetime import date
from typing import NamedTuple

from ...bots.par import Finish, Par
from ...engine.core.message import Counted, Message, Word, paragraph


class DailyDeal(NamedTuple):
    """The solo deal of one day, which is the same for everyone."""

    day: date
    level: str
    # The computer's results on this deal. None if they have not been calculated.
    par: Par | None = None

    @property
    def title(self) -> Message:
        return Message("Daily {day}", day=self.day.isoformat())

    @property
    def result_to_beat_message(self) -> Message | None:
        """The hard bot's result in a few words, for the top of the table."""
        if self.par is None:
            return None
        has_won, points, turn_count = self.par.hard_bot_finish
        if has_won:
            return Counted("to beat: {count} turn", "to beat: {count} turns", turn_count)
        return Counted("to beat: {count} point", "to beat: {count} points", points)

    @property
    def description(self) -> Message:
        introduction = Message("This is the {level} deal of {day}, the same for everyone.")
        introduction = introduction.fill(level=Word(self.level), day=self.day.isoformat())
        return paragraph(introduction, *_par_sentences(self.par)) if self.par else introduction

    def result_message(self, player_finish: Finish) -> Message:
        """The deal's description, preceded by praise if the player matched or beat the bot."""
        if self.par is None:
            return self.description
        bot_finish = self.par.hard_bot_finish
        if player_finish.ranking_key < bot_finish.ranking_key:
            return self.description
        if player_finish.ranking_key == bot_finish.ranking_key:
            return paragraph(Message("You matched the hard bot!"), self.description)
        return paragraph(Message("You beat the hard bot!"), self.description)


def _par_sentences(par: Par) -> list[Message]:
    has_won, points, turn_count = par.hard_bot_finish
    if has_won:
        bot_sentence = Counted(
            "The hard bot won it in {count} turn.",
            "The hard bot won it in {count} turns.",
            turn_count,
        )
    else:
        bot_sentence = Counted(
            "The hard bot did not win it, and scored {count} point.",
            "The hard bot did not win it, and scored {count} points.",
            points,
        )
    if par.shortest_win_turns is None:
        return [bot_sentence]
    shortest_win_sentence = Counted(
        "With every card in sight, the shortest win found takes {count} turn.",
        "With every card in sight, the shortest win found takes {count} turns.",
        par.shortest_win_turns,
    )
    return [bot_sentence, shortest_win_sentence]
