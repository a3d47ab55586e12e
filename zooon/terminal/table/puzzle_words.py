"""The text that states a puzzle's task: the score to reach, and in how many turns."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ...engine.core.message import Counted, Message
from ...engine.core.puzzle_task import PuzzleTask


def task_in_words(target_score: int, turn_limit: int) -> Message:
    return Counted(
        "Reach {target} points in {count} turn.",
        "Reach {target} points in {count} turns.",
        turn_limit,
        target=target_score,
    )


class PosedPuzzle(NamedTuple):
    """The title and the task of the puzzle that is being played."""

    title: Message
    task: PuzzleTask

    @property
    def task_sentence(self) -> Message:
        return task_in_words(self.task.target_score, self.task.turn_limit)

    def task_label(self, view: AnyView) -> Message:
        """The task as a short label, with the number of turns that are left."""
        return Counted(
            "reach {target} · {count} turn left",
            "reach {target} · {count} turns left",
            max(0, self.task.turns_left(view.events)),
            target=self.task.target_score,
        )
