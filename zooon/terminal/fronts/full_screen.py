"""The table above, the prompt below, and nothing left in the scrollback."""

import time
from collections.abc import Sequence
from os.path import commonprefix

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.text import fold, printable
from ..drawing.blocks import Block, blank, stacked, wrap
from ..drawing.output import Output
from ..flow.front import Back, Flow, Leave, Picture, T, Work
from ..flow.replay import Replay
from ..flow.session import Session
from ..input.decision import Decision
from ..language import _, say
from ..table.contract import AnyScene, Question
from ..table.menu import Choice
from ..table.panels import choice_rows, question_height, question_panel
from .window import EDITED, TIMEOUT, Frame, Window

# How long no key must be pressed before Enter takes the terminal.
QUIET_SECONDS = 0.7
_STEPS = {"up": -1, "down": 1}
_MENU_KEYS = Message("↑↓ choose · Enter take it")
_PLAY_KEYS = Message("↑↓ choose · Enter play · Esc back · or type · help · undo · hint · quit")
_BROWSING = {"left": -1, "right": 1, " ": 1, "enter": 1, "up": -10, "down": 10}


class FullScreen:
    is_interactive = True

    def __init__(self, output: Output) -> None:
        self._window = Window(output)
        self._message = Text()
        self._lesson = ""

    def how_to_choose(self) -> str:
        return _(
            "Choose with ↑ and ↓, and press Enter. Esc goes back a step.\n"
            "Or type: Tab completes a word, and the first letters of one are enough."
        )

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
        question: object = None,
    ) -> None:
        """Under the picture: the lesson, then a message or else a word about the choice."""
        message, lesson = self._message or Text(about, "italic"), self._lesson

        def compose(width: int, height: int) -> RenderableType:
            rows = wrap(lesson, width - 2, "bold green")
            rows += wrap(message.plain, width - 2, str(message.style)) or [Text()]
            notes = [Text.assemble(" ", row) for row in rows]
            return Group(picture(width, height - len(rows)).picture, *notes)

        self._window.show(Frame(compose, keys, prompt, hotkeys, question=question))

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
        self._window.show(
            Frame(lambda w, h: padded, _("↑↓ scroll · Enter back"), is_page=True, question=content)
        )
        while (key := await self._key()) not in ("enter", "escape", "q", "left"):
            self._window.scroll((_STEPS | {" ": 10}).get(key, 0))

    async def choose(
        self, question: str, choices: Sequence[Choice], above: Picture | None = None, usual: int = 0
    ) -> int:
        self._make_public()
        cursor = usual
        while True:
            box = Question(question, choice_rows(choices, cursor), cursor)
            self._show(
                _form(box, above),
                _("↑↓ choose · Enter take it · Esc back"),
                "",
                choices[cursor].about,
                question=choices,
            )
            key = await self._key()
            typed = fold(self._window.line)
            found = [n for n, choice in enumerate(choices) if typed in fold(choice.label)]
            if key == "enter":
                if self._window.take_line().strip() == "quit":
                    raise Leave
                if found:
                    return cursor
                self.refuse(_("That is not one of the choices."))
            elif key in ("escape", "left"):
                self._window.line = ""
                raise Back
            elif key == EDITED and typed and found:
                cursor = found[0]
            cursor = (cursor + _STEPS.get(key, 0)) % len(choices)

    async def ask(self, question: str, usual: str) -> str:
        box = Question(question, text=_("Type it, or just press Enter for {usual}.", usual=usual))
        while True:
            self._show(_form(box, None), _("Enter take it · Esc back"), "", question=box)
            key = await self._key()
            if key == "enter":
                return self._window.take_line().strip() or usual
            if key == "escape":
                self._window.line = ""
                raise Back

    async def confirm(self, session: Session, question: str) -> bool:
        choices, cursor = [Choice(_("no"), _("play on")), Choice(_("yes"), _("take it back"))], 0
        self._make_public()
        scene = session.scene(None if session.hides_hands else session.holder, Question(""))
        while True:
            box = Question(_("Are you sure?"), choice_rows(choices, cursor), cursor)
            self._show(
                _table(session, scene._replace(question=box)),
                say(_MENU_KEYS),
                "",
                question,
                question=choices,
            )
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
                say(picker.keys if picker else _PLAY_KEYS),
                str(decision.view.turn),
                choice.about if choice and not picker else "",
                picker.hotkeys if picker else "",
                picker or decision.menu,
            )
            key = await self._key()
            if key == EDITED:
                # A command's first letter may be a hotkey, and only the next two can show that.
                word = last_key + window.line
                if len(word) == 3 == len(window.line) + 1 and any(
                    name.startswith(word) for name in decision.commands
                ):
                    window.line = word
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
        words = decision.reader.completions(line, decision.path, decision.commands)
        if words:
            start = line[: line.rfind(" ") + 1]
            shared = commonprefix(words)  # noqa: RUF071
            self._window.line = start + shared + " " * (len(words) == 1)
            decision.narrow(self._window.line)
        if len(words) > 1:
            self.tell(" · ".join(words[:12]) + " …" * (len(words) > 12))

    async def hand_over(self, session: Session, seat: int) -> None:
        name = session.game.players[seat]
        if session.hides_hands:
            self._make_public()
            scene = session.scene(None, Question(_("Pass to {player}", player=name)), reader=seat)
            await self._wait_for_enter(
                session, scene, _("{player}, press Enter to see your hand.", player=name)
            )
            self._window.is_private = True
        self._window.change_hands(name)

    async def show_new_cards(self, session: Session, seat: int) -> None:
        scene = session.scene(seat, Question(_("Your new cards")))
        await self._wait_for_enter(session, scene, _("Press Enter to hide your hand and pass on."))

    async def _wait_for_enter(self, session: Session, scene: AnyScene, invitation: str) -> None:
        """Any key starts the wait again, so a doubled or held Enter cannot get through."""
        is_ready = False
        while True:
            box = scene.question._replace(text=invitation if is_ready else _("One moment…"))
            keys = _("Enter go on · Ctrl-D quit") if is_ready else ""
            self._show(
                _table(session, scene._replace(question=box)),
                keys,
                question=invitation if is_ready else None,
            )
            key = await self._window.key(None if is_ready else QUIET_SECONDS)
            if key == "enter" and is_ready:
                self._message = Text()
                return
            is_ready = key == TIMEOUT

    async def watch(self, session: Session, seconds: float, work: Work[T]) -> T:
        self._look_on(session, Question(str(session.game.turn), text=_("Thinking…")))
        with self._window.beside(work) as outcome:
            await self._pause(seconds)
            while not outcome.done():
                await self._ignore_key(None)
            return outcome.result()

    async def wait(self, work: Work[T]) -> T:
        self._window.show(self._window.frame._replace(keys=_("Thinking… · Esc stop")))
        with self._window.beside(work) as outcome:
            while not outcome.done():
                if await self._ignore_key(None) == "escape":
                    raise Back
            return outcome.result()

    async def show_end(self, session: Session, seconds: float) -> None:
        self._look_on(session, Question(_("Game over")))
        await self._pause(seconds)

    def _look_on(self, session: Session, question: Question) -> None:
        scene = session.scene(session.bystander(), question, reader=session.holder)
        self._show(_table(session, scene), "quit", None if session.hides_hands else "")

    async def _pause(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while await self._ignore_key(max(0, deadline - time.monotonic())) != TIMEOUT:
            pass

    async def _ignore_key(self, timeout: float | None) -> str:
        """With no question to answer, an entered line is dropped, unless it is `quit`."""
        key = await self._window.key(timeout)
        if key == "enter" and fold(self._window.take_line()) == "quit":
            raise Leave
        return key

    async def browse(self, replay: Replay) -> None:
        leaps = _BROWSING | {"home": -replay.last, "end": replay.last}
        while True:
            keys = _("← → one move · ↑↓ ten moves · Home · End · q quit")
            self._show(_table(replay.session, replay.scene()), keys)
            if (key := await self._key()) in ("q", "escape"):
                return
            replay.go(leaps.get(key, 0))


def _table(session: Session, scene: AnyScene) -> Picture:
    return lambda width, height: session.table.draw(scene, width, height)


def _form(box: Question, above: Picture | None) -> Picture:
    """A question at the foot of the window, near the prompt."""

    def draw(width: int, height: int) -> Block:
        width = min(width, 100)
        question = question_panel(box, width, min(question_height(box, width), height))
        top = above(width, height - question.height) if above else blank(0)
        return stacked(top, blank(height - top.height - question.height), question)

    return draw
