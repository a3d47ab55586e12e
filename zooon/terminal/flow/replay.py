"""A saved game, one move at a time."""

from collections.abc import Callable
from dataclasses import replace

from ...engine.core.game import AnyView
from ...engine.core.move import Move
from ...engine.core.resigning import RESIGN
from ...files.saves import Record
from ..language import _
from ..table.contract import AnyTable
from ..table.puzzle_words import PuzzleHeading
from ..table.scene import AnyScene, Caption
from .session import Session


class Replay:
    """Steps forwards and backwards through the moves of a saved game.

    Players' hands are shown only in a finished game or a puzzle.
    """

    def __init__(self, record: Record, puzzle: PuzzleHeading | None = None) -> None:
        self.record = record
        self.session = Session(record)
        self._puzzle = puzzle
        self.total_moves = len(record.game.steps)
        self._moves_replayed = 0
        self._state_by_moves_replayed = [game.state.copy() for game in record.game.replay()]

    def advance_by(self, move_offset: int) -> None:
        """Go forwards, or backwards if `move_offset` is negative, but not past either end."""
        self._moves_replayed = max(0, min(self._moves_replayed + move_offset, self.total_moves))

    def scene(self, move_as_text: Callable[[AnyTable, AnyView, Move], str]) -> AnyScene:
        """The table after the moves replayed so far. The caption describes the next move."""
        full_game, moves_replayed = self.record.game, self._moves_replayed
        game = full_game.copy_with_past_state(
            moves_replayed, self._state_by_moves_replayed[moves_replayed]
        )
        session = Session(replace(self.record, game=game))
        session.puzzle = self._puzzle
        decider = game.state.decider
        are_hands_shown = full_game.is_over or self._puzzle is not None
        if moves_replayed == self.total_moves and self._puzzle:
            text = _("That solves it.")
        elif moves_replayed == self.total_moves:
            text = _("The game ended here.") if full_game.is_over else _("The game stands here.")
        elif are_hands_shown:
            move = game.parse(str(full_game.steps[moves_replayed].move))
            if move is RESIGN:
                text = _("Next: {player} resigns.", player=str(game.turn))
            else:
                text = _(
                    "Next: {move}",
                    move=move_as_text(session.table, session.view(decider), move),
                )
        else:
            text = _(
                "{player} is to move. Hands stay hidden until the game is finished.",
                player=str(game.turn),
            )
        caption = Caption(
            _("Move {number} of {last}", number=moves_replayed, last=self.total_moves), text
        )
        last_mover = full_game.steps[moves_replayed - 1].seat if moves_replayed else decider
        viewing_seat = last_mover if are_hands_shown else None
        scene = session.scene(viewing_seat, caption, home_seat=last_mover)
        return scene._replace(is_showing_last_move=moves_replayed > 0)


def whole_log(record: Record) -> list[str]:
    """Return the log without replaying moves, so that a save made under older rules works too."""
    session = Session(record)
    view = session.view(seat=None)
    if record.game.is_over:
        # A finished game has no secrets.
        view.events = record.game.events()
    return session.log(view)
