"""What a game must provide to be played by the computer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..engine.game import View
from ..engine.notation import Move
from ..engine.rng import Rng

# The moves to make, starting now. Any after the first are a plan for the rest of the turn.
Strategy = Callable[[View[Any], Rng], list[Move]]


class Strategies(NamedTuple):
    easy: Strategy
    normal: Strategy
    hard: Strategy
