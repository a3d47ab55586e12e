"""The levels, as shared code finds them."""

from ...engine.new_york import RULES
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.state import State
from ..strategy import Strategies
from . import levels

STRATEGIES = Strategies[State, NewYorkMove](RULES, levels.easy, levels.normal, levels.hard)
