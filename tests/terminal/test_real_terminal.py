"""The full screen: a turn, a hand-over, and each way in which a hand could leak."""

import shutil
import signal
import sys

import pytest

import zooon

from .pty_screen import DOWN, ENTER, RIGHT, TAB, UP, ZOOON, Terminal, saved

# Ann's secret is the Tiger, and Ben's the Walrus.
TABLE = {
    "hands": {"Ann": "tiger savanna meat", "Ben": "walrus forest"},
    "market": ["fox", "desert", "vegetables"],
    "deck": "owl camel zebra swan eagle deer ...",
}


@pytest.fixture
def spawn():
    started = []

    def start(*command, **options):
        started.append(Terminal(*command, **options))
        return started[-1]

    yield start
    for terminal in started:
        terminal.child.close(force=True)


@pytest.fixture
def save(tmp_path):
    return saved(tmp_path / "game.json", "family", ["Ann", "Ben"], **TABLE)


@pytest.fixture
def ann(spawn, save):
    """Ann has the terminal, and her hand is in sight."""
    terminal = spawn(*ZOOON, "resume", save)
    terminal.expect("Pass to Ann")
    assert b"Tiger" not in terminal.raw
    terminal.take_seat("Ann")
    terminal.expect("Tiger")
    return terminal


def end_anns_turn(terminal):
    terminal.type("deck", "What now?")
    terminal.type("savanna", "Pass to Ben")


def test_a_turn_with_arrows_and_enter_and_a_hand_over(ann, save):
    ann.type(DOWN * 2, "What now?")
    ann.type("", "Pass to Ben")
    assert "Ann took Fox from m1 and put Savanna in exhibit 1." in ann.text
    assert "Tiger" not in ann.text
    assert b"Walrus" not in ann.raw
    ann.take_seat("Ben")
    assert "Walrus" in ann.text
    assert [str(step.move) for step in zooon.load(save).steps] == ["draw m1", "play savanna 1"]


def test_a_mistake_keeps_the_line_and_tab_completes(ann):
    ann.type("play tiger", "Draw a card first")
    assert "Ann ❯ play tiger" in ann.text
    ann.send("\x03draw e" + TAB)
    ann.expect("Ann ❯ draw enclosure")
    ann.type("", "What now?")
    ann.type("build meat", "Meat: onto which pile?")
    ann.type("m2", "Pass to Ben")


def test_new_cards_are_shown_before_the_hand_over(ann):
    ann.type("enclosure", "What now?")
    ann.type("refresh tiger m1 meat m2", "Press Enter to hide")
    assert "Camel" in ann.text
    ann.type("", "Pass to Ben")
    assert "Camel" not in ann.text


def test_nothing_goes_into_the_scrollback_and_the_shells_own_is_kept(ann):
    end_anns_turn(ann)
    ann.send("\x04")
    assert ann.finish() == 0
    assert ann.raw.index(b"\x1b[?1049h") < ann.raw.index(b"Tiger")
    assert ann.raw.rindex(b"Tiger") < ann.raw.rindex(b"\x1b[?1049l")
    assert b"\x1b[3J" not in ann.raw
    assert not ann.screen.history.top
    assert "zooon resume" in ann.text


@pytest.mark.parametrize(
    "recall", [UP * 3, "\x10" * 3, "\x1b.", "\x19", "\x1f", "\x12tig", "card t"]
)
def test_the_next_player_cannot_bring_back_what_was_typed_or_deleted(ann, recall):
    ann.type("card tiger", "A carnivore worth 10")
    ann.type("", "Ann ❯")
    ann.send("tiger\x15")
    end_anns_turn(ann)
    ann.take_seat("Ben")
    ann.raw = b""
    ann.send(recall)
    ann.read(0.4)
    assert b"tiger" not in ann.raw.lower()


def test_keys_are_swallowed_and_a_held_enter_does_not_skip_the_hand_over(ann):
    ann.type("deck", "What now?")
    ann.send("savanna" + ENTER * 3 + "play " + TAB + TAB + "hint" + ENTER)
    for _ in range(15):
        ann.send(ENTER)
        ann.read(0.08)
    ann.expect("Ben, press Enter")
    assert b"walrus" not in ann.raw.lower()
    ann.take_seat("Ben")
    assert "Ben ❯  " in ann.text


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_the_hand_is_covered_before_ctrl_z(spawn, save):
    shell = spawn("bash", "--norc", "-i", PS1="$ ", HISTFILE="/dev/null")
    shell.send(" ".join([*ZOOON, "resume", str(save)]) + ENTER)
    shell.take_seat("Ann")
    shell.type("enclosure", "What now?")
    shell.type("tiger", "The Tiger")
    shell.send("\x1a")
    shell.expect("Stopped")
    shell.raw = b""
    shell.type("fg", "Ann, press Enter")
    assert b"tiger" not in shell.raw.lower()
    shell.type("", "Tiger")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_takes_the_hand_off_the_screen(ann, ending):
    ann.child.kill(ending)
    assert ann.finish() == 0
    assert "Tiger" not in ann.text
    assert b"\x1b[?1049l" in ann.raw


@pytest.mark.parametrize("broken", ["session.Session.play", "output.Output.render"])
def test_a_crash_does_not_redraw_the_hand(spawn, save, broken):
    module, owner, name = broken.split(".")
    program = f"""
import signal, sys
from zooon.cli import main
from zooon.terminal.{module} import {owner}
signal.signal(signal.SIGUSR1, lambda *_: setattr({owner}, "{name}", None))
main(["resume", sys.argv[1]])"""
    terminal = spawn(sys.executable, "-c", program, save, size=(80, 100))
    terminal.take_seat("Ann")
    terminal.child.kill(signal.SIGUSR1)
    terminal.read(0.2)
    terminal.send(ENTER)
    assert terminal.finish() == 1
    assert "Tiger" not in terminal.text
    assert b"Press ENTER" not in terminal.raw


def test_undo_past_a_hand_over_asks_in_public_and_is_logged(ann):
    end_anns_turn(ann)
    ann.take_seat("Ben")
    ann.type("undo", "Are you sure?")
    assert "Walrus" not in ann.text
    assert "Tiger" not in ann.text
    ann.type("yes", "Pass to Ann")
    ann.expect("Ann took a move back.")
    assert "Tiger" not in ann.text


def test_a_bots_hand_is_never_shown_and_one_person_has_no_hand_over(spawn, tmp_path):
    path = saved(tmp_path / "game.json", "family", ["Ann", "Ben"], bots=["Ben"], **TABLE)
    terminal = spawn(*ZOOON, "resume", path)
    terminal.expect("Ann ❯")
    terminal.type("deck", "What now?")
    terminal.type("savanna", "is thinking")
    terminal.expect("Ben drew from the deck and put Forest in exhibit 1.")
    assert b"Walrus" not in terminal.raw
    assert b"Pass to" not in terminal.raw


def test_the_screen_comes_back_from_a_tiny_window(ann):
    ann.send("draw enclosure")
    ann.resize(5, 2)
    ann.read(0.6)
    ann.resize(80, 24)
    ann.expect("Ann ❯ draw enclosure")
    assert ann.text.startswith(" Zoo On")


def test_a_tile_is_tried_and_placed_without_typing_a_cell(spawn, tmp_path):
    path = saved(
        tmp_path / "game.json",
        "new-york",
        ["Ann", "Ben"],
        bays={2: ["XXXX"]},
        free={"Ann": "a8 b8 c8 d8 e8 a9"},
    )
    terminal = spawn(*ZOOON, "resume", path)
    terminal.expect("Move the elephant")
    terminal.type("", "It fits.")
    terminal.send("r" + ENTER)
    terminal.expect("It does not fit")
    terminal.type("rules", "The rules of New York Zoo")
    terminal.type("", "Move the elephant")
    assert zooon.load(path).steps == []
    terminal.type(TAB + RIGHT, "Stock the new")
    assert zooon.load(path).position()["pens"]["Ann"] == ["b8 c8 d8 e8"]


def test_a_bare_zooon_sets_up_a_game_and_remembers_it(spawn):
    terminal = spawn(*ZOOON, "--ascii", NO_COLOR="1")
    terminal.expect("New game")
    terminal.type("", "Which game?")
    terminal.type("solo", "What is player 1 called?")
    terminal.type("p2", "reads as a place")
    terminal.type("\x03Zoe", "Which level?")
    terminal.type("pro", "pick your animeeple")
    terminal.type(DOWN, "54 cards left")
    assert terminal.raw.isascii()
    assert "Pa Zoe 0" in terminal.text
    terminal.send("\x03")
    assert terminal.finish() == 0
    again = spawn(*ZOOON)
    again.expect("Play again")
    again.type("", "🐼 Zoe 0")


def test_the_end_shows_the_sums_and_the_race_and_offers_the_next_level(spawn, tmp_path):
    zoo = [
        "enclosure forest vegetables panda meat grizzly",
        "enclosure savanna meat lion",
        "enclosure polar meat walrus",
        "enclosure jungle meat",
    ]
    path = saved(
        tmp_path / "game.json",
        "solo",
        ["Ann"],
        phase="action",
        hands={"Ann": "tiger"},
        zoos={"Ann": zoo},
    )
    terminal = spawn(*ZOOON, "resume", path)
    terminal.expect("play tiger 4")
    terminal.type("", "Ann wins!")
    assert "50 │" in terminal.text
    terminal.type("", "solo intermediate")
    replay = spawn(*ZOOON, "replay", path)
    replay.expect("Move 0 of 1")
    assert "Tiger 10" in replay.text
    replay.send(RIGHT)
    replay.expect("The game ended here.")


def test_a_dumb_terminal_gets_plain_mode(spawn, save):
    terminal = spawn(*ZOOON, "resume", save, TERM="dumb")
    terminal.expect("Ann> ")
    terminal.type("draw", "draw m3")
    terminal.type("m1", "What now?")
    assert b"\x1b" not in terminal.raw
    assert terminal.raw.count(b"cannot hide hands") == 1
