"""Resigning, which works the same way in both games.

A seat that has resigned cannot win. If the game continues, the seat still takes its turns.
"""

from .event import Resigned
from .message import Message
from .move import Move
from .options import GameOptions
from .refusal import Refusal
from .rules import AnyRules, GameState


class Resign(Move, verb="resign"):
    """The move that resigns. It can be played, but is never listed among the legal moves."""


RESIGN = Resign()


def checked_resign_move(state: GameState) -> Resign:
    """Return the move that resigns, or raise IllegalMove if it cannot be played now."""
    if state.decider is None:
        raise Refusal("game-over", Message("The game is over.")).error()
    if state.decider in state.resigned:
        raise Refusal("wrong-moment", Message("This player has resigned already.")).error()
    return RESIGN


def resign(rules: AnyRules, options: GameOptions, state: GameState) -> None:
    """Mark the deciding seat as resigned, and end the game if fewer than two sides remain.

    A side is a team, or a single player in a game without teams.
    """
    resigning_seat = state.decider
    assert resigning_seat is not None
    state.resigned += (resigning_seat,)
    state.report(Resigned, resigning_seat)
    seat_count = len(options.players)
    side_count = seat_count // rules.team_size(options)
    # Partners sit opposite each other: with four seats, 0 and 2 form one side.
    remaining_sides = {
        seat % side_count for seat in range(seat_count) if seat not in state.resigned
    }
    if len(remaining_sides) <= 1:
        rules.end_by_resignation(state)
