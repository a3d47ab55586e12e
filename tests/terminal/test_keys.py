"""Keys as terminals, slow links and IMEs really send them."""

import time

import pytest

import zooon
from zooon.terminal.fronts.full_screen import window

from .terminals import ENTER, saved

ESC = "\x1b"


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path / "game.json", "solo", ["Ann"], market=["fox", "desert"])


@pytest.fixture
def ann(launch, path):
    terminal = launch("resume", path)
    terminal.expect("Ann ❯")
    return terminal


def line_of(terminal):
    terminal.sync()
    return terminal.text.partition("Ann ❯ ")[2].partition("%")[0]


@pytest.mark.parametrize("cut", [1, 2, 7, -1])
def test_a_mouse_report_that_comes_in_pieces_is_a_pointer_move(ann, cut):
    report = "\x1b[<35;{};{}M".format(*ann.find("Desert"))
    ann.send(report[:cut])
    time.sleep(0.12)
    ann.send(report[cut:])
    ann.expect("Take the Desert from pile m2.")
    assert line_of(ann) == ""


def test_the_rest_of_a_key_is_not_typed_even_after_its_escape_has_counted(
    launch, path, monkeypatch
):
    monkeypatch.setattr(window, "ESCAPE_SECONDS", 0.01)
    terminal = launch("resume", path)
    terminal.expect("Ann ❯")
    terminal.send("dra")
    terminal.expect("❯ dra")
    terminal.send(ESC)
    terminal.wait_until(lambda: "❯ dra" not in terminal.text, "empty line")
    terminal.send("[C")
    assert line_of(terminal) == ""


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (ESC + "\x7f", "draw "),
        (ESC + "bx\x05", "draw xdeck"),
        (ESC + "[1;3Dx\x05", "draw xdeck"),
        (ESC + "x", "draw deck"),
        (ESC + ENTER, "draw deck"),
        (ESC + "[I" + ESC + "[57441;2u", "draw deck"),
        ("　ｍ１", "draw deck m1"),
    ],
    ids=ascii,
)
def test_alt_edits_by_words_and_a_key_that_we_do_not_know_does_nothing(ann, path, keys, line):
    ann.send("draw deck" + keys)
    assert (line_of(ann), zooon.load(path).steps) == (line, [])


def test_a_letter_soon_after_esc_is_not_read_as_alt(ann):
    ann.send("deck" + ESC)
    ann.expect("❯ deck")
    ann.send("d")
    assert line_of(ann) == "d"


@pytest.mark.parametrize(
    ("keys", "free", "cells"),
    [
        ("ｒ", "g1 h1 i1", "f1 f2 f3 f4"),
        ("\x1b[200~Ｒ\x1b[201~", "g1 h1 i1", "f1 f2 f3 f4"),
        ("r++-", "g1 h1 i1 f6 f7 e6 g6 e7 g7 e5 g5", "f4 f5 f6 f7"),
    ],
    ids=["full-width", "pasted", "leaps"],
)
def test_a_tile_obeys_what_an_ime_or_terminal_app_can_send(keys, free, cells, launch, tmp_path):
    position = {"bays": {2: ["XXXX"]}, "free": {"Ann": f"f1 f2 f3 f4 f5 {free}"}}
    path = saved(tmp_path / "game.json", "new-york", ["Ann", "Ben"], **position)
    terminal = launch("resume", path)
    terminal.expect("Move the elephant")
    terminal.type("move 1", "Place the enclosure")
    terminal.type(keys, "Stock the new")
    assert zooon.load(path).position()["pens"]["Ann"] == [cells]
