"""Reading text as people save it, and writing it so that a crash cannot tear it."""

import codecs
import os
import re
import sys
import tomllib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from ..engine.core.errors import ZooError
from ..engine.core.text import printable, quote

MAX_BYTES = 16 * 1024 * 1024
MAX_NESTING = 32

FilePath = str | os.PathLike[str]


def home() -> Path:
    """Where saves and statistics live."""
    if chosen := os.environ.get("ZOOON_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("zooon", appauthor=False)


def shipped(*parts: str) -> Path:
    """A file of the product's own: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package.joinpath(*parts)
    return inside if inside.exists() else package.parent.joinpath(*parts)


@contextmanager
def naming(path: FilePath) -> Iterator[Path]:
    """Turn whatever goes wrong with a file into a ZooError that names it."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise ZooError(f"{quote(path)} is not the path of a file.")
    try:
        yield Path(path)
    except OSError as error:
        raise ZooError(f"{printable(str(path))}: {error.strerror or error}.") from None
    except (ZooError, UnicodeError) as error:
        raise ZooError(f"{printable(str(path))}: {error}") from None


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ZooError(f"it is larger than the limit of {MAX_BYTES >> 20} MB.")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ZooError(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    return re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def read_toml(path: Path) -> dict[str, Any]:
    # No-break and full-width spaces look like any other, but TOML refuses them.
    text = re.sub("[\xa0\u3000]", " ", read_text(path))
    too_deep = ZooError(f"it nests more than {MAX_NESTING} levels deep.")
    # A key of many dotted parts takes the parser quadratic time.
    if re.search(r"""\.(?:[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\.){32}""", text):
        raise too_deep
    if re.search(r"0[xob][0-9a-fA-F_]{100}", text):
        raise ZooError("it has a number of more than 100 digits.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise ZooError(_toml_mistake(str(error), text)) from None


def _toml_mistake(problem: str, text: str) -> str:
    place = re.search(r"at line (\d+)", problem)
    line = f": {quote(text.split(chr(10))[int(place[1]) - 1].strip())}" if place else ""
    fix = "Check its quotes, commas and brackets."
    if re.search("overwrite|twice|Duplicate", problem):
        fix = "That key is given twice. Remove one."
    return f"it is not valid TOML. {printable(problem[:200])}{line}. {fix}"


def write_atomically(path: Path, text: str) -> None:
    """After a crash the file is either as it was or as it should be."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise ZooError("it is not an ordinary file.")
    scratch = path.with_name(f".zooon-{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other zooon processes from writing in a folder, where the system can."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    with ExitStack() as cleanup:
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            cleanup.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
