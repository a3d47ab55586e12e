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

# The name passed to the flow for a key that has no action of its own.
NO_ACTION_KEY = "other"
ROWS_PER_PAGE = 10
_PSEUDO_KEYS = (Keys.CPRResponse, Keys.Any, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)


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
    # Typing a number just highlights that choice in the menu. So while the line is empty or holds
    # only digits, Left and Right move between the choices.
    is_line_empty_or_digits = Condition(lambda: not window.line.strip("0123456789"))

    def bind(key: str, action: Callable[[], None], when: Condition | bool = True) -> None:
        bindings.add(key, filter=when, eager=True)(lambda event: action())

    def send_to_flow(key: str, flow_key_name: str, when: Condition | bool = True) -> None:
        bind(key, partial(window.press, flow_key_name), when)

    def acts_as_hotkey(character: str) -> bool:
        return character in window.frame.hotkeys and not window.line

    # While no prompt is shown, keys must not edit the line. Binding `Keys.Any` is not enough,
    # because prompt_toolkit's default bindings for named keys take priority over `Keys.Any`.
    for named_key in Keys:
        if named_key not in _PSEUDO_KEYS:
            send_to_flow(named_key, NO_ACTION_KEY, when=has_no_prompt)

    @bindings.add(Keys.Any, filter=has_no_prompt)
    def _send_any_key_to_flow(event: KeyPressEvent) -> None:
        is_character = len(event.data) == 1
        window.press(event.data.lower() if is_character else NO_ACTION_KEY)

    @bindings.add(Keys.BracketedPaste, eager=True)
    def _paste(event: KeyPressEvent) -> None:
        window.paste(event.data)

    default_mouse_binding = load_mouse_bindings().get_bindings_for_keys((Keys.Vt100MouseEvent,))[-1]

    @bindings.add(Keys.Vt100MouseEvent)
    def _handle_mouse(event: KeyPressEvent) -> object:
        # prompt_toolkit raises KeyError for an Alt-click in the legacy X10 mouse encoding.
        with suppress(KeyError):
            default_mouse_binding.handler(event)
        # This return value tells prompt_toolkit not to repaint the screen for this event.
        return NotImplemented

    for key in ("up", "down", "enter", "tab", "escape"):
        send_to_flow(key, flow_key_name=key)
    send_to_flow("c-j", "enter")  # Ctrl-J is a line feed.
    for key in ("left", "right"):
        send_to_flow(key, flow_key_name=key, when=is_line_empty_or_digits)
    for key in ("home", "end", "s-tab", "backspace", "?", "s-left", "s-right", "s-up", "s-down"):
        send_to_flow(key, flow_key_name=key, when=is_line_empty)
    for character in f"{ascii_letters}<>-+":
        hotkey = character.lower()
        send_to_flow(character, hotkey, when=Condition(partial(acts_as_hotkey, hotkey)))
    bind("pageup", partial(window.scroll, -ROWS_PER_PAGE))
    bind("pagedown", partial(window.scroll, ROWS_PER_PAGE))
    bind("c-c", window.interrupt)
    bind("c-d", window.leave, when=is_line_empty)
    bind("c-z", window.suspend)
    return bindings
