"""Each terminal gets what it can show, a player can say otherwise, and no row is torn."""

import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import rich.console

from zooon.files.settings import Settings, read_settings
from zooon.terminal.drawing.look import Look

from .terminals import saved


@pytest.fixture(autouse=True)
def bare_terminal(monkeypatch, windows_terminal):
    for name in ("TERM", "TERM_PROGRAM", "NO_COLOR", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)


def shown():
    look = Look.detect()
    return look.colour_count, look.has_pictures, look.has_emoji


@pytest.mark.parametrize(
    ("environment", "look"),
    [
        ({"TERM": "xterm-256color"}, (256, True, True)),
        ({"TERM": "xterm-16color"}, (16, False, True)),
        ({"TERM": "xterm", "NO_COLOR": "1"}, (0, False, True)),
        *(({"TERM": term}, (16, False, False)) for term in ("linux", "ansi", "cons25")),
        ({"TERM": "vt220"}, (0, False, False)),
    ],
)
def test_a_terminal_gets_what_it_can_show(environment, look, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert shown() == look


@pytest.mark.parametrize(
    ("build", "follows_escapes", "variable", "look"),
    [
        (22631, True, None, (256, True, True)),
        (19045, True, None, (256, True, False)),
        (19045, True, "WT_SESSION", (256, True, True)),
        (19045, True, "TERM_PROGRAM", (256, True, True)),
        (22631, False, None, (16, False, False)),
    ],
)
def test_windows_has_pictures_where_escapes_work_and_emoji_from_windows_11_on(
    build, follows_escapes, variable, look, monkeypatch
):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "getwindowsversion", lambda: SimpleNamespace(build=build), False)
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: not follows_escapes)
    if variable:
        monkeypatch.setenv(variable, "set")
    assert shown() == look


def test_a_player_can_ask_for_more_or_for_less_and_it_is_kept(launch, monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    terminal = launch()
    terminal.expect("Welcome")
    terminal.type("settings", "Mouse")
    for choice, has_pictures, has_emoji in (
        ("with emoji", True, True),
        ("letters", False, False),
        ("without", True, False),
    ):
        terminal.type("emoji", "if this is a tiger: 🐯")
        terminal.type(choice, "Mouse")
        assert shown()[1:] == (has_pictures, has_emoji)
        assert ("❯" in terminal.text, terminal.text.isascii()) == (has_emoji, not has_pictures)


def test_a_setting_that_a_release_kept_is_heeded_and_the_flag_comes_first(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent.parent / "fixtures/v1/settings.json", home)
    assert (shown(), Look.detect(ascii_only=True).is_ascii) == ((256, True, False), True)
    assert read_settings() == Settings("blocks", mouse=True, motion=False, pace="slow")


@pytest.mark.parametrize("name", ["Mia❤️", "Mia👍🏽", "Mia🇫🇷", "Mia🥷", "Mia1️⃣"])
def test_a_name_with_an_emoji_of_doubtful_width_shifts_nothing(name, launch, tmp_path):
    path = saved(tmp_path / "game.json", "solo", [name])
    terminal = launch("resume", path)
    terminal.expect("Draw a card")
    band = next(y for y, line in enumerate(terminal.text.split("\n")) if "Mia" in line)
    assert [terminal.screen.buffer[band][x].bg == "default" for x in (78, 79)] == [False, True]
    assert not set("\ufe0f🏽🇫🥷") & set(terminal.raw.decode())


def test_terminal_app_gets_the_same_picture_in_lower_half_blocks(launch, tmp_path, monkeypatch):
    def pixels():
        terminal = launch("resume", saved(tmp_path / "game.json", "solo", ["Ann"]), size=(120, 36))
        terminal.expect("Ann ❯")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        terminal.send("\x04")
        terminal.wait_until(lambda: not terminal.read(0), "end")
        upper = sorted((cell.fg, cell.bg) for cell in cells if cell.data == "▀")
        return upper, sorted((cell.bg, cell.fg) for cell in cells if cell.data == "▄")

    upper, _ = pixels()
    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    assert len(upper) > 100
    assert pixels() == ([], upper)
