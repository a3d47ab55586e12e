"""Keys as terminals really send them: in pieces, with Alt, or from an IME."""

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
# How long a lone escape waits to become a sequence, before it counts as the Esc key.
ESCAPE_SECONDS = 0.2
# How late the rest of a sequence may come.
LATEST_PIECE_SECONDS = 2
# A function key, a mouse report in the oldest encoding, a key of Linux's console, or any other.
_WHOLE_SEQUENCE = re.compile(r"\x1b(O.|\[M...|\[\[.|\[(?![M[])[0-?]*[ -/]*[@-~])", re.DOTALL)
# Some terminals send this for the keypad's Enter, and prompt_toolkit does not know it.
_KEYPAD_ENTER = "\x1bOM"
_FULL_WIDTH = re.compile("[！-～\u3000]")
# What a key does with Alt held: it edits the line by words. Any other does nothing.
_WITH_ALT: dict[str, Keys] = {
    Keys.Backspace: Keys.ControlW,
    Keys.Left: Keys.ControlLeft,
    Keys.Right: Keys.ControlRight,
    "b": Keys.ControlLeft,
    "f": Keys.ControlRight,
    "d": Keys.ControlDelete,
}
# After an escape, these show that it was the Esc key.
_NEVER_WITH_ALT = (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.BracketedPaste, Keys.ControlC)


class WholeKeys(Input):
    """prompt_toolkit's own input, with no part of a key ever passed on as if it had been typed.

    It owns the escape sequence that has begun, until the rest of it comes.
    """

    def __init__(self, source: Input) -> None:
        self._source = source
        # The escape sequence so far, and when the last of it came.
        self._sequence = ""
        self._last_read = 0.0
        # Whether a lone escape has yet to be passed on as the Esc key.
        self._owes_escape = False

    def read_keys(self) -> list[KeyPress]:
        if time.monotonic() - self._last_read > LATEST_PIECE_SECONDS:
            self._sequence = ""
        self._last_read = time.monotonic()
        keys: list[KeyPress] = []
        # Alt sends an escape and its key together, which no hand can do with Esc.
        has_alt = False
        for key in (*self._source.read_keys(), *self._source.flush_keys()):
            keys += self._take(key, has_alt)
            has_alt = key.key is Keys.Escape
        return keys

    def flush_keys(self) -> list[KeyPress]:
        """The Esc key, if one is owed. prompt_toolkit asks after ESCAPE_SECONDS of silence."""
        owed, self._owes_escape = self._owes_escape, False
        return [KeyPress(Keys.Escape, ESC)] if owed else []

    def _take(self, key: KeyPress, has_alt: bool) -> Iterator[KeyPress]:
        """The whole keys that this piece completes, which may be none."""
        is_character = not isinstance(key.key, Keys)
        # After a lone escape, only these two characters begin a sequence.
        can_continue = key.data in "[O" if self._sequence == ESC else bool(self._sequence)
        if is_character and can_continue:
            self._sequence += key.data
            self._owes_escape = False
            if _WHOLE_SEQUENCE.fullmatch(self._sequence):
                yield from _known_keys(self._sequence)
                self._sequence = ""
        elif key.key is Keys.Escape:
            yield from self.flush_keys()
            # With other data, it is how prompt_toolkit says that Alt is held with the next key.
            self._owes_escape = key.data == ESC
            self._sequence = ESC if self._owes_escape else ""
        elif has_alt and key.key not in _NEVER_WITH_ALT:
            self._sequence = ""
            self._owes_escape = False
            if key.key in _WITH_ALT:
                yield KeyPress(_WITH_ALT[key.key])
        else:
            self._sequence = ""
            yield from (*self.flush_keys(), _half_width(key))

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


def _known_keys(sequence: str) -> list[KeyPress]:
    """The key that a whole sequence stands for, or nothing if it is not one that we know."""
    if sequence == _KEYPAD_ENTER:
        return [KeyPress(Keys.ControlM, "\r")]
    keys: list[KeyPress] = []
    Vt100Parser(keys.append).feed_and_flush(sequence)
    return keys if len(keys) == 1 else []


def _half_width(key: KeyPress) -> KeyPress:
    """The key, with a full-width character made its ASCII equal.

    An IME sends full-width letters, and some terminals send what it composed as a paste.
    """
    is_character = not isinstance(key.key, Keys) or key.key is Keys.BracketedPaste
    if is_character and _FULL_WIDTH.fullmatch(key.data):
        return KeyPress(unicodedata.normalize("NFKC", key.data))
    return key
