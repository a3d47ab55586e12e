"""One person at one question: the targets that they have picked, and where their cursor is."""

import unicodedata
from collections.abc import Sequence

from ...engine.core.move import Move
from ...engine.core.text import meant
from ..drawing.sprite import Target
from ..language import _, say
from ..table.buttons import BACK, Button, Press
from ..table.contract import AnyTable
from ..table.menu import Choice, Menu, Path, Picker
from ..table.scene import AnyScene, Caption
from .lines import LineReader


class Decision:
    def __init__(self, table: AnyTable, scene: AnyScene, commands: Sequence[str]) -> None:
        self.table, self.view, self.commands = table, scene.view, commands
        self.reader = LineReader(table, scene.view)
        self._scene = scene
        # The menus that have been opened, each with the target that its cursor left.
        self._trail: list[tuple[Menu, Target]] = []
        # While a line is being typed, the moves that it could become.
        self._narrowed: Menu | None = None
        # The path of the move that a hint or a lesson leads to.
        self._advice: Path | None = None
        self.cursor: Target = None
        self.picker: Picker | None = None
        self._open(table.menu(self.view, self.view.legal_moves(), ()))

    @property
    def menu(self) -> Menu:
        return self._narrowed or self._trail[-1][0]

    @property
    def lead(self) -> tuple[str, ...]:
        return self._trail[-1][0].lead

    @property
    def can_go_back(self) -> bool:
        return len(self._trail) > 1 or bool(self.picker and self.menu.choices[1:])

    @property
    def choice(self) -> Choice | None:
        """The one that the cursor is on."""
        return next((c for c in self.menu.choices if c.target == self.cursor), None)

    def scene(self) -> AnyScene:
        choice = self.choice
        picker = self.picker or (choice.picker() if choice and choice.picker else None)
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
        pressed = (choice for choice in menu.choices if isinstance(choice.target, Press))
        buttons = [
            Button(c.target, c.button or f"{c.badge} {c.label}".strip(), c.lead_in) for c in pressed
        ]
        if self.can_go_back or menu.is_midway:
            buttons.append(Button(BACK, _("Back")))
        return Caption(question, sentence, buttons=buttons)

    def step(self, step: int) -> None:
        """To the next choice, or the one before."""
        targets = [choice.target for choice in self.menu.choices]
        at = targets.index(self.cursor) if self.cursor in targets else -1 if step > 0 else 0
        self.cursor = targets[(at + step) % len(targets)]

    def go_to_number(self, text: str) -> bool:
        """False if no choice has this number."""
        self._narrowed = None
        for choice in self.menu.choices:
            if str(choice.number) == unicodedata.normalize("NFKC", text) and choice.number:
                self.cursor = choice.target
                return True
        return False

    def go_to_button(self, line: str) -> bool:
        """False unless the line is the label of a button that has no verb, such as Confirm."""
        menu = self._trail[-1][0]
        buttons = {c.label: c for c in menu.choices if isinstance(c.target, Press) and not c.moves}
        if (label := meant(line, buttons)) is None or buttons[label].is_dim:
            return False
        self._narrowed, self.cursor = None, buttons[label].target
        return True

    def narrow(self, line: str) -> None:
        """While there is text, Enter reads it, unless the arrows then pick a choice."""
        menu = self._trail[-1][0]
        self._narrowed, self.cursor = None, None if line.strip() else self._start(menu)
        offered = dict.fromkeys(move for choice in menu.choices for move in choice.moves)
        if line.strip() and not self.picker and (moves := self.reader.matching(line, [*offered])):
            self._narrowed = self._first_question(moves, menu.path)

    def pick(self, is_click: bool = False) -> tuple[Move, ...]:
        """Take the choice at the cursor. Returns the moves to play, once there are any."""
        if self.picker:
            return self.picker.moves()
        choice = self.choice
        if choice is None:
            self.narrow("")
        elif choice.picker:
            self.picker, self._narrowed = choice.picker(), None
        elif choice.plays and not (is_click and choice.path):
            return (choice.plays,)
        elif choice.path:
            self._open(self.table.menu(self.view, choice.moves, choice.path))
        return ()

    def pick_again(self, target: Target) -> tuple[Move, ...]:
        """For a second click on what was just picked: its move, if it has only one."""
        if self.menu.path[-1:] != (target,) or len(self._trail) < 2:
            return ()
        before = self._trail[-2][0].choices
        return next(((c.plays,) for c in before if c.target == target and c.plays), ())

    def ask_about(self, moves: Sequence[Move]) -> None:
        """Open a menu of these moves alone."""
        self._open(self._first_question(moves, ()))

    def back(self) -> None:
        if self.picker and self.menu.choices[1:]:
            self.picker = None
        elif len(self._trail) > 1:
            self._trail.pop()
            menu, left_at = self._trail[-1]
            self._narrowed, self.picker = None, None
            self.cursor = self._start(menu) if left_at is None else left_at

    def start_over(self) -> None:
        first, self._trail = self._trail[0][0], []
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
        if (choice := self.choice) and choice.picker and len(choice.moves) > 1:
            self.picker = choice.picker()
            self.picker.aim_at(move)

    def _open(self, menu: Menu) -> None:
        if self._trail:
            self._trail[-1] = self._trail[-1][0], None if self._narrowed else self.cursor
        self._trail.append((menu, None))
        self._narrowed, self.cursor = None, self._start(menu)
        only, *others = menu.choices
        self.picker = only.picker() if only.picker and not others else None

    def _start(self, menu: Menu) -> Target:
        advised = self._advised(menu)
        return menu.choices[menu.start].target if advised is None else advised

    def _advised(self, menu: Menu) -> Target:
        if self._advice is None:
            return None
        route = self._advice
        picked, ahead = route[: len(menu.path)], route[len(menu.path) :]
        for choice in menu.choices:
            if (menu.path, choice.target) == (picked, *ahead[:1]):
                return choice.target
        return None

    def _first_question(self, moves: Sequence[Move], path: Path) -> Menu:
        """Steps at which all choices come to the same are passed through."""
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
