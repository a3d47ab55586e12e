"""The legal moves as choices, one step at a time. A path of targets names a move."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.text import loosen
from ..drawing.sprite import Target

Path = tuple[Target, ...]


class Picker(Protocol):
    """A way to make a move with keys, where a list would be too long."""

    # What is asked while it is in use, if that is not the menu's question.
    question: Message | None
    # The footer's line about its keys.
    keys: Message
    # The letters that are its keys, and so are not typed on an empty line.
    hotkeys: str

    def press(self, key: str) -> None: ...

    def point_at(self, target: Target) -> bool:
        """Follow the mouse. False if the target means nothing to it."""

    def moves(self) -> tuple[Move, ...]:
        """What Enter would play. Nothing, while that would be refused."""

    def status(self) -> str:
        """The sentence under the table, about the move as it now stands."""

    def aim_at(self, move: Move) -> None: ...

    def suggestions(self) -> Sequence["Choice"]:
        """A few moves in words, for somebody who cannot see what the keys do."""


class Choice(NamedTuple):
    """One entry of a menu.

    Picking it plays a move, or leads on along a path. With neither, `about` says why not.
    """

    label: str
    note: str = ""
    # What picking it will do, in a sentence.
    about: str = ""
    # What plain mode's list says in full, where the label would be notation.
    words: str = ""
    # The few words that plain mode's list says, unless it is asked for in full.
    brief: str = ""
    # What is typed to pick it in plain mode, where a number would mislead.
    key: str = ""
    # Every legal move that it leads to.
    moves: tuple[Move, ...] = ()
    # The move that it plays, and the path that it leads along. If it has both, Enter plays at
    # once, and a click goes step by step.
    plays: Move | None = None
    path: Path = ()
    picker: Callable[[], Picker] | None = None
    # Whether it is shown faintly, because it cannot be taken now.
    is_dim: bool = False
    # Whether it is so seldom wanted that plain mode's list leaves it out.
    is_remote: bool = False
    # Where it is on the table, the digit that goes to it, and a short sign such as its score.
    target: Target = None
    number: int | None = None
    badge: str = ""
    # For a button: its words where they are not the label's, and any words that stand before it.
    button: str = ""
    lead_in: str = ""
    # The places that picking it would light up, each with its badge.
    leads_to: Mapping[Target, str] = {}


def named_by(text: str, choices: Sequence[Choice]) -> list[int]:
    """The indexes of the choices whose label is the text, or else starts with it, or has it."""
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
    # The words of a typed move that the path has said already.
    lead: tuple[str, ...] = ()
    # The index of the choice that the cursor starts on.
    start: int = 0
    # Whether the question is a step of a move that has begun, so that going back is an undo.
    is_midway: bool = False
