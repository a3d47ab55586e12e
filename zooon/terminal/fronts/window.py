"""The prompt_toolkit application: a picture, a prompt and a line of keys.

A flow is a coroutine that awaits `key()`. It is stepped from the key handlers themselves, not as a
task, so each key has its whole effect before the next is read. Typing ahead then cannot slip a key
past a hand-over.
"""

import asyncio
import signal
import threading
import types
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Dimension, FormattedTextControl, HSplit, Layout
from prompt_toolkit.layout import Window as Pane
from prompt_toolkit.layout.processors import BeforeInput
from rich.console import RenderableType
from rich.text import Text

from ..drawing.output import Output
from ..flow.front import Flow, Leave, Suspended, T, Work

# What `key()` gives besides the names of keys.
TIMEOUT, EDITED, FINISHED, OTHER = "timeout", "edited", "finished", "other"
SMALLEST_WIDTH = 30


class Frame(NamedTuple):
    picture: Callable[[int, int], RenderableType] = lambda width, height: Text()
    keys: str = ""
    # With no prompt, nothing can be typed.
    prompt: str | None = None
    # Letters that are keys, not text, on an empty line.
    hotkeys: str = ""
    # Whether a picture that is too tall starts at its top, and not at its foot.
    is_page: bool = False
    # Stands for what is being asked. A bare Enter answers it only once it has been painted.
    question: object = None


@types.coroutine
def _pause(seconds: float | None) -> Generator[float | None, str, str]:
    return (yield seconds)


class Window:
    def __init__(self, output: Output) -> None:
        self._output = output
        self.frame = Frame()
        self._flow: Flow | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._histories: dict[str, InMemoryHistory] = {}
        self._scrolled = self._overflow = 0
        self._known_line = ""
        self._painted_question: object = None
        # Whether the screen belongs to one player, and must be covered if they step away.
        self.is_private = False
        self._entry = BufferControl(input_processors=[BeforeInput(self._prompt)])
        self._app: Application[None] = Application(
            Layout(self._panes(), self._entry),
            key_bindings=self._bindings(),
            full_screen=True,
            erase_when_done=True,
        )
        self._app.ttimeoutlen = 0.05
        self._app.key_processor.after_key_press += self._notice_edit
        self.change_hands("")

    def run(self, flow: Flow) -> None:
        self._flow = flow
        try:
            # With its own handler, prompt_toolkit would redraw the hand after a crash.
            self._app.run(pre_run=self._begin, set_exception_handler=False, handle_sigint=False)
        except EOFError:
            raise Leave from None
        finally:
            flow.close()

    def show(self, frame: Frame) -> None:
        if frame.is_page != self.frame.is_page:
            self._scrolled = 0
        self.frame = frame
        self._app.invalidate()

    async def key(self, timeout: float | None = None) -> str:
        return await _pause(timeout)

    @contextmanager
    def beside(self, work: Work[T]) -> Iterator[Future[T]]:
        """Run work on a thread. `key()` gives FINISHED when it is done. Leaving abandons it."""
        loop, outcome, abandoned = asyncio.get_running_loop(), Future[T](), threading.Event()

        def finish() -> None:
            if not abandoned.is_set():
                self._step(FINISHED)

        def run() -> None:
            try:
                outcome.set_result(work(abandoned.is_set))
            except Exception as error:
                outcome.set_exception(error)
            # The loop is closed if the player has left.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(finish)

        threading.Thread(target=run, daemon=True).start()
        try:
            yield outcome
        finally:
            abandoned.set()

    @property
    def line(self) -> str:
        return self._entry.buffer.text

    @line.setter
    def line(self, text: str) -> None:
        self._entry.buffer.document = Document(text)
        self._known_line = text

    def take_line(self) -> str:
        line = self.line
        self._entry.buffer.reset(append_to_history=True)
        self._known_line = ""
        return line

    def change_hands(self, owner: str) -> None:
        """Nothing that one player typed, deleted or undid can be brought back by the next."""
        history = self._histories.setdefault(owner, InMemoryHistory())
        self._entry.buffer = Buffer(history=history, multiline=False)
        self._app.clipboard = InMemoryClipboard()
        self._known_line = ""

    def scroll(self, rows: int) -> None:
        away = rows if self.frame.is_page else -rows
        self._scrolled = max(0, min(self._scrolled + away, self._overflow))

    def _panes(self) -> HSplit:
        has_no_prompt = Condition(lambda: self.frame.prompt is None)
        keys = FormattedTextControl(lambda: [("dim", self._output.spell(self._key_help()))])
        entry = Pane(
            self._entry,
            height=Dimension(min=1, max=2),
            dont_extend_height=True,
            wrap_lines=True,
            always_hide_cursor=has_no_prompt,
        )
        picture = Pane(FormattedTextControl(self._paint), height=Dimension(min=0, weight=100))
        return HSplit([picture, entry, Pane(keys, height=Dimension(min=0, max=1, preferred=1))])

    def _prompt(self) -> StyleAndTextTuples:
        prompt = self.frame.prompt
        text = "" if prompt is None else " " + f"{prompt} ❯ ".lstrip()
        return [("bold", self._output.spell(text))]

    def _key_help(self) -> str:
        return f" {'PgUp PgDn · ' if self._overflow else ''}{self.frame.keys}"

    def _paint(self) -> ANSI:
        size = self._app.output.get_size()
        width, height = max(size.columns, SMALLEST_WIDTH), max(size.rows - 2, 1)
        rows = self._output.render(self.frame.picture(width, height), width).split("\n")
        self._painted_question = self.frame.question
        self._overflow = max(0, len(rows) - height)
        self._scrolled = min(self._scrolled, self._overflow)
        top = self._scrolled if self.frame.is_page else self._overflow - self._scrolled
        return ANSI("\n".join(rows[top : top + height]))

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        is_mute = Condition(lambda: self.frame.prompt is None)
        is_empty = Condition(lambda: not self.line)

        def bind(key: str, action: Callable[[], None], when: Condition | bool = True) -> None:
            bindings.add(key, filter=when, eager=True)(lambda event: action())

        def forward(key: str, name: str, when: Condition | bool = True) -> None:
            bind(key, lambda: self._step(name), when)

        # Every named key has a binding of prompt_toolkit's, so `Any` alone would not swallow it.
        for named in Keys:
            if named not in (Keys.CPRResponse, Keys.Any):
                forward(named, OTHER, is_mute)

        @bindings.add(Keys.Any, filter=is_mute)
        def _swallow(event: KeyPressEvent) -> None:
            self._step(event.data if len(event.data) == 1 else OTHER)

        for key in ("up", "down", "tab", "escape"):
            forward(key, key)
        for key in ("enter", "c-j"):
            bind(key, self._enter)
        for key in ("left", "right", "home", "end", "s-tab", "backspace"):
            forward(key, key, is_empty)
        for letter in "abcdefghijklmnopqrstuvwxyz":
            forward(letter, letter, Condition(partial(self._is_hot, letter)))
        bind("pageup", lambda: self.scroll(-10))
        bind("pagedown", lambda: self.scroll(10))
        bind("c-c", self._interrupt)
        bind("c-d", self._leave, is_empty)
        bind("c-z", self._suspend)
        return bindings

    def _enter(self) -> None:
        is_early = self.frame.question is not self._painted_question
        self._step(OTHER if is_early and not self.line.strip() else "enter")

    def _is_hot(self, letter: str) -> bool:
        return letter in self.frame.hotkeys and not self.line

    def _begin(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: self._crash(context))
        leaving = dict.fromkeys(("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"), self._leave)
        for name, handler in (leaving | {"SIGCONT": self._cover}).items():
            # Windows lacks some of these, and only the main thread may handle any.
            with suppress(AttributeError, RuntimeError):
                loop.add_signal_handler(getattr(signal, name), handler)
        self._step(None)
        # What was typed while zooon was starting is read now, before anything has been painted.
        self._app.key_processor.feed_multiple(self._app.input.read_keys())
        self._app.key_processor.process_keys()

    def _step(self, key: str | Exception | None) -> None:
        """Run the flow until it waits again."""
        if self._flow is None:
            return
        if self._timer:
            self._timer.cancel()
        try:
            timeout = self._flow.throw(key) if isinstance(key, Exception) else self._flow.send(key)
        except StopIteration:
            self._exit(None)
        except Exception as error:
            self._exit(error)
        else:
            if isinstance(timeout, float | int):
                self._timer = asyncio.get_running_loop().call_later(timeout, self._step, TIMEOUT)

    def _exit(self, error: BaseException | None) -> None:
        self._flow = None
        self.line = ""
        self.show(Frame())
        if self._app.is_done or not self._app.is_running:
            return
        if error:
            self._app.exit(exception=error)
        else:
            self._app.exit()

    def _crash(self, context: dict[str, object]) -> None:
        if isinstance(error := context.get("exception"), BaseException):
            self._exit(error)

    def _notice_edit(self, _: object) -> None:
        if self.line != self._known_line:
            self._known_line = self.line
            self._step(EDITED)

    def _interrupt(self) -> None:
        if self.line:
            self._entry.buffer.reset()
        else:
            self._leave()

    def _leave(self) -> None:
        self._exit(Leave())

    def _cover(self) -> None:
        if self.is_private:
            self.is_private = False
            self.change_hands("")
            self._step(Suspended())

    def _suspend(self) -> None:
        self._cover()
        self._app.suspend_to_background()
