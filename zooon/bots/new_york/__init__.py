"""Computer players for New York Zoo."""

from ..strategy import Strategies
from . import levels

STRATEGIES = Strategies(levels.easy, levels.normal, levels.hard)
