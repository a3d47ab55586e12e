"""The zoos, the strip, and what remains to be done in this turn."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..core.event import Event
from ..core.options import Options
from ..core.rules import GameState
from .components import Board, TileSet
from .options import BOARD, SHORT

MARKERS = (0, 1, 2, 3, 4)
# The marker that stands for any number from four up.
LONG_MARKER = 4
LAPS = 2


class Pen(NamedTuple):
    """An enclosure."""

    cells: int
    kind: str | None = None
    animals: int = 0

    @property
    def size(self) -> int:
        return self.cells.bit_count()

    @property
    def is_full(self) -> bool:
        return self.animals == self.cells.bit_count()

    @property
    def has_pair(self) -> bool:
        """Enough to breed, or to spare one."""
        return self.animals >= 2


class Zoo(NamedTuple):
    """Cells that are neither free nor in a pen hold attractions."""

    board: Board
    free: int
    houses: tuple[str, ...] = ()
    pens: tuple[Pen, ...] = ()
    # A short game's starting tiles, still to be placed.
    tiles: tuple[int, ...] = ()

    @property
    def has_free_house(self) -> bool:
        return len(self.houses) < self.board.houses

    @property
    def animals(self) -> int:
        return len(self.houses) + sum(pen.animals for pen in self.pens)

    def with_pen(self, index: int, pen: Pen) -> "Zoo":
        pens = (*self.pens[:index], pen, *self.pens[index + 1 :])
        return Zoo(self.board, self.free, self.houses, pens, self.tiles)

    def into_pen(self, index: int, kind: str, count: int = 1) -> "Zoo":
        pen = self.pens[index]
        return self.with_pen(index, Pen(pen.cells, kind, pen.animals + count))

    def into_house(self, kind: str) -> "Zoo":
        return Zoo(self.board, self.free, (*self.houses, kind), self.pens, self.tiles)

    def out_of_house(self, kind: str) -> "Zoo":
        at = self.houses.index(kind)
        houses = self.houses[:at] + self.houses[at + 1 :]
        return Zoo(self.board, self.free, houses, self.pens, self.tiles)


Job = Literal[
    # Questions.
    "start", "move", "place", "stock", "take", "second", "add", "keep", "attraction", "breed",
    "bonus",
    # What happens by itself.
    "empty", "line", "line-end", "turn-end",
]  # fmt: skip


class Task(NamedTuple):
    job: Job
    seat: int
    # The kind of animal, and the enclosures, that it is about.
    kind: str = ""
    pens: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Setup:
    """What never changes in a game."""

    players: tuple[str, ...]
    components: TileSet
    boards: tuple[Board, ...]
    short: bool

    @classmethod
    def of(cls, options: Options, components: TileSet) -> "Setup":
        boards = components.boards[BOARD.rung(options) or str(len(options.players))]
        return cls(options.players, components, boards, SHORT.is_on(options))

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def reach(self) -> int:
        return 3 if len(self.players) in (3, 5) else 4

    @property
    def has_bonus_breeding(self) -> bool:
        return len(self.players) <= 3


@dataclass(slots=True)
class State(GameState):
    setup: Setup
    zoos: list[Zoo]
    # For each space of the strip, its tiles, top first.
    bays: tuple[tuple[int, ...], ...]
    attractions: tuple[int, ...]
    # The first is the question being asked. There are none once the game is over.
    tasks: tuple[Task, ...] = ()
    # Spaces that the elephant has come from space 1, laps included.
    travelled: int = 0
    markers: tuple[int, ...] = MARKERS
    round: int = 1
    resigned: tuple[int, ...] = ()
    events: list[Event] | None = field(default=None, compare=False)

    def copy(self) -> "State":
        return State(
            self.setup,
            self.zoos.copy(),
            self.bays,
            self.attractions,
            self.tasks,
            self.travelled,
            self.markers,
            self.round,
            self.resigned,
        )

    @property
    def decider(self) -> int | None:
        return self.tasks[0].seat if self.tasks else None

    @property
    def zoo(self) -> Zoo:
        """The deciding player's."""
        return self.zoos[self.tasks[0].seat]

    @property
    def elephant(self) -> int:
        """Its space, counted from 0."""
        return self.travelled % len(self.bays)

    @property
    def lap(self) -> int:
        return self.travelled // len(self.bays) + 1

    @property
    def spaces_left(self) -> int:
        """In a solo game."""
        return LAPS * len(self.bays) - self.travelled

    def next_do(self, *tasks: Task) -> None:
        self.tasks = tasks + self.tasks
