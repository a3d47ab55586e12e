"""Playing one puzzle: the attempts at it, its hints, and its solution."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from ....engine.core.errors import ZooError
from ....engine.core.game import AnyGame
from ....engine.core.message import Message, paragraph
from ....engine.core.move import Move
from ....engine.core.resigning import RESIGN
from ....files.puzzle_progress import Progress, ProgressStatus
from ....files.puzzles import Puzzle
from ....files.saves import Occupant, Record
from ...language import _, say
from ...table.menu import Choice
from ...table.puzzle_words import PuzzleHeading
from ...table.scene import Caption
from ..call import CommandCall, go_back
from ..command import Command
from ..failures import as_zoo_error
from ..front import Back, Front
from ..playing.commands import COMMANDS
from ..playing.play import play_guided
from ..replay import Replay
from ..session import Session
from .solutions import next_solving_move, play_solution

# "next": the player solved the puzzle, and goes on to the next one.
# "back": the player left the puzzle, whether or not it was solved.
# "unsolved": the attempt failed, and there is no second attempt because the input is piped.
PuzzleOutcome = Literal["next", "back", "unsolved"]


class _Restart(Exception):
    """Raised to start the puzzle again from its opening position."""


async def _restart(call: CommandCall) -> None:
    raise _Restart


_HINT_HELP = Message("First see which card to use, and then the move.")
_SOLUTION_HELP = Message("Step through a solution.")
_LEAVE_HELP = Message("Leave this puzzle.")
_EXTRA_COMMANDS = {
    "restart": Command(
        "restart",
        Message("Start this puzzle again."),
        _restart,
        Message("Restart"),
        # If a typed abbreviation also fits another command, the other command is chosen.
        has_low_prefix_priority=True,
    ),
    "puzzles": Command(
        "puzzles", _LEAVE_HELP, go_back, Message("Puzzles"), has_low_prefix_priority=True
    ),
    RESIGN.verb: Command(RESIGN.verb, _LEAVE_HELP, go_back, has_low_prefix_priority=True),
    # Hide the Rules button, since a puzzle's row of buttons has no room for it.
    "rules": COMMANDS["rules"]._replace(button=None),
}
PUZZLE_COMMAND_NAMES = ("solution", *_EXTRA_COMMANDS)


def translatable_if_built_in(puzzle: Puzzle, text: str) -> Message | str:
    """Make a built-in puzzle's text translatable. A custom puzzle's text is returned unchanged."""
    return Message(text) if puzzle.is_built_in and text else text


class PuzzleRunner:
    """Runs the attempts at one puzzle, and serves as the `Guide` for `play_guided`."""

    def __init__(self, front: Front, puzzle: Puzzle, title: Message, progress: Progress) -> None:
        self._front = front
        self._puzzle = puzzle
        self._progress = progress
        self._game_at_start, self._objective = puzzle.start()
        self._heading = PuzzleHeading(title, self._objective)
        self._session = Session(self._make_record(self._game_at_start.copy()))
        # The moves that had been played when the latest hint was given.
        self._moves_at_last_hint: list[str] | None = None

    async def run(self, has_next: bool) -> PuzzleOutcome:
        """Let the player try until they leave the puzzle. Piped input gets only one attempt."""
        while True:
            self._session = self._new_session()
            try:
                await play_guided(self._front, self._session, self)
                if outcome := await self._after_attempt(has_next):
                    return outcome
            except _Restart:
                pass
            except Back:
                return "back"

    @property
    def is_done(self) -> bool:
        return self._objective.is_over(self._session.game)

    def instructions(self) -> str:
        session = self._session
        lesson = translatable_if_built_in(self._puzzle, self._puzzle.text)
        if lesson and self._puzzle.is_built_in and not self._front.is_plain_mode:
            # Leave out the objective, which the top row shows, and the puzzle notes (added below),
            # which a built-in lesson already covers.
            return say(lesson)
        facts_not_on_screen = session.table.puzzle_notes(session.view(self._objective.seat))
        return say(paragraph(self._heading.objective_sentence, lesson, *facts_not_on_screen))

    def suggest(self, moves: Sequence[Move]) -> Move | None:
        if not self._puzzle.suggests_each_move:
            return None
        return next_solving_move(self._puzzle, self._session.game, self._objective)

    def reason_to_refuse(self, move: Move) -> str | None:
        """A puzzle allows every legal move."""
        return None

    def _make_record(self, game: AnyGame) -> Record:
        # The rivals never move in a puzzle. They are seated as bots to avoid hand-over screens.
        occupants = [
            Occupant(bot=None if seat == self._objective.seat else "easy")
            for seat in range(len(game.players))
        ]
        return Record(game, occupants)

    def _new_session(self) -> Session:
        session = Session(self._make_record(self._game_at_start.copy()))
        session.puzzle = self._heading
        self._moves_at_last_hint = None
        session.extra_commands = {
            "hint": COMMANDS["hint"]._replace(about=_HINT_HELP, run=self._hint),
            "solution": Command(
                "solution",
                _SOLUTION_HELP,
                self._show_solution_and_restart,
                has_low_prefix_priority=True,
            ),
            **_EXTRA_COMMANDS,
        }
        return session

    def _save_progress(self, status: ProgressStatus) -> None:
        try:
            self._progress.save_status(status, self._puzzle.key)
        except ZooError as error:
            self._front.tell(_("Your progress cannot be kept. {problem}", problem=error.message))

    async def _after_attempt(self, has_next: bool) -> PuzzleOutcome | None:
        """Show the attempt's result and ask what to do next. Returns None to try again."""
        session = self._session
        is_solved = self._objective.is_solved(session.game)
        if is_solved:
            self._save_progress("solved")
        caption = self._result_caption(is_solved)
        if self._front.is_plain_mode:
            self._front.tell(session.log(session.view(self._objective.seat))[-1])
        if not self._front.is_interactive:
            self._front.tell(say(paragraph(caption.question, caption.sentence)))
            return "next" if is_solved else "unsolved"
        action_by_label: dict[str, Literal["again", "solution", "next", "back"]] = {}
        if is_solved and has_next:
            action_by_label[_("Next")] = "next"
        if not is_solved:
            action_by_label |= {_("Try again"): "again", _("Solution"): "solution"}
        action_by_label[_("Puzzles")] = "back"
        scene = session.scene(self._objective.seat, caption)._replace(
            is_showing_last_move=is_solved
        )
        picked_index = await self._front.choose_at_table(
            session, scene, [*map(Choice, action_by_label)]
        )
        action = list(action_by_label.values())[picked_index]
        if action == "solution":
            await self._show_solution()
        return None if action in ("again", "solution") else action

    def _result_caption(self, is_solved: bool) -> Caption:
        game, objective = self._session.game, self._objective
        if is_solved:
            is_unaided = self._puzzle.key in self._progress.unaided_keys
            return Caption(_("Solved, with no help!") if is_unaided else _("Solved!"))
        score_sentence = Message("You reached {score} of {target} points.")
        turn_passed_sentence = Message("Then it was another player's turn.")
        # If turns are left and the game is not over, the attempt ended early because it is now a
        # rival's turn.
        is_rivals_turn = objective.turns_left(game.events()) > 0 and not game.is_over
        score_sentence = score_sentence.fill(
            score=objective.score(game), target=objective.target_score
        )
        return Caption(
            _("Not yet."),
            say(paragraph(score_sentence, turn_passed_sentence if is_rivals_turn else None)),
        )

    async def _hint(self, call: CommandCall) -> None:
        """Point at the card to use. If asked again in the same position, give the whole move."""
        assert call.decision
        session, front = call.session, call.front
        with suppress(Back), as_zoo_error(Message("No hint could be found.")):
            game = session.game.copy()
            move = await front.wait(
                lambda is_abandoned: next_solving_move(self._puzzle, game, self._objective)
            )
            self._save_progress("helped")
            moves_played = [str(step.move) for step in game.steps]
            if move is None:
                front.tell(_("No sure way is left from here. Undo, or restart."))
            elif moves_played == self._moves_at_last_hint:
                call.decision.preselect_move(move)
                front.tell(
                    _(
                        "Hint: {move}",
                        move=front.move_in_words(session.table, call.view, move),
                    )
                )
            else:
                target = call.decision.point_at_start_of(move)
                self._moves_at_last_hint = moves_played
                choice = call.decision.choice_at_cursor
                description = session.table.describe_target(call.decision.scene(), target)
                if not description and choice:
                    description = choice.about
                front.tell(_("Look here. {thing} Ask again for the move.", thing=description))

    async def _show_solution_and_restart(self, call: CommandCall) -> None:
        await self._show_solution()
        raise _Restart

    async def _show_solution(self) -> None:
        self._save_progress("helped")
        self._front.set_lesson("")
        await self._front.browse(
            Replay(self._make_record(play_solution(self._puzzle)), self._heading)
        )
