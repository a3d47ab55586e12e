"""The one table from a game to its strategies."""

from ..engine.core.move import Move
from ..engine.core.rules import GameState
from . import new_york, zoo_on
from .strategy import Strategies

_GAMES: tuple[Strategies[GameState, Move], ...] = (zoo_on.STRATEGIES, new_york.STRATEGIES)
STRATEGIES = {strategies.rules.name: strategies for strategies in _GAMES}
