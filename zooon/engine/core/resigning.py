"""Giving up, which is alike in every game. The seat cannot win, but its turns are still played."""

from .event import Resigned
from .message import Message
from .move import Move
from .options import Options
from .refusal import Refusal
from .rules import AnyRules, GameState


class Resign(Move, verb="resign"):
    """It is never among the legal moves."""


RESIGN = Resign()


def check(state: GameState) -> Resign:
    if state.decider is None:
        raise Refusal("game-over", Message("The game is over.")).error()
    if state.decider in state.resigned:
        raise Refusal("wrong-moment", Message("This player has resigned already.")).error()
    return RESIGN


def resign(rules: AnyRules, options: Options, state: GameState) -> None:
    """The game ends once there is no race left."""
    seat, seats = state.decider, len(options.players)
    assert seat is not None
    state.resigned += (seat,)
    state.report(Resigned, seat)
    sides = seats // rules.team_size(options)
    if len({other % sides for other in range(seats) if other not in state.resigned}) <= 1:
        rules.call_off(state)
