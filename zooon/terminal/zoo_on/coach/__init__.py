"""Why a move is good, for hints and reviews. What is not plainly true of the position is unsaid.

Begin with `hints.py`, which puts the sentences together. `outcome.py` plays a move on what its
player can see, `plans.py` lists the ways to house an animal from there, and `contrasts.py` compares
two outcomes.
"""

from ....engine.zoo_on.state import State
from ...table.contract import Coach
from . import contrasts, hints

COACH = Coach[State](hints.explain, hints.explain_to_child, hints.diagnose, contrasts.KINDS)
