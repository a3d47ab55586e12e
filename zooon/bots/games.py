"""Maps the name of each game to its strategies."""

from ..engine.core.move import Move
from ..engine.core.rules import GameState
from .new_york import strategies as new_york
from .strategy import Strategies
from .zoo_on import strategies as zoo_on

_GAMES: tuple[Strategies[GameState, Move], ...] = (zoo_on.STRATEGIES, new_york.STRATEGIES)
STRATEGIES = {strategies.rules.name: strategies for strategies in _GAMES}
