"""Finds and runs the checks in files. A malformed check does not stop the others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyView
from ..engine.core.message import Message, labelled, one_per_line
from ..engine.core.text import fold, printable
from .checks import run_check
from .disk import FilePath, is_macos_metadata_file, read_toml, reporting_file_errors
from .toml_blocks import Block, BlockError, BlockKind, read_blocks

_CHECK_BLOCK_KIND = BlockKind(
    "check", Message("check {name}"), Message("it has no checks. Each one starts with [[check]].")
)
_CHECK_HEADING_PATTERN = re.compile(rb"\[\[\W*check\W*\]", re.IGNORECASE)


@dataclass(frozen=True)
class CheckResult:
    """The outcome of one check, in English. This is the public type that `run_checks` returns."""

    file: str
    name: str
    # Which step of the check failed, with the expected and actual values. Empty for a pass.
    message: str = ""
    # The line number of the failed step.
    line: int | None = None
    # The view of the game at the failed step, which `zooon.render` can draw.
    view: AnyView | None = field(default=None, repr=False, compare=False)

    @property
    def passed(self) -> bool:
        return not self.message

    def __str__(self) -> str:
        return str(CheckReport(self.file, self.name, self.message, self.line).in_words())


class CheckReport(NamedTuple):
    """The outcome of one check. Like CheckResult, but with a translatable failure message."""

    file: str
    name: str
    failure: Message | str = ""
    line: int | None = None
    view: AnyView | None = None

    def in_words(self) -> Message:
        if self.failure:
            outcome = labelled(Message("line {number}", number=self.line or 0), self.failure)
        else:
            outcome = Message("passed")
        return labelled(printable(self.file), labelled(printable(self.name), outcome))


def run_and_report(check: Block | BlockError) -> CheckReport | ZooError:
    """Run a check and return its report. If the check is malformed, return the error instead."""
    if isinstance(check, BlockError):
        return check
    excerpt = check.excerpt
    # Blank the entry's `where` field. Otherwise an error would give its location twice, because
    # `with_location` adds it below.
    entry = check.entry._replace(where="")
    try:
        failure = run_check(entry, excerpt.file.parent)
    except ZooError as error:
        return check.with_location(error)
    if failure is None:
        return CheckReport(str(excerpt.file), check.name)
    line_number = excerpt.line_of(failure.key_path)
    return CheckReport(str(excerpt.file), check.name, failure.message, line_number, failure.view)


def has_checks(file: Path) -> bool:
    """Whether a TOML file should be read as checks. A card set, for example, should not."""
    if is_macos_metadata_file(file.name):
        return False
    try:
        document = read_toml(file)
    except OSError:
        # An unreadable file might contain checks. Return True, so that its error gets reported.
        return True
    except ZooError:
        # Report invalid TOML only if it has a `[[check]]` heading.
        # Removing zero bytes lets the ASCII pattern match UTF-16 text too.
        return bool(_CHECK_HEADING_PATTERN.search(file.read_bytes().replace(b"\0", b"")))
    return any(
        fold(key) == _CHECK_BLOCK_KIND.heading and isinstance(document[key], list)
        for key in document
    )


def read_checks(path: FilePath) -> Iterator[Block | BlockError]:
    """Yield the checks in a file or under a folder, and a BlockError for anything unreadable."""
    try:
        with reporting_file_errors(path) as resolved_path:
            if not resolved_path.is_dir():
                yield from read_blocks(resolved_path, _CHECK_BLOCK_KIND)
                return
            toml_paths = (
                file for file in resolved_path.rglob("*") if file.suffix.lower() == ".toml"
            )
            files = sorted(file for file in toml_paths if file.is_file() and has_checks(file))
            if not files:
                raise ZooError(Message("this folder has no .toml file with a [[check]]."))
    except ZooError as error:
        yield BlockError(error.message)
    else:
        for file in files:
            yield from read_checks(file)


def run_each_check(path: FilePath) -> Iterator[CheckReport | ZooError]:
    """Run each check in a file or folder. Yield its report, or an error for a malformed check."""
    return map(run_and_report, read_checks(path))


def run_checks(path: FilePath) -> list[CheckResult]:
    """Run the checks in a file or folder, and return a result for each.

    If any checks are malformed, raises one ZooError that lists them all.
    """
    reports_and_errors = list(run_each_check(path))
    if error_messages := [
        error.message for error in reports_and_errors if isinstance(error, ZooError)
    ]:
        raise ZooError(one_per_line(error_messages))
    return [
        CheckResult(report.file, report.name, str(report.failure), report.line, report.view)
        for report in reports_and_errors
        if isinstance(report, CheckReport)
    ]
