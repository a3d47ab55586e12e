"""What only a real terminal shows: the scrollback, signals, job control and crashes."""

import os
import shutil
import signal
import sys

import pytest
from rich.console import Console

import zooon

from .terminals import ENTER, LEFT, RIGHT, TAB, UP, ZOOON, saved


@pytest.fixture
def ann(spawn, save):
    """Ann has the terminal, and her hand is in sight."""
    terminal = spawn(*ZOOON, "resume", save)
    terminal.expect("Pass to Ann")
    assert b"Tiger" not in terminal.raw
    terminal.take_seat("Ann")
    terminal.expect("Tiger")
    return terminal


def assert_left_as_found(raw):
    """The alternate screen and each kind of mouse report were switched off after they were on."""
    for mode in (b"1049", b"1000", b"1003", b"1006"):
        assert raw.rindex(b"\x1b[?%sh" % mode) < raw.rindex(b"\x1b[?%sl" % mode)


def test_a_turn_with_arrows_and_enter_and_a_hand_over(ann, save):
    ann.type(RIGHT * 2, "What now?")
    ann.type("", "Pass to Ben")
    assert ("Took the Fox" in ann.text, "🌾Savanna" in ann.text) == (True, True)
    assert "Tiger" not in ann.text
    assert b"Walrus" not in ann.raw
    ann.take_seat("Ben")
    assert "Walrus" in ann.text
    assert [str(step.move) for step in zooon.load(save).steps] == ["draw m1", "play savanna 1"]


def test_the_full_screen_paints_what_render_gives(ann, save):
    console = Console(width=80, color_system="256", no_color=False)
    rows = console.render_lines(zooon.render(zooon.load(save).view("Ann")))
    drawn = ["".join(segment.text for segment in row).split() for row in rows]
    assert [line.split() for line in ann.text.split("\n")[: len(rows)]] == drawn


def test_nothing_goes_into_the_scrollback_and_the_shells_own_is_kept(ann):
    ann.type("deck", "What now?")
    ann.type("savanna", "Pass to Ben")
    ann.send("\x04")
    assert ann.finish() == 0
    assert ann.raw.index(b"\x1b[?1049h") < ann.raw.index(b"Tiger")
    assert ann.raw.rindex(b"Tiger") < ann.raw.rindex(b"\x1b[?1049l")
    assert b"\x1b[3J" not in ann.raw
    assert not ann.screen.history.top
    assert "zooon resume" in ann.text


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("is_from_outside", [False, True])
def test_the_hand_is_covered_and_the_mouse_let_go_before_a_stop(spawn, save, is_from_outside):
    shell = spawn("bash", "--norc", "-i", PS1="$ ", HISTFILE="/dev/null")
    shell.send(" ".join([*ZOOON, "resume", str(save)]) + ENTER)
    shell.take_seat("Ann")
    shell.type("enclosure", "What now?")
    shell.type("tiger", "must wait")
    if is_from_outside:
        os.killpg(os.tcgetpgrp(shell.child.fileno()), signal.SIGTSTP)
    else:
        shell.send("\x1a")
    shell.expect("Stopped")
    assert_left_as_found(shell.raw)
    shell.raw = b""
    shell.type("fg", "Ann, press Enter")
    assert b"tiger" not in shell.raw.lower()
    shell.type("", "Tiger")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_takes_the_hand_off_the_screen(ann, ending):
    ann.child.kill(getattr(signal, ending))
    assert ann.finish() == 0
    assert "Tiger" not in ann.text
    assert_left_as_found(ann.raw)


@pytest.mark.parametrize(
    "broken", ["flow.session.Session.play", "fronts.full_screen.scrolling.Scroller.rows"]
)
def test_a_crash_does_not_redraw_the_hand(spawn, save, broken):
    module, owner, name = broken.rsplit(".", 2)
    program = f"""
import signal, sys
from zooon.cli import main
from zooon.terminal.{module} import {owner}
def sabotage(*_):
    setattr({owner}, "{name}", None)
    print("sabotaged", end="", flush=True)
signal.signal(signal.SIGUSR1, sabotage)
main(["resume", sys.argv[1]])"""
    terminal = spawn(sys.executable, "-c", program, save, size=(80, 100))
    terminal.take_seat("Ann")
    terminal.child.kill(signal.SIGUSR1)
    terminal.expect("sabotaged")
    terminal.send(ENTER)
    assert terminal.finish() == 1
    assert "Tiger" not in terminal.text
    assert b"Press ENTER" not in terminal.raw
    assert_left_as_found(terminal.raw)


def test_the_screen_comes_back_from_a_tiny_window(ann):
    ann.send("draw enclosure")
    ann.expect("Ann ❯ draw enclosure")
    ann.resize(5, 2)
    ann.resize(30, 7)
    ann.expect("too small")
    ann.resize(80, 24)
    ann.expect("Zoo On")
    assert "Ann ❯ draw enclosure" in ann.text
    assert ann.text.startswith(" Zoo On")


def test_a_dumb_terminal_gets_plain_mode(spawn, save):
    terminal = spawn(*ZOOON, "resume", save, TERM="dumb")
    terminal.expect("yes or no> ")
    terminal.type("yes", "Ann> ")
    terminal.type("draw", "Ann> draw")
    terminal.wait_until(lambda: terminal.raw.count(b"3. Vegetables") == 2, "the choices again")
    terminal.type("1", "What now?")
    assert "Fox" in terminal.text.partition("Hand of Ann")[2]
    assert b"\x1b" not in terminal.raw


def test_an_enter_typed_while_zooon_starts_plays_nothing(spawn, tmp_path):
    path = saved(tmp_path / "game.json", "solo", ["Ann"])
    terminal = spawn(*ZOOON, "resume", path)
    terminal.send(ENTER)
    terminal.expect("Ann ❯")
    terminal.sync()
    assert zooon.load(path).steps == []


def test_a_resize_in_mid_motion_loses_nothing(spawn, tmp_path):
    position = {
        "phase": "action",
        "hands": {"Ann": "lion"},
        "zoos": {"Ann": ["enclosure savanna meat"]},
    }
    terminal = spawn(*ZOOON, "resume", saved(tmp_path / "game.json", "solo", ["Ann"], **position))
    terminal.expect("Ann ❯")
    terminal.type("", "Draw a card")
    terminal.resize(120, 36)
    terminal.expect("▀")
    terminal.expect("Ann's turn  10")


def test_a_dumb_terminal_gets_the_rules_without_escapes_or_ruled_lines(spawn):
    terminal = spawn(*ZOOON, "rules", TERM="dumb")
    assert (terminal.finish(), b"aviary" in terminal.raw) == (0, True)
    assert not set("\x1b━┃─") & set(terminal.raw.decode())


def test_plain_mode_has_editing_history_and_completion(spawn, save):
    terminal = spawn(*ZOOON, "resume", save, "--plain")
    terminal.expect("Ann, press Enter")
    terminal.type("", "Ann> ")
    terminal.type(f"scre{LEFT}{LEFT}o", "Points: Ann 0")
    terminal.send(UP + ENTER)
    terminal.wait_until(lambda: terminal.text.count("Points: Ann 0") == 2, "second answer")
    terminal.type(f"draw e{TAB}", "What now?")
    assert ("Ann> draw enclosure" in terminal.text, "Refused" in terminal.text) == (True, False)


def test_a_turn_in_japanese_and_its_rules_break_between_phrases(spawn, tmp_path):
    position = {"hands": {"花子": "savanna"}, "market": ["tiger", "meat"]}
    path = saved(tmp_path / "game.json", "solo", ["花子"], **position)
    terminal = spawn(*ZOOON, "resume", path, ZOOON_LANG="ja")
    terminal.expect("花子 ❯")
    terminal.type("とら", "何をしますか？")
    terminal.type("サバンナ", "ラウンド2")
    terminal.type("rules ターン", "閉じる")
    assert not [line for line in terminal.text.split("\n") if line.strip()[:1] in [*"。、ーッ"]]


def test_plain_mode_says_the_table_once_and_the_rest_on_request(spawn, tmp_path):
    position = {"hands": {"Ann": "lion savanna"}, "market": ["wolf", "meat"]}
    terminal = spawn(
        *ZOOON, "resume", saved(tmp_path / "g.json", "solo", ["Ann"], **position), "--plain"
    )
    terminal.expect("Ann> ")
    terminal.type("2", "What now?")
    assert (terminal.raw.count(b"Marketplace:"), terminal.raw.count(b"Hand of Ann")) == (1, 1)
    terminal.send("table" + ENTER)
    terminal.wait_until(lambda: terminal.raw.count(b"Hand of Ann") == 2, "the whole table")
