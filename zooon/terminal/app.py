"""Picks a front, runs a flow on it, and prints a closing message on exit."""

import sys
from contextlib import suppress
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, paragraph
from ..engine.core.text import printable
from ..files.settings import read_settings
from .drawing.look import Look, supports_styles_and_cursor
from .drawing.output import Output
from .flow.front import Back, Flow, Front, Leave
from .flow.playing.ending import summary_lines
from .flow.playing.launcher import GameLauncher
from .fronts.plain.front import PlainFront
from .language import say

# The exit status after a line of piped input is refused.
REFUSED_INPUT_STATUS = 2


class Flags(NamedTuple):
    """The command line's switches for how the game is shown."""

    plain: bool = False
    # Draws with ASCII symbols only.
    ascii: bool = False
    no_mouse: bool = False
    # Turns off animation.
    still: bool = False


class App:
    """One run of the program, on the full screen or in plain mode."""

    def __init__(self, flags: Flags) -> None:
        is_at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        wants_full_screen = supports_styles_and_cursor(is_at_terminal) and not flags.plain
        # Plain mode and the closing message are printed without colours or other styles.
        self.output = Output.detect(flags.ascii, no_styles=True)
        self._plain_front = PlainFront(self.output)
        full_screen_front = _full_screen_front(flags) if wants_full_screen else None
        self.front = full_screen_front or self._plain_front
        self.launcher = GameLauncher(self.front)

    def run(self, flow: Flow) -> int:
        """Run a flow to its end, and return the exit status."""
        try:
            # Quitting, going back and pressing Ctrl-C are normal ways to end a flow.
            with suppress(Leave, Back, KeyboardInterrupt):
                self.front.run(flow)
        except ZooError:
            # The player must still learn how to resume, for example after a custom bot fails.
            self._print_closing_message()
            raise
        self._print_closing_message()
        is_input_piped = not self._plain_front.is_interactive
        return REFUSED_INPUT_STATUS if is_input_piped and self._plain_front.has_refused else 0

    def _print_closing_message(self) -> None:
        for line in self._closing_lines():
            self.output.print(printable(say(line)))

    def _closing_lines(self) -> list[Message | str]:
        """The lines to print on exit: how the latest game ended, or how to resume it."""
        session = self.launcher.session
        if session is None or session.autosave is None:
            # No game was played, or the latest game is never saved (a puzzle, for example).
            return []
        if session.game.is_over:
            if self.front is self._plain_front:
                return []  # Plain mode has already printed the result.
            lines: list[Message | str] = [*summary_lines(session)]
            if warning := session.unsaved_warning():
                lines.append(warning)
            return lines
        if problem := session.autosave.save_problem:
            return [paragraph(Message("This game is not saved."), problem)]
        saved_message = Message("Saved. To carry on: {command}", command=session.resume_command())
        return [*session.pending_notices, saved_message]


def _full_screen_front(flags: Flags) -> Front | None:
    """The full-screen front, or None if this terminal cannot show it."""
    # Imported here so that plain mode need not load prompt_toolkit, which is slow to import.
    from .fronts.full_screen.front import FullScreenFront

    try:
        settings = read_settings()
        settings = settings._replace(
            mouse=settings.mouse and not flags.no_mouse, motion=settings.motion and not flags.still
        )
        return FullScreenFront(Look.detect(flags.ascii), settings)
    except Exception:
        # Git Bash, for example, claims to be a terminal but has no console to draw on.
        return None
