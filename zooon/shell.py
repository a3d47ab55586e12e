"""Paths, patterns and quotes as typed at a shell.

The shells of Windows expand nothing, and know no single quotes, so that is made up for here.
"""

import glob
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

# The words that started this program. Somebody who has only run.py has no command `zooon`.
started_as = ["zooon"]


def typed_path(name: str) -> Path:
    """The path, with a leading `~` expanded to the home folder. `~name` is left alone."""
    path = Path(name)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def files_matching(pattern: str) -> list[str]:
    """The files that a pattern such as `*.toml` matches.

    A file's own name stays as it is. So does a pattern with no match, to be reported as missing.
    """
    matches = glob.glob(str(typed_path(pattern)))  # noqa: PTH207
    is_a_name = glob.glob(glob.escape(str(typed_path(pattern))))  # noqa: PTH207
    return sorted(matches) if matches and not is_a_name else [pattern]


def command_line(words: Iterable[str]) -> str:
    """The words as one line, quoted so that it can be pasted into this machine's shell."""
    if sys.platform == "win32":
        return " ".join(
            word if re.fullmatch(r"[\w.:/\\=-]+", word) else f'"{word}"' for word in words
        )
    return shlex.join(words)


def own_command(*arguments: str) -> str:
    """The line that runs this program with these arguments, in the way that it was started."""
    return command_line([*started_as, *arguments])
