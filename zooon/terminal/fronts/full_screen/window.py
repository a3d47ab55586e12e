"""The prompt_toolkit application: a picture, a prompt and a footer.

A flow is a coroutine that awaits `input()`. It is stepped from the key handlers themselves, not as
a task, so each key has its whole effect before the next is read. Typing ahead then cannot slip a
key past a hand-over.
"""

import asyncio
import threading
import time
import types
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import NamedTuple

from prompt_toolkit import Application
from prompt_toolkit.application import get_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.layout import BufferControl, Dimension, HSplit
from prompt_toolkit.layout import Layout as Panes
from prompt_toolkit.layout import Window as Pane
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from ...drawing.look import Look
from ...drawing.sprite import Row, Target
from ...flow.front import Flow, Leave, Suspended, T, Work
from ...input.cursor import Regions
from ...table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, Layout
from .. import signals
from .frame import Frame
from .key_bindings import OTHER, key_bindings
from .key_input import ESCAPE_SECONDS, WholeKeys
from .scrolling import Scroller, too_small
from .sprite_container import SpriteContainer, regions

# The names of inputs that are not keys.
TIMEOUT, EDITED, FINISHED, HOVER, CLICK = "timeout", "edited", "finished", "hover", "click"
# The second of two quick clicks, and the button let go somewhere else than it was pressed.
DOUBLE_CLICK, DROP = "double-click", "drop"
# Pasted lines that could not be entered, since nothing can be typed now.
UNREAD = "unread"

MOTION_SECONDS, FRAME_SECONDS = 0.6, 0.05
DOUBLE_CLICK_SECONDS = 0.35
WHEEL_ROWS = 2


class Input(NamedTuple):
    name: str
    # For the mouse.
    target: Target = None


@types.coroutine
def _pause(seconds: float | None) -> Generator[float | None, Input, Input]:
    return (yield seconds)


class Window:
    def __init__(self, look: Look, has_mouse: Callable[[], bool]) -> None:
        self.frame = Frame()
        # Whether the screen belongs to one player, and must be covered if they step away.
        self.is_private = False
        self.look, self._scroller = look, Scroller()
        self._flow: Flow | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._histories: dict[str, InMemoryHistory] = {}
        self._known_line = ""
        self._painted_question: object = None
        self._motion_ends = 0.0
        self._hovered: Target = None
        self._last_click: tuple[float, object] = (0, None)
        self._entry = BufferControl(input_processors=[BeforeInput(self._prompt)])
        self._app: Application[None] = Application(
            Panes(self._panes(), self._entry),
            input=WholeKeys(get_app_session().input),
            key_bindings=key_bindings(self),
            full_screen=True,
            erase_when_done=True,
            mouse_support=Condition(has_mouse),
            color_depth=self._colour_depth,
            include_default_pygments_style=False,
            # A resize is signalled, except on Windows.
            terminal_size_polling_interval=None if signals.SIGNALS_RESIZE else 0.5,
        )
        self._app.ttimeoutlen = ESCAPE_SECONDS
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
        if frame.question is not self.frame.question:
            self._scroller.reset()
        self.frame = frame
        self._app.invalidate()

    async def input(self, timeout: float | None = None) -> Input:
        return await _pause(timeout)

    def regions(self) -> Regions:
        """Where each target of the frame is, scrolled out of sight or not."""
        width, height = self.size()
        layout = self._layout(width, height - self._own_rows())
        return regions([*layout.body.rows, *layout.foot.rows, self.frame.footer(width)], self.look)

    def start_motion(self) -> None:
        self._motion_ends = time.monotonic() + MOTION_SECONDS

    def motion(self) -> float:
        """From 0 to 1. It is read from the clock, so a slow terminal skips frames."""
        return min(1, 1 - (self._motion_ends - time.monotonic()) / MOTION_SECONDS)

    @contextmanager
    def beside(self, work: Work[T]) -> Iterator[Future[T]]:
        """Run work on a thread. `input()` gives FINISHED when it is done. Leaving abandons it."""
        loop, outcome, abandoned = asyncio.get_running_loop(), Future[T](), threading.Event()

        def finish() -> None:
            if not abandoned.is_set():
                self._step(Input(FINISHED))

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

    def press(self, name: str) -> None:
        self._motion_ends = 0
        is_word = bool(self.line.strip(" 0123456789"))
        self._step(Input(OTHER if name == "enter" and not (is_word or self._is_seen()) else name))

    def paste(self, text: str) -> None:
        """Whole lines are entered one by one, for as long as the same prompt stands."""
        *entered, rest = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        prompt = self.frame.prompt
        for line, is_whole in (*((line, True) for line in entered), (rest, False)):
            if not line.strip() and not (is_whole and self.line):
                continue
            if prompt is None or self.frame.prompt != prompt:
                self._step(Input(UNREAD))
                return
            self._entry.buffer.insert_text(line)
            self._notice_edit(None)
            if is_whole:
                self._step(Input("enter"))

    def scroll(self, rows: int) -> None:
        self._scroller.scroll(rows)
        self._app.invalidate()

    def interrupt(self) -> None:
        if self.line:
            self._entry.buffer.reset()
        else:
            self.leave()

    def leave(self) -> None:
        self._exit(Leave())

    def suspend(self) -> None:
        self._cover()
        signals.suspend(self.suspend)

    def _panes(self) -> HSplit:
        entry = Pane(
            self._entry,
            height=lambda: Dimension.exact(0) if self.frame.prompt is None else Dimension(1, 2),
            dont_extend_height=True,
            wrap_lines=True,
            always_hide_cursor=Condition(lambda: self.frame.prompt is None),
        )
        picture = SpriteContainer(lambda: self.look, Dimension(min=0), self._paint, self._on_mouse)
        footer = SpriteContainer(
            lambda: self.look,
            Dimension(min=0, max=1, preferred=1),
            lambda height: [self.frame.footer(self.size()[0])],
            self._on_mouse,
        )
        return HSplit([picture, entry, footer])

    def _prompt(self) -> StyleAndTextTuples:
        prompt = self.frame.prompt
        text = "" if prompt is None else " " + f"{prompt} ❯ ".lstrip()
        return [("bold", self.look.drawable(text))]

    def _colour_depth(self) -> ColorDepth:
        return ColorDepth.DEPTH_8_BIT if self.look.colours == 256 else ColorDepth.DEPTH_4_BIT

    def size(self) -> tuple[int, int]:
        size = self._app.output.get_size()
        return size.columns, size.rows

    def _own_rows(self) -> int:
        """The footer, and the prompt if there is one."""
        return 1 if self.frame.prompt is None else 2

    def _is_too_small(self) -> bool:
        width, height = self.size()
        return width < SMALLEST_WIDTH or height < SMALLEST_HEIGHT

    def _layout(self, width: int, height: int) -> Layout:
        return too_small(width) if self._is_too_small() else self.frame.draw(width, height)

    def _paint(self, height: int) -> list[Row]:
        if self.motion() < 1:
            asyncio.get_running_loop().call_later(FRAME_SECONDS, self._app.invalidate)
        width, rows = self.size()
        # A long line takes a second row from the picture, which should not be laid out anew.
        layout = self._layout(width, rows - self._own_rows())
        if self._is_too_small():
            self._painted_question = None
            return list(layout.body.rows)
        self._painted_question = self.frame.question
        return self._scroller.rows(self.frame, layout, height)

    def _is_seen(self) -> bool:
        return self.frame.question is self._painted_question

    def _on_mouse(self, event: MouseEvent, target: Target) -> None:
        match event.event_type:
            case MouseEventType.MOUSE_MOVE if target != self._hovered:
                self._hovered = target
                if target is not None and self._is_seen():
                    self._step(Input(HOVER, target))
            case MouseEventType.MOUSE_DOWN if event.button is MouseButton.LEFT:
                (then, there), now = self._last_click, time.monotonic()
                is_double = now - then < DOUBLE_CLICK_SECONDS and there == event.position
                self._last_click, self._motion_ends = (now, event.position), 0
                name = DOUBLE_CLICK if is_double else CLICK
                self._step(Input(name, target) if self._is_seen() else Input(OTHER))
            case MouseEventType.MOUSE_UP if event.button in (MouseButton.LEFT, MouseButton.UNKNOWN):
                has_moved = self._last_click[1] not in (None, event.position)
                if has_moved and target is not None and self._is_seen():
                    self._step(Input(DROP, target))
            case MouseEventType.MOUSE_DOWN if event.button is MouseButton.RIGHT:
                self.press("right-click" if self.frame.is_picking else "escape")
            case MouseEventType.SCROLL_UP if self.frame.is_picking:
                self.press("wheel-up")
            case MouseEventType.SCROLL_DOWN if self.frame.is_picking:
                self.press("wheel-down")
            case MouseEventType.SCROLL_UP:
                self.scroll(-WHEEL_ROWS)
            case MouseEventType.SCROLL_DOWN:
                self.scroll(WHEEL_ROWS)

    def _begin(self) -> None:
        asyncio.get_running_loop().set_exception_handler(lambda _, context: self._crash(context))
        for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"):
            signals.handle(name, self.leave)
        signals.handle("SIGTSTP", self.suspend)
        signals.handle("SIGCONT", self._cover)
        self._step(None)
        # What was typed while zooon was starting is read now, before anything has been painted.
        self._app.key_processor.feed_multiple(self._app.input.read_keys())
        self._app.key_processor.process_keys()

    def _step(self, given: Input | Exception | None) -> None:
        """Run the flow until it waits again."""
        if (flow := self._flow) is None:
            return
        if self._timer:
            self._timer.cancel()
        try:
            timeout = flow.throw(given) if isinstance(given, Exception) else flow.send(given)
        except StopIteration:
            self._exit(None)
        except Exception as error:
            self._exit(error)
        else:
            if isinstance(timeout, float | int):
                loop = asyncio.get_running_loop()
                self._timer = loop.call_later(timeout, self._step, Input(TIMEOUT))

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
        # Windows sends an emoji as two halves.
        whole = self.line.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if joined := len(self.line) - len(whole):
            buffer = self._entry.buffer
            buffer.document = Document(whole, buffer.cursor_position - joined)
        if self.line != self._known_line:
            self._known_line, self._motion_ends = self.line, 0
            self._step(Input(EDITED))

    def _cover(self) -> None:
        if self.is_private:
            self.is_private = False
            self.change_hands("")
            self._step(Suspended())
