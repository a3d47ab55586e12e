"""Menus of choices, which let a player pick a legal move one target at a time."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.text import fold_ignoring_accents
from ..drawing.sprite import Target

Path = tuple[Target, ...]


class Picker(Protocol):
    """An interactive way to choose among too many moves to list, such as a tile's placements."""

    # The question to show while the picker is active. None keeps the menu's question.
    question: Message | None
    # The footer text that lists the picker's keys.
    key_help: Message
    # Letters that control the picker while the prompt is empty. They are not typed into the prompt.
    hotkeys: str

    def press(self, key: str) -> None: ...

    def point_at(self, target: Target) -> bool:
        """Move to the target under the mouse. Return False if the picker cannot use the target."""

    def moves_to_play(self) -> tuple[Move, ...]:
        """The moves that Enter would play, one after another. Empty if the selection is illegal."""

    def status(self) -> str:
        """The sentence under the table, which describes the current selection."""

    def preselect_move(self, move: Move) -> None: ...

    def suggestions(self) -> Sequence["Choice"]:
        """A few moves as text choices, for plain mode, which cannot draw the picker."""


class Choice(NamedTuple):
    """One entry of a menu.

    In a menu of moves, picking a choice plays a move (`move_to_play`), opens the next menu (`path`)
    or starts a picker (`make_picker`). Other menus set none of these fields.
    """

    label: str
    # Short extra text, shown after the label.
    detail: str = ""
    # What picking the choice will do, in a sentence. If `is_unavailable` is true, it says why.
    about: str = ""
    # The text in plain mode's detailed list of choices. If empty, the label and detail are used.
    plain_mode_long_text: str = ""
    # The text in plain mode's brief list of choices. If empty, the detailed text is used.
    plain_mode_short_text: str = ""
    # What the player types to pick the choice in plain mode. If empty, the choices are numbered.
    plain_mode_answer: str = ""
    # Every legal move that the choice leads to.
    moves: tuple[Move, ...] = ()
    # The move that the choice plays. If `path` is set too, Enter plays this move, but a click opens
    # the menu for `path`.
    move_to_play: Move | None = None
    path: Path = ()
    make_picker: Callable[[], Picker] | None = None
    is_unavailable: bool = False
    # This is set for a choice that is rarely wanted, such as a very long move of the elephant.
    is_unlisted_in_plain_mode: bool = False
    # The thing on the table, or the button, that represents the choice.
    target: Target = None
    # The number that the player can type to move the cursor to the choice.
    number: int | None = None
    # A short tag drawn with the choice, such as the points that the move would score.
    badge: str = ""
    # The text of the choice's button, if that differs from the label.
    button_label: str = ""
    # Text shown before the choice's button, to introduce a group of buttons.
    lead_in: str = ""
    # The targets that the next menu would offer, each with its badge. Zoo On highlights these
    # targets while the cursor is on this choice.
    badge_by_next_target: Mapping[Target, str] = {}

    @property
    def opens_menu(self) -> bool:
        return bool(self.path)


def matching_indexes(text: str, choices: Sequence[Choice]) -> list[int]:
    """Return the indexes of the choices whose labels match the text.

    Exact matches are tried first, then prefixes, then substrings.
    """
    folded_text = fold_ignoring_accents(text)
    labels = [fold_ignoring_accents(choice.label) for choice in choices]
    for is_match in (str.__eq__, str.startswith, str.__contains__):
        if indexes := [index for index, label in enumerate(labels) if is_match(label, folded_text)]:
            return indexes
    return []


class Menu(NamedTuple):
    """One question on the way to picking a move, with its possible answers."""

    question: str
    choices: Sequence[Choice]
    # The targets that have been picked so far.
    path: Path = ()
    # Words put before a typed line that has no verb: in a Refresh, `lion` means `discard lion`.
    implied_first_words: tuple[str, ...] = ()
    # The index of the choice that the cursor starts on.
    default_index: int = 0
    # Whether part of an action has been played, such as a Refresh's first discard. Going back then
    # needs an undo.
    is_mid_action: bool = False
