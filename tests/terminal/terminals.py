"""zooon on a screen that tests can read: in this process, or in a real pseudo-terminal."""

import contextvars
import os
import queue
import sys
import threading
import time
from contextlib import ExitStack

import pexpect
import pyte
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.cells import cell_len

import zooon
from zooon.cli import main
from zooon.files.saves import Occupant, Record, write_record

UP, DOWN, RIGHT, LEFT, ENTER, TAB = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\t"
ZOOON = (sys.executable, "-m", "zooon")
PATIENCE = 20


class Terminal:
    """What a person would see, by pyte. `raw` is all that was written to the screen."""

    def __init__(self, size):
        self.screen = pyte.HistoryScreen(*size, history=1000)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""

    @property
    def text(self):
        rows = self.screen.buffer
        cells = range(self.screen.columns)
        return "\n".join("".join(rows[y][x].data for x in cells) for y in range(self.screen.lines))

    def read(self, seconds):
        """Take in the next output, if any comes in time. False once the program has ended."""
        data = self._receive(seconds)
        self.raw += data or b""
        self._stream.feed(data or b"")
        return data is not None

    def wait_until(self, is_done, what):
        deadline = time.monotonic() + PATIENCE
        is_running = True
        while not is_done():
            assert is_running and time.monotonic() < deadline, f"no {what} in:\n{self.text}"
            is_running = self.read(0.05)

    def expect(self, text):
        self.wait_until(lambda: text in self.text and self._is_whole(), repr(text))

    def _is_whole(self):
        """A picture can arrive in pieces."""
        before = len(self.raw)
        return not self.read(0.02) or len(self.raw) == before

    def type(self, line, then):
        self.send(line + ENTER)
        self.expect(then)

    def find(self, text):
        """The cell, counted from 1, at which the text first stands."""
        for y, row in sorted(self.screen.buffer.items()):
            for x in range(self.screen.columns):
                if "".join(row[x + n].data for n in range(cell_len(text))) == text:
                    return x + 1, y + 1
        raise AssertionError(f"no {text!r} in:\n{self.text}")

    def hover(self, text):
        self.send("\x1b[<35;{};{}M".format(*self.find(text)))

    def click(self, text, times=1):
        self.send("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m".format(*self.find(text)) * times)

    def sync(self):
        """Type a mark at the prompt and wait for it: all keys before it have then been read."""
        self.send("%")
        self.expect("%")

    def take_seat(self, name):
        self.expect(f"{name}, press Enter")
        self.type("", f"{name} ❯")

    def finish(self):
        """The exit status."""
        self.wait_until(lambda: not self.read(0), "end")
        return self.close()


class RealTerminal(Terminal):
    def __init__(self, *command, size=(80, 24), **environment):
        super().__init__(size)
        self.screen.write_process_input = self.send
        env = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment
        words = [str(word) for word in command]
        self.child = pexpect.spawn(words[0], words[1:], env=env, dimensions=size[::-1])
        self.child.delaybeforesend = None

    def _receive(self, seconds):
        try:
            return self.child.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            return b""
        except pexpect.EOF:
            return None

    def send(self, keys):
        self.child.send(keys)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def close(self):
        self.child.close(force=True)
        return self.child.exitstatus


class PipedTerminal(Terminal):
    """The command line runs on a thread, with prompt_toolkit's pipe input for its keyboard."""

    encoding = "utf-8"

    def __init__(self, *arguments, size=(80, 24)):
        super().__init__(size)
        self._written, self._outcome, self._cleanup = queue.SimpleQueue(), [], ExitStack()
        self._keys = self._cleanup.enter_context(create_pipe_input())
        words = [str(argument) for argument in arguments]
        self._thread = threading.Thread(
            target=contextvars.copy_context().run, args=(self._run, words), daemon=True
        )
        self._thread.start()

    def _run(self, arguments):
        def size():
            return Size(self.screen.lines, self.screen.columns)

        output = Vt100_Output(self, size, "xterm-256color", enable_cpr=False)
        try:
            with create_app_session(self._keys, output):
                self._outcome.append(main(arguments))
        except BaseException as error:
            self._outcome.append(error)

    def write(self, text):
        self._written.put(text.encode())

    def flush(self):
        pass

    def _receive(self, seconds):
        is_running = self._thread.is_alive()
        try:
            return self._written.get(timeout=seconds if is_running else 0)
        except queue.Empty:
            return b"" if is_running else None

    def _is_whole(self):
        return self._written.empty() or not self.read(0)

    def send(self, keys):
        self._keys.send_text(keys)

    def close(self):
        self._keys.close()
        self._thread.join(PATIENCE)
        self._cleanup.close()
        if isinstance(self._outcome[0], BaseException):
            raise self._outcome[0]
        return self._outcome[0]


def saved(path, mode, players, bots=(), level="easy", **position):
    game = zooon.new_game(mode, players, 1, position=position)
    write_record(
        path, Record(game, [Occupant(level if name in bots else None) for name in players])
    )
    return path
