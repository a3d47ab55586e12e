"""Explains why a move is good, for hints and reviews. It only states facts about the position.

Begin with `hints.py`, which puts the sentences together. `outcome.py` applies a move to the
player's view of the game, `plans.py` lists the ways to house an animal, and `contrasts.py` compares
the outcomes of two moves, with the help of `draw_contrasts.py`.
"""

from ....engine.zoo_on.state import State
from ...table.contract import Coach
from . import contrasts, hints

COACH = Coach[State](hints.explain, hints.explain_to_child, hints.diagnose, contrasts.MISTAKE_KINDS)
