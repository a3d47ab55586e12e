"""Arguments in, exit status out."""

import io
import os
import sys
from collections.abc import Sequence

from ..engine.core.errors import ZooError
from .parser import parse
from .status import BAD_INPUT, FINE, INTERRUPTED, complain


def main(argv: Sequence[str] | None = None) -> int:
    _steady_streams()
    # The hard bot's sums are too small for threads, which would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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
        if isinstance(error, BrokenPipeError):
            return FINE
        complain(str(error))
        return BAD_INPUT
    return status


def _steady_streams() -> None:
    """A closed stream reads as empty, and no character can make one raise."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
