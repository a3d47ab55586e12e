"""One person at one question: the targets that they have picked, and where their cursor is."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.core.move import Move
from ...engine.core.text import meant
from ..drawing.sprite import Target
from ..language import _, say
from ..table.buttons import BACK, Button, Press
from ..table.contract import AnyTable
from ..table.menu import Choice, Menu, Path, Picker
from ..table.scene import AnyScene, Caption
from .lines import LineReader


class _OpenMenu(NamedTuple):
    menu: Menu
    # Where the cursor was when the next menu opened, so that going back can put it there.
    left_at: Target = None


class Decision:
    """The way to one move, a menu at a time. It lasts until the person has answered.

    A front moves the cursor, calls `pick` and `back`, and draws `scene()`. Typed lines are read
    by `reader`.
    """

    def __init__(self, table: AnyTable, scene: AnyScene, commands: Sequence[str]) -> None:
        self.table = table
        self.view = scene.view
        self.commands = commands
        self.reader = LineReader(table, scene.view)
        self._scene = scene
        # The menus that have been opened, from the first question to the current one.
        self._trail: list[_OpenMenu] = []
        # While a line is being typed, the moves that it could become.
        self._narrowed: Menu | None = None
        # The path of the move that a hint or a lesson leads to.
        self._advice: Path | None = None
        self.cursor: Target = None
        self.picker: Picker | None = None
        self._open(table.menu(self.view, self.view.legal_moves(), ()))

    @property
    def menu(self) -> Menu:
        return self._narrowed or self._trail[-1].menu

    @property
    def lead(self) -> tuple[str, ...]:
        """The words of a typed move that the targets picked so far have said already."""
        return self._trail[-1].menu.lead

    @property
    def can_go_back(self) -> bool:
        return len(self._trail) > 1 or self._can_leave_picker

    @property
    def _can_leave_picker(self) -> bool:
        """Whether a picker is in use, and its menu has anything else to choose."""
        return bool(self.picker) and len(self.menu.choices) > 1

    @property
    def choice(self) -> Choice | None:
        """The choice that the cursor is on, if it is on one."""
        return next((choice for choice in self.menu.choices if choice.target == self.cursor), None)

    def scene(self) -> AnyScene:
        choice = self.choice
        picker = self.picker
        if not picker and choice and choice.picker:
            # A choice under the cursor shows its picker as a preview.
            picker = choice.picker()
        advised = self._advised(self.menu)
        scene = self._scene._replace(
            menu=self.menu,
            cursor=self.cursor,
            picker=picker,
            advised=advised,
            is_picking=bool(self.picker),
        )
        return scene._replace(caption=self._caption(scene))

    def _caption(self, scene: AnyScene) -> Caption:
        """The question, what Enter will do or else what the cursor is on, and the buttons."""
        menu, picker = self.menu, self.picker
        question = say(picker.question) if picker and picker.question else menu.question
        if picker:
            sentence = picker.status()
        elif self.choice:
            sentence = self.choice.about
        elif self.cursor == BACK:
            sentence = _("Go back one step.")
        elif isinstance(self.cursor, Press):
            sentence = ""
        else:
            sentence = self.table.describe_target(scene, self.cursor)
        buttons = [_button(choice) for choice in menu.choices if isinstance(choice.target, Press)]
        if self.can_go_back or menu.is_midway:
            buttons.append(Button(BACK, _("Back")))
        return Caption(question, sentence, buttons=buttons)

    def step(self, step: int) -> None:
        """Move the cursor to the next choice for a step of 1, or to the one before for -1."""
        targets = [choice.target for choice in self.menu.choices]
        # From outside the choices, the cursor comes to the first or to the last.
        outside = -1 if step > 0 else 0
        at = targets.index(self.cursor) if self.cursor in targets else outside
        self.cursor = targets[(at + step) % len(targets)]

    def go_to_number(self, text: str) -> bool:
        """Put the cursor on the choice that has this number. False if none has."""
        self._narrowed = None
        for choice in self.menu.choices:
            if choice.number and str(choice.number) == unicodedata.normalize("NFKC", text):
                self.cursor = choice.target
                return True
        return False

    def go_to_button(self, line: str) -> bool:
        """Put the cursor on a button with no verb, such as Confirm, if one has this label."""
        buttons = {
            choice.label: choice
            for choice in self._trail[-1].menu.choices
            if isinstance(choice.target, Press) and not choice.moves
        }
        label = meant(line, buttons)
        if label is None or buttons[label].is_dim:
            return False
        self._narrowed = None
        self.cursor = buttons[label].target
        return True

    def narrow(self, line: str) -> None:
        """Offer only the moves that the line could become. An empty line brings back the menu."""
        menu = self._trail[-1].menu
        self._narrowed = None
        if not line.strip():
            self.cursor = self._start(menu)
            return
        # With no cursor, Enter reads the line, unless the arrows then pick a choice.
        self.cursor = None
        if self.picker:
            return
        offered = dict.fromkeys(move for choice in menu.choices for move in choice.moves)
        if moves := self.reader.matching(line, list(offered)):
            self._narrowed = self._first_question(moves, menu.path)

    def pick(self, is_click: bool = False) -> tuple[Move, ...]:
        """Take the choice at the cursor. Returns the moves to play, once there are any."""
        if self.picker:
            return self.picker.moves()
        choice = self.choice
        if choice is None:
            self.narrow("")
        elif choice.picker:
            self.picker = choice.picker()
            self._narrowed = None
        elif choice.plays and not (is_click and choice.path):
            return (choice.plays,)
        elif choice.path:
            self._open(self.table.menu(self.view, choice.moves, choice.path))
        return ()

    def pick_again(self, target: Target) -> tuple[Move, ...]:
        """The move for a second click on what was just picked, if that leads to only one."""
        path = self.menu.path
        if not path or path[-1] != target or len(self._trail) < 2:
            return ()
        for choice in self._trail[-2].menu.choices:
            if choice.target == target and choice.plays:
                return (choice.plays,)
        return ()

    def ask_about(self, moves: Sequence[Move]) -> None:
        """Open a menu of these moves alone."""
        self._open(self._first_question(moves, ()))

    def back(self) -> None:
        if self._can_leave_picker:
            self.picker = None
        elif len(self._trail) > 1:
            self._trail.pop()
            menu, left_at = self._trail[-1]
            self._narrowed = None
            self.picker = None
            self.cursor = self._start(menu) if left_at is None else left_at

    def start_over(self) -> None:
        first = self._trail[0].menu
        self._trail = []
        self._open(first)

    def point_at_start_of(self, move: Move) -> Target:
        """Put the cursor on the first target of the move, and leave the rest to the player."""
        self._advice = self.table.route(self.view, move)[:1]
        self.start_over()
        return self._advice[0]

    def advise(self, move: Move) -> None:
        """Put the cursor on each target of the move in turn."""
        self._advice = self.table.route(self.view, move)
        self.start_over()
        choice = self.choice
        if choice and choice.picker and len(choice.moves) > 1:
            self.picker = choice.picker()
            self.picker.aim_at(move)

    def _open(self, menu: Menu) -> None:
        if self._trail:
            left_at = None if self._narrowed else self.cursor
            self._trail[-1] = self._trail[-1]._replace(left_at=left_at)
        self._trail.append(_OpenMenu(menu))
        self._narrowed = None
        self.cursor = self._start(menu)
        first, *others = menu.choices
        self.picker = first.picker() if first.picker and not others else None

    def _start(self, menu: Menu) -> Target:
        """Where the cursor starts in a menu."""
        advised = self._advised(menu)
        return menu.choices[menu.start].target if advised is None else advised

    def _advised(self, menu: Menu) -> Target:
        """The target in this menu that comes next on the advised path, if it is on that path."""
        depth = len(menu.path)
        if self._advice is None or len(self._advice) <= depth or self._advice[:depth] != menu.path:
            return None
        for choice in menu.choices:
            if choice.target == self._advice[depth]:
                return choice.target
        return None

    def _first_question(self, moves: Sequence[Move], path: Path) -> Menu:
        """The first menu after the path that tells these moves apart, or else the last one."""
        while True:
            menu = self.table.menu(self.view, moves, path)
            choices = [choice for choice in menu.choices if choice.moves]
            if not choices:
                return menu
            first = choices[0]
            is_settled = all(set(choice.moves) == set(first.moves) for choice in choices)
            if not is_settled or not first.path or len(first.path) <= len(path):
                return menu._replace(choices=choices, start=0)
            path = first.path


def _button(choice: Choice) -> Button:
    label = choice.button or f"{choice.badge} {choice.label}".strip()
    return Button(choice.target, label, choice.lead_in)
