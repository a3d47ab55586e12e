"""Guided turns on the real engine and the real screen."""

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


async def teach(front: Front, tutorial: Tutorial) -> None:
    names, seats = seat_players(tutorial.seats)
    game = open_game({"mode": tutorial.mode, "players": names, "seed": 1}, tutorial.position)
    session = Session(Record(game, seats))

    def veto(move: Move) -> str | None:
        assert lesson
        if str(move).startswith((lesson.wanted, *lesson.also)):
            return None
        return _("That is allowed in a real game. For this lesson, try: {move}", move=lesson.wanted)

    try:
        while (lesson := _current(tutorial, session)) and not session.game.is_over:
            number = tutorial.lessons.index(lesson) + 1
            is_learner = session.game.state.decider == 0
            front.coach(
                f"{number}/{len(tutorial.lessons)}  {say(lesson.text)}" if is_learner else ""
            )
            await play_on(front, session, veto)
    finally:
        front.coach("")
    await front.page(Text("\n".join(["", _("Well done!"), "", say(tutorial.farewell)])))


def _current(tutorial: Tutorial, session: Session) -> Lesson | None:
    """Worked out from the moves made, so that an undo takes the lesson back too."""
    lessons = list(tutorial.lessons)
    for step in session.game.steps:
        if lessons and step.seat == 0 and str(step.move).startswith(lessons[0].wanted):
            lessons.pop(0)
    return lessons[0] if lessons else None
