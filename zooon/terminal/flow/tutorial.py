"""Guided turns on the real engine and the real table."""

from collections.abc import Sequence

from rich.text import Text

from ...engine.core.move import Move
from ...files.card_sets import open_game
from ...files.saves import Record
from ..language import _, say
from ..table.contract import Lesson, Tutorial
from .front import Front
from .play import play_on
from .seating import seat_players
from .session import Session


class _Guide:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._allowed = lesson, (lesson.wanted, *lesson.instead, *lesson.before)

    def suggest(self, moves: Sequence[Move]) -> Move | None:
        """One that ends the lesson, or else one that comes before that."""
        fitting = (move for start in self._allowed for move in moves if str(move).startswith(start))
        return next(fitting, None)

    def objection(self, move: Move) -> str | None:
        if str(move).startswith(self._allowed):
            return None
        return _(
            "That is allowed in a real game. For this lesson, try: {move}", move=self._lesson.wanted
        )


async def teach(front: Front, tutorial: Tutorial) -> None:
    names, seats = seat_players(tutorial.seats)
    game = open_game({"mode": tutorial.mode, "players": names, "seed": 1}, tutorial.position)
    session, lessons = Session(Record(game, seats)), tutorial.lessons
    try:
        while (done := _lessons_done(lessons, session)) < len(lessons) and not session.game.is_over:
            is_learner = session.game.state.decider == 0
            text = f"{done + 1}/{len(lessons)}  {say(lessons[done].text)}"
            front.coach(text if is_learner else _("Now watch the other zoo."))
            await play_on(front, session, _Guide(lessons[done]))
    finally:
        front.coach("")
    await front.page(Text("\n".join(["", _("Well done!"), "", say(tutorial.farewell)])))


def _lessons_done(lessons: Sequence[Lesson], session: Session) -> int:
    """Worked out from the moves made, so that an undo takes the lesson back too."""
    done = 0
    for step in session.game.steps:
        if done < len(lessons) and step.seat == 0:
            done += str(step.move).startswith((lessons[done].wanted, *lessons[done].instead))
    return done
