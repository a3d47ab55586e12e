"""Being told to stop or to pause, with the terminal left as it was found."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit.application import run_in_terminal

HAS_RESIZE_SIGNAL = hasattr(signal, "SIGWINCH")


def handle(name: str, handler: Callable[[], None]) -> None:
    """Have the event loop call the handler on the signal of this name, where that is possible."""
    # Windows lacks some signals, and only the main thread may handle any.
    with suppress(AttributeError, RuntimeError):
        asyncio.get_running_loop().add_signal_handler(getattr(signal, name), handler)


def suspend(on_signal: Callable[[], None]) -> None:
    """Give the terminal back, and stop until the shell resumes us. `on_signal` handles SIGTSTP."""
    if sys.platform == "win32":
        return

    def stop() -> None:
        loop.remove_signal_handler(signal.SIGTSTP)
        # The whole group, since the shell waits for all of a job.
        os.kill(0, signal.SIGTSTP)
        handle("SIGTSTP", on_signal)

    loop = asyncio.get_running_loop()
    run_in_terminal(stop)
