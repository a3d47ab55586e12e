"""The moves of a game, with the events that each move caused."""

from typing import NamedTuple

from .event import Event
from .move import Move


class Step(NamedTuple):
    """One move, the seat that made the move, and the events that the move caused.

    If the step was loaded from a save, `move` is the move's notation as a string.
    """

    seat: int | None
    move: Move | str
    events: tuple[Event, ...]


class History:
    """The steps of a game, built lazily.

    New moves are appended to the flat lists `seats`, `moves`, `events` and `ends`, and `steps()`
    converts them to Step objects. A game simulated by bots never calls `steps()`, and so takes
    about a tenth less time.
    """

    __slots__ = ("_steps", "ends", "events", "moves", "seats")

    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps
        self.seats: list[int | None] = []
        self.moves: list[Move] = []
        self.events: list[Event] = []
        # For each move, the index in `events` just past that move's last event.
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
