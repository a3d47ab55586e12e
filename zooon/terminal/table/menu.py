"""The legal moves as choices, one step at a time. A path of targets names a move."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.text import loosen
from ..drawing.sprite import Target

Path = tuple[Target, ...]


class Picker(Protocol):
    """An interactive way to build a move, such as placing a tile, when a list would be too long."""

    # The question to show while the picker is active. None keeps the menu's question.
    question: Message | None
    # The footer text that lists the picker's keys.
    keys: Message
    # Letters that control the picker, instead of being typed, while the prompt is empty.
    hotkeys: str

    def press(self, key: str) -> None: ...

    def point_at(self, target: Target) -> bool:
        """Move to the target under the mouse. Return False if the picker cannot use the target."""

    def moves(self) -> tuple[Move, ...]:
        """The moves that Enter would play. Empty while the current selection is illegal."""

    def status(self) -> str:
        """The sentence under the table, which describes the current selection."""

    def aim_at(self, move: Move) -> None: ...

    def suggestions(self) -> Sequence["Choice"]:
        """A few moves as text choices, for plain mode, which cannot draw the picker."""


class Choice(NamedTuple):
    """One entry of a menu.

    Picking it plays a move (`plays`), opens the next menu (`path`) or starts a `picker`. If it does
    none of these, `about` explains why it is unavailable.
    """

    label: str
    # Short extra text, shown after the label.
    note: str = ""
    # What picking it will do, in a sentence.
    about: str = ""
    # The long description in plain mode's list, for a choice whose label is move notation.
    words: str = ""
    # The short description in plain mode's list, used until the player asks for the long ones.
    brief: str = ""
    # What to type to pick it in plain mode, when a sequential number would be misleading.
    key: str = ""
    # Every legal move that it leads to.
    moves: tuple[Move, ...] = ()
    # The move that it plays. If `path` is set too, Enter plays this move but a click follows
    # `path`.
    plays: Move | None = None
    path: Path = ()
    picker: Callable[[], Picker] | None = None
    # Whether it is shown faintly, because it cannot be taken now.
    is_dim: bool = False
    # Whether plain mode's list omits it as rarely wanted, such as a distant stop for the elephant.
    is_remote: bool = False
    # The thing on the table, or the button, that represents it.
    target: Target = None
    # The number that the player can type to move the cursor to it.
    number: int | None = None
    # A short tag drawn with it, such as the points that it would score.
    badge: str = ""
    # The text of its button, if that differs from the label.
    button: str = ""
    # Text shown before its button, to introduce a group of buttons.
    lead_in: str = ""
    # The targets of the next step, each with its badge, to highlight while the cursor is here.
    leads_to: Mapping[Target, str] = {}


def named_by(text: str, choices: Sequence[Choice]) -> list[int]:
    """Return the indexes of the choices whose labels match the text.

    Exact matches are tried first, then prefixes, then substrings.
    """
    typed = loosen(text)
    labels = [loosen(choice.label) for choice in choices]
    for matches in (str.__eq__, str.startswith, str.__contains__):
        if found := [at for at, label in enumerate(labels) if matches(label, typed)]:
            return found
    return []


class Menu(NamedTuple):
    """One question on the way to a move, and its answers."""

    question: str
    choices: Sequence[Choice]
    # The targets that have been picked so far.
    path: Path = ()
    # The first words of the move, as implied by `path`. A typed line with no verb continues them.
    lead: tuple[str, ...] = ()
    # The index of the choice that the cursor starts on.
    start: int = 0
    # Whether part of this action has been played already, so that going back needs an undo.
    is_midway: bool = False
