"""The table above, the prompt below, and nothing left in the scrollback."""

import time
from collections.abc import Sequence
from itertools import takewhile

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...engine.core.notation import Move
from ...engine.core.text import fold, printable
from ..drawing.blocks import Block, blank, stacked, wrap
from ..drawing.output import Output
from ..flow.front import Back, Flow, Leave, Picture
from ..flow.replay import Replay
from ..flow.session import Session
from ..input.decision import Decision
from ..table.contract import Box, Scene
from ..table.menu import Choice
from ..table.panels import choice_rows, question_height, question_panel
from .window import EDITED, TIMEOUT, Screen, Window

# How long no key must be pressed before Enter takes the terminal.
QUIET_SECONDS = 0.7
_STEPS = {"up": -1, "down": 1}
_MENU_KEYS = "↑↓ choose · Enter take it"
_PLAY_KEYS = "↑↓ choose · Enter play · Esc back · or type · help · undo · hint · quit"
_BROWSING = {"left": -1, "right": 1, " ": 1, "enter": 1, "up": -10, "down": 10}


class FullScreen:
    is_interactive = True
    how_to_choose = (
        "Choose with ↑ and ↓, and press Enter. Esc goes back a step.\n"
        "Or type: Tab completes a word, and the first letters of one are enough."
    )

    def __init__(self, output: Output) -> None:
        self._window = Window(output)
        self._message = Text()
        self._lesson = ""

    def run(self, flow: Flow) -> None:
        self._window.run(flow)

    def tell(self, text: str) -> None:
        self._message = Text(printable(f"{self._message} {text}".strip()), "bold")

    def refuse(self, reason: str, line: str = "") -> None:
        self._message = Text(printable(reason), "bold red")
        self._window.line = line

    def coach(self, text: str) -> None:
        self._lesson = text

    def _show(
        self,
        picture: Picture,
        keys: str,
        prompt: str | None = None,
        about: str = "",
        hotkeys: str = "",
    ) -> None:
        """Under the picture: the lesson, then a message or else a word about the choice."""
        message, lesson = self._message or Text(about, "italic"), self._lesson

        def compose(width: int, height: int) -> RenderableType:
            rows = wrap(lesson, width - 2, "bold green")
            rows += wrap(message.plain, width - 2, str(message.style)) or [Text()]
            notes = [Text.assemble(" ", row) for row in rows]
            return Group(picture(width, height - len(rows)).picture, *notes)

        self._window.show(Screen(compose, keys, prompt, hotkeys))

    async def _key(self) -> str:
        """A message lasts until the next key. It may name a card, so Ctrl-Z clears it too."""
        try:
            return await self._window.key()
        finally:
            self._message = Text()

    def _make_public(self) -> None:
        self._window.is_private = False
        self._window.change_hands("")

    async def page(self, content: RenderableType) -> None:
        padded = Padding(content, (0, 1))
        self._window.show(Screen(lambda w, h: padded, "↑↓ scroll · Enter back", is_page=True))
        while (key := await self._key()) not in ("enter", "escape", "q", "left"):
            self._window.scroll((_STEPS | {" ": 10}).get(key, 0))

    async def choose(
        self, question: str, choices: Sequence[Choice], above: Picture | None = None, usual: int = 0
    ) -> int:
        self._make_public()
        cursor = usual
        while True:
            box = Box(question, choice_rows(choices, cursor), cursor)
            self._show(_form(box, above), f"{_MENU_KEYS} · Esc back", "", choices[cursor].about)
            key = await self._key()
            typed = fold(self._window.line)
            found = [n for n, choice in enumerate(choices) if typed in fold(choice.label)]
            if key == "enter":
                if self._window.take_line().strip() == "quit":
                    raise Leave
                if found:
                    return cursor
                self.refuse("That is not one of the choices.")
            elif key in ("escape", "left"):
                self._window.line = ""
                raise Back
            elif key == EDITED and typed and found:
                cursor = found[0]
            cursor = (cursor + _STEPS.get(key, 0)) % len(choices)

    async def ask(self, question: str, usual: str) -> str:
        box = Box(question, text=f"Type it, or just press Enter for {usual}.")
        while True:
            self._show(_form(box, None), "Enter take it · Esc back", "")
            key = await self._key()
            if key == "enter":
                return self._window.take_line().strip() or usual
            if key == "escape":
                self._window.line = ""
                raise Back

    async def confirm(self, session: Session, question: str) -> bool:
        choices, cursor = [Choice("no", "play on"), Choice("yes", "take it back")], 0
        self._make_public()
        scene = session.scene(None if session.hides_hands else session.holder, Box(""))
        while True:
            box = Box("Are you sure?", choice_rows(choices, cursor), cursor)
            self._show(_table(session, scene._replace(box=box)), _MENU_KEYS, "", question)
            key = await self._key()
            if key in ("enter", "escape"):
                self._window.take_line()
                return key == "enter" and cursor == 1
            if key == EDITED:
                cursor = int(fold(self._window.line) in ("y", "ye", "yes"))
            cursor = (cursor + _STEPS.get(key, 0)) % len(choices)

    async def read(self, session: Session, decision: Decision) -> str | tuple[Move, ...]:
        window, last_key = self._window, ""
        if window.line:
            decision.narrow(window.line)
        while True:
            picker, choice = decision.picker, decision.highlighted
            self._show(
                _table(session, decision.scene()),
                picker.keys if picker else _PLAY_KEYS,
                str(decision.view.turn),
                choice.about if choice and not picker else "",
                picker.hotkeys if picker else "",
            )
            key = await self._key()
            if key == EDITED:
                # The r of `rules` turned the tile, and only the next two letters can show that.
                if last_key == "r" and window.line == "ul":
                    window.line = "rul"
                decision.narrow(window.line)
                continue
            last_key = key
            if key == "enter" and window.line.strip() and (decision.cursor is None or picker):
                line = window.take_line()
                decision.narrow("")
                return line
            if key == "enter":
                window.line = ""
                if moves := decision.pick():
                    return moves
                if choice and choice.is_dim and not picker:
                    self.refuse(choice.about)
            else:
                self._steer(decision, key)

    def _steer(self, decision: Decision, key: str) -> None:
        line = self._window.line
        if key == "escape" and line:
            self._window.line = ""
            decision.narrow("")
        elif key == "tab" and (line or not decision.picker):
            self._complete(decision, line)
        elif key in ("escape", "backspace") or (key == "left" and not decision.picker):
            decision.back()
        elif decision.picker:
            decision.picker.press(key)
        elif key in _STEPS:
            decision.move_cursor(_STEPS[key])

    def _complete(self, decision: Decision, line: str) -> None:
        words = decision.typist.completions(line, decision.path, decision.commands)
        if words:
            start = line[: line.rfind(" ") + 1]
            self._window.line = start + _common_start(words) + " " * (len(words) == 1)
            decision.narrow(self._window.line)
        if len(words) > 1:
            self.tell(" · ".join(words[:12]) + " …" * (len(words) > 12))

    async def hand_over(self, session: Session, seat: int) -> None:
        name = session.game.players[seat]
        if session.hides_hands:
            self._make_public()
            scene = session.scene(None, Box(f"Pass to {name}"), reader=seat)
            await self._wait_for_enter(session, scene, f"{name}, press Enter to see your hand.")
            self._window.is_private = True
        self._window.change_hands(name)

    async def show_new_cards(self, session: Session, seat: int) -> None:
        scene = session.scene(seat, Box("Your new cards"))
        await self._wait_for_enter(session, scene, "Press Enter to hide your hand and pass on.")

    async def _wait_for_enter(self, session: Session, scene: Scene, invitation: str) -> None:
        """Any key starts the wait again, so a doubled or held Enter cannot get through."""
        is_ready = False
        while True:
            box = scene.box._replace(text=invitation if is_ready else "One moment…")
            keys = "Enter go on · Ctrl-D quit" if is_ready else ""
            self._show(_table(session, scene._replace(box=box)), keys)
            key = await self._window.key(None if is_ready else QUIET_SECONDS)
            if key == "enter" and is_ready:
                self._message = Text()
                return
            is_ready = key == TIMEOUT

    async def watch(self, session: Session, sign: str, seconds: float) -> None:
        box = Box(str(session.game.turn or "Game over"), text=sign)
        scene = session.scene(session.bystander(), box, reader=session.holder)
        self._show(_table(session, scene), "quit", None if session.hides_hands else "")
        deadline = time.monotonic() + seconds
        while (key := await self._window.key(max(0, deadline - time.monotonic()))) != TIMEOUT:
            if key == "enter" and fold(self._window.line) == "quit":
                raise Leave

    async def browse(self, replay: Replay) -> None:
        leaps = _BROWSING | {"home": -replay.last, "end": replay.last}
        while True:
            keys = "← → one move · ↑↓ ten moves · Home · End · q quit"
            self._show(_table(replay.session, replay.scene()), keys)
            if (key := await self._key()) in ("q", "escape"):
                return
            replay.go(leaps.get(key, 0))


def _common_start(words: list[str]) -> str:
    columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in columns)


def _table(session: Session, scene: Scene) -> Picture:
    return lambda width, height: session.screens.draw(scene, width, height)


def _form(box: Box, above: Picture | None) -> Picture:
    """A question at the foot of the window, near the prompt."""

    def draw(width: int, height: int) -> Block:
        width = min(width, 100)
        question = question_panel(box, width, min(question_height(box, width), height))
        top = above(width, height - question.height) if above else blank(0)
        return stacked(top, blank(height - top.height - question.height), question)

    return draw
