"""The command line: arguments in, exit status out. Begin at `main`, below, and then `parser`.

parser                    every command and its flags
playing, puzzles, tools   a function for each command
arguments                 builds a game, an App or an Output from the parsed arguments
usage                     a wrapper round argparse, with custom help and error messages
status                    the exit statuses

To keep start-up fast, each command's function imports the modules that only that command needs.
"""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

from ..engine.core.errors import ZooError
from ..terminal.language.choosing import use_default_language
from ..terminal.patches import patch_rich
from .parser import parse
from .status import BAD_INPUT, INTERRUPTED, SUCCESS, print_error

# Skip the garbage collection at exit, which would take about 5% of a short run's time.
atexit.register(gc.freeze)


def main(argv: Sequence[str] | None = None) -> int:
    _configure_streams()
    # Limit numpy to one thread. The hard bot's matrices are too small to gain from more.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    patch_rich()
    use_default_language()
    try:
        arguments = parse(list(sys.argv[1:] if argv is None else argv))
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except ZooError as error:
        print_error(error.message)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # The likely cause is a failed write to stdout, for example after `| head`. Redirect stdout
        # to the null device, so that Python's flush at exit does not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as EINVAL.
        is_pipe_closed = isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL
        if is_pipe_closed:
            return SUCCESS
        print_error(str(error))
        return BAD_INPUT
    return status


def _configure_streams() -> None:
    """Replace missing standard streams with dummies, and make encoding errors non-fatal."""
    # Use UTF-8 for pipes. Windows would default to a code page, which lacks most characters.
    # An encoding of None leaves the stream's encoding unchanged.
    pipe_encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=None if stream.isatty() else pipe_encoding, errors="replace"
            )
