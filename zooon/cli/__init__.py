"""The command line: arguments in, exit status out. Begin at `main`, below, and then `parser`.

parser                    every command and its flags
playing, puzzles, tools   a function for each command
arguments                 from what was parsed to a game, and a way to show it
usage                     reading the words, with our own help and errors
status                    the exit statuses
"""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

from ..engine.core.errors import ZooError
from ..terminal.language.choosing import use_usual_language
from ..terminal.patches import patch_rich
from .parser import parse
from .status import BAD_INPUT, FINE, INTERRUPTED, complain

# Looking for garbage on the way out would be a twentieth of a short run.
atexit.register(gc.freeze)


def main(argv: Sequence[str] | None = None) -> int:
    _steady_streams()
    # The hard bot's sums are too small for threads, which would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    patch_rich()
    use_usual_language()
    try:
        arguments = parse(list(sys.argv[1:] if argv is None else argv))
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except ZooError as error:
        complain(error.message)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # The output is gone, as after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
            return FINE
        complain(str(error))
        return BAD_INPUT
    return status


def _steady_streams() -> None:
    """Make the standard streams safe: a closed one is empty, and no character raises an error."""
    # On Windows a pipe would get a code page, which has letters for one language only.
    for_pipes = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else for_pipes, errors="replace")
