"""One person at one question: where they are in the menus, and what they have typed."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.core.move import Move
from ..language import _
from ..table.contract import AnyScene, AnyTable, Question
from ..table.menu import Choice, Menu, Path, Picker
from ..table.panels import choice_rows
from .lines import LineReader


class Decision:
    def __init__(self, table: AnyTable, scene: AnyScene, commands: Sequence[str]) -> None:
        self.table, self.view, self.commands = table, scene.view, commands
        self.reader = LineReader(table, scene.view)
        self._scene, self._back = scene, Choice(_("← back"))
        self._legal = scene.view.legal_moves()
        # The menus that have been opened, each with the row that its cursor left.
        self._trail = [(table.menu(self.view, self._legal, ()), 0)]
        self._narrowed: Menu | None = None
        self.cursor: int | None = 0
        self.picker: Picker | None = None
        self._open_lone_picker()

    @property
    def menu(self) -> Menu:
        return self._narrowed or self._trail[-1][0]

    @property
    def path(self) -> Path:
        return self._trail[-1][0].path

    @property
    def choices(self) -> list[Choice]:
        can_go_back = len(self._trail) > 1 and not self._narrowed
        return [*self.menu.choices, *([self._back] if can_go_back else [])]

    @property
    def highlighted(self) -> Choice | None:
        return None if self.cursor is None else self.choices[self.cursor]

    def scene(self) -> AnyScene:
        if self.picker:
            question = Question(self.menu.question, text=self.picker.status())
            return self._scene._replace(question=question, picker=self.picker)
        question = Question(
            self.menu.question, choice_rows(self.choices, self.cursor), self.cursor or 0
        )
        choice = self.highlighted
        preview = choice.picker() if choice and choice.picker else None
        return self._scene._replace(question=question, picker=preview)

    def move_cursor(self, step: int) -> None:
        start = self.cursor if self.cursor is not None else -1 if step > 0 else 0
        self.cursor = (start + step) % len(self.choices)

    def narrow(self, line: str) -> None:
        """While there is text, Enter reads it, unless the arrows then pick a row."""
        self.cursor = None if line.strip() else 0
        offered = dict.fromkeys(m for choice in self._trail[-1][0].choices for m in choice.moves)
        moves = self.reader.matching(line, list(offered)) if line.strip() else []
        self._narrowed = (
            self._first_question(moves, self.path) if moves and not self.picker else None
        )

    def pick(self) -> tuple[Move, ...]:
        """Take the highlighted choice. Returns the moves to play, once there are any."""
        choice = self.highlighted
        if self.picker:
            return self.picker.moves()
        if choice is self._back:
            self.back()
        elif choice and choice.picker:
            self.picker = choice.picker()
            if self._narrowed:
                self._narrowed, self.cursor = None, 0
        elif choice and len(choice.moves) > 1:
            self.ask_about(choice.moves, choice.path)
        elif choice:
            return choice.moves
        return ()

    def ask_about(self, moves: Sequence[Move], path: Path = ()) -> None:
        """Open a menu of these moves alone."""
        self._trail[-1] = (self._trail[-1][0], 0 if self._narrowed else self.cursor or 0)
        self._trail.append((self._first_question(moves, path), 0))
        self._narrowed, self.cursor, self.picker = None, 0, None
        self._open_lone_picker()

    def back(self) -> None:
        is_lone = len(self.menu.choices) == 1
        if self.picker and not is_lone:
            self.picker = None
        elif len(self._trail) > 1:
            self._trail.pop()
            self._narrowed, self.cursor, self.picker = None, self._trail[-1][1], None

    def start_over(self) -> None:
        del self._trail[1:]
        self._narrowed, self.cursor, self.picker = None, 0, None
        self._open_lone_picker()

    def point_at(self, move: Move) -> None:
        self.start_over()
        self.cursor = next((n for n, c in enumerate(self.choices) if move in c.moves), 0)
        if (choice := self.choices[self.cursor]).picker and len(choice.moves) > 1:
            self.picker = choice.picker()
            self.picker.aim_at(move)

    def _first_question(self, moves: Sequence[Move], path: Path) -> Menu:
        """Menus with one choice are passed through."""
        while True:
            menu = self.table.menu(self.view, moves, path)
            choices = [choice for choice in menu.choices if choice.moves]
            if len(choices) > 1 or len(choices[0].moves) == 1 or choices[0].picker:
                return replace(menu, choices=choices)
            path = choices[0].path

    def _open_lone_picker(self) -> None:
        only, *others = self.menu.choices
        if only.picker and not others and not self.picker:
            self.picker = only.picker()
