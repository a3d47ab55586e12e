"""Runs every rule check under this folder, as one test each: pytest examples"""

from pathlib import Path

import pytest

import zooon

RESULTS = zooon.run_checks(Path(__file__).parent)


@pytest.mark.parametrize("result", RESULTS, ids=lambda result: result.name)
def test_check(result):
    assert result.passed, str(result)
