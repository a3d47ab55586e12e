"""Rule checks as pytest's own tests, and what a failed one says."""

import subprocess
import sys

import pytest

import zooon
from zooon.files.disk import shipped_path

THEFT = """
[[check]]
name = "NAME"
mode = "advanced"
players = ["Ann", "Ben"]
position.phase = "action"
position.hands.Ann = "rogue"
position.zoos.Ann = ["enclosure savanna vegetables"]
position.zoos.Ben = ["enclosure savanna vegetables zebra"]
steps = ["play rogue zebra 1", { events = EVENTS }]
"""


def theft(events, name="a theft"):
    return THEFT.replace("EVENTS", events).replace("NAME", name)


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "pytest_zooon", "-p", "no:hypothesispytest"]
    run = subprocess.run([*command, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
    return run.stdout


@pytest.fixture
def folder(tmp_path):
    checks = [
        theft('["stole"]', "a theft is told"),
        theft('["stole"]', "a theft is told"),
        theft('["swapped"]', "a wrong guess"),
        theft('["stoel"]', "a typo"),
        theft('["stole"', "no TOML"),
    ]
    (tmp_path / "rules.toml").write_text("".join(checks))
    (tmp_path / "wide.TOML").write_text(theft('["stole"]', "in UTF-16"), "utf-16")
    (tmp_path / "cards.toml").write_bytes(shipped_path("data", "cards.toml").read_bytes())
    (tmp_path / "other.toml").write_text("[tool.check]\nhelp = '''\n[[check]]\n'''")
    (tmp_path / "spoilt.toml").write_text("= =")
    return tmp_path


@pytest.mark.pool
def test_each_check_is_one_test_even_beside_a_faulty_one_and_under_xdist(folder):
    output = run_pytest(folder, "-n", "2")
    assert "3 failed, 3 passed" in output
    assert "rules.toml: a wrong guess: line 30: step 2: events: expected" in output
    assert 'unknown event "stoel". Did you mean "stole"?' in output
    assert all(drawn in output for drawn in ("Zoo On · advanced", "Zebra", "🏁 50"))


def test_a_check_is_found_by_its_name(folder):
    assert "2 passed, 4 deselected" in run_pytest(folder, "-k", "told")


def test_an_unrelated_run_never_imports_zooon(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.scripts]\ncheck = ["ruff check"]')
    (tmp_path / "test_it.py").write_text(
        "import sys\ndef test(): assert 'zooon' not in sys.modules"
    )
    assert "1 passed" in run_pytest(tmp_path)


def test_the_command_passes_over_other_files_and_draws_the_table(folder, zooon_cli):
    status, output = zooon_cli("check", folder)
    assert (status, "3 passed, 1 failed" in output, "🏁 50" in output) == (2, True, True)
    assert not any(name in output for name in ("cards.toml", "other.toml", "spoilt.toml"))
    assert "Zoo of Ann: 6 points" in zooon_cli("check", folder, "--plain")[1]


@pytest.mark.parametrize(
    ("events", "passes"),
    [
        ('["stole", { kind = "scored", scores = [6, 0] }]', True),
        ('[" Boosted ", { KIND = "STOLE", Seat = "ann", loot = { Card = "Zebra" } }]', True),
        ('[{ kind = "stole", seat = 0, stack = 1 }, { kind = "turn-ended", again = false }]', True),
        ('["scored", "stole"]', False),
        ('["stole", "stole"]', False),
        ('[{ kind = "scored", scores = [6] }]', False),
        ('[{ kind = "stole", seat = "Ben" }]', False),
        ('[{ kind = "stole", stack = true }]', False),
        ('[{ kind = "stole", stack = 2026-01-01 }]', False),
        ('[{ kind = "stole", loot = { zoo = "none" } }]', False),
    ],
)
def test_events_are_found_in_order_by_the_fields_given(events, passes, tmp_path):
    (tmp_path / "a.toml").write_text(theft(events))
    [result] = zooon.run_checks(tmp_path)
    assert (result.passed, result.view is None) == (passes, passes)


@pytest.mark.parametrize(
    ("events", "error"),
    [
        ("[]", "expects nothing"),
        ('"stole"', "expected a list"),
        ('["born"]', 'unknown event "born"'),
        ("[{ scores = [6, 0] }]", '"kind" is missing'),
        ('[{ kind = "stole", scores = [6, 0] }]', 'unknown key "scores"'),
    ],
)
def test_a_faulty_list_of_events_is_an_error_with_its_line(events, error, tmp_path):
    (tmp_path / "a.toml").write_text(theft(events))
    with pytest.raises(zooon.ZooError, match=f"line 10: .*step 2: .*{error}"):
        zooon.run_checks(tmp_path)
