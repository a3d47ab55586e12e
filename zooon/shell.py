"""Handling paths, glob patterns and quoting in the same way on every platform.

Windows shells do not expand `~` or `*`, and do not support single quotes, so this module does the
expansion itself and quotes to suit the platform.
"""

import glob
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

# The command that started this program. Commands suggested to the user begin with it. run.py and
# `__main__.py` override the default, since `zooon` may not be installed as a command.
started_as = ["zooon"]


def typed_path(name: str) -> Path:
    """The path, with a leading `~` expanded to the home folder. `~name` is left alone."""
    path = Path(name)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def files_matching(pattern: str) -> list[str]:
    """The files that a pattern such as `*.toml` matches.

    Returns `[pattern]` if a file has exactly that name. Also returns `[pattern]` if nothing
    matches, so that the caller reports a missing file.
    """
    matches = glob.glob(str(typed_path(pattern)))  # noqa: PTH207
    literal_matches = glob.glob(glob.escape(str(typed_path(pattern))))  # noqa: PTH207
    return sorted(matches) if matches and not literal_matches else [pattern]


def command_line(words: Iterable[str]) -> str:
    """The words as one line, quoted so that it can be pasted into this machine's shell."""
    if sys.platform == "win32":
        return " ".join(
            word if re.fullmatch(r"[\w.:/\\=-]+", word) else f'"{word}"' for word in words
        )
    return shlex.join(words)


def zooon_command(*arguments: str) -> str:
    """A command line that runs zooon with these arguments, beginning with `started_as`."""
    return command_line([*started_as, *arguments])
