"""The pytest plugin: each rule check in a TOML file is a test.

Once zooon is installed, every pytest run loads this module, even in unrelated projects. To keep
that fast, it is outside the package, and imports zooon only after finding a file that appears to
contain checks.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from zooon import View
    from zooon.files.toml_blocks import Block, BlockError

# This finds `[[check]]`, and `check = [{`, which means the same in TOML.
_MAY_HAVE_CHECKS = re.compile(rb"\[\W*check\W*\]|check\W*\[\s*[{#]", re.IGNORECASE)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "CheckFile | None":
    if file_path.suffix.lower() != ".toml":
        return None
    try:
        # Removing zero bytes lets the ASCII pattern match UTF-16 text too.
        data = file_path.read_bytes().replace(b"\0", b"")
    except OSError:
        return None
    if not _MAY_HAVE_CHECKS.search(data):
        return None
    from zooon.files.check_files import has_checks

    return CheckFile.from_parent(parent, path=file_path) if has_checks(file_path) else None


class CheckFile(pytest.File):
    def collect(self) -> Iterator["Check"]:
        from zooon.engine.core.text import printable
        from zooon.files.check_files import read_checks

        name_counts = Counter[str]()
        for check in read_checks(self.path):
            name = printable(check.name) or "unnamed"
            name_counts[name] += 1
            if name_counts[name] > 1:
                name += f" ({name_counts[name]})"
            yield Check.from_parent(self, name=name, check=check)


class Check(pytest.Item):
    def __init__(self, *, check: "Block | BlockError", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._check = check

    def runtest(self) -> None:
        from zooon import ZooError
        from zooon.files.check_files import run_and_report

        report = run_and_report(self._check)
        if isinstance(report, ZooError):
            pytest.fail(str(report), pytrace=False)
        if report.failure:
            assert report.view
            pytest.fail(f"{report.in_words()}\n\n{_drawn(report.view)}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        # pytest counts lines from 0.
        return self.path, self._check.line - 1, self.name


def _drawn(view: "View") -> str:
    """Render the table as text without colours, so that it is readable in any log."""
    from rich.console import Console

    from zooon import render

    text = io.StringIO()
    Console(file=text, width=80, color_system=None).print(render(view))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
