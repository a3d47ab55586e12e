"""Clearing a player's cards from plain mode's screen and scrollback, even on Ctrl-Z or exit."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...drawing.look import supports_escape_codes
from ...flow.front import Suspended
from .input import forget_lines

# Clear the screen and then the scrollback, since some terminals move cleared text into scrollback.
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class _CtrlZPressed(BaseException):
    """Raised when Ctrl-Z interrupts `Secrecy.waiting`. `except Exception` does not catch it."""


class Secrecy:
    """Tracks whether a hand is on the screen, and clears the hand before anybody else can look."""

    def __init__(self) -> None:
        self.can_clear = supports_escape_codes()
        self.is_hand_shown = False
        self._is_waiting = self._is_ctrl_z_pending = False

    def show_hand(self) -> None:
        """Record that a hand is on the screen, and catch Ctrl-Z to clear the screen first."""
        self.is_hand_shown = True
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_ctrl_z)

    def hide_hand(self) -> None:
        """If a hand is shown, clear the screen and the input history.

        If Ctrl-Z was pressed while the hand was shown, also suspend the process.
        """
        if not self.is_hand_shown:
            return
        self.clear()
        forget_lines()
        self.is_hand_shown = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            if self._is_ctrl_z_pending:
                self._is_ctrl_z_pending = False
                signal.raise_signal(signal.SIGTSTP)

    def clear(self) -> None:
        # The terminal may have been closed.
        with suppress(OSError):
            print(_CLEAR, end="", flush=True)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Let Ctrl-Z interrupt the `with` block.

        On Ctrl-Z, this method calls `hide_hand`, which clears the screen and suspends the process.
        When the process is resumed, this method raises `Suspended`.

        Outside such a block, Ctrl-Z is deferred, so that it cannot leave a move half played.
        """
        try:
            self._is_waiting = True
            if self._is_ctrl_z_pending:
                raise _CtrlZPressed
            yield
        except _CtrlZPressed:
            self._is_waiting = False
            self.hide_hand()
            raise Suspended from None
        finally:
            self._is_waiting = False

    def _on_ctrl_z(self, signal_number: int, frame: object) -> None:
        # Clear the screen now, even if this process will not be suspended until later. Ctrl-Z also
        # suspends any parent process that launched zooon, and then the shell takes the terminal
        # back without waiting for this process.
        os.write(sys.stdout.fileno(), _CLEAR.encode())
        self._is_ctrl_z_pending = True
        if self._is_waiting:
            raise _CtrlZPressed


def exit_on_signals() -> None:
    """Treat termination signals like Ctrl-C, so that the screen is cleared and the game closed."""
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        # No system has all of these.
        with suppress(AttributeError):
            signal.signal(getattr(signal, name), signal.default_int_handler)
