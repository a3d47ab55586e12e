"""zooon in a real pseudo-terminal, with pyte to say what a person would see."""

import os
import sys
import time

import pexpect
import pyte

import zooon
from zooon.files.saves import Record, Seat, write_record

UP, DOWN, RIGHT, LEFT, ENTER, TAB = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\t"
ZOOON = (sys.executable, "-m", "zooon")


class Terminal:
    def __init__(self, *command, size=(80, 24), **environment):
        columns, rows = size
        self.screen = pyte.HistoryScreen(columns, rows, history=1000)
        self.screen.write_process_input = lambda reply: self.child.send(reply)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"} | environment
        words = [str(word) for word in command]
        self.child = pexpect.spawn(words[0], words[1:], env=env, dimensions=(rows, columns))
        self.child.delaybeforesend = None

    @property
    def text(self):
        rows = self.screen.buffer
        cells = range(self.screen.columns)
        return "\n".join("".join(rows[y][x].data for x in cells) for y in range(self.screen.lines))

    def read(self, seconds):
        """Take in output for this long. False once the program has ended."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            try:
                data = self.child.read_nonblocking(1 << 16, left)
            except pexpect.TIMEOUT:
                break
            except pexpect.EOF:
                return False
            self.raw += data
            self._stream.feed(data)
        return True

    def send(self, keys):
        self.child.send(keys)

    def expect(self, text):
        deadline = time.monotonic() + 20
        while self.read(0.05) and text not in self.text and time.monotonic() < deadline:
            pass
        self.read(0.05)
        assert text in self.text, f"{text!r} is not on the screen:\n{self.text}"

    def type(self, line, then):
        self.send(line + ENTER)
        self.expect(then)

    def take_seat(self, name):
        self.expect(f"{name}, press Enter")
        self.type("", f"{name} ❯")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def finish(self):
        assert not self.read(20), f"it is still running:\n{self.text}"
        self.child.close()
        return self.child.exitstatus


def saved(path, mode, players, bots=(), **position):
    game = zooon.new_game(mode, players, 1, position=position)
    write_record(path, Record(game, [Seat("easy" if name in bots else None) for name in players]))
    return path
