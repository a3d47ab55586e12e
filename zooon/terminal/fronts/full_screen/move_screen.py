"""The screen on which a person chooses a move, with the arrow keys, the mouse or by typing."""

from os.path import commonprefix

from ....engine.core.move import Move
from ....engine.core.text import names_beginning_with
from ...drawing.sprite import Target
from ...flow.playing.commands import command_buttons, commands_by_spelling
from ...flow.session import Session
from ...input import cursor
from ...input.decision import Decision
from ...language import _, say
from ...table.buttons import BACK, Button, ButtonTarget
from .frame import Frame
from .input_events import CLICK, DOUBLE_CLICK, DROP, HOVER, LINE_EDITED
from .screen_state import ScreenState

_MAX_COMPLETIONS_SHOWN = 12
_ARROW_DIRECTIONS = {"up": -1, "down": 1, "left": -1, "right": 1}

# A string is a line that the player entered, or the name of a command such as "undo".
# A tuple holds one or more moves to play in order, or is empty if there is no answer yet.
Answer = str | tuple[Move, ...]


class MoveScreen:
    """Passes inputs to a `Decision`, until the player enters a line or picks a move.

    The decision owns the menus and the cursor, and the window owns the input line.

    While the player is placing a New York Zoo tile, `decision.picker` is set. The keys and the
    mouse then steer the tile, and do not move the cursor.
    """

    def __init__(self, screen_state: ScreenState, session: Session, decision: Decision) -> None:
        self._screen_state = screen_state
        self._window = screen_state.window
        self._session = session
        self._decision = decision
        self._footer_commands = command_buttons(session)
        # The name of the last input other than LINE_EDITED or DROP.
        self._last_input_name = ""
        # The target on which the mouse button was pressed, in case the press becomes a drag.
        self._dragged_target: Target = None

    async def answer(self) -> Answer:
        """Show the table and handle inputs until the player answers."""
        # The player may have begun to type before this screen was shown.
        if self._window.line:
            self._on_edit()
        while True:
            self._show()
            input_name, target = await self._screen_state.input()
            if answer := self._on_input(input_name, target):
                return answer

    def _show(self) -> None:
        decision = self._decision
        picker = decision.picker
        scene = decision.scene()
        # The footer shows the first version of the key help that fits.
        if picker:
            key_help_versions = [say(picker.key_help)]
        else:
            key_help_versions = [
                _("←→ choose · ↑↓ look round · Enter play · Esc back · or type · ? help"),
                _("←→ ↑↓ Enter Esc · or type"),
            ]
        buttons = [
            Button(ButtonTarget(name), command.label)
            for name, command in self._footer_commands.items()
        ]
        player_name = str(decision.view.turn)
        frame = Frame(
            draw_footer=self._screen_state.footer_drawing_function(
                key_help_versions, [] if picker else buttons, decision.cursor
            ),
            prompt=say(player_name),
            hotkeys=picker.hotkeys if picker else "",
            is_picker_active=bool(picker),
            # A new picker or menu is a new question, which must be painted before it is answered.
            screen_identity=picker or decision.menu,
        )
        # The decision does not know the footer's buttons, so add their captions here.
        button_descriptions: dict[Target, str] = {
            ButtonTarget(name): command.about for name, command in self._footer_commands.items()
        }
        if not scene.caption.sentence and (description := button_descriptions.get(decision.cursor)):
            scene = scene._replace(caption=scene.caption._replace(sentence=description))
        self._screen_state.show_table(self._session, scene, frame)

    def _on_input(self, input_name: str, target: Target) -> Answer:
        if input_name == LINE_EDITED:
            self._on_edit()
            return ()
        if input_name == DROP:
            return self._on_drop(target)
        self._last_input_name = input_name
        if input_name == HOVER:
            self._on_hover(target)
            return ()
        self._dragged_target = None
        # The first click on a target opens its menu. A second click on it plays its default move.
        if input_name in (CLICK, DOUBLE_CLICK) and (
            moves := self._decision.moves_if_second_click(target)
        ):
            return moves
        if input_name == CLICK:
            return self._on_click(target)
        return self._on_key(input_name)

    def _on_hover(self, target: Target) -> None:
        decision = self._decision
        if decision.picker:
            decision.picker.point_at(target)
        elif target is not None and not self._window.line:
            decision.cursor = target

    def _on_click(self, target: Target) -> Answer:
        decision = self._decision
        if decision.picker:
            is_on_board = decision.picker.point_at(target)
            if is_on_board:
                return decision.picker.moves_to_play()
            return self._go_back() if target == BACK else ()
        if target is None:
            return ()
        decision.cursor = target
        self._dragged_target = target
        return self._pick(is_click=True)

    def _on_key(self, key: str) -> Answer:
        decision = self._decision
        line = self._window.line
        if key == "enter":
            # Typing a number puts the cursor on that choice, and Enter picks it. Typing other text
            # removes the cursor, and Enter submits the line.
            should_pick_at_cursor = decision.cursor is not None and not decision.picker
            if line.strip() and not should_pick_at_cursor:
                self._unfilter_menu()
                return self._window.take_line()
            return self._pick(is_click=False)
        if key == "?":
            return "help"
        is_tab_for_picker = bool(decision.picker) and not line
        if key == "escape" and line:
            self._window.line = ""
            self._unfilter_menu()
        elif key == "tab" and not is_tab_for_picker:
            self._complete_last_word(line)
        elif key in ("escape", "backspace"):
            return self._go_back()
        elif decision.picker:
            decision.picker.press(key)
        elif key in _ARROW_DIRECTIONS:
            self._move_cursor(key)
        return ()

    def _on_drop(self, target: Target) -> Answer:
        """Handle the end of a drag, such as a card that is dropped on an exhibit.

        The click that began the drag has picked the card, and has opened the menu of the card's
        destinations. If `target` is one of those destinations, the drop picks it.
        """
        decision = self._decision
        picked_targets = decision.menu.path
        was_menu_opened_by_drag = (
            bool(picked_targets) and picked_targets[-1] == self._dragged_target
        )
        self._dragged_target = None
        destinations = [choice.target for choice in decision.menu.choices if choice.moves]
        if decision.picker or not was_menu_opened_by_drag or target not in destinations:
            return ()
        decision.cursor = target
        return self._pick(is_click=True)

    def _on_edit(self) -> None:
        """Move the cursor to the choice whose number was typed, or filter the menu by the line."""
        decision = self._decision
        line = self._window.line
        if self._was_hotkey_meant_as_text(line):
            line = self._last_input_name + line
            self._last_input_name = ""
        # A typed choice number is replaced by the next letter or digit, unless the two make another
        # choice number. "1d" becomes "d", and "12" becomes "2" if there is no choice 12.
        is_digit_then_another_character = len(line) == 2 and line[0].isdigit() and line[1].isalnum()
        if is_digit_then_another_character and decision.cursor is not None:
            is_choice_number = decision.try_move_cursor_to_number(line)
            if not is_choice_number:
                line = line[1]
        if line != self._window.line:
            self._window.line = line
        if not decision.try_move_cursor_to_number(line):
            decision.narrow(line)

    def _was_hotkey_meant_as_text(self, line: str) -> bool:
        """Whether the last input was a hotkey that the player meant as the first letter of a line.

        For example, `f` flips a tile at once, but it also begins the board cell `f3`. A hotkey
        counts as text if one digit follows it, or if it and the next two characters begin a
        command. `line` holds the characters after the hotkey.
        """
        was_hotkey = len(self._last_input_name) == 1
        if not was_hotkey:
            return False
        if len(line) == 1:
            return line.isdigit()
        prefix = self._last_input_name + line
        return len(line) == 2 and bool(
            names_beginning_with(prefix, commands_by_spelling(self._session))
        )

    def _pick(self, is_click: bool) -> Answer:
        """Pick what the cursor is on. For a footer button, return the name of its command."""
        decision = self._decision
        target = decision.cursor
        choice = decision.choice_at_cursor
        self._window.line = ""
        if target == BACK:
            return self._go_back()
        if choice is None and isinstance(target, ButtonTarget):
            # A button that is not one of the menu's choices is a footer button.
            self._unfilter_menu()
            return target.name
        if choice is None and is_click:
            return ()
        if choice and choice.is_unavailable:
            self._screen_state.refuse(choice.about)
        return decision.pick(is_click)

    def _go_back(self) -> Answer:
        """Go back to the previous menu, or return the command "undo"."""
        # Some actions take several moves, such as Zoo On's Refresh. Once one of those moves has
        # been played, going back needs an undo.
        if self._decision.menu.is_mid_action and not self._decision.can_go_back:
            return "undo"
        self._decision.back()
        return ()

    def _move_cursor(self, key: str) -> None:
        """Handle an arrow key. Left and right cycle through the choices if the cursor is on one.

        Otherwise the cursor goes to a neighbouring target on the screen, where possible.
        """
        decision = self._decision
        direction = _ARROW_DIRECTIONS[key]
        is_sideways = key in ("left", "right")
        # Clear a typed choice number, because the cursor is about to leave that choice.
        if self._window.line.isdigit() and decision.cursor is not None:
            self._window.line = ""
        if (is_sideways and decision.choice_at_cursor) or decision.cursor is None:
            decision.move_cursor(direction)
            return
        region_by_target = self._window.regions()
        is_cursor_drawn = decision.cursor in region_by_target
        if not is_cursor_drawn:
            decision.move_cursor(direction)
        elif is_sideways:
            decision.cursor = cursor.target_left_or_right(
                region_by_target, decision.cursor, direction
            )
        else:
            choice_targets = [choice.target for choice in decision.menu.choices]
            decision.cursor = cursor.target_above_or_below(
                region_by_target, decision.cursor, direction, choice_targets
            )

    def _unfilter_menu(self) -> None:
        """Offer all the menu's choices again, and put the cursor back where it starts."""
        self._decision.narrow("")

    def _complete_last_word(self, line: str) -> None:
        """Extend the line's last word as far as all its completions agree.

        If there are several completions, list them under the table.
        """
        decision = self._decision
        completions = decision.line_parser.completions(
            line, decision.implied_first_words, decision.commands
        )
        if completions:
            earlier_words = line[: line.rfind(" ") + 1]
            common_prefix = commonprefix(completions)  # noqa: RUF071
            ending = " " if len(completions) == 1 else ""
            self._window.line = earlier_words + common_prefix + ending
            decision.narrow(self._window.line)
        if len(completions) > 1:
            list_text = " · ".join(completions[:_MAX_COMPLETIONS_SHOWN])
            if len(completions) > _MAX_COMPLETIONS_SHOWN:
                list_text += " …"
            self._screen_state.tell(list_text)
