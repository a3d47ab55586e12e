"""Searches for moves that reach a puzzle's target score without relying on hidden cards."""

from contextlib import suppress
from dataclasses import replace

from ....engine.core.game import View
from ....engine.zoo_on.moves import Line, turns_in
from ....engine.zoo_on.scoring import scores
from ....engine.zoo_on.state import State
from ..knowledge import knowledge_of
from .effort import Effort, OutOfEffort
from .runs import move_sequences
from .sure_wins import sure_wins

EFFORT_LIMIT = 200_000


def line_to_target_score(view: View[State], target_score: int, max_turns: int) -> Line | None:
    """The shortest line found that reaches `target_score` within `max_turns`, or None.

    A boost in the line may reveal a hidden card. In the line's later moves, a placeholder
    (`runs.BLANK`) stands for that card.
    """
    state = knowledge_of(view).state
    effort = Effort(EFFORT_LIMIT)
    if state.setup.solo:
        if target_score > state.setup.goal:
            return None
        # `sure_wins` searches for wins, so make the target score the goal.
        state.setup = replace(state.setup, goal=target_score)
        lines = (line for line in sure_wins(state, effort) if turns_in(line) <= max_turns)
        return min(lines, key=len, default=None)
    with suppress(OutOfEffort):
        for line, state_after in move_sequences(state, max_turns, effort):
            if scores(state_after)[state.seat] >= target_score:
                return line
    return None
