"""Taking a hand off plain mode's screen, and out of its scrollback, whatever comes next."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...drawing.look import follows_escapes
from ...flow.front import Suspended
from .input import forget_lines

# Some terminals clear the screen into the scrollback, so that is cleared last.
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class _Stopped(BaseException):
    """Ctrl-Z has broken into a wait. Like KeyboardInterrupt, it is not taken for an error."""


class Secrecy:
    """Knows whether a hand is on the screen, and clears it away before anybody else can look."""

    def __init__(self) -> None:
        self.can_clear = follows_escapes()
        self.has_hand = False
        self._is_waiting = self._is_told_to_stop = False

    def show_hand(self) -> None:
        """From now on, the screen belongs to one player."""
        self.has_hand = True
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_stop)

    def hide_hand(self) -> None:
        if not self.has_hand:
            return
        self.clear()
        forget_lines()
        self.has_hand = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            if self._is_told_to_stop:
                self._is_told_to_stop = False
                signal.raise_signal(signal.SIGTSTP)

    def clear(self) -> None:
        # The terminal may have been closed.
        with suppress(OSError):
            print(_CLEAR, end="", flush=True)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Mark a wait, in which Ctrl-Z raises Suspended. It never breaks into a move."""
        try:
            self._is_waiting = True
            if self._is_told_to_stop:
                raise _Stopped
            yield
        except _Stopped:
            self._is_waiting = False
            self.hide_hand()
            raise Suspended from None
        finally:
            self._is_waiting = False

    def _on_stop(self, number: int, frame: object) -> None:
        # Clear at once: the shell takes the terminal back as soon as a parent of ours has stopped.
        os.write(sys.stdout.fileno(), _CLEAR.encode())
        self._is_told_to_stop = True
        if self._is_waiting:
            raise _Stopped


def leave_on_signals() -> None:
    """Being told to end is like Ctrl-C, so that the screen is cleared and the game put away."""
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        # No system has all of these.
        with suppress(AttributeError):
            signal.signal(getattr(signal, name), signal.default_int_handler)
