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

    `Game.play` appends to the public lists. `steps()` converts their contents to Step objects, and
    empties them. A bot's playout never calls `steps()`, and so takes about a tenth less time.
    """

    __slots__ = ("_built_steps", "event_end_indexes", "events", "moves", "seats")

    def __init__(self, steps: list[Step]) -> None:
        self._built_steps = steps
        self.seats: list[int | None] = []
        self.moves: list[Move] = []
        self.events: list[Event] = []
        # For each move, the index in `events` just past that move's last event.
        self.event_end_indexes: list[int] = []

    def __len__(self) -> int:
        return len(self._built_steps) + len(self.moves)

    def steps(self) -> list[Step]:
        if self.moves:
            start = 0
            for seat, move, end in zip(self.seats, self.moves, self.event_end_indexes, strict=True):
                self._built_steps.append(Step(seat, move, tuple(self.events[start:end])))
                start = end
            self.seats, self.moves, self.events, self.event_end_indexes = [], [], [], []
        return self._built_steps
