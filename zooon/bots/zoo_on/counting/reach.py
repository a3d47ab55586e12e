"""Searches for moves that reach a puzzle's target score without relying on hidden cards."""

from contextlib import suppress
from dataclasses import replace

from ....engine.core.game import View
from ....engine.zoo_on.moves import Line, turns_in
from ....engine.zoo_on.scoring import scores
from ....engine.zoo_on.state import State
from ..knowledge import knowledge_of
from .effort import Effort, TooHard
from .runs import move_sequences
from .sure_wins import sure_wins

EFFORT_LIMIT = 200_000


def line_to_target_score(view: View[State], target: int, turns: int) -> Line | None:
    """Find the shortest move sequence that reaches `target` points within `turns` turns, or None.

    A boost in the sequence may reveal cards that are hidden now. The moves after that boost use the
    placeholder card `BLANK` in place of each revealed card.
    """
    state = knowledge_of(view).state
    effort = Effort(EFFORT_LIMIT)
    if state.setup.solo:
        if target > state.setup.goal:
            return None
        state.setup = replace(state.setup, goal=target)
        lines = (line for line in sure_wins(state, effort) if turns_in(line) <= turns)
        return min(lines, key=len, default=None)
    with suppress(TooHard):
        for line, state_after in move_sequences(state, turns, effort):
            if scores(state_after)[state.seat] >= target:
                return line
    return None
