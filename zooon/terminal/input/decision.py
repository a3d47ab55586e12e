"""Tracks a player's progress in choosing a move: the targets picked so far, and the cursor."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.core.move import Move
from ...engine.core.text import matching_name
from ..drawing.sprite import Target
from ..language import _, say
from ..table.buttons import BACK, Button, ButtonTarget
from ..table.contract import AnyTable
from ..table.menu import Choice, Menu, Path, Picker
from ..table.scene import AnyScene, Caption
from .lines import LineParser


class _StackedMenu(NamedTuple):
    menu: Menu
    # Going back to this menu restores the cursor to this target.
    saved_cursor: Target = None


class Decision:
    """Leads a player through a series of menus to one move. Each move gets a new Decision.

    A front moves the cursor, calls `pick` and `back`, and draws `scene()`. `line_parser` parses the
    lines that the player enters.
    """

    def __init__(self, table: AnyTable, scene: AnyScene, commands: Sequence[str]) -> None:
        self.table = table
        self.view = scene.view
        self.commands = commands
        self.line_parser = LineParser(table, scene.view)
        self._scene = scene
        # The menus that have been opened, from the first to the current one.
        self._menu_stack: list[_StackedMenu] = []
        # While a line is being typed, a temporary menu of only the moves that match the line.
        self._narrowed_menu: Menu | None = None
        # The path of the move that a hint or a lesson recommends, or only its first target.
        self._advised_path: Path | None = None
        self.cursor: Target = None
        # A picker replaces a menu that would be too long, such as all the placements of a tile.
        self.picker: Picker | None = None
        self._open_menu(table.menu(self.view, self.view.legal_moves(), ()))

    @property
    def menu(self) -> Menu:
        return self._narrowed_menu or self._menu_stack[-1].menu

    @property
    def implied_first_words(self) -> tuple[str, ...]:
        """How the move would begin if it were typed: ("play", "lion") if a Lion is picked."""
        return self._menu_stack[-1].menu.implied_first_words

    @property
    def can_go_back(self) -> bool:
        return len(self._menu_stack) > 1 or self._can_leave_picker

    @property
    def _can_leave_picker(self) -> bool:
        """Whether a picker is in use, and the current menu has other choices to return to."""
        return bool(self.picker) and len(self.menu.choices) > 1

    @property
    def choice_at_cursor(self) -> Choice | None:
        return next((choice for choice in self.menu.choices if choice.target == self.cursor), None)

    def scene(self) -> AnyScene:
        choice = self.choice_at_cursor
        picker = self.picker
        if not picker and choice and choice.make_picker:
            # Preview the picker that this choice would open.
            picker = choice.make_picker()
        advised_target = self._advised_target(self.menu)
        scene = self._scene._replace(
            menu=self.menu,
            cursor=self.cursor,
            picker=picker,
            advised_target=advised_target,
            is_picker_active=bool(self.picker),
        )
        return scene._replace(caption=self._caption(scene))

    def _caption(self, scene: AnyScene) -> Caption:
        menu, picker = self.menu, self.picker
        question = say(picker.question) if picker and picker.question else menu.question
        if picker:
            sentence = picker.status()
        elif self.choice_at_cursor:
            sentence = self.choice_at_cursor.about
        elif self.cursor == BACK:
            sentence = _("Go back one step.")
        elif isinstance(self.cursor, ButtonTarget):
            sentence = ""
        else:
            sentence = self.table.describe_target(scene, self.cursor)
        buttons = [
            _button(choice) for choice in menu.choices if isinstance(choice.target, ButtonTarget)
        ]
        # Some actions take several moves, such as Zoo On's Refresh. Partway through such an action,
        # Back undoes its last move.
        if self.can_go_back or menu.is_mid_action:
            buttons.append(Button(BACK, _("Back")))
        return Caption(question, sentence, buttons=buttons)

    def move_cursor(self, direction: int) -> None:
        """Move the cursor to the next choice if `direction` is 1, or to the previous one if -1."""
        targets = [choice.target for choice in self.menu.choices]
        if self.cursor in targets:
            self.cursor = targets[(targets.index(self.cursor) + direction) % len(targets)]
        else:
            self.cursor = targets[0] if direction > 0 else targets[-1]

    def try_move_cursor_to_number(self, text: str) -> bool:
        """Put the cursor on the choice whose number is `text`. Return whether there is one."""
        self._narrowed_menu = None
        for choice in self.menu.choices:
            if choice.number and str(choice.number) == unicodedata.normalize("NFKC", text):
                self.cursor = choice.target
                return True
        return False

    def try_move_cursor_to_button(self, line: str) -> bool:
        """Put the cursor on the enabled button labelled `line`. Return whether there is one.

        Buttons that play moves are skipped: typing such a label already plays the move, through
        `line_parser`.
        """
        choice_by_label = {
            choice.label: choice
            for choice in self._menu_stack[-1].menu.choices
            if isinstance(choice.target, ButtonTarget) and not choice.moves
        }
        label = matching_name(line, choice_by_label)
        if label is None or choice_by_label[label].is_unavailable:
            return False
        self._narrowed_menu = None
        self.cursor = choice_by_label[label].target
        return True

    def narrow(self, line: str) -> None:
        """Offer only the moves that match a partly typed line. An empty line restores the menu."""
        menu = self._menu_stack[-1].menu
        self._narrowed_menu = None
        if not line.strip():
            self.cursor = self._initial_cursor(menu)
            return
        # Clear the cursor, so that Enter submits the typed line rather than picking a choice.
        self.cursor = None
        if self.picker:
            return
        offered_moves = dict.fromkeys(move for choice in menu.choices for move in choice.moves)
        if moves := self.line_parser.matching_moves(line, list(offered_moves)):
            self._narrowed_menu = self._first_branching_menu(moves, menu.path)

    def pick(self, is_click: bool = False) -> tuple[Move, ...]:
        """Pick the choice at the cursor. Return the moves to play, or () if there are none yet.

        Some choices have both a default move and a further menu. For such a choice, Enter plays
        the default move, and a click opens the menu.
        """
        if self.picker:
            return self.picker.moves_to_play()
        choice = self.choice_at_cursor
        if choice is None:
            self.narrow(line="")
        elif choice.make_picker:
            self.picker = choice.make_picker()
            self._narrowed_menu = None
        elif choice.move_to_play and not (is_click and choice.opens_menu):
            return (choice.move_to_play,)
        elif choice.opens_menu:
            self._open_menu(self.table.menu(self.view, choice.moves, choice.path))
        return ()

    def moves_if_second_click(self, target: Target) -> tuple[Move, ...]:
        """Return the moves that a second click on `target` plays, or () for any other click.

        The first click on a target opens its menu. The second click plays its default move.
        """
        path = self.menu.path
        if not path or path[-1] != target or len(self._menu_stack) < 2:
            return ()
        for choice in self._menu_stack[-2].menu.choices:
            if choice.target == target and choice.move_to_play:
                return (choice.move_to_play,)
        return ()

    def offer_only(self, moves: Sequence[Move]) -> None:
        self._open_menu(self._first_branching_menu(moves, path=()))

    def back(self) -> None:
        if self._can_leave_picker:
            self.picker = None
        elif len(self._menu_stack) > 1:
            self._menu_stack.pop()
            menu, saved_cursor = self._menu_stack[-1]
            self._narrowed_menu = None
            self.picker = None
            self.cursor = self._initial_cursor(menu) if saved_cursor is None else saved_cursor

    def start_over(self) -> None:
        first_menu = self._menu_stack[0].menu
        self._menu_stack = []
        self._open_menu(first_menu)

    def point_at_start_of(self, move: Move) -> Target:
        """Restart the menus with the cursor on the move's first target, and return that target."""
        self._advised_path = self.table.path_of_move(self.view, move)[:1]
        self.start_over()
        return self._advised_path[0]

    def preselect_move(self, move: Move) -> None:
        """Restart the menus. In each menu, the cursor will start on the move's next target."""
        self._advised_path = self.table.path_of_move(self.view, move)
        self.start_over()
        choice = self.choice_at_cursor
        if choice and choice.make_picker and len(choice.moves) > 1:
            self.picker = choice.make_picker()
            self.picker.preselect_move(move)

    def _open_menu(self, menu: Menu) -> None:
        if self._menu_stack:
            saved_cursor = None if self._narrowed_menu else self.cursor
            self._menu_stack[-1] = self._menu_stack[-1]._replace(saved_cursor=saved_cursor)
        self._menu_stack.append(_StackedMenu(menu))
        self._narrowed_menu = None
        self.cursor = self._initial_cursor(menu)
        first, *others = menu.choices
        self.picker = first.make_picker() if first.make_picker and not others else None

    def _initial_cursor(self, menu: Menu) -> Target:
        advised_target = self._advised_target(menu)
        return menu.choices[menu.default_index].target if advised_target is None else advised_target

    def _advised_target(self, menu: Menu) -> Target:
        """The next target of the advised move, or None if this menu is not on that move's path."""
        depth = len(menu.path)
        if (
            self._advised_path is None
            or len(self._advised_path) <= depth
            or self._advised_path[:depth] != menu.path
        ):
            return None
        for choice in menu.choices:
            if choice.target == self._advised_path[depth]:
                return choice.target
        return None

    def _first_branching_menu(self, moves: Sequence[Move], path: Path) -> Menu:
        """Starting at `path`, return the first menu that offers a real choice.

        A menu is skipped if all its choices lead to the same moves, and a further menu follows it.
        """
        while True:
            menu = self.table.menu(self.view, moves, path)
            choices = [choice for choice in menu.choices if choice.moves]
            if not choices:
                return menu
            first = choices[0]
            choices_have_same_moves = all(
                set(choice.moves) == set(first.moves) for choice in choices
            )
            has_next_menu = len(first.path) > len(path)
            if not (choices_have_same_moves and has_next_menu):
                return menu._replace(choices=choices, default_index=0)
            path = first.path


def _button(choice: Choice) -> Button:
    label = choice.button_label or f"{choice.badge} {choice.label}".strip()
    return Button(choice.target, label, choice.lead_in)
