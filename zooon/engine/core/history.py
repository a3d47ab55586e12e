"""The moves of a game, with what each caused."""

from typing import NamedTuple

from .event import Event
from .move import Move


class Step(NamedTuple):
    """One play. A saved move is only text."""

    seat: int | None
    move: Move | str
    events: tuple[Event, ...]


class History:
    """The latest plays wait in flat lists until somebody asks for the steps.

    A playout never asks, and an object for each of its moves would be a tenth of its time.
    """

    __slots__ = ("_steps", "ends", "events", "moves", "seats")

    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps
        self.seats: list[int | None] = []
        self.moves: list[Move] = []
        self.events: list[Event] = []
        # For each move, how many of `events` there were after it.
        self.ends: list[int] = []

    def __len__(self) -> int:
        return len(self._steps) + len(self.moves)

    def steps(self) -> list[Step]:
        if self.moves:
            begun = 0
            for seat, move, end in zip(self.seats, self.moves, self.ends, strict=True):
                self._steps.append(Step(seat, move, tuple(self.events[begun:end])))
                begun = end
            self.seats, self.moves, self.events, self.ends = [], [], [], []
        return self._steps
