"""The text that states a puzzle's goal during play."""

from typing import NamedTuple

from ...engine.core.game import AnyView
from ...engine.core.message import Counted, Message
from ...engine.core.puzzle_task import PuzzleTask


def task_in_words(target: int, turns: int) -> Message:
    return Counted(
        "Reach {target} points in {count} turn.",
        "Reach {target} points in {count} turns.",
        turns,
        target=target,
    )


class PosedPuzzle(NamedTuple):
    """The title and the goal of the puzzle that is being played."""

    title: Message
    task: PuzzleTask

    @property
    def goal_text(self) -> Message:
        """The goal as a whole sentence."""
        return task_in_words(self.task.target, self.task.turns)

    def short_goal_text(self, view: AnyView) -> Message:
        """The goal as a short label, with the number of turns that are left."""
        return Counted(
            "reach {target} · {count} turn left",
            "reach {target} · {count} turns left",
            max(0, self.task.turns_left(view.events)),
            target=self.task.target,
        )
