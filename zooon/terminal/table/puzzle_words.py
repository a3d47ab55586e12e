"""The text that states a puzzle's objective: the score to reach, and in how many turns."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ...engine.core.message import Counted, Message
from ...engine.core.puzzle_objective import PuzzleObjective


def objective_in_words(target_score: int, turn_limit: int) -> Message:
    return Counted(
        "Reach {target} points in {count} turn.",
        "Reach {target} points in {count} turns.",
        turn_limit,
        target=target_score,
    )


class PuzzleHeading(NamedTuple):
    """The title and the objective of the puzzle that is being played."""

    title: Message
    objective: PuzzleObjective

    @property
    def objective_sentence(self) -> Message:
        return objective_in_words(self.objective.target_score, self.objective.turn_limit)

    def objective_label(self, view: AnyView) -> Message:
        """The objective as a short label, with the number of turns that are left."""
        return Counted(
            "reach {target} · {count} turn left",
            "reach {target} · {count} turns left",
            max(0, self.objective.turns_left(view.events)),
            target=self.objective.target_score,
        )
