"""Reading text files in any Unicode encoding, and writing files in a crash-safe way."""

import errno
import json
import os
import re
import shutil
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, with_full_stop
from ..engine.core.schema import Stored, located_error
from ..engine.core.text import printable, quote
from ..shell import path_from_user_input

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_NESTING = 32
# A TOML error message is cut to this many characters, since it may quote a very long key.
_MAX_TOML_ERROR_LENGTH = 200
# A scratch file of `write_atomically` that is older than this must have been left by a crash.
OLD_SCRATCH_SECONDS = 60
# The seconds to wait before each retry in `run_with_retries`.
RETRY_DELAYS = 0.01, 0.05, 0.1, 0.3, 0.5
# The operating system's messages are in English, so the common ones are listed for translation.
_OS_ERROR_MESSAGES = {
    errno.ENOENT: Message("No such file or directory"),
    errno.EACCES: Message("Permission denied"),
    errno.EEXIST: Message("File exists"),
    errno.EISDIR: Message("Is a directory"),
    errno.ENOTDIR: Message("Not a directory"),
    errno.ENAMETOOLONG: Message("File name too long"),
    errno.ENOSPC: Message("No space left on device"),
    errno.EROFS: Message("Read-only file system"),
}

FilePath = str | os.PathLike[str]


def user_data_folder() -> Path:
    """The folder for saves, results and settings: $ZOOON_HOME, or the platform's data folder."""
    if folder_text := os.environ.get("ZOOON_HOME"):
        try:
            return Path(folder_text).expanduser()
        except RuntimeError:
            problem = Message("$ZOOON_HOME is {folder}, but there is no such user's home.")
            raise ZooError(problem.fill(folder=quote(folder_text))) from None
    import platformdirs

    return platformdirs.user_data_path("zooon", appauthor=False)


def shipped_path(*parts: str) -> Path:
    """The path of a bundled file: inside the package if installed, or beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    path_in_package = package.joinpath(*parts)
    return path_in_package if path_in_package.exists() else package.parent.joinpath(*parts)


def is_macos_metadata_file(name: str) -> bool:
    """Whether the file is one of the metadata files that macOS adds on USB and network drives."""
    return name.startswith("._")


@contextmanager
def reporting_file_errors(path: object) -> Iterator[Path]:
    """Yield the path as a Path. Errors in the block become a ZooError that names the file."""
    path_text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(path_text, str) or "\0" in path_text:
        raise ZooError(Message("{path} is not the path of a file.", path=quote(path)))
    try:
        yield path_from_user_input(path_text)
    except OSError as error:
        cause = _OS_ERROR_MESSAGES.get(error.errno or 0) or error.strerror or str(error)
        raise located_error(printable(path_text), with_full_stop(cause)) from None
    except UnicodeError as error:
        raise located_error(printable(path_text), with_full_stop(str(error))) from None
    except ZooError as error:
        raise located_error(printable(path_text), error.message) from None


def read_text(path: Path) -> str:
    """Read a UTF-8, -16 or -32 file, normalizing newlines and removing any byte order mark."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ZooError(Message("it is larger than the limit of {size} MB.", size=MAX_MEGABYTES))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        problem = Message("line {line} is not UTF-8 text. Save the file as UTF-8.")
        raise ZooError(problem.fill(line=data.count(b"\n", 0, error.start) + 1)) from None
    # `\r\r*` means the same as `\r+`, but `re` searches much faster for a literal first character.
    return re.sub(r"\r\r*\n?", "\n", text).lstrip("\ufeff")


def read_toml(path: Path) -> dict[str, Stored]:
    return parse_toml(read_toml_text(path))


def read_toml_text(path: Path) -> str:
    # No-break and full-width spaces look like ordinary spaces, but TOML rejects them.
    return re.sub("[\xa0\u3000]", " ", read_text(path))


def parse_toml(text: str, lines_before: int = 0) -> dict[str, Stored]:
    """Parse TOML. If `text` is part of a file, `lines_before` is the number of lines above it."""
    too_deep_error = ZooError(Message("it nests more than {limit} levels deep.", limit=MAX_NESTING))
    # Reject a very long key such as `a.b.c...`, which takes quadratic time to parse.
    if re.search(r"""\.(?:[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\.){32}""", text):
        raise too_deep_error
    if re.search(r"0[xob][0-9a-fA-F_]{100}", text):
        raise ZooError(Message("it has a number of more than 100 digits."))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep_error from None
    except ValueError as error:
        raise _toml_error(str(error), text, lines_before) from None


def _toml_error(parser_error_text: str, text: str, lines_before: int) -> ZooError:
    """Build an error that quotes the faulty line and gives advice."""
    lines = text.rstrip().split("\n")
    line_match = re.search(r"at line (\d+)", parser_error_text)
    line_number = min(int(line_match[1]), len(lines)) if line_match else len(lines)
    cause = parser_error_text.rpartition(" (at")[0] or parser_error_text
    complaint = Message(
        "line {number} is not valid TOML. {problem}: {line}.",
        number=lines_before + line_number,
        problem=printable(cause[:_MAX_TOML_ERROR_LENGTH]),
        line=quote(lines[line_number - 1].strip()),
    )
    if re.search("overwrite|twice|Duplicate", parser_error_text):
        advice = Message("That key is given twice. Remove one.")
    else:
        advice = Message("Check its quotes, commas and brackets.")
    return ZooError(complaint, advice)


def real_path(path: Path) -> Path:
    # Path.resolve is avoided because it raises RuntimeError on a symbolic link loop.
    return Path(os.path.realpath(path))


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file, keeping its permissions. A crash leaves either the old or the new contents."""
    path = real_path(path)
    if path.exists() and not path.is_file():
        raise ZooError(Message("it is not an ordinary file."))
    scratch = path.with_name(f".zooon-{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            # `path` may not exist yet, and some file systems do not support permissions.
            with suppress(OSError):
                shutil.copymode(path, scratch)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        run_with_retries(lambda: scratch.replace(path))
    finally:
        with suppress(OSError):
            scratch.unlink()


def append_line(path: Path, line: str) -> None:
    """Append the whole line to the file, or append nothing.

    The line goes out in a single write, so several processes can append at the same time.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # The newline goes first, in case a crash left the file's last line incomplete.
    data = f"\n{line}".encode()
    with path.open("ab", buffering=0) as file:
        written_byte_count = file.write(data)
        if written_byte_count < len(data):
            file.truncate(file.tell() - written_byte_count)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def run_with_retries(file_operation: Callable[[], object]) -> None:
    """Run the operation, retrying in case a Windows virus scanner has the file open."""
    for seconds in RETRY_DELAYS:
        with suppress(PermissionError):
            file_operation()
            return
        time.sleep(seconds)
    file_operation()


def remove_old_scratch_files(folder: Path) -> None:
    with suppress(OSError):
        for scratch in folder.glob(".zooon-????????????.tmp"):
            with suppress(OSError):
                if time.time() - scratch.stat().st_mtime > OLD_SCRATCH_SECONDS:
                    scratch.unlink()
