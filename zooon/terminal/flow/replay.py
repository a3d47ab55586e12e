"""A saved game, one move at a time."""

from dataclasses import replace

from ...engine.core.text import printable
from ...files.saves import Record
from ..language import _
from ..table.contract import AnyScene, Question
from .session import Session


class Replay:
    """Hands are shown only if the game is finished, and then the hand of whoever is to move."""

    def __init__(self, record: Record) -> None:
        self.record, self.session = record, Session(record)
        self.last = len(record.game.steps)
        self.at = 0
        self._states = [game.state.copy() for game in record.game.replay()]

    def go(self, steps: int) -> None:
        self.at = max(0, min(self.at + steps, self.last))

    def scene(self) -> AnyScene:
        whole, at = self.record.game, self.at
        game = whole.at(at, self._states[at])
        session = Session(replace(self.record, game=game))
        seat = game.state.decider
        if at == self.last:
            text = _("The game ended here.") if whole.is_over else _("The game stands here.")
        elif whole.is_over:
            text = _(
                "Next, {player}: {move}",
                player=str(game.turn),
                move=printable(str(whole.steps[at].move)),
            )
        else:
            text = _(
                "{player} is to move. Hands stay hidden until the game is finished.",
                player=str(game.turn),
            )
        question = Question(_("Move {number} of {last}", number=at, last=self.last), text=text)
        return session.scene(seat if whole.is_over else None, question, reader=seat)


def whole_log(record: Record) -> list[str]:
    """It needs only the saved events, so it outlives any change to the rules."""
    session = Session(record)
    view = session.view(None)
    if record.game.is_over:
        view.events = record.game.events()
    return [line.text for line in session.log(view)]
