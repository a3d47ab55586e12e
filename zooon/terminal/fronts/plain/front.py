"""Plain mode prints nothing but lines of text, for screen readers, pipes and basic terminals."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from operator import is_not

from rich.console import RenderableType

from ....engine.core.game import AnyView
from ....engine.core.message import Word, labelled, with_full_stop
from ....engine.core.move import Move
from ....engine.core.text import fold, printable
from ....files.settings import Settings
from ...drawing.look import Look
from ...drawing.output import Output
from ...flow.front import (
    HAND_OVER_COMMANDS,
    QUIET_SECONDS,
    QUIT,
    Back,
    Flow,
    Leave,
    LongWork,
    T,
    Work,
)
from ...flow.playing.commands import match_hand_over_command
from ...flow.playing.ending import summary_lines
from ...flow.replay import Replay
from ...flow.session import Session
from ...input.decision import Decision
from ...language import _, say, to_english_keyword
from ...table.contract import AnyTable, DrawGallery, Picture
from ...table.menu import Choice, matching_indexes
from ...table.scene import AnyScene
from .choices import (
    label_with_detail,
    lines_for_person,
    lines_for_script,
    numbered_choices,
    pick_choice,
    why_number_is_refused,
)
from .commentary import Commentary
from .input import Completions, discard_keys, read_piped_line, read_terminal_line
from .secrecy import Secrecy, exit_on_signals

_YES = Word("yes")
# Players can type these answers in their own language.
_ANSWER_WORDS = (QUIT, Word("back"), Word("next"), Word("start"), Word("end"), _YES, Word("no"))
# At most this many characters of a script's line are echoed after the prompt.
MAX_ECHO_LENGTH = 80


class PlainFront:
    """The `Front` of plain mode, for a person at a terminal or for a script on a pipe."""

    is_plain_mode = True

    def __init__(self, output: Output) -> None:
        self._output = output
        self.is_interactive = sys.stdin.isatty()
        # Whether any input was refused. With piped input, this decides the exit status.
        self.has_refused = False
        self._commentary = Commentary(self.tell)
        # The (decision, menu, picker) of the question that was printed most recently.
        self._last_question_parts: tuple[object, ...] = ()
        # The long form of a question has the lesson, the player's name and the choices in full.
        self._is_long_form_requested = False
        self._lesson_text = self._last_printed_lesson = ""
        self._secrecy = Secrecy()
        self._has_warned_of_open_hands = False
        # If a script answers a yes/no question with other text, the next prompt reads that text.
        self._unused_line: str | None = None

    @property
    def look(self) -> Look:
        return self._output.look

    def apply_settings(self, settings: Settings) -> None:
        """Update the look. `settings` is unused, because `Look.detect` reads the saved settings."""
        self._output = self._output._replace(look=Look.detect())

    def how_to_choose(self) -> str:
        typing_help = _("Type a move and press Enter. The first letters of a word are enough.")
        if not self.is_interactive:
            return typing_help
        interactive_help = _(
            "Or type a choice's number, or back. Tab completes a word. "
            "For the choices in full type moves, and for the whole table type table."
        )
        return f"{typing_help}\n{interactive_help}"

    def move_in_words(self, table: AnyTable, view: AnyView, move: Move) -> str:
        return say(with_full_stop(table.move_as_typed(view, move)))

    def run(self, flow: Flow) -> None:
        if self.is_interactive:
            exit_on_signals()
        try:
            # The async methods of this class never yield, so one `send` runs the whole coroutine.
            with suppress(StopIteration):
                flow.send(None)
        finally:
            self._secrecy.hide_hand()

    def tell(self, text: str) -> None:
        self._output.print(printable(text))

    def refuse(self, reason: str) -> None:
        self.has_refused = True
        self.tell(_("Refused: {reason}", reason=reason))

    def set_lesson(self, text: str) -> None:
        """Store a lesson's text, which is printed before the next question about a move."""
        self._lesson_text = text

    def _read_line(self, prompt: str, completions: Completions = lambda line: []) -> str:
        """The next line of input. Raises Leave at the end of the input."""
        if self._unused_line is not None:
            unused_line, self._unused_line = self._unused_line, None
            return unused_line
        prompt = self.look.with_supported_symbols(f"{prompt}> ")
        with self._secrecy.allowing_ctrl_z():
            if self.is_interactive:
                line = read_terminal_line(prompt, completions)
            else:
                line = read_piped_line(prompt)
        # Finish the prompt's line. The terminal echoes neither piped input nor the end of input.
        if line is None or not self.is_interactive:
            self.tell((line or "").strip()[:MAX_ECHO_LENGTH])
        if line is None:
            raise Leave
        return line

    async def page(self, content: RenderableType) -> None:
        self._output.print(content)

    async def gallery(self, draw: DrawGallery, in_words: Sequence[RenderableType]) -> None:
        for part in in_words:
            self._output.print(printable(part) if isinstance(part, str) else part)

    async def pick_on_page(self, draw: DrawGallery, default: int) -> int:
        raise Back  # Flows never call this method in plain mode, which cannot draw.

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        banner: Picture | None = None,
        default: int = 0,
        offers_back: bool = True,
    ) -> int:
        self.tell(question)
        for number, choice in enumerate(choices, 1):
            self.tell(f"  {number}. {label_with_detail(choice)}")
        while True:
            line = self._read_line(_("Number (Enter for {usual})", usual=default + 1))
            typed = to_english_keyword(line, _ANSWER_WORDS)
            valid_numbers = [str(number) for number in range(1, len(choices) + 1)]
            if typed in ("back", "quit"):
                raise Back if typed == "back" else Leave
            if typed in valid_numbers:
                return valid_numbers.index(typed)
            if not typed:
                return default
            if len(indexes := matching_indexes(line, choices)) == 1:
                return indexes[0]
            self.refuse(_("Type a number from 1 to {last}, back or quit.", last=len(choices)))

    async def ask(self, question: str, default: str, banner: Picture | None = None) -> str:
        prompt = _("{question} (Enter for {usual})", question=question, usual=default)
        line = self._read_line(prompt)
        if self.is_interactive and to_english_keyword(line, _ANSWER_WORDS) == "back":
            raise Back
        return line.strip() or default

    async def confirm(self, session: Session, question: str, yes_label: str) -> bool:
        self._secrecy.hide_hand()
        return self._ask_yes_no(question)

    def _ask_yes_no(self, question: str) -> bool:
        """Ask until a person says yes or no. From a script, any other answer counts as no."""
        self.tell(question)
        while True:
            line = self._read_line(_("yes or no"))
            answer = to_english_keyword(line, _ANSWER_WORDS)
            translated_yes_initial = say(_YES)[0]
            if answer in ("yes", "y", translated_yes_initial):
                return True
            if answer in ("no", "n", "") or (answer == "back" and self.is_interactive):
                return False
            if not self.is_interactive:
                self._unused_line = line
                return False
            if answer == QUIT.name:
                raise Leave

    async def choose_at_end(
        self, session: Session, result_text: str, choices: Sequence[Choice]
    ) -> int:
        return await self.choose(_("What next?"), choices)

    async def choose_at_table(
        self, session: Session, scene: AnyScene, choices: Sequence[Choice]
    ) -> int:
        self._print_scene(session, scene)
        return await self.choose(_("What next?"), choices)

    def _print_scene(self, session: Session, scene: AnyScene) -> None:
        caption = scene.caption
        for line in (*session.table.describe(scene.view), caption.question, caption.sentence):
            self.tell(line)

    async def ask_for_move(self, session: Session, decision: Decision) -> str | tuple[Move, ...]:
        """Return the typed line, or the moves of a choice picked by number, or () to ask again."""
        # The person at the keyboard is the one to move, so it is safe to include their secrets in
        # the log. Piped output gets the public log.
        self._commentary.catch_up(session, decision.view if self.is_interactive else None)
        question_parts = decision, decision.menu, decision.picker
        last_parts = self._last_question_parts
        is_new_question = not last_parts or any(map(is_not, question_parts, last_parts))
        if is_new_question:
            self._last_question_parts = question_parts
            self._print_table(session, decision.view)
            self._print_question(decision)
        completions = partial(
            decision.line_parser.completions,
            implied_first_words=decision.implied_first_words,
            commands=decision.commands,
        )
        player_name = str(decision.view.turn)
        line = self._read_line(say(player_name), completions)
        if to_english_keyword(line, _ANSWER_WORDS) == "back":
            return self._go_back(decision)
        if not self.is_interactive:
            # A script has no numbered choices, so even a bare number is parsed as a move.
            return line
        if choice := numbered_choices(decision).get(fold(line)):
            return pick_choice(decision, choice)
        if reason := why_number_is_refused(decision, fold(line)):
            self.refuse(reason)
            return ()
        return line

    def _go_back(self, decision: Decision) -> str | tuple[Move, ...]:
        """Go back to the previous menu, or return the command "undo" if a move must be undone."""
        if decision.can_go_back:
            decision.back()
        elif decision.menu.is_mid_action:
            return "undo"
        else:
            self.refuse(_("There is no step to go back to. To take back a move, type undo."))
        return ()

    def remind_of_choices(self) -> None:
        """Make the next prompt print the question again, in its long form."""
        self._last_question_parts = ()
        self._is_long_form_requested = True

    def _print_table(self, session: Session, view: AnyView) -> None:
        """Describe the table. After the first description, a person gets only a short summary."""
        if self.is_interactive and self._commentary.has_described_table(session):
            self._commentary.print_recap(session, view)
        else:
            self._commentary.describe_table(session, view)
            self._last_printed_lesson = ""

    def _print_question(self, decision: Decision) -> None:
        is_long_form = self._is_long_form_requested or not self.is_interactive
        self._is_long_form_requested = False
        if self._lesson_text and (is_long_form or self._lesson_text != self._last_printed_lesson):
            self.tell(self._lesson_text)
        self._last_printed_lesson = self._lesson_text
        player_name, question = str(decision.view.turn), decision.menu.question
        # The short form omits the player's name, which the prompt shows anyway.
        self.tell(say(labelled(player_name, question)) if is_long_form else question)
        if self.is_interactive:
            choice_lines = lines_for_person(decision, is_long_form)
        else:
            choice_lines = lines_for_script(decision)
        for line in choice_lines:
            self.tell(f"  {line}")

    def _is_hiding_hands(self, session: Session) -> bool:
        return session.hides_hands and self.is_interactive and self._secrecy.can_clear

    async def hand_over(self, session: Session, seat: int) -> str | None:
        self._commentary.forget_table_lines()
        if self._is_hiding_hands(session):
            return self._pass_terminal_to(session, session.game.players[seat])
        self._commentary.catch_up(session)
        if session.hides_hands and not self._has_warned_of_open_hands:
            self._warn_of_open_hands()
            self._has_warned_of_open_hands = True
        return None

    def _pass_terminal_to(self, session: Session, player_name: str) -> str | None:
        """Clear the screen and wait for Enter. Return any command that is typed instead."""
        was_hand_shown = self._secrecy.is_hand_shown
        self._secrecy.hide_hand()
        discard_keys(QUIET_SECONDS)
        if was_hand_shown:
            # Clear again, since the terminal echoed the discarded keys.
            self._secrecy.clear_screen()
        # Clearing the screen also erased the log, so print the recent turns again.
        self._commentary.forget_log()
        self._commentary.catch_up(session)
        self.tell(_("Pass to {player}", player=player_name))
        invitation = _("{player}, press Enter to see your hand.", player=player_name)
        command = self._wait_for_enter(session, invitation, HAND_OVER_COMMANDS)
        if command is None:
            self._secrecy.record_hand_shown()
        return command

    def _wait_for_enter(
        self, session: Session, invitation: str, commands: Sequence[str]
    ) -> str | None:
        """Wait for an empty line or one of `commands`. Return the command, if there was one."""
        self.tell(invitation)
        while line := self._read_line(prompt="").strip():
            command = match_hand_over_command(session, line)
            if command in commands:
                return command
            # The line is probably a move that was typed too early.
            self.refuse(_("That line came before your question, so it was not played."))
            self.tell(invitation)
        return None

    def _warn_of_open_hands(self) -> None:
        if not self.is_interactive:
            self.tell(_("Plain mode cannot hide hands: look away when it is not your turn."))
        elif not self._ask_yes_no(
            _("This terminal cannot be cleared, so all would see every hand. Play with open hands?")
        ):
            raise Leave

    async def show_new_cards(self, session: Session, seat: int) -> None:
        hand_description = session.table.describe(session.view(seat))[-1]
        self.tell(hand_description)
        if self._is_hiding_hands(session):
            discard_keys(quiet_seconds=0)
            invitation = _("Press Enter to hide your hand and pass on.")
            if self._wait_for_enter(session, invitation, [QUIT.name]):
                raise Leave

    async def show_turn(self, session: Session, seconds: float) -> None:
        """Nothing is shown, since the log says what was done."""

    async def show_forced_move(self, session: Session, move_text: str, seconds: float) -> None:
        """Nothing is shown, since the log says that there was only one choice."""

    async def wait_for_bot(self, session: Session, seconds: float, work: Work[T]) -> T:
        steps = session.game.steps
        if self._is_hiding_hands(session):
            # Print no log now: the hand-over will print the bots' moves for the next person.
            self._secrecy.hide_hand()
        elif not steps or session.game.state.decider != steps[-1].seat:
            # Print the log only when the decider changes, so that a bot's moves share one line.
            self._commentary.catch_up(session)
        return await self.wait(work)

    async def wait(self, work: Work[T]) -> T:
        # Plain mode has no event loop, so the work runs on this thread, where Ctrl-C interrupts it.
        with self._secrecy.allowing_ctrl_z():
            return work(lambda: False)  # The callback says whether to abandon the work.

    async def wait_with_progress(self, title: str, work: LongWork[T]) -> T:
        quarters_printed = 0

        def report_progress(fraction_done: float) -> None:
            nonlocal quarters_printed
            quarters_done = int(fraction_done * 4)
            if quarters_done > quarters_printed:
                quarters_printed = quarters_done
                self.tell(f"{quarters_done / 4:.0%}")

        self.tell(title)
        return work(lambda: False, report_progress)

    async def show_end(self, session: Session, seconds: float) -> None:
        self._secrecy.hide_hand()
        self._commentary.catch_up(session)
        for line in summary_lines(session):
            self.tell(line)

    async def browse(self, replay: Replay) -> None:
        move_count = replay.total_moves
        offset_by_word = {"": 1, "next": 1, "back": -1, "start": -move_count, "end": move_count}
        while True:
            self._print_scene(replay.session, replay.scene(self.move_in_words))
            line = self._read_line(_("next (Enter), back, start, end or quit"))
            word = to_english_keyword(line, _ANSWER_WORDS)
            if word == QUIT.name:
                return
            replay.advance_by(offset_by_word.get(word, 0))
