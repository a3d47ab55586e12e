"""Finding the checks in files, so that a faulty one keeps no other from running."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, in_lines, labelled
from ..engine.core.proofreading import Mistakes
from ..engine.core.schema import Entry, Keys, Mistake, located
from ..engine.core.text import fold, printable, quote
from .checks import run_check
from .disk import FilePath, file_errors, is_sidecar, parse_toml, toml_text
from .toml_lines import Lines

_HEADING = re.compile(r"^(?=[ \t]*\[\[?[ \t]*check[ \t]*\])", re.MULTILINE | re.IGNORECASE)
_NAME = re.compile(
    r"""^[ \t]*name[ \t]*=[ \t]*["'](.*?)["']?[ \t]*$""", re.MULTILINE | re.IGNORECASE
)


@dataclass(frozen=True)
class CheckResult:
    file: str
    name: str
    # The step, with what was expected and found. Empty if the check passed.
    message: str = ""
    # Of the step that failed.
    line: int | None = None

    @property
    def passed(self) -> bool:
        return not self.message

    def __str__(self) -> str:
        return str(Verdict(self.file, self.name, self.message, self.line).in_words())


class Verdict(NamedTuple):
    """A result that can still be put into any language."""

    file: str
    name: str
    failure: Message | str = ""
    line: int | None = None

    def in_words(self) -> Message:
        failure = labelled(Message("line {number}", number=self.line or 0), self.failure)
        verdict = failure if self.failure else Message("passed")
        return labelled(printable(self.file), labelled(printable(self.name), verdict))


@dataclass
class _Part:
    """A whole file, or of one that is not valid TOML, a single check."""

    file: Path
    text: str
    lines_before: int = 0

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.text)

    def line_of(self, keys: Keys) -> int:
        return self.lines_before + (self._lines.of(keys) or 1)

    def error(self, line: int | None, name: str | None, problem: Message) -> ZooError:
        places = (
            name is not None and Message("check {name}", name=quote(name)),
            line and Message("line {number}", number=line),
            printable(str(self.file)),
        )
        for place in places:
            problem = located(place or "", problem).message
        return ZooError(problem)


class Check(NamedTuple):
    part: _Part
    entry: Entry

    @property
    def name(self) -> str:
        """It is read with care, since errors begin with it."""
        keys = self.entry.value if isinstance(self.entry.value, dict) else {}
        name = next((value for key, value in keys.items() if fold(key) == "name"), "")
        return name.strip() if isinstance(name, str) else ""

    def run(self) -> Verdict | ZooError:
        part = self.part
        try:
            failure = run_check(self.entry._replace(where=""), part.file.parent)
        except Mistakes as mistakes:
            return ZooError(in_lines(self._error(each).message for each in mistakes.found))
        except ZooError as error:
            return self._error(error)
        if failure is None:
            return Verdict(str(part.file), self.name)
        return Verdict(str(part.file), self.name, failure.message, part.line_of(failure.keys))

    def _error(self, error: ZooError) -> ZooError:
        keys = error.keys if isinstance(error, Mistake) else ()
        return self.part.error(
            self.part.line_of(keys or self.entry.keys), self.name or None, error.message
        )


def read_checks(path: FilePath) -> Iterator[Check | ZooError]:
    """Of a file, or of every .toml file under a folder."""
    try:
        with file_errors(path) as place:
            if not place.is_dir():
                yield from _read_file(place)
                return
            named = (f for f in place.rglob("*") if f.suffix.lower() == ".toml")
            files = sorted(f for f in named if f.is_file() and not is_sidecar(f.name))
            if not files:
                raise ZooError(Message("this folder has no .toml files."))
    except ZooError as error:
        yield error
    else:
        for file in files:
            yield from read_checks(file)


def _read_file(file: Path) -> list[Check | ZooError]:
    text = toml_text(file)
    try:
        found = _checks_in(_Part(file, text))
    except ZooError:
        found, lines_before = [], 0
        for each in _HEADING.split(text):
            found += _read_alone(_Part(file, each, lines_before))
            lines_before += each.count("\n")
        if all(isinstance(each, Check) for each in found):
            raise
    if not found:
        raise ZooError(Message("it has no checks. Each one starts with [[check]]."))
    return found


def _read_alone(part: _Part) -> list[Check | ZooError]:
    try:
        return _checks_in(part)
    except ZooError as error:
        name = _NAME.search(part.text)
        return [part.error(None, name[1] if name else None, error.message)]


def _checks_in(part: _Part) -> list[Check | ZooError]:
    """Raises only if it is not TOML."""
    document, wrong = Entry(parse_toml(part.text, part.lines_before)), list[Mistake]()
    try:
        entries = document.section(("check",), note=wrong.append).get("check", []).items()
    except Mistake as mistake:
        entries, wrong = [], [*wrong, mistake]
    errors = [part.error(part.line_of(mistake.keys), None, mistake.message) for mistake in wrong]
    return [*errors, *(Check(part, entry) for entry in entries)]


def outcomes(path: FilePath) -> Iterator[Verdict | ZooError]:
    return (each.run() if isinstance(each, Check) else each for each in read_checks(path))


def run_checks(path: FilePath) -> list[CheckResult]:
    """One result for each check. If any is itself at fault, a ZooError tells of them all."""
    found = list(outcomes(path))
    if errors := [each.message for each in found if isinstance(each, ZooError)]:
        raise ZooError(in_lines(errors))
    verdicts = (each for each in found if isinstance(each, Verdict))
    return [CheckResult(file, name, str(failure), line) for file, name, failure, line in verdicts]
