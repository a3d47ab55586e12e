"""What the shells of Windows do otherwise: they expand nothing, and know no single quotes."""

import glob
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path


def typed_path(name: str) -> Path:
    path = Path(name)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def files_matching(pattern: str) -> list[str]:
    """A pattern that matches nothing stays, so that it is named as missing."""
    matches = glob.glob(str(typed_path(pattern)))  # noqa: PTH207
    is_a_name = glob.glob(glob.escape(str(typed_path(pattern))))  # noqa: PTH207
    return sorted(matches) if matches and not is_a_name else [pattern]


def command_line(words: Iterable[str]) -> str:
    """To paste into this machine's shell."""
    if sys.platform == "win32":
        return " ".join(w if re.fullmatch(r"[\w.:/\\=-]+", w) else f'"{w}"' for w in words)
    return shlex.join(words)
