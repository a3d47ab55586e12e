"""Cleaning up terminal input: split escape sequences, Alt combinations, and IME characters."""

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
# How long to wait for the rest of a sequence, before a lone escape counts as the Esc key.
ESCAPE_SECONDS = 0.2
# An incomplete escape sequence is discarded after this long with no input.
SEQUENCE_TIMEOUT_SECONDS = 2
# A complete escape sequence: a function key, a legacy X10 mouse report, a Linux console function
# key, or any other CSI sequence.
_WHOLE_SEQUENCE = re.compile(r"\x1b(O.|\[M...|\[\[.|\[(?![M[])[0-?]*[ -/]*[@-~])", re.DOTALL)
# Some terminals send this for the keypad's Enter, and prompt_toolkit does not know it.
_KEYPAD_ENTER = "\x1bOM"
_FULL_WIDTH = re.compile("[！-～\u3000]")
# With Alt held, these keys move the cursor one word or delete one word. Each key is mapped to the
# Ctrl combination that does the same. Other Alt combinations are ignored.
_WITH_ALT: dict[str, Keys] = {
    Keys.Backspace: Keys.ControlW,
    Keys.Left: Keys.ControlLeft,
    Keys.Right: Keys.ControlRight,
    "b": Keys.ControlLeft,
    "f": Keys.ControlRight,
    "d": Keys.ControlDelete,
}
# These are never Alt combinations, so an escape just before one of them was the Esc key.
_NEVER_WITH_ALT = (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.BracketedPaste, Keys.ControlC)


class WholeKeys(Input):
    """Wraps prompt_toolkit's input, so that pieces of an escape sequence never appear as typing.

    An incomplete sequence is buffered until the rest of it arrives.
    """

    def __init__(self, source: Input) -> None:
        self._source = source
        # The incomplete escape sequence received so far.
        self._sequence = ""
        self._last_read_time = 0.0
        # Whether a lone escape has yet to be passed on as the Esc key.
        self._is_escape_pending = False

    def read_keys(self) -> list[KeyPress]:
        if time.monotonic() - self._last_read_time > SEQUENCE_TIMEOUT_SECONDS:
            self._sequence = ""
        self._last_read_time = time.monotonic()
        keys: list[KeyPress] = []
        # An escape followed by a key in the same read means Alt+key: nobody types Esc that fast.
        has_alt = False
        for key in (*self._source.read_keys(), *self._source.flush_keys()):
            keys += self._process_key(key, has_alt)
            has_alt = key.key is Keys.Escape
        return keys

    def flush_keys(self) -> list[KeyPress]:
        """Return any pending Esc key. prompt_toolkit calls this after ESCAPE_SECONDS of silence."""
        was_pending, self._is_escape_pending = self._is_escape_pending, False
        return [KeyPress(Keys.Escape, ESC)] if was_pending else []

    def _process_key(self, key: KeyPress, has_alt: bool) -> Iterator[KeyPress]:
        """Process one piece of input, and yield the keys that it completes, if any."""
        is_character = not isinstance(key.key, Keys)
        # After a lone escape, only `[` and `O` begin a sequence.
        can_continue = key.data in "[O" if self._sequence == ESC else bool(self._sequence)
        if is_character and can_continue:
            self._sequence += key.data
            self._is_escape_pending = False
            if _WHOLE_SEQUENCE.fullmatch(self._sequence):
                yield from _parse_sequence(self._sequence)
                self._sequence = ""
        elif key.key is Keys.Escape:
            yield from self.flush_keys()
            # prompt_toolkit also emits Keys.Escape, with data other than ESC, to mean that Alt is
            # held with the next key. That is not a press of Esc.
            self._is_escape_pending = key.data == ESC
            self._sequence = ESC if self._is_escape_pending else ""
        elif has_alt and key.key not in _NEVER_WITH_ALT:
            self._sequence = ""
            self._is_escape_pending = False
            if key.key in _WITH_ALT:
                yield KeyPress(_WITH_ALT[key.key])
        else:
            self._sequence = ""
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
    """Return a list of the one key that a complete sequence means, or [] if it is unknown."""
    if sequence == _KEYPAD_ENTER:
        return [KeyPress(Keys.ControlM, "\r")]
    keys: list[KeyPress] = []
    Vt100Parser(keys.append).feed_and_flush(sequence)
    return keys if len(keys) == 1 else []


def _to_half_width(key: KeyPress) -> KeyPress:
    """Convert a full-width character to its ASCII equivalent. Other keys are unchanged.

    An IME (input method, as for Japanese) sends full-width letters. Some terminals report those
    letters as a paste.
    """
    is_character = not isinstance(key.key, Keys) or key.key is Keys.BracketedPaste
    if is_character and _FULL_WIDTH.fullmatch(key.data):
        return KeyPress(unicodedata.normalize("NFKC", key.data))
    return key
