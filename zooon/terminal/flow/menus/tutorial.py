"""Learning a game: a few guided turns on the real table, and then a real game."""

from collections.abc import Sequence

from ....engine.core.move import Move
from ....engine.core.players import DEFAULT_PLAYER_NAME
from ....engine.modes import read_options
from ....files.card_sets import fresh_seed, start_new_game
from ....files.chosen_set import default_components
from ....files.puzzles import built_in_puzzles
from ....files.saves import Record
from ...language import _, say
from ...table.contract import AnyTable, Lesson, Tutorial
from ...table.menu import Choice
from ...table.scene import Caption
from ..opening_sessions import new_session
from ..playing.launcher import GameLauncher
from ..playing.play import play_guided
from ..puzzles.course import Course
from ..seating import parse_players
from ..session import Session


async def teach(launcher: GameLauncher, table: AnyTable) -> None:
    """Teach a game, and then offer a real game against a bot.

    If the game has no scripted tutorial, the first chapter of puzzles teaches it.
    """
    front = launcher.front
    real_game = Choice(_("Play a real game"), _("against an easy bot"))
    choices = [real_game, Choice(_("Not now"))]
    if table.tutorial:
        picked_index = await _follow_script(launcher, table.tutorial, choices)
    else:
        puzzle_course = Course(front, built_in_puzzles())
        has_finished_chapter = await puzzle_course.play_first_chapter()
        if not has_finished_chapter:
            if front.is_interactive:
                await puzzle_course.browse()
            return
        more_lessons = Choice(_("More lessons"), _("boosts and projects, and then puzzles"))
        choices.insert(1, more_lessons)
        picked_index = await front.choose(
            _("Well done! You know every kind of turn."), choices, table.banner
        )
        if choices[picked_index] is more_lessons:
            await puzzle_course.browse()
    if choices[picked_index] is real_game:
        names, occupants = parse_players([DEFAULT_PLAYER_NAME, "bot:easy"])
        raw_options = {"mode": table.rules.modes[0].name, "players": names, "seed": fresh_seed()}
        await launcher.play(
            new_session(read_options(raw_options), occupants, default_components(table.rules))
        )


async def _follow_script(
    launcher: GameLauncher, tutorial: Tutorial, choices: Sequence[Choice]
) -> int:
    """Play a scripted tutorial, then offer `choices`. Return the index of the picked choice."""
    names, occupants = parse_players([DEFAULT_PLAYER_NAME])
    game = start_new_game({"mode": tutorial.mode, "players": names, "seed": 1}, tutorial.position)
    session = Session(Record(game, occupants))
    await play_guided(launcher.front, session, _ScriptGuide(session, tutorial.lessons))
    learner_seat = 0
    scene = session.scene(learner_seat, Caption(_("Well done!"), say(tutorial.farewell)))
    return await launcher.front.choose_at_table(session, scene, choices)


class _ScriptGuide:
    """The `Guide` for a scripted tutorial. Each `Lesson` is one instruction of the script.

    The player may make only the moves that the current instruction allows.
    """

    def __init__(self, session: Session, lessons: Sequence[Lesson]) -> None:
        self._session, self._lessons = session, lessons

    @property
    def _completed_lesson_count(self) -> int:
        """The count is worked out from the moves played, so that an undo lowers it."""
        count = 0
        for step in self._session.game.steps:
            if count < len(self._lessons) and str(step.move).startswith(
                self._lessons[count].wanted_prefix
            ):
                count += 1
        return count

    @property
    def _allowed_prefixes(self) -> tuple[str, ...]:
        """The prefixes of the allowed moves. A move with the first prefix completes the lesson."""
        lesson = self._lessons[self._completed_lesson_count]
        return lesson.wanted_prefix, *lesson.also_allowed

    @property
    def is_done(self) -> bool:
        return self._completed_lesson_count == len(self._lessons)

    def instructions(self) -> str:
        lesson_index = self._completed_lesson_count
        return f"{lesson_index + 1}/{len(self._lessons)}  {say(self._lessons[lesson_index].text)}"

    def suggest(self, moves: Sequence[Move]) -> Move | None:
        """A move that completes the lesson, or else another move that the lesson allows."""
        allowed_moves = (
            move
            for prefix in self._allowed_prefixes
            for move in moves
            if str(move).startswith(prefix)
        )
        return next(allowed_moves, None)

    def reason_to_refuse(self, move: Move) -> str | None:
        if str(move).startswith(self._allowed_prefixes):
            return None
        wanted_prefix = self._allowed_prefixes[0]
        return _("That is allowed in a real game. For this lesson, try: {move}", move=wanted_prefix)
