"""The moves of a game, with what each caused."""

from typing import NamedTuple

from .event import Event
from .move import Move


class Step(NamedTuple):
    """One move, who made it, and what it caused. A move that was read from a save is only text."""

    seat: int | None
    move: Move | str
    events: tuple[Event, ...]


class History:
    """The steps of a game. The latest wait in flat lists until somebody asks for them.

    A bot's playout never asks, and an object for each of its moves would be a tenth of its time.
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
            start = 0
            for seat, move, end in zip(self.seats, self.moves, self.ends, strict=True):
                self._steps.append(Step(seat, move, tuple(self.events[start:end])))
                start = end
            self.seats, self.moves, self.events, self.ends = [], [], [], []
        return self._steps
