"""Which keys go to the flow, and which keys edit the text typed at the prompt."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from string import ascii_letters
from typing import Protocol

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys

from .frame import Frame

# The name passed to the flow for a key that has no action. It still counts as a key press.
NO_ACTION_KEY = "other"
PAGE_ROWS = 10
_NOT_KEYS = (Keys.CPRResponse, Keys.Any, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)


class KeyReceiver(Protocol):
    """The parts of `Window` that the bindings use. Importing `Window` here would be circular."""

    frame: Frame

    @property
    def line(self) -> str: ...

    def press(self, name: str) -> None: ...

    def paste(self, text: str) -> None: ...

    def scroll(self, rows: int) -> None: ...

    def interrupt(self) -> None: ...

    def leave(self) -> None: ...

    def suspend(self) -> None: ...


def key_bindings(window: KeyReceiver) -> KeyBindings:
    bindings = KeyBindings()
    has_no_prompt = Condition(lambda: window.frame.prompt is None)
    is_line_empty = Condition(lambda: not window.line)
    # Typing a number only moves the cursor to a choice. So while the line has nothing but digits,
    # the left and right keys still move between choices.
    is_line_empty_or_digits = Condition(lambda: not window.line.strip("0123456789"))

    def bind(key: str, action: Callable[[], None], when: Condition | bool = True) -> None:
        bindings.add(key, filter=when, eager=True)(lambda event: action())

    def forward(key: str, name: str, when: Condition | bool = True) -> None:
        bind(key, partial(window.press, name), when)

    def is_hotkey(letter: str) -> bool:
        return letter in window.frame.hotkeys and not window.line

    # With no prompt, no key may edit the line. prompt_toolkit's default bindings for named keys
    # take priority over `Any`, so each named key is bound here too.
    for named_key in Keys:
        if named_key not in _NOT_KEYS:
            forward(named_key, NO_ACTION_KEY, has_no_prompt)

    @bindings.add(Keys.Any, filter=has_no_prompt)
    def _forward_any_key(event: KeyPressEvent) -> None:
        window.press(event.data.lower() if len(event.data) == 1 else NO_ACTION_KEY)

    @bindings.add(Keys.BracketedPaste, eager=True)
    def _paste(event: KeyPressEvent) -> None:
        window.paste(event.data)

    default_mouse_binding = load_mouse_bindings().get_bindings_for_keys((Keys.Vt100MouseEvent,))[-1]

    @bindings.add(Keys.Vt100MouseEvent)
    def _mouse(event: KeyPressEvent) -> object:
        # prompt_toolkit raises KeyError for an Alt-click in the legacy X10 mouse encoding.
        with suppress(KeyError):
            default_mouse_binding.handler(event)
        # This return value tells prompt_toolkit not to repaint the screen for this event.
        return NotImplemented

    for key in ("up", "down", "enter", "tab", "escape"):
        forward(key, key)
    forward("c-j", "enter")
    for key in ("left", "right"):
        forward(key, key, is_line_empty_or_digits)
    for key in ("home", "end", "s-tab", "backspace", "?", "s-left", "s-right", "s-up", "s-down"):
        forward(key, key, is_line_empty)
    for letter in f"{ascii_letters}<>-+":
        forward(letter, letter.lower(), Condition(partial(is_hotkey, letter.lower())))
    bind("pageup", partial(window.scroll, -PAGE_ROWS))
    bind("pagedown", partial(window.scroll, PAGE_ROWS))
    bind("c-c", window.interrupt)
    bind("c-d", window.leave, is_line_empty)
    bind("c-z", window.suspend)
    return bindings
