"""A decision at the table, with no terminal: what is drawn, and what keys and clicks do."""

import re
from contextlib import contextmanager

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput
from rich.cells import set_cell_size

from zooon.files.saves import Occupant, Record
from zooon.files.settings import Settings
from zooon.terminal.drawing.look import Look
from zooon.terminal.flow.playing.commands import command_spellings
from zooon.terminal.flow.session import Session
from zooon.terminal.fronts.full_screen.input_events import CLICK, HOVER, Input
from zooon.terminal.fronts.full_screen.move_screen import MoveScreen
from zooon.terminal.fronts.full_screen.screen_state import ScreenState
from zooon.terminal.input.decision import Decision
from zooon.terminal.language import language_code
from zooon.terminal.table.buttons import ButtonTarget
from zooon.terminal.table.scene import Caption

FULL, NO_COLOUR, SIXTEEN = Look(), Look(colour_count=0), Look(colour_count=16)
ASCII, NO_EMOJI = Look(symbols="ascii"), Look(symbols="blocks")


@contextmanager
def screen_state_of(size=(80, 24), look=FULL):
    output = DummyOutput()
    output.get_size = lambda: Size(size[1], size[0])
    with create_app_session(DummyInput(), output):
        yield ScreenState(look, Settings(motion=False))


def session_of(game):
    return Session(Record(game, [Occupant()] * len(game.players)))


def decision_in(game):
    session = session_of(game)
    scene = session.scene(game.state.decider, Caption())
    return Decision(session.table, scene, command_spellings(session))


class Player:
    """Gives input to the full screen's own handling of a decision."""

    def __init__(self, stage, game, decision=None):
        self.stage, self.session = stage, session_of(game)
        self.decision = decision or decision_in(game)
        self.inputs = 0
        self._ask()

    def _ask(self):
        self._asking = MoveScreen(self.stage, self.session, self.decision).answer()
        self._asking.send(None)

    def give(self, name, target=None):
        """The answer, if this input gave one. The same question is then asked again."""
        self.inputs += 1
        try:
            self._asking.send(Input(name, target))
        except StopIteration as answered:
            self._ask()
            return answered.value
        return None

    def click(self, target):
        return self.give(CLICK, target)

    def hover(self, target):
        return self.give(HOVER, target)

    def rows(self):
        """All of the frame but its footer, even what would scroll."""
        columns, rows = self.stage.window.size()
        layout = self.stage.window.frame.draw(columns, rows - 2)
        return [*layout.body.rows, *layout.pinned_bottom.rows]

    def text(self):
        return as_text(self.rows(), self.stage.look)


def by_keys(player):
    """Enter on each thing that the right arrow comes to."""
    first = player.decision.cursor
    while True:
        yield lambda: player.give("enter")
        player.give("right")
        if player.decision.cursor == first:
            return


def by_clicks(player):
    """A click on each thing that is drawn."""
    for target in player.stage.window.regions():
        if target != ButtonTarget("back"):
            yield lambda target=target: player.click(target)


def as_text(rows, look=FULL):
    text = "\n".join("".join(span.text for span in row) for row in rows)
    return look.with_supported_symbols(text)


def unbroken(text):
    return "".join(text.split())


def has_ascii_symbols(text):
    """The letters and the punctuation of a language stay as they are."""
    own = {"en": "", "fr": "«-œ", "ja": "、-龥！-～"}[language_code()]
    return not re.search(f"[^ -~\n{own}]", text)


def texts_by_target(rows):
    texts = {}
    for row in rows:
        for text, _, target in row:
            texts[target] = texts.get(target, "") + text
    return texts


def screen(game, size=(80, 24), look=FULL):
    with screen_state_of(size, look) as stage:
        return Player(stage, game).text()


def has_spans(rows, wanted):
    """Whether some row has these spans one after another, in their colours."""

    def cells(spans):
        return "".join(f"<{char}{span.style.split()[-3:]}>" for span in spans for char in span.text)

    return any(cells(wanted) in cells(row) for row in rows)


def left_of_the_card(text, width=80):
    """The words of a screen, run together, without the pointed card that stands beside them."""
    return " ".join(" ".join(set_cell_size(it, width - 15) for it in text.split("\n")).split())
