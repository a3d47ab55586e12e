"""The prompt_toolkit application: a main area, a prompt and a footer.

A flow is a coroutine that awaits `Window.input()`. The flow is not an asyncio task: the key
handlers resume it directly, so each key is fully handled before the next is read. This stops an
early key press from skipping a hand-over (the screen that hides all cards between two players).
"""

import asyncio
import threading
import time
import types
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from prompt_toolkit import Application
from prompt_toolkit.application import get_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.data_structures import Point
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.layout import BufferControl, Dimension, HSplit
from prompt_toolkit.layout import Layout as PaneLayout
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
from .input_events import (
    CLICK,
    DOUBLE_CLICK,
    DROP,
    HOVER,
    LINE_EDITED,
    PASTE_DISCARDED,
    TIMEOUT,
    WORK_DONE,
    Input,
)
from .key_bindings import NO_ACTION_KEY, key_bindings
from .key_input import ESCAPE_SECONDS, WholeKeys
from .scrolling import Scroller, too_small_notice
from .sprite_container import SpriteContainer, regions

# The length of a move's animation, and the time between its repaints.
MOTION_SECONDS = 0.6
REPAINT_SECONDS = 0.05
DOUBLE_CLICK_SECONDS = 0.35
# Microsoft Windows has no resize signal, so the size is polled there.
RESIZE_POLL_SECONDS = None if signals.HAS_RESIZE_SIGNAL else 0.5
ROWS_PER_WHEEL_STEP = 2


@types.coroutine
def _pause(timeout: float | None) -> Generator[float | None, Input, Input]:
    """Yield to `Window._resume_flow`, which sends in the next input."""
    return (yield timeout)


class Window:
    """Owns the terminal: it paints the latest frame, and resumes the flow with each input.

    It also owns the input line, each player's history of lines, and the animation clock. It knows
    nothing of games, or of what an input means.
    """

    def __init__(self, look: Look, has_mouse: Callable[[], bool]) -> None:
        self.frame = Frame()
        # Whether the screen shows a player's secrets, which must be hidden on Ctrl-Z.
        self.shows_secrets = False
        self.look = look
        self._scroller = Scroller()
        self._flow: Flow | None = None
        self._timeout_timer: asyncio.TimerHandle | None = None
        self._histories: dict[str, InMemoryHistory] = {}
        # The input line as the flow last saw it. A change to the line is reported as LINE_EDITED.
        self._reported_line = ""
        # The `screen_identity` of the frame that was painted last.
        self._painted_screen_identity: object = None
        self._motion_end_time = 0.0
        self._hovered_target: Target = None
        self._last_click_time = 0.0
        self._last_click_position: Point | None = None
        self._line_control = BufferControl(input_processors=[BeforeInput(self._styled_prompt)])
        self._app: Application[None] = Application(
            PaneLayout(self._panes(), self._line_control),
            input=WholeKeys(get_app_session().input),
            key_bindings=key_bindings(self),
            full_screen=True,
            erase_when_done=True,
            mouse_support=Condition(has_mouse),
            color_depth=self._colour_depth,
            include_default_pygments_style=False,
            terminal_size_polling_interval=RESIZE_POLL_SECONDS,
        )
        self._app.ttimeoutlen = ESCAPE_SECONDS
        self._app.key_processor.after_key_press += self._report_edit
        self.switch_player("")

    def run(self, flow: Flow) -> None:
        self._flow = flow
        try:
            # prompt_toolkit's exception handler would redraw the player's cards after a crash.
            self._app.run(
                pre_run=self._start_flow, set_exception_handler=False, handle_sigint=False
            )
        except EOFError:
            raise Leave from None
        finally:
            flow.close()

    def show(self, frame: Frame) -> None:
        if frame.screen_identity is not self.frame.screen_identity:
            self._scroller.reset()
        self.frame = frame
        self._app.invalidate()

    async def input(self, timeout: float | None = None) -> Input:
        """Wait for the next input, which is TIMEOUT if none comes within `timeout` seconds."""
        return await _pause(timeout)

    def regions(self) -> Regions:
        """The position of every target in the frame, even if it is scrolled off the screen."""
        width, height = self.size()
        layout = self._layout(width, height - self._reserved_height())
        rows = [*layout.body.rows, *layout.pinned_bottom.rows, self.frame.draw_footer(width)]
        return regions(rows, self.look)

    def start_motion(self) -> None:
        self._motion_end_time = time.monotonic() + MOTION_SECONDS

    def motion_progress(self) -> float:
        """The animation's progress, from 0 to 1. It is 1 when nothing is being animated."""
        return min(1, 1 - (self._motion_end_time - time.monotonic()) / MOTION_SECONDS)

    @contextmanager
    def run_in_background(self, work: Work[T]) -> Iterator[Future[T]]:
        """Run `work` on a thread, then send WORK_DONE. Leaving the block abandons the work."""
        loop = asyncio.get_running_loop()
        outcome = Future[T]()
        abandoned = threading.Event()

        def finish() -> None:
            if not abandoned.is_set():
                self._resume_flow(Input(WORK_DONE))

        def run() -> None:
            try:
                outcome.set_result(work(abandoned.is_set))
            except Exception as error:
                outcome.set_exception(error)
            # If the player has quit, the loop is closed, and calling it raises RuntimeError.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(finish)

        threading.Thread(target=run, daemon=True).start()
        try:
            yield outcome
        finally:
            abandoned.set()

    @property
    def line(self) -> str:
        return self._line_control.buffer.text

    @line.setter
    def line(self, text: str) -> None:
        self._line_control.buffer.document = Document(text)
        self._reported_line = text

    def take_line(self) -> str:
        """Return the input line, add it to the history, and clear the prompt."""
        line = self.line
        self._line_control.buffer.reset(append_to_history=True)
        self._reported_line = ""
        return line

    def switch_player(self, player_name: str) -> None:
        """Switch the prompt to a player's history of lines. An empty name means no player.

        The buffer and clipboard are replaced, so that nobody can recall another player's typing.
        """
        history = self._histories.setdefault(player_name, InMemoryHistory())
        self._line_control.buffer = Buffer(history=history, multiline=False)
        self._app.clipboard = InMemoryClipboard()
        self._reported_line = ""

    def press(self, name: str) -> None:
        """Send a key to the flow, and end any animation."""
        self._motion_end_time = 0
        is_line_empty_or_numeric = not self.line.strip(" 0123456789")
        # Enter on an empty or numeric line picks a choice from the menu. Nobody may pick from a
        # menu that they have not seen.
        if name == "enter" and is_line_empty_or_numeric and not self._is_screen_painted():
            name = NO_ACTION_KEY
        self._resume_flow(Input(name))

    def paste(self, text: str) -> None:
        """Submit the complete lines of a paste one by one, stopping if the prompt changes."""
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        original_prompt = self.frame.prompt
        for number, line in enumerate(lines, 1):
            has_newline = number < len(lines)
            # Skip a blank line, unless its newline submits text that was already typed.
            if not line.strip() and not (has_newline and self.line):
                continue
            if original_prompt is None or self.frame.prompt != original_prompt:
                self._resume_flow(Input(PASTE_DISCARDED))
                return
            self._line_control.buffer.insert_text(line)
            self._report_edit(_sender=None)
            if has_newline:
                self._resume_flow(Input("enter"))

    def scroll(self, row_count: int) -> None:
        self._scroller.scroll(row_count)
        self._app.invalidate()

    def interrupt(self) -> None:
        """Handle Ctrl-C: clear the input line, or quit if the line is already empty."""
        if self.line:
            self._line_control.buffer.reset()
        else:
            self.leave()

    def leave(self) -> None:
        self._exit(Leave())

    def suspend(self) -> None:
        self._hide_secrets()
        signals.suspend(handler_to_restore=self.suspend)

    def _panes(self) -> HSplit:
        prompt = Pane(
            self._line_control,
            height=lambda: Dimension.exact(0) if self.frame.prompt is None else Dimension(1, 2),
            dont_extend_height=True,
            wrap_lines=True,
            always_hide_cursor=Condition(lambda: self.frame.prompt is None),
        )
        main = SpriteContainer(lambda: self.look, Dimension(min=0), self._paint, self._on_mouse)
        footer = SpriteContainer(
            lambda: self.look,
            Dimension(min=0, max=1, preferred=1),
            lambda _height: [self.frame.draw_footer(self.size()[0])],
            self._on_mouse,
        )
        return HSplit([main, prompt, footer])

    def _styled_prompt(self) -> StyleAndTextTuples:
        prompt = self.frame.prompt
        text = "" if prompt is None else " " + f"{prompt} ❯ ".lstrip()
        return [("bold", self.look.drawable_text(text))]

    def _colour_depth(self) -> ColorDepth:
        return ColorDepth.DEPTH_8_BIT if self.look.colour_count == 256 else ColorDepth.DEPTH_4_BIT

    def size(self) -> tuple[int, int]:
        size = self._app.output.get_size()
        return size.columns, size.rows

    def _reserved_height(self) -> int:
        """How many rows the footer and the prompt (if there is one) take."""
        return 1 if self.frame.prompt is None else 2

    def _is_too_small(self) -> bool:
        width, height = self.size()
        return width < SMALLEST_WIDTH or height < SMALLEST_HEIGHT

    def _layout(self, width: int, height: int) -> Layout:
        return too_small_notice(width) if self._is_too_small() else self.frame.draw(width, height)

    def _paint(self, height: int) -> list[Row]:
        if self.motion_progress() < 1:
            asyncio.get_running_loop().call_later(REPAINT_SECONDS, self._app.invalidate)
        width, terminal_height = self.size()
        # `height` shrinks when the input line wraps, so a layout based on `height` would jump.
        layout = self._layout(width, terminal_height - self._reserved_height())
        if self._is_too_small():
            self._painted_screen_identity = None
            return list(layout.body.rows)
        self._painted_screen_identity = self.frame.screen_identity
        return self._scroller.rows(self.frame, layout, height)

    def _is_screen_painted(self) -> bool:
        return self.frame.screen_identity is self._painted_screen_identity

    def _on_mouse(self, event: MouseEvent, target: Target) -> None:
        # While the player steers a tile, the wheel and the right button act on that tile.
        is_picker_active = self.frame.is_picker_active
        match event.event_type:
            case MouseEventType.MOUSE_MOVE if target != self._hovered_target:
                self._hovered_target = target
                if target is not None and self._is_screen_painted():
                    self._resume_flow(Input(HOVER, target))
            case MouseEventType.MOUSE_DOWN if event.button is MouseButton.LEFT:
                self._click(event.position, target)
            case MouseEventType.MOUSE_UP if event.button in (MouseButton.LEFT, MouseButton.UNKNOWN):
                was_dragged = self._last_click_position not in (None, event.position)
                if was_dragged and target is not None and self._is_screen_painted():
                    self._resume_flow(Input(DROP, target))
            case MouseEventType.MOUSE_DOWN if event.button is MouseButton.RIGHT:
                self.press("right-click" if is_picker_active else "escape")
            case MouseEventType.SCROLL_UP if is_picker_active:
                self.press("wheel-up")
            case MouseEventType.SCROLL_DOWN if is_picker_active:
                self.press("wheel-down")
            case MouseEventType.SCROLL_UP:
                self.scroll(-ROWS_PER_WHEEL_STEP)
            case MouseEventType.SCROLL_DOWN:
                self.scroll(ROWS_PER_WHEEL_STEP)

    def _click(self, position: Point, target: Target) -> None:
        now = time.monotonic()
        is_quick = now - self._last_click_time < DOUBLE_CLICK_SECONDS
        name = DOUBLE_CLICK if is_quick and position == self._last_click_position else CLICK
        self._last_click_time = now
        self._last_click_position = position
        self._motion_end_time = 0
        # Nobody may click on a screen that they have not seen.
        click = Input(name, target) if self._is_screen_painted() else Input(NO_ACTION_KEY)
        self._resume_flow(click)

    def _start_flow(self) -> None:
        asyncio.get_running_loop().set_exception_handler(
            lambda _, context: self._exit_on_loop_error(context)
        )
        for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"):
            signals.install_handler(name, self.leave)
        signals.install_handler("SIGTSTP", self.suspend)
        signals.install_handler("SIGCONT", self._hide_secrets)
        self._resume_flow(value=None)
        # Handle the keys that were typed during start-up now, while nothing is painted and Enter is
        # still ignored. Otherwise an early Enter would pick from a menu that the player had not
        # seen.
        self._app.key_processor.feed_multiple(self._app.input.read_keys())
        self._app.key_processor.process_keys()

    def _resume_flow(self, value: Input | Exception | None) -> None:
        """Resume the flow with an input, or raise an exception in it, and run until it waits."""
        if (flow := self._flow) is None:
            return
        if self._timeout_timer:
            self._timeout_timer.cancel()
        try:
            timeout = flow.throw(value) if isinstance(value, Exception) else flow.send(value)
        except StopIteration:
            self._exit(error=None)
        except Exception as error:
            self._exit(error)
        else:
            if isinstance(timeout, float | int):
                loop = asyncio.get_running_loop()
                self._timeout_timer = loop.call_later(timeout, self._resume_flow, Input(TIMEOUT))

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

    def _exit_on_loop_error(self, context: dict[str, object]) -> None:
        if isinstance(error := context.get("exception"), BaseException):
            self._exit(error)

    def _join_surrogates(self) -> None:
        """Microsoft Windows sends an emoji as two UTF-16 surrogates. Make them one character."""
        joined_line = self.line.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if joined_pair_count := len(self.line) - len(joined_line):
            buffer = self._line_control.buffer
            buffer.document = Document(joined_line, buffer.cursor_position - joined_pair_count)

    def _report_edit(self, _sender: object) -> None:
        self._join_surrogates()
        if self.line != self._reported_line:
            self._reported_line = self.line
            self._motion_end_time = 0
            self._resume_flow(Input(LINE_EDITED))

    def _hide_secrets(self) -> None:
        """Tell the flow to hide a private screen, since somebody else might resume the program."""
        if self.shows_secrets:
            self.shows_secrets = False
            self.switch_player("")
            self._resume_flow(Suspended())
