"""A person's decision on the full screen, by arrows, by the mouse or by typing."""

from os.path import commonprefix

from ....engine.core.move import Move
from ....engine.core.text import beginning_with
from ...drawing.sprite import Target
from ...flow.playing.commands import command_words, tools
from ...flow.session import Session
from ...input import cursor
from ...input.decision import Decision
from ...language import _, say
from ...table.buttons import BACK, Button, Press
from .frame import Frame
from .screen_state import ScreenState
from .window import CLICK, DOUBLE_CLICK, DROP, EDITED, HOVER

MOST_COMPLETIONS = 12
_STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}

# A typed line, or moves that were picked.
Answer = str | tuple[Move, ...]


class MoveScreen:
    def __init__(self, screen: ScreenState, session: Session, decision: Decision) -> None:
        self._screen, self._window = screen, screen.window
        self._session, self._decision = session, decision
        self._tools = tools(session)
        self._last_key = ""
        # What the mouse was last pressed on, until anything but its moving has happened.
        self._dragged: Target = None

    async def answer(self) -> Answer:
        if self._window.line:
            self._edited()
        while True:
            self._show()
            name, target = await self._screen.input()
            if answer := self._act(name, target):
                return answer

    def _show(self) -> None:
        decision, screen, picker = self._decision, self._screen, self._decision.picker
        menu, scene = decision.menu, decision.scene()
        if picker:
            keys = [say(picker.keys)]
        else:
            keys = [
                _("←→ choose · ↑↓ look round · Enter play · Esc back · or type · ? help"),
                _("←→ ↑↓ Enter Esc · or type"),
            ]
        labels = [Button(Press(name), tool.label) for name, tool in self._tools.items()]
        frame = Frame(
            footer=screen.footer(keys, [] if picker else labels, decision.cursor),
            prompt=say(str(decision.view.turn)),
            hotkeys=picker.hotkeys if picker else "",
            is_picking=bool(picker),
            question=picker or menu,
        )
        # The buttons of the footer are the screen's own, and no part of the decision.
        about_tools: dict[Target, str] = {Press(name): it.about for name, it in self._tools.items()}
        if not scene.caption.sentence and (about := about_tools.get(decision.cursor)):
            scene = scene._replace(caption=scene.caption._replace(sentence=about))
        screen.show_table(self._session, scene, frame)

    def _act(self, name: str, target: Target) -> Answer:
        decision, line = self._decision, self._window.line
        if name == EDITED:
            self._edited()
            return ()
        if name == DROP:
            return self._drop(target)
        self._last_key, self._dragged = name, self._dragged if name == HOVER else None
        if name in (CLICK, DOUBLE_CLICK) and (moves := decision.pick_again(target)):
            return moves
        if name in (HOVER, CLICK) and decision.picker:
            if decision.picker.point_at(target):
                return decision.picker.moves() if name == CLICK else ()
            return self._back() if (name, target) == (CLICK, BACK) else ()
        if name in (HOVER, CLICK):
            if target is None or (name == HOVER and line):
                return ()
            decision.cursor = target
            if name == HOVER:
                return ()
            self._dragged = target
            return self._pick(is_click=True)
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
        elif name in _STEPS:
            return self._move_cursor(name)
        return ()

    def _drop(self, target: Target) -> Answer:
        """A card that is let go on one of its places is played there."""
        decision, dragged, self._dragged = self._decision, self._dragged, None
        places = [choice.target for choice in decision.menu.choices if choice.moves]
        if decision.picker or decision.menu.path[-1:] != (dragged,) or target not in places:
            return ()
        decision.cursor = target
        return self._pick(is_click=True)

    def _edited(self) -> None:
        window, decision = self._window, self._decision
        line, word = window.line, self._last_key + window.line
        # A hotkey may have been the start of a command or of a cell. Only what follows shows that.
        is_command = len(line) == 2 and bool(beginning_with(word, command_words(self._session)))
        if len(self._last_key) == 1 and (is_command or (len(line) == 1 and line.isdigit())):
            line, self._last_key = word, ""
        # A digit has pointed, and what follows it is a word or another card's digit.
        is_afresh = len(line) == 2 and line[0].isdigit() and line[1].isalnum()
        if is_afresh and decision.cursor is not None and not decision.go_to_number(line):
            line = line[1]
        if line != window.line:
            window.line = line
        if not decision.go_to_number(line):
            decision.narrow(line)

    def _pick(self, is_click: bool) -> Answer:
        decision, target, choice = self._decision, self._decision.cursor, self._decision.choice
        self._window.line = ""
        if target == BACK:
            return self._back()
        if choice is None and isinstance(target, Press):
            decision.narrow("")
            return target.name
        if choice is None and is_click:
            return ()
        if choice and choice.is_dim:
            self._screen.refuse(choice.about)
        return decision.pick(is_click)

    def _back(self) -> Answer:
        if self._decision.menu.is_midway and not self._decision.can_go_back:
            return "undo"
        self._decision.back()
        return ()

    def _move_cursor(self, key: str) -> Answer:
        decision, step, is_sideways = self._decision, _STEPS[key], key in ("left", "right")
        if self._window.line.isdigit() and decision.cursor is not None:
            self._window.line = ""
        if (
            (is_sideways and decision.choice)
            or decision.cursor is None
            or decision.cursor not in (regions := self._window.regions())
        ):
            decision.step(step)
        elif is_sideways:
            decision.cursor = cursor.sideways(regions, decision.cursor, step)
        else:
            choices = [choice.target for choice in decision.menu.choices]
            decision.cursor = cursor.up_or_down(regions, decision.cursor, step, choices)
        return ()

    def _complete(self, line: str) -> None:
        decision = self._decision
        words = decision.reader.completions(line, decision.lead, decision.commands)
        if words:
            start = line[: line.rfind(" ") + 1]
            shared = commonprefix(words)  # noqa: RUF071
            self._window.line = start + shared + " " * (len(words) == 1)
            decision.narrow(self._window.line)
        if len(words) > 1:
            shown = " · ".join(words[:MOST_COMPLETIONS])
            self._screen.tell(shown + " …" * (len(words) > MOST_COMPLETIONS))
