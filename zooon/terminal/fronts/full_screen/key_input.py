"""Cleans up the terminal's input before prompt_toolkit binds the keys.

It joins the pieces of an escape sequence, turns some Alt combinations into Ctrl combinations, and
converts full-width characters to ASCII.
"""

import re
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from prompt_toolkit.input import Input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

ESC = "\x1b"
# The Esc key sends the character ESC, but every escape sequence also begins with ESC. So a lone ESC
# counts as the Esc key only if nothing follows it for this many seconds.
ESCAPE_SECONDS = 0.2
# An incomplete escape sequence is discarded after this long with no input.
SEQUENCE_TIMEOUT_SECONDS = 2
_WHOLE_SEQUENCE = re.compile(
    r"\x1b("
    r"O."  # F1 to F4, or the keypad.
    r"|\[M..."  # An X10 mouse report.
    r"|\[\[."  # A function key on the Linux console.
    r"|\[(?![M[])[0-?]*[ -/]*[@-~]"  # Any other sequence that begins with ESC [.
    r")",
    re.DOTALL,
)
# Some terminals send this sequence for the keypad's Enter. prompt_toolkit does not recognise it.
_KEYPAD_ENTER = "\x1bOM"
# The full-width form of any printable ASCII character, including the space.
_FULL_WIDTH_CHARACTER = re.compile("[！-～\u3000]")
# With Alt, these keys move over a word or delete one. Other Alt combinations are ignored.
_CTRL_KEY_BY_ALT_KEY: dict[str, Keys] = {
    Keys.Backspace: Keys.ControlW,
    Keys.Left: Keys.ControlLeft,
    Keys.Right: Keys.ControlRight,
    "b": Keys.ControlLeft,
    "f": Keys.ControlRight,
    "d": Keys.ControlDelete,
}
# These inputs are never combined with Alt, so an ESC just before one of them was the Esc key.
_NEVER_WITH_ALT = (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.BracketedPaste, Keys.ControlC)


class WholeKeys(Input):
    """Wraps prompt_toolkit's input, so that pieces of an escape sequence never appear as typing.

    An incomplete sequence is buffered until the rest of it arrives.
    """

    def __init__(self, source: Input) -> None:
        self._source = source
        self._incomplete_sequence = ""
        self._last_read_time = 0.0
        # Whether a lone ESC has yet to be passed on as the Esc key.
        self._is_escape_pending = False

    def read_keys(self) -> list[KeyPress]:
        if time.monotonic() - self._last_read_time > SEQUENCE_TIMEOUT_SECONDS:
            self._incomplete_sequence = ""
        self._last_read_time = time.monotonic()
        keys: list[KeyPress] = []
        # A terminal sends Alt+B as ESC and then "b". If both arrive in one read, they are taken as
        # Alt+B, because nobody presses two keys that fast.
        follows_escape = False
        for key in (*self._source.read_keys(), *self._source.flush_keys()):
            keys += self._process_key(key, follows_escape)
            follows_escape = key.key is Keys.Escape
        return keys

    def flush_keys(self) -> list[KeyPress]:
        """Return any pending Esc key. prompt_toolkit calls this after ESCAPE_SECONDS of silence."""
        was_pending, self._is_escape_pending = self._is_escape_pending, False
        return [KeyPress(Keys.Escape, ESC)] if was_pending else []

    def _process_key(self, key: KeyPress, follows_escape: bool) -> Iterator[KeyPress]:
        """Process one piece of input, and yield the keys that it completes, if any.

        `follows_escape` is true if the previous piece of the same read was an escape.
        """
        is_character = not isinstance(key.key, Keys)
        if self._incomplete_sequence == ESC:
            # The second character of an escape sequence is always `[` or `O`.
            can_continue_sequence = key.data in "[O"
        else:
            can_continue_sequence = bool(self._incomplete_sequence)
        is_alt_combination = follows_escape and key.key not in _NEVER_WITH_ALT
        if is_character and can_continue_sequence:
            self._incomplete_sequence += key.data
            self._is_escape_pending = False
            if _WHOLE_SEQUENCE.fullmatch(self._incomplete_sequence):
                yield from _parse_sequence(self._incomplete_sequence)
                self._incomplete_sequence = ""
        elif key.key is Keys.Escape:
            yield from self.flush_keys()
            # prompt_toolkit also emits Keys.Escape, with data other than ESC, to mean that Alt is
            # held with the next key. Such an escape is not a press of Esc.
            self._is_escape_pending = key.data == ESC
            self._incomplete_sequence = ESC if self._is_escape_pending else ""
        elif is_alt_combination:
            self._incomplete_sequence = ""
            self._is_escape_pending = False
            if key.key in _CTRL_KEY_BY_ALT_KEY:
                yield KeyPress(_CTRL_KEY_BY_ALT_KEY[key.key])
        else:
            self._incomplete_sequence = ""
            yield from (*self.flush_keys(), _to_half_width(key))

    def fileno(self) -> int:
        return self._source.fileno()

    def typeahead_hash(self) -> str:
        return self._source.typeahead_hash()

    @property
    def closed(self) -> bool:
        return self._source.closed

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._source.raw_mode()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return self._source.cooked_mode()

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        return self._source.attach(input_ready_callback)

    def detach(self) -> AbstractContextManager[None]:
        return self._source.detach()


def _parse_sequence(sequence: str) -> list[KeyPress]:
    """Return the key for a complete sequence, in a list. Return [] for an unknown sequence."""
    if sequence == _KEYPAD_ENTER:
        return [KeyPress(Keys.ControlM, "\r")]
    keys: list[KeyPress] = []
    Vt100Parser(keys.append).feed_and_flush(sequence)
    return keys if len(keys) == 1 else []


def _to_half_width(key: KeyPress) -> KeyPress:
    """Convert a full-width character to its ASCII equivalent. Other keys are unchanged.

    An input method for a language such as Japanese sends full-width characters. Some terminals
    report each such character as a paste.
    """
    is_character_or_paste = not isinstance(key.key, Keys) or key.key is Keys.BracketedPaste
    if is_character_or_paste and _FULL_WIDTH_CHARACTER.fullmatch(key.data):
        return KeyPress(unicodedata.normalize("NFKC", key.data))
    return key
