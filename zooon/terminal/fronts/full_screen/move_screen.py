"""A person's decision on the full screen, by arrows, by the mouse or by typing."""

from os.path import commonprefix

from ....engine.core.move import Move
from ....engine.core.text import beginning_with
from ...drawing.sprite import Target
from ...flow.playing.commands import command_buttons, commands_by_spelling
from ...flow.session import Session
from ...input import cursor
from ...input.decision import Decision
from ...language import _, say
from ...table.buttons import BACK, Button, ButtonTarget
from .frame import Frame
from .screen_state import ScreenState
from .window import CLICK, DOUBLE_CLICK, DROP, EDITED, HOVER

_MAX_COMPLETIONS_SHOWN = 12
_ARROW_DIRECTIONS = {"up": -1, "down": 1, "left": -1, "right": 1}

# A typed line, or the moves that were picked. An empty tuple means that there is no answer yet.
Answer = str | tuple[Move, ...]


class MoveScreen:
    """Passes inputs to a `Decision`, until the player enters a line or picks a move.

    The decision owns the menus and the cursor, and the window owns the typed line. This class owns
    only the footer's buttons, the last key, and the target being dragged.

    While `decision.picker` is set, the keys and the mouse steer a tile instead of the cursor.
    """

    def __init__(self, screen_state: ScreenState, session: Session, decision: Decision) -> None:
        self._screen_state = screen_state
        self._window = screen_state.window
        self._session = session
        self._decision = decision
        # The commands that have a button in the footer.
        self._footer_commands = command_buttons(session)
        self._last_key = ""
        # The target on which the mouse button went down. A drop, click or key press resets this.
        self._dragged: Target = None

    async def answer(self) -> Answer:
        if self._window.line:
            self._on_edit()
        while True:
            self._show()
            name, target = await self._screen_state.input()
            if answer := self._on_input(name, target):
                return answer

    def _show(self) -> None:
        decision = self._decision
        picker = decision.picker
        scene = decision.scene()
        if picker:
            key_hints = [say(picker.key_help)]
        else:
            key_hints = [
                _("←→ choose · ↑↓ look round · Enter play · Esc back · or type · ? help"),
                _("←→ ↑↓ Enter Esc · or type"),
            ]
        buttons = [
            Button(ButtonTarget(name), command.label)
            for name, command in self._footer_commands.items()
        ]
        player_name = str(decision.view.turn)
        frame = Frame(
            footer=self._screen_state.footer(key_hints, [] if picker else buttons, decision.cursor),
            prompt=say(player_name),
            hotkeys=picker.hotkeys if picker else "",
            is_picker_active=bool(picker),
            screen_identity=picker or decision.menu,
        )
        # The decision does not know the footer's buttons, so their descriptions are added here.
        button_descriptions: dict[Target, str] = {
            ButtonTarget(name): command.about for name, command in self._footer_commands.items()
        }
        if not scene.caption.sentence and (about := button_descriptions.get(decision.cursor)):
            scene = scene._replace(caption=scene.caption._replace(sentence=about))
        self._screen_state.show_table(self._session, scene, frame)

    def _on_input(self, name: str, target: Target) -> Answer:
        if name == EDITED:
            self._on_edit()
            return ()
        if name == DROP:
            return self._on_drop(target)
        self._last_key = name
        if name == HOVER:
            self._on_hover(target)
            return ()
        self._dragged = None
        if name in (CLICK, DOUBLE_CLICK) and (
            moves := self._decision.moves_if_second_click(target)
        ):
            return moves
        if name == CLICK:
            return self._on_click(target)
        return self._on_key(name)

    def _on_hover(self, target: Target) -> None:
        decision = self._decision
        if decision.picker:
            decision.picker.point_at(target)
        elif target is not None and not self._window.line:
            decision.cursor = target

    def _on_click(self, target: Target) -> Answer:
        decision = self._decision
        if decision.picker:
            if decision.picker.point_at(target):
                return decision.picker.moves()
            return self._back() if target == BACK else ()
        if target is None:
            return ()
        decision.cursor = target
        self._dragged = target
        return self._pick(is_click=True)

    def _on_key(self, name: str) -> Answer:
        decision = self._decision
        line = self._window.line
        if name == "enter":
            if line.strip() and (decision.cursor is None or decision.picker):
                decision.narrow("")
                return self._window.take_line()
            return self._pick(is_click=False)
        if name == "?":
            return "help"
        if name == "escape" and line:
            self._window.line = ""
            decision.narrow("")
        elif name == "tab" and (line or not decision.picker):
            self._complete(line)
        elif name in ("escape", "backspace"):
            return self._back()
        elif decision.picker:
            decision.picker.press(name)
        elif name in _ARROW_DIRECTIONS:
            self._move_cursor(name)
        return ()

    def _on_drop(self, target: Target) -> Answer:
        """Handle the end of a drag: a card dropped on a legal place is played there."""
        decision = self._decision
        path = decision.menu.path
        was_just_picked = bool(path) and path[-1] == self._dragged
        self._dragged = None
        places = [choice.target for choice in decision.menu.choices if choice.moves]
        if decision.picker or not was_just_picked or target not in places:
            return ()
        decision.cursor = target
        return self._pick(is_click=True)

    def _on_edit(self) -> None:
        """React to an edit: a number moves the cursor to its choice; a word filters the menu."""
        decision = self._decision
        line = self._window.line
        if self._was_hotkey_meant_as_text(line):
            line = self._last_key + line
            self._last_key = ""
        # A single digit is a shortcut that has already moved the cursor to a choice. So the next
        # character replaces the digit, unless the two form the number of a choice, such as 12.
        is_digit_plus_one_character = len(line) == 2 and line[0].isdigit() and line[1].isalnum()
        if is_digit_plus_one_character and decision.cursor is not None:
            is_choice_number = decision.go_to_number(line)
            if not is_choice_number:
                line = line[1]
        if line != self._window.line:
            self._window.line = line
        if not decision.go_to_number(line):
            decision.narrow(line)

    def _was_hotkey_meant_as_text(self, line: str) -> bool:
        """Whether the last key, handled as a hotkey, was really the start of typed text.

        That is assumed if a digit follows the key (a board cell, such as `f3`), or if the key and
        the next two characters begin a command.
        """
        if len(self._last_key) != 1:
            return False
        if len(line) == 1:
            return line.isdigit()
        word = self._last_key + line
        return len(line) == 2 and bool(beginning_with(word, commands_by_spelling(self._session)))

    def _pick(self, is_click: bool) -> Answer:
        """Pick what the cursor is on. For a footer button, return the name of its command."""
        decision = self._decision
        target = decision.cursor
        choice = decision.choice
        self._window.line = ""
        if target == BACK:
            return self._back()
        if choice is None and isinstance(target, ButtonTarget):
            decision.narrow("")
            return target.name
        if choice is None and is_click:
            return ()
        if choice and choice.is_unavailable:
            self._screen_state.refuse(choice.about)
        return decision.pick(is_click)

    def _back(self) -> Answer:
        # A Refresh is played as several moves. If some of those moves have been played and there is
        # no earlier menu to return to, then going back requires an undo.
        if self._decision.menu.is_action_partly_played and not self._decision.can_go_back:
            return "undo"
        self._decision.back()
        return ()

    def _move_cursor(self, key: str) -> None:
        """Handle an arrow key. Left and right cycle through the choices if the cursor is on one.

        Otherwise the cursor goes to a neighbouring target on the screen, where possible.
        """
        decision = self._decision
        step = _ARROW_DIRECTIONS[key]
        is_sideways = key in ("left", "right")
        if self._window.line.isdigit() and decision.cursor is not None:
            self._window.line = ""
        if (is_sideways and decision.choice) or decision.cursor is None:
            decision.move_cursor(step)
            return
        regions = self._window.regions()
        if decision.cursor not in regions:
            decision.move_cursor(step)
        elif is_sideways:
            decision.cursor = cursor.sideways(regions, decision.cursor, step)
        else:
            choices = [choice.target for choice in decision.menu.choices]
            decision.cursor = cursor.up_or_down(regions, decision.cursor, step, choices)

    def _complete(self, line: str) -> None:
        decision = self._decision
        words = decision.reader.completions(line, decision.implied_words, decision.commands)
        if words:
            earlier_words = line[: line.rfind(" ") + 1]
            common_prefix = commonprefix(words)  # noqa: RUF071
            ending = " " if len(words) == 1 else ""
            self._window.line = earlier_words + common_prefix + ending
            decision.narrow(self._window.line)
        if len(words) > 1:
            shown = " · ".join(words[:_MAX_COMPLETIONS_SHOWN])
            if len(words) > _MAX_COMPLETIONS_SHOWN:
                shown += " …"
            self._screen_state.tell(shown)
