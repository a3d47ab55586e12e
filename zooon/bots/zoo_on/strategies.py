"""Zoo On's bot levels, review and solvers, collected for `bots/games.py`."""

from ...engine.zoo_on import RULES
from ...engine.zoo_on.moves import ZooOnMove
from ...engine.zoo_on.state import State
from ..strategy import Strategies
from . import easy, hard, normal, review, solver
from .counting.reach import line_to_target_score

STRATEGIES = Strategies[State, ZooOnMove](
    RULES,
    easy=easy.choose,
    normal=normal.choose,
    hard=hard.choose,
    advise=hard.advise,
    review=review.review,
    solve=solver.winning_line,
    solve_in_few_turns=solver.short_winning_line,
    solve_puzzle=line_to_target_score,
)
