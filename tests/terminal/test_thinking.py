"""The screen while a bot or a hint is being worked out."""

import threading

import pytest

import zooon
from zooon.bots.bot import Bot
from zooon.bots.strategy import Abandoned
from zooon.terminal.flow.playing import hint

from .conftest import TABLE
from .terminals import ENTER, saved


class SlowBots:
    """Every bot and every hint thinks until it is released or abandoned."""

    def __init__(self, monkeypatch):
        self.thinking, self.released, self.abandoned = (threading.Event() for _ in range(3))
        monkeypatch.setattr(Bot, "think", self._slowed(Bot.think))
        monkeypatch.setattr(hint, "advise", self._slowed(hint.advise))

    def _slowed(self, think):
        def think_slowly(*arguments):
            self.thinking.set()
            while not self.released.wait(0.01):
                if arguments[-1]():
                    self.abandoned.set()
                    raise Abandoned
            return think(*arguments)

        return think_slowly


@pytest.fixture
def bots(monkeypatch):
    return SlowBots(monkeypatch)


@pytest.fixture
def against_ben(tmp_path):
    return lambda turn: saved(
        tmp_path / "game.json", "family", ["Ann", "Ben"], bots=["Ben"], turn=turn, **TABLE
    )


def moves_by(seat, path):
    return [str(step.move) for step in zooon.load(path).steps if step.seat == seat]


def test_input_while_a_bot_thinks_plays_nothing(launch, bots, against_ben):
    terminal = launch("resume", path := against_ben("Ben"))
    terminal.expect("Ben is playing")
    terminal.send(ENTER * 2 + "draw deck" + ENTER)
    terminal.sync()
    bots.released.set()
    terminal.expect("Ann ❯")
    terminal.sync()
    assert (moves_by(0, path), len(moves_by(1, path))) == ([], 2)


def test_a_doubled_enter_does_not_answer_a_question_that_was_not_shown(launch, against_ben):
    terminal = launch("resume", path := against_ben("Ann"))
    terminal.expect("Ann ❯")
    terminal.send(ENTER * 2)
    terminal.sync()
    assert moves_by(0, path) == ["draw deck"]


def test_typed_lines_may_run_ahead_of_the_screen(launch, against_ben):
    terminal = launch("resume", path := against_ben("Ann"))
    terminal.expect("Ann ❯")
    terminal.send("deck" + ENTER + "savanna" + ENTER)
    terminal.sync()
    assert moves_by(0, path) == ["draw deck", "play savanna 1"]


@pytest.mark.parametrize(("turn", "line"), [("Ben", ""), ("Ann", "hint" + ENTER)])
def test_ctrl_c_leaves_while_a_bot_or_a_hint_is_thinking(launch, bots, against_ben, turn, line):
    terminal = launch("resume", against_ben(turn))
    terminal.expect("Zoo On")
    terminal.send(line)
    assert bots.thinking.wait(20)
    terminal.send("\x03")
    assert (terminal.finish(), bots.abandoned.wait(20)) == (0, True)


def test_escape_stops_a_hint_and_it_does_not_count(launch, bots, against_ben):
    terminal = launch("resume", path := against_ben("Ann"))
    terminal.expect("Ann ❯")
    terminal.type("hint", "Thinking")
    terminal.send("\x1b")
    assert bots.abandoned.wait(20)
    terminal.type("deck", "Owl")
    assert '"assisted":false' in path.read_text()


@pytest.mark.parametrize("mode", ["family", "solo", "new-york"])
def test_every_search_notices_that_it_is_abandoned(mode):
    game = zooon.new_game(mode, ["Ann", "Ben"][: 1 + (mode != "solo")], seed=2)
    with pytest.raises(Abandoned):
        while True:
            game.play(zooon.make_bot("hard").think(game.view(game.turn), lambda: True))
