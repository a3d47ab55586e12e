"""Every rule check in tests/checks, as one test each."""

from pathlib import Path

import pytest

from zooon.files.check_files import read_checks

CHECKS = [*read_checks(Path(__file__).parent / "checks")]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: f"{check.part.file.stem}: {check.name}")
def test_rule(check):
    result = check.run()
    assert getattr(result, "passed", False), str(result)
