"""Clearing a player's cards from plain mode's screen and scrollback, even on Ctrl-Z or exit."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...drawing.look import can_clear_screen
from ...flow.front import Suspended
from .input import clear_input_history

# Clear the screen and then the scrollback, since some terminals move cleared text into scrollback.
_CLEAR_SCREEN_CODES = "\x1b[H\x1b[2J\x1b[3J"


class _CtrlZPressed(BaseException):
    """This is a BaseException so that `except Exception` does not catch it."""


class Secrecy:
    """Tracks whether a hand is on the screen, and clears the hand before anybody else can look."""

    def __init__(self) -> None:
        self.can_clear = can_clear_screen()
        self.is_hand_shown = False
        self._can_ctrl_z_interrupt = False
        self._is_ctrl_z_pending = False

    def record_hand_shown(self) -> None:
        """Record that a hand is shown, and make Ctrl-Z clear the screen before it suspends."""
        self.is_hand_shown = True
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_ctrl_z)

    def hide_hand(self) -> None:
        """If a hand is shown, clear the screen and the input history.

        If Ctrl-Z was pressed while the hand was shown, also suspend the process.
        """
        if not self.is_hand_shown:
            return
        self.clear_screen()
        clear_input_history()
        self.is_hand_shown = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            if self._is_ctrl_z_pending:
                self._is_ctrl_z_pending = False
                signal.raise_signal(signal.SIGTSTP)

    def clear_screen(self) -> None:
        # The terminal may have been closed.
        with suppress(OSError):
            print(_CLEAR_SCREEN_CODES, end="", flush=True)

    @contextmanager
    def allowing_ctrl_z(self) -> Iterator[None]:
        """Let Ctrl-Z interrupt the `with` block.

        Ctrl-Z hides the hand and suspends the process. When the process is resumed, `Suspended`
        is raised. Outside the block, Ctrl-Z is deferred, so no move is left half played.
        """
        try:
            self._can_ctrl_z_interrupt = True
            if self._is_ctrl_z_pending:
                raise _CtrlZPressed
            yield
        except _CtrlZPressed:
            self._can_ctrl_z_interrupt = False
            self.hide_hand()
            raise Suspended from None
        finally:
            self._can_ctrl_z_interrupt = False

    def _on_ctrl_z(self, signal_number: int, frame: object) -> None:
        # Clearing the screen later might be too late. If the shell started zooon through a wrapper
        # program, Ctrl-Z suspends the wrapper at once, and the shell takes over the terminal.
        os.write(sys.stdout.fileno(), _CLEAR_SCREEN_CODES.encode())
        self._is_ctrl_z_pending = True
        if self._can_ctrl_z_interrupt:
            raise _CtrlZPressed


def exit_on_signals() -> None:
    """Treat termination signals like Ctrl-C, so that the screen is cleared and the game closed."""
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        # Each operating system lacks some of these signals.
        with suppress(AttributeError):
            signal.signal(getattr(signal, name), signal.default_int_handler)
