"""Handles paths, glob patterns and quoting in the same way on every platform.

Windows shells do not expand `~` or `*`, so this module expands them. Windows also needs double
quotes where other platforms use single quotes.
"""

import glob
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

# The command that started this program, as a list of words. run.py and `__main__.py` reassign
# this variable, since `zooon` may not be installed as a command.
started_as = ["zooon"]


def path_from_user_input(text: str) -> Path:
    """The path that a user typed, with a leading `~` (but not `~username`) expanded."""
    path = Path(text)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def files_matching(pattern: str) -> list[str]:
    """The files that a pattern such as `*.toml` matches.

    A file with exactly that name takes priority. If nothing matches, this returns `[pattern]`,
    so that the caller reports a missing file.
    """
    matches = glob.glob(str(path_from_user_input(pattern)))  # noqa: PTH207
    literal_matches = glob.glob(glob.escape(str(path_from_user_input(pattern))))  # noqa: PTH207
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
