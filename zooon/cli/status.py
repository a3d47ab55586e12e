"""The exit statuses, and a function that prints errors on stderr."""

import sys
from contextlib import suppress

from ..engine.core.message import Message
from ..engine.core.text import printable
from ..terminal.language import say

SUCCESS = 0
CHECK_FAILED = 1
NOT_SOLVED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def print_error(problem: Message | str) -> None:
    with suppress(OSError):
        for line in say(problem).split("\n"):
            print(f"zooon: {printable(line)}", file=sys.stderr)
