"""Linear text, for screen readers, pipes and terminals that cannot do more."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from rich.console import RenderableType

from ...engine.core.game import AnyView
from ...engine.core.move import Move
from ...engine.core.text import MAX_LINE, fold, printable
from ..drawing.output import Output
from ..flow.ending import summary
from ..flow.front import Back, Flow, Leave, T, Work
from ..flow.replay import Replay
from ..flow.session import Session
from ..input.decision import Decision
from ..language import _, _n
from ..table.contract import AnyTable, Picture
from ..table.log import last_turn, write_log
from ..table.menu import Choice

MOST_CHOICES = 14


class Plain:
    def __init__(self, output: Output) -> None:
        self._output = output
        self.is_interactive = sys.stdin.isatty()
        self.has_refused = False
        # What has been printed already: so many events and notes, the table, and the question.
        self._told: tuple[Session | None, int, int] = (None, 0, 0)
        self._described: list[str] = []
        self._asked: object = None
        self._lesson = ""
        self._has_warned = False
        self._unread: str | None = None

    def how_to_choose(self) -> str:
        return _("Type a move and press Enter. The first letters of a word are enough.")

    def name_move(self, table: AnyTable, view: AnyView, move: Move) -> str:
        return f"{table.spell(view, move)}."

    def run(self, flow: Flow) -> None:
        # Nothing here ever waits, so the flow runs to its end in one step.
        with suppress(StopIteration):
            flow.send(None)

    def tell(self, text: str) -> None:
        self._output.print(printable(text))

    def refuse(self, reason: str) -> None:
        self.has_refused = True
        self.tell(_("Refused: {reason}", reason=reason))

    def coach(self, text: str) -> None:
        self._lesson = text

    def _line(self, prompt: str) -> str:
        if self._unread is not None:
            line, self._unread = self._unread, None
            return line
        print(self._output.spell(f"{prompt}> "), end="", flush=True)
        try:
            line = rest = sys.stdin.readline(MAX_LINE + 2)
            # The rest of an overlong line is not another command.
            while rest and not rest.endswith("\n") and len(line) > MAX_LINE:
                rest = sys.stdin.readline(1 << 16)
        except (OSError, ValueError):
            line = ""
        if not line or not self.is_interactive:
            self.tell(line.strip()[:80])
        if not line:
            raise Leave
        return line.lstrip("\ufeff").rstrip("\r\n")

    async def page(self, content: RenderableType) -> None:
        self._output.print(content)

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        above: Picture | None = None,
        usual: int = 0,
        has_back: bool = True,
    ) -> int:
        self.tell(question)
        for number, choice in enumerate(choices, 1):
            self.tell(f"  {number}. {_described(choice)}")
        while True:
            typed = fold(self._line(_("Number (Enter for {usual})", usual=usual + 1)))
            numbers = [str(number) for number in range(1, len(choices) + 1)]
            found = [n for n, choice in enumerate(choices) if typed in fold(choice.label)]
            if typed in ("back", "quit"):
                raise Back if typed == "back" else Leave
            if typed in numbers:
                return numbers.index(typed)
            if not typed or len(found) == 1:
                return found[0] if typed else usual
            self.refuse(_("Type a number from 1 to {last}, back or quit.", last=len(choices)))

    async def ask(self, question: str, usual: str, above: Picture | None = None) -> str:
        return (
            self._line(_("{question} (Enter for {usual})", question=question, usual=usual)).strip()
            or usual
        )

    async def confirm(self, session: Session, question: str) -> bool:
        self.tell(question)
        line = self._line(_("yes or no"))
        if fold(line) not in ("y", "yes", "n", "no", ""):
            self._unread = line
        return fold(line) in ("y", "yes")

    async def choose_at_end(self, session: Session, verdict: str, choices: Sequence[Choice]) -> int:
        return await self.choose(_("What next?"), choices)

    async def read(self, session: Session, decision: Decision) -> str | tuple[Move, ...]:
        self._catch_up(session)
        if self._asked is not decision.menu:
            self._asked = decision.menu
            self._ask(session, decision)
        line = self._line(str(decision.view.turn))
        if fold(line) == "back" and decision.can_go_back:
            decision.back()
            return ()
        if choice := self._numbered(decision).get(line.strip()):
            decision.cursor = choice.target
            return decision.pick()
        return line

    def _numbered(self, decision: Decision) -> dict[str, Choice]:
        """In a script, and in a list, a bare number is part of a move."""
        if decision.menu.is_list or not self.is_interactive:
            return {}
        live = [choice for choice in _different(decision.menu.choices) if not choice.is_dim]
        return {str(number): choice for number, choice in enumerate(live, 1)}

    def _ask(self, session: Session, decision: Decision) -> None:
        table = session.table.describe(decision.view)
        for line in table:
            if line not in self._described:
                self.tell(line)
        self._described = table
        if self._lesson:
            self.tell(self._lesson)
        self.tell(f"{decision.view.turn}: {decision.menu.question}")
        numbers = {choice.target: f"{n}. " for n, choice in self._numbered(decision).items()}
        choices = sorted(_different(decision.menu.choices), key=lambda choice: choice.is_dim)
        shown = choices if numbers else choices[:MOST_CHOICES]
        for choice in shown:
            self.tell(f"  {numbers.get(choice.target, '')}{_described(choice)}")
            if choice.picker and len(choice.moves) > 1:
                snug = session.table.spell(decision.view, choice.picker().moves()[-1])
                self.tell("    " + _("for example: {move}", move=snug))
        if more := len(choices) - len(shown):
            self.tell("  " + _n("and {count} more", "and {count} more", more))

    def _catch_up(self, session: Session) -> None:
        """Print the log as far as it has come. With one person, their own secrets are in it."""
        view = session.view(session.people[0] if len(session.people) == 1 else None)
        notes = session.record.notes
        if self._told[0] is not session:
            self._told = session, last_turn(view, session.game.state.decider), 0
        events_told, notes_told = self._told[1:]
        for line in write_log(
            session.table.narrate, view, notes[notes_told:], min(events_told, len(view.events))
        ):
            self.tell(line.text)
        self._told = session, len(view.events), len(notes)

    async def hand_over(self, session: Session, seat: int) -> None:
        self._catch_up(session)
        self._described = []
        if session.hides_hands and not self._has_warned:
            self._has_warned = True
            self.tell(_("Plain mode cannot hide hands: look away when it is not your turn."))

    async def show_new_cards(self, session: Session, seat: int) -> None:
        self.tell(session.table.describe(session.view(seat))[-1])

    async def watch(self, session: Session, seconds: float, work: Work[T]) -> T:
        # A bot's turn is told in one line, once it is over.
        steps = session.game.steps
        if not steps or session.game.state.decider != steps[-1].seat:
            self._catch_up(session)
        return await self.wait(work)

    async def wait(self, work: Work[T]) -> T:
        # There is no event loop to block, and Ctrl-C interrupts the work itself.
        return work(lambda: False)

    async def show_end(self, session: Session, seconds: float) -> None:
        self._catch_up(session)
        for line in summary(session):
            self.tell(line)

    async def browse(self, replay: Replay) -> None:
        leaps = {"": 1, "next": 1, "back": -1, "start": -replay.last, "end": replay.last}
        while True:
            scene = replay.scene(self.name_move)
            for line in (
                *replay.session.table.describe(scene.view),
                scene.caption.question,
                scene.caption.sentence,
            ):
                self.tell(line)
            if (word := fold(self._line(_("next (Enter), back, start, end or quit")))) == "quit":
                return
            replay.go(leaps.get(word, 0))


def _different(choices: Sequence[Choice]) -> list[Choice]:
    """Two copies of a card are one choice."""
    return list({(choice.label, choice.note): choice for choice in choices}.values())


def _described(choice: Choice) -> str:
    note = choice.about if choice.is_dim else choice.note
    return f"{choice.label} ({note})" if note else choice.label
