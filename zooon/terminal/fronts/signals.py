"""Handles signals, so that the terminal is restored when the program ends or is suspended."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit.application import run_in_terminal

HAS_RESIZE_SIGNAL = hasattr(signal, "SIGWINCH")


def install_handler(signal_name: str, handler: Callable[[], None]) -> None:
    """Register a handler for the named signal with the event loop. Do nothing if unsupported."""
    # Windows lacks some signals, and only the main thread may handle signals.
    with suppress(AttributeError, RuntimeError):
        asyncio.get_running_loop().add_signal_handler(getattr(signal, signal_name), handler)


def suspend(handler_to_restore: Callable[[], None]) -> None:
    """Restore the terminal and suspend the process, as Ctrl-Z does.

    When the shell resumes the process, reinstall `handler_to_restore` for SIGTSTP.
    """
    if sys.platform == "win32":
        return

    def stop_until_resumed() -> None:
        loop.remove_signal_handler(signal.SIGTSTP)
        # The shell waits for every process of a job to stop, so signal the whole group (pid 0).
        os.kill(0, signal.SIGTSTP)
        install_handler("SIGTSTP", handler_to_restore)

    loop = asyncio.get_running_loop()
    run_in_terminal(stop_until_resumed)
