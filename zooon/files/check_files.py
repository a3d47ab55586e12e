"""Finding the checks in files, so that a faulty one keeps no other from running."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyView
from ..engine.core.message import Message, in_lines, labelled
from ..engine.core.text import fold, printable
from .checks import run_check
from .disk import FilePath, file_errors, is_sidecar, read_toml
from .toml_blocks import Block, BlockKind, Fault, read_blocks

_CHECKS = BlockKind(
    "check", Message("check {name}"), Message("it has no checks. Each one starts with [[check]].")
)
_HEADING = re.compile(rb"\[\[\W*check\W*\]", re.IGNORECASE)


@dataclass(frozen=True)
class CheckResult:
    """How one check went, in English, as `run_checks` gives it to a program."""

    file: str
    name: str
    # The step, with what was expected and found. Empty if the check passed.
    message: str = ""
    # The line of the step that failed.
    line: int | None = None
    # The table at that step, for `zooon.render`.
    view: AnyView | None = field(default=None, repr=False, compare=False)

    @property
    def passed(self) -> bool:
        return not self.message

    def __str__(self) -> str:
        return str(CheckReport(self.file, self.name, self.message, self.line).in_words())


class CheckReport(NamedTuple):
    """How one check went, with a failure that can still be put into any language."""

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


def report_on(check: Block | Fault) -> CheckReport | ZooError:
    """Run a check. If it is itself at fault, the error is returned and not raised."""
    if isinstance(check, Fault):
        return check
    excerpt = check.excerpt
    try:
        failure = run_check(check.entry._replace(where=""), excerpt.file.parent)
    except ZooError as error:
        return check.placed(error)
    if failure is None:
        return CheckReport(str(excerpt.file), check.name)
    line = excerpt.line_of(failure.keys)
    return CheckReport(str(excerpt.file), check.name, failure.message, line, failure.view)


def has_checks(file: Path) -> bool:
    """Whether a TOML file is one of checks, and not a card set or some other program's."""
    if is_sidecar(file.name):
        return False
    try:
        document = read_toml(file)
    except OSError:
        # There is no telling, so it is reported.
        return True
    except ZooError:
        # A spoilt file of checks must be reported. Without its zero bytes, UTF-16 reads as ASCII.
        return bool(_HEADING.search(file.read_bytes().replace(b"\0", b"")))
    return any(fold(key) == _CHECKS.heading and isinstance(document[key], list) for key in document)


def read_checks(path: FilePath) -> Iterator[Block | Fault]:
    """The checks in a file, or in all the files of checks under a folder."""
    try:
        with file_errors(path) as place:
            if not place.is_dir():
                yield from read_blocks(place, _CHECKS)
                return
            named = (file for file in place.rglob("*") if file.suffix.lower() == ".toml")
            files = sorted(file for file in named if file.is_file() and has_checks(file))
            if not files:
                raise ZooError(Message("this folder has no .toml file with a [[check]]."))
    except ZooError as error:
        yield Fault(error.message)
    else:
        for file in files:
            yield from read_checks(file)


def outcomes(path: FilePath) -> Iterator[CheckReport | ZooError]:
    """Run each check in a file or folder, and yield its report or what is wrong with it."""
    return map(report_on, read_checks(path))


def run_checks(path: FilePath) -> list[CheckResult]:
    """One result for each check. If any is itself at fault, a ZooError tells of them all."""
    found = list(outcomes(path))
    if errors := [each.message for each in found if isinstance(each, ZooError)]:
        raise ZooError(in_lines(errors))
    return [
        CheckResult(report.file, report.name, str(report.failure), report.line, report.view)
        for report in found
        if isinstance(report, CheckReport)
    ]
