"""The record through which shared code calls New York Zoo's bots and review."""

from ...engine.new_york import RULES
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.state import State
from ..strategy import Strategies
from . import levels, review

STRATEGIES = Strategies[State, NewYorkMove](
    RULES, levels.easy, levels.normal, levels.hard, review.review, review.best_score
)
