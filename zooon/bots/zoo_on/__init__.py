"""Computer players for Zoo On."""

from ..strategy import Strategies
from . import easy, hard, normal

STRATEGIES = Strategies(easy.choose, normal.choose, hard.choose)
