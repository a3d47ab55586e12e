import gc
import io
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from zooon.cli import main
from zooon.terminal import language
from zooon.terminal.language.translator import ENGLISH
from zooon.terminal.patches import patch_rich

# zooon is not installed, and some tests start it in another folder.
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).parent.parent)])
)
# Some tests draw pages without going through the command line.
patch_rich()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests on a real terminal mostly wait."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the real data folder."""
    monkeypatch.setenv("ZOOON_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever this machine speaks, and whatever the last test did."""
    monkeypatch.setenv("ZOOON_LANG", "en")
    language.use(ENGLISH)


@pytest.fixture(autouse=True)
def windows_terminal(monkeypatch):
    """On Windows the output is not kept to ASCII, whichever console the tests were started in."""
    monkeypatch.setenv("WT_SESSION", "test")


@pytest.fixture
def zooon_cli(monkeypatch, capsys):
    """Run the command line in this process, with piped input. Gives the status and all output."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run


def pytest_collection_finish():
    """Spare the collector going through all of pytest, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
