import sys
from concurrent.futures import Future
from contextlib import contextmanager

import pytest

from zooon.terminal.flow.playing import play
from zooon.terminal.fronts.full_screen import waiting_screens
from zooon.terminal.fronts.full_screen.window import Window
from zooon.terminal.language.choosing import use_language

from .terminals import PipedTerminal, RealTerminal, saved

# Ann's secret is the Tiger, and Ben's the Walrus.
TABLE = {
    "hands": {"Ann": "tiger savanna meat", "Ben": "walrus forest"},
    "market": ["fox", "desert", "vegetables"],
    "deck": "owl camel zebra swan eagle deer ...",
}


def opener(kind):
    started = []

    def start(*command, **options):
        started.append(kind(*command, **options))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


@pytest.fixture
def spawn():
    """Start any command in a real pseudo-terminal."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    yield from opener(RealTerminal)


@pytest.fixture
def launch(monkeypatch, capsys):
    """Start zooon's full screen in this process, with its pauses cut short."""
    if sys.platform == "win32":
        pytest.skip("prompt_toolkit's pipe input needs a console there")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(waiting_screens, "QUIET_SECONDS", 0.02)
    monkeypatch.setattr(play, "TURN_PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(play, "MOVE_PAUSE_SECONDS", 0)
    monkeypatch.delenv("NO_COLOR", raising=False)

    def start(*arguments, **options):
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True, raising=False)
        return PipedTerminal(*arguments, **options)

    yield from opener(start)


@pytest.fixture
def save(tmp_path):
    return saved(tmp_path / "game.json", "family", ["Ann", "Ben"], **TABLE)


@pytest.fixture
def at_once(monkeypatch):
    """For a flow that a test steps through itself: nothing waits, and nothing runs on a thread."""

    @contextmanager
    def beside(window, work):
        (outcome := Future()).set_result(work(lambda: False))
        yield outcome

    monkeypatch.setattr(Window, "run_in_background", beside)
    monkeypatch.setattr(play, "TURN_PAUSE_SECONDS", 0)
    monkeypatch.setattr(play, "MOVE_PAUSE_SECONDS", 0)


@pytest.fixture(params=["en", "fr", "ja"])
def language(request):
    use_language(request.param)
    return request.param
