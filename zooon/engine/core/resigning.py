"""Giving up, which is alike in every game. The seat cannot win, but its turns are still played."""

from .event import Resigned
from .message import Message
from .move import Move
from .options import Options
from .refusal import Refusal
from .rules import AnyRules, GameState


class Resign(Move, verb="resign"):
    """The move that gives up. It can be played, but is never listed among the legal moves."""


RESIGN = Resign()


def check(state: GameState) -> Resign:
    """Return the move that resigns, or raise IllegalMove if it cannot be played now."""
    if state.decider is None:
        raise Refusal("game-over", Message("The game is over.")).error()
    if state.decider in state.resigned:
        raise Refusal("wrong-moment", Message("This player has resigned already.")).error()
    return RESIGN


def resign(rules: AnyRules, options: Options, state: GameState) -> None:
    """Mark the deciding seat as resigned, and end the game unless two sides are still racing."""
    seat = state.decider
    assert seat is not None
    state.resigned += (seat,)
    state.report(Resigned, seat)
    seats = len(options.players)
    # A side is a team, or a player who has none. The sides take the seats in rotation.
    sides = seats // rules.team_size(options)
    racing = {other % sides for other in range(seats) if other not in state.resigned}
    if len(racing) <= 1:
        rules.end_by_resignation(state)
