"""What a game must provide to be played by the computer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..engine.core.game import View
from ..engine.core.generator import Rng
from ..engine.core.notation import Move

# The moves to make, starting now. Any after the first are a plan for the rest of the turn.
Strategy = Callable[[View[Any], Rng], list[Move]]


class Strategies(NamedTuple):
    easy: Strategy
    normal: Strategy
    hard: Strategy
