"""Plain mode, which only prints lines of text. For screen readers, pipes and basic terminals."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from operator import is_not

from rich.console import RenderableType

from ....engine.core.game import AnyView
from ....engine.core.message import Word, full_stop, labelled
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
from ...flow.playing.ending import summary
from ...flow.replay import Replay
from ...flow.session import Session
from ...input.decision import Decision
from ...language import _, in_english, say
from ...table.contract import AnyTable, Gallery, Picture
from ...table.menu import Choice, matching_indexes
from ...table.scene import AnyScene
from .choices import (
    described,
    lines_for_person,
    lines_for_script,
    numbered_choices,
    pick_choice,
    why_not_listed,
)
from .commentary import Commentary
from .input import Completions, discard_keys, piped_line, read_terminal_line
from .secrecy import Secrecy, exit_on_signals

_YES = Word("yes")
# The answers, other than moves, that can be typed in the player's language.
_ANSWER_WORDS = (QUIT, Word("back"), Word("next"), Word("start"), Word("end"), _YES, Word("no"))
# At most this many characters of a script's line are echoed after the prompt.
MAX_ECHO_LENGTH = 80


class PlainFront:
    """The `Front` of plain mode, for a person at a terminal or for a script on a pipe."""

    is_plain_mode = True

    def __init__(self, output: Output) -> None:
        self._output = output
        self.is_interactive = sys.stdin.isatty()
        self.has_refused = False
        self._commentary = Commentary(self.tell)
        # The (decision, menu, picker) of the question that was printed most recently.
        self._last_question: tuple[object, ...] = ()
        self._wants_choices_in_full = False
        # The current lesson's text, and the lesson text that was printed most recently.
        self._lesson = self._printed_lesson = ""
        self._secrecy = Secrecy()
        self._has_warned_of_open_hands = False
        # A script's line that a yes/no question read but could not use. The next prompt gets it.
        self._pending_line: str | None = None

    @property
    def look(self) -> Look:
        return self._output.look

    def apply_settings(self, settings: Settings) -> None:
        """Apply changed settings. They are already saved, so `Look.detect` reads the new values."""
        self._output = self._output._replace(look=Look.detect())

    def how_to_choose(self) -> str:
        typing = _("Type a move and press Enter. The first letters of a word are enough.")
        if not self.is_interactive:
            return typing
        numbers = _(
            "Or type a choice's number, or back. Tab completes a word. "
            "For the choices in full type moves, and for the whole table type table."
        )
        return f"{typing}\n{numbers}"

    def name_move(self, table: AnyTable, view: AnyView, move: Move) -> str:
        return say(full_stop(table.move_as_typed(view, move)))

    def run(self, flow: Flow) -> None:
        if self.is_interactive:
            exit_on_signals()
        try:
            # No method of this front ever suspends, so one `send` runs the flow to its end.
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
        self._lesson = text

    def _read_line(self, prompt: str, completions: Completions = lambda line: []) -> str:
        """The next line of input. Raises Leave at the end of the input."""
        if self._pending_line is not None:
            pending_line, self._pending_line = self._pending_line, None
            return pending_line
        prompt = self.look.with_supported_symbols(f"{prompt}> ")
        with self._secrecy.waiting():
            line = (
                read_terminal_line(prompt, completions)
                if self.is_interactive
                else piped_line(prompt)
            )
        if line is None or not self.is_interactive:
            self.tell((line or "").strip()[:MAX_ECHO_LENGTH])
        if line is None:
            raise Leave
        return line

    async def page(self, content: RenderableType) -> None:
        self._output.print(content)

    async def gallery(self, draw: Gallery, in_words: Sequence[RenderableType]) -> None:
        for part in in_words:
            self._output.print(printable(part) if isinstance(part, str) else part)

    async def pick_on_page(self, draw: Gallery, default: int) -> int:
        raise Back

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        banner: Picture | None = None,
        default: int = 0,
        has_back: bool = True,
    ) -> int:
        self.tell(question)
        for number, choice in enumerate(choices, 1):
            self.tell(f"  {number}. {described(choice)}")
        while True:
            line = self._read_line(_("Number (Enter for {usual})", usual=default + 1))
            typed = in_english(line, _ANSWER_WORDS)
            numbers = [str(number) for number in range(1, len(choices) + 1)]
            found = matching_indexes(line, choices)
            if typed in ("back", "quit"):
                raise Back if typed == "back" else Leave
            if typed in numbers:
                return numbers.index(typed)
            if not typed:
                return default
            if len(found) == 1:
                return found[0]
            self.refuse(_("Type a number from 1 to {last}, back or quit.", last=len(choices)))

    async def ask(self, question: str, default: str, banner: Picture | None = None) -> str:
        line = self._read_line(
            _("{question} (Enter for {usual})", question=question, usual=default)
        )
        if self.is_interactive and in_english(line, _ANSWER_WORDS) == "back":
            raise Back
        return line.strip() or default

    async def confirm(self, session: Session, question: str, yes: str) -> bool:
        self._secrecy.hide_hand()
        return self._ask_yes_no(question)

    def _ask_yes_no(self, question: str) -> bool:
        """Ask a yes/no question, and return True for yes.

        If the answer is neither yes nor no, a person is asked again. In a script, such a line
        counts as no and is kept for the next prompt.
        """
        self.tell(question)
        while True:
            line = self._read_line(_("yes or no"))
            answer = in_english(line, _ANSWER_WORDS)
            if answer in ("yes", "y", say(_YES)[0]):
                return True
            if answer in ("no", "n", "") or (answer == "back" and self.is_interactive):
                return False
            if not self.is_interactive:
                self._pending_line = line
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

    async def read_line_or_moves(
        self, session: Session, decision: Decision
    ) -> str | tuple[Move, ...]:
        # At a terminal, the person at the screen is the player who must decide. So the log may
        # include that player's secrets.
        self._commentary.catch_up(session, decision.view if self.is_interactive else None)
        question = decision, decision.menu, decision.picker
        is_new_question = not self._last_question or any(map(is_not, question, self._last_question))
        if is_new_question:
            self._last_question = question
            self._print_table(session, decision.view)
            self._print_question(decision)
        complete = partial(
            decision.reader.completions, chosen=decision.implied_words, commands=decision.commands
        )
        line = self._read_line(say(str(decision.view.turn)), complete)
        if in_english(line, _ANSWER_WORDS) == "back":
            return self._go_back(decision)
        if not self.is_interactive:
            # A script has no numbered choices, so even a bare number is parsed as a move.
            return line
        if choice := numbered_choices(decision).get(fold(line)):
            return pick_choice(decision, choice)
        if reason := why_not_listed(decision, fold(line)):
            self.refuse(reason)
            return ()
        return line

    def _go_back(self, decision: Decision) -> str | tuple[Move, ...]:
        if decision.can_go_back:
            decision.back()
        elif decision.menu.is_action_partly_played:
            return "undo"
        else:
            self.refuse(_("There is no step to go back to. To take back a move, type undo."))
        return ()

    def ask_again(self) -> None:
        self._last_question = ()
        self._wants_choices_in_full = True

    def _print_table(self, session: Session, view: AnyView) -> None:
        """Describe the table. A person who has already had the description gets only a recap."""
        if self.is_interactive and self._commentary.has_described_table(session):
            self._commentary.recap(session, view)
        else:
            self._commentary.describe_table(session, view)
            self._printed_lesson = ""

    def _print_question(self, decision: Decision) -> None:
        in_full = self._wants_choices_in_full or not self.is_interactive
        self._wants_choices_in_full = False
        if self._lesson and (in_full or self._lesson != self._printed_lesson):
            self.tell(self._lesson)
        self._printed_lesson = self._lesson
        name = str(decision.view.turn)
        question = decision.menu.question
        # The brief form omits the player's name, which the prompt shows anyway.
        self.tell(say(labelled(name, question)) if in_full else question)
        lines = (
            lines_for_person(decision, in_full)
            if self.is_interactive
            else lines_for_script(decision)
        )
        for line in lines:
            self.tell(f"  {line}")

    def _can_hide_hands(self, session: Session) -> bool:
        return session.hides_hands and self.is_interactive and self._secrecy.can_clear

    async def hand_over(self, session: Session, seat: int) -> str | None:
        self._commentary.forget_table()
        if self._can_hide_hands(session):
            return self._pass_to(session, session.game.players[seat])
        self._commentary.catch_up(session)
        if session.hides_hands and not self._has_warned_of_open_hands:
            self._warn_of_open_hands()
            self._has_warned_of_open_hands = True
        return None

    def _pass_to(self, session: Session, name: str) -> str | None:
        """Clear the screen and wait for the next player. Return a typed command or None."""
        was_hand_shown = self._secrecy.is_hand_shown
        self._secrecy.hide_hand()
        discard_keys(QUIET_SECONDS)
        if was_hand_shown:
            # Clear again, since the terminal has echoed any keys typed during the wait.
            self._secrecy.clear()
        # Clearing the screen also erased the log, so print the recent turns again.
        self._commentary.forget_log()
        self._commentary.catch_up(session)
        self.tell(_("Pass to {player}", player=name))
        invitation = _("{player}, press Enter to see your hand.", player=name)
        command = self._wait_for_enter(session, invitation, HAND_OVER_COMMANDS)
        if command is None:
            self._secrecy.show_hand()
        return command

    def _wait_for_enter(
        self, session: Session, invitation: str, commands: Sequence[str]
    ) -> str | None:
        """Wait for an empty line or one of `commands`. Return the command, if there was one."""
        self.tell(invitation)
        while line := self._read_line("").strip():
            command = match_hand_over_command(session, line)
            if command in commands:
                return command
            # The line may be a move, typed before the player was asked for a move.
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
        self.tell(session.table.describe(session.view(seat))[-1])
        if self._can_hide_hands(session):
            discard_keys(0)
            invitation = _("Press Enter to hide your hand and pass on.")
            if self._wait_for_enter(session, invitation, [QUIT.name]):
                raise Leave

    async def show_turn(self, session: Session, seconds: float) -> None:
        """Nothing is shown, since the log says what was done."""

    async def show_only_choice(self, session: Session, move: str, seconds: float) -> None:
        """Nothing is shown, since the log says that there was only one choice."""

    async def wait_for_bot(self, session: Session, seconds: float, work: Work[T]) -> T:
        steps = session.game.steps
        if self._can_hide_hands(session):
            # Print no log now: the hand-over will print the bots' moves for the next person.
            self._secrecy.hide_hand()
        elif not steps or session.game.state.decider != steps[-1].seat:
            # Print the log only when the decider changes, so that a bot's turn makes one line.
            self._commentary.catch_up(session)
        return await self.wait(work)

    async def wait(self, work: Work[T]) -> T:
        # There is no event loop to block, and Ctrl-C interrupts the work itself.
        with self._secrecy.waiting():
            return work(lambda: False)

    async def wait_with_progress(self, title: str, work: LongWork[T]) -> T:
        quarters_printed = 0

        def report(fraction_done: float) -> None:
            nonlocal quarters_printed
            quarters = int(fraction_done * 4)
            if quarters > quarters_printed:
                quarters_printed = quarters
                self.tell(f"{quarters / 4:.0%}")

        self.tell(title)
        return work(lambda: False, report)

    async def show_end(self, session: Session, seconds: float) -> None:
        self._secrecy.hide_hand()
        self._commentary.catch_up(session)
        for line in summary(session):
            self.tell(line)

    async def browse(self, replay: Replay) -> None:
        total = replay.total_moves
        offsets = {"": 1, "next": 1, "back": -1, "start": -total, "end": total}
        while True:
            self._print_scene(replay.session, replay.scene(self.name_move))
            line = self._read_line(_("next (Enter), back, start, end or quit"))
            word = in_english(line, _ANSWER_WORDS)
            if word == QUIT.name:
                return
            replay.go(offsets.get(word, 0))
