"""The game state: the zoos, the action strip, and the tasks that remain in this turn."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..core.event import Event
from ..core.options import GameOptions
from ..core.rules import GameState
from .components import Board, TileSet
from .options import BOARD, SHORT

# The range markers of a solo game, each given as the number of steps that it moves the elephant.
MARKERS = (0, 1, 2, 3, 4)
# The "4+" marker, which is spent for a move of four or more steps.
FOUR_PLUS_MARKER = 4
# A solo game ends after this many laps of the strip.
LAPS = 2


class Pen(NamedTuple):
    """An enclosure on a board. It has room for one animal on each cell, all of one kind."""

    # The bit mask of the cells that the enclosure covers.
    cells: int
    # The kind of animal in the enclosure, or None if it is empty.
    kind: str | None = None
    animal_count: int = 0

    @property
    def size(self) -> int:
        return self.cells.bit_count()

    @property
    def is_full(self) -> bool:
        return self.animal_count == self.cells.bit_count()

    @property
    def is_one_short_of_full(self) -> bool:
        return self.animal_count + 1 == self.size

    @property
    def has_pair(self) -> bool:
        """Whether there are two or more animals, so that they can breed or one can move out."""
        return self.animal_count >= 2


class Zoo(NamedTuple):
    """One player's board and all that is on it.

    Attractions are not stored: they cover the buildable cells that are neither free nor in a pen.
    """

    board: Board
    # The mask of the cells that are still to be covered.
    free: int
    # The kind of animal in each occupied house. Empty houses are not listed.
    animals_in_houses: tuple[str, ...] = ()
    pens: tuple[Pen, ...] = ()
    # The shapes, as bit masks, of a short game's starting tiles that are still to be placed.
    tiles: tuple[int, ...] = ()

    @property
    def is_covered(self) -> bool:
        return not self.free

    @property
    def has_free_house(self) -> bool:
        return len(self.animals_in_houses) < self.board.house_count

    @property
    def animal_count(self) -> int:
        """The total number of animals, in houses and in enclosures."""
        return len(self.animals_in_houses) + sum(pen.animal_count for pen in self.pens)

    def with_pen(self, index: int, pen: Pen) -> "Zoo":
        pens = (*self.pens[:index], pen, *self.pens[index + 1 :])
        return Zoo(self.board, self.free, self.animals_in_houses, pens, self.tiles)

    def with_animals_added_to_pen(self, index: int, kind: str, count: int = 1) -> "Zoo":
        """Return a copy with `count` animals added to an enclosure."""
        pen = self.pens[index]
        return self.with_pen(index, Pen(pen.cells, kind, pen.animal_count + count))

    def with_animal_removed_from_pen(self, index: int, kind: str) -> "Zoo":
        return self.with_animals_added_to_pen(index, kind, count=-1)

    def with_animal_added_to_house(self, kind: str) -> "Zoo":
        return Zoo(self.board, self.free, (*self.animals_in_houses, kind), self.pens, self.tiles)

    def with_animal_removed_from_house(self, kind: str) -> "Zoo":
        index = self.animals_in_houses.index(kind)
        houses = self.animals_in_houses[:index] + self.animals_in_houses[index + 1 :]
        return Zoo(self.board, self.free, houses, self.pens, self.tiles)


Job = Literal[
    # Jobs that need a player's decision.
    "start",  # Place one of a short game's starting tiles.
    "move",  # Move the elephant.
    "place",  # Place the top tile of the elephant's bay.
    "stock",  # Move animals into the new enclosure.
    "take",  # Take an animal.
    "second",  # Take the second of the two animals that the animal space shows.
    "add",  # Move an animal from a house into the enclosure that has just gained an animal.
    "keep",  # Keep one animal from a full enclosure.
    "attraction",  # Place the attraction that a full enclosure has earned.
    "breed",  # Breed the kind of animal whose breeding line the elephant crossed.
    "bonus",  # Breed once more, in another enclosure.
    # Jobs that the engine performs automatically.
    "empty",  # Empty an enclosure if it is full.
    "line",  # Begin everybody's breeding for one breeding line that was crossed.
    "line-end",  # Finish the breeding for one line. End the game if a board is covered.
    "turn-end",  # End the turn and start the next one.
]


class Task(NamedTuple):
    job: Job
    seat: int
    # Empty if the task concerns no particular kind of animal.
    animal_kind: str = ""
    # For "add", "empty" and "keep": the one enclosure to act on.
    # For "bonus": the enclosures that have just bred, and cannot breed again.
    pen_indexes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[str, ...]
    components: TileSet
    boards: tuple[Board, ...]
    # Whether this is the two-player short game.
    short: bool

    @classmethod
    def of(cls, options: GameOptions, components: TileSet) -> "Setup":
        # In solo the key is the chosen board size. Otherwise it is the number of players.
        boards_key = BOARD.value_in(options) or str(len(options.players))
        boards = components.boards[boards_key]
        return cls(options.players, components, boards, SHORT.is_on(options))

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def elephant_reach(self) -> int:
        """The most steps that the elephant may take in a multiplayer game."""
        return 3 if len(self.players) in (3, 5) else 4

    @property
    def has_bonus_breeding(self) -> bool:
        return len(self.players) <= 3


@dataclass(slots=True)
class State(GameState):
    setup: Setup
    zoos: list[Zoo]
    # The tiles on each space of the strip, as bit masks, top first. An animal space has none.
    tiles_by_space: tuple[tuple[int, ...], ...]
    # The attraction tiles that are still available, as bit masks.
    attractions: tuple[int, ...]
    # The queue of tasks, starting with the pending decision. Empty once the game is over.
    tasks: tuple[Task, ...] = ()
    # The total number of spaces that the elephant has moved since space 1, over all laps.
    travelled: int = 0
    # The range markers that have not been spent.
    markers: tuple[int, ...] = MARKERS
    round: int = 1
    resigned: tuple[int, ...] = ()
    events: list[Event] | None = field(default=None, compare=False)

    def copy(self) -> "State":
        return State(
            self.setup,
            self.zoos.copy(),
            self.tiles_by_space,
            self.attractions,
            self.tasks,
            self.travelled,
            self.markers,
            self.round,
            self.resigned,
        )

    @property
    def is_over(self) -> bool:
        return not self.tasks

    @property
    def is_elephant_to_move(self) -> bool:
        """Whether a turn is about to begin. The game must not be over."""
        return self.tasks[0].job == "move"

    @property
    def elephant_space_animals(self) -> tuple[str, ...]:
        """The kinds of animal shown on the space where the elephant stands."""
        return self.setup.components.strip[self.elephant].animals

    @property
    def decider(self) -> int | None:
        return self.tasks[0].seat if self.tasks else None

    @property
    def zoo(self) -> Zoo:
        """The zoo of the player who is deciding."""
        return self.zoos[self.tasks[0].seat]

    @property
    def elephant(self) -> int:
        """The elephant's space, counted from 0."""
        return self.travelled % len(self.tiles_by_space)

    @property
    def lap(self) -> int:
        return self.travelled // len(self.tiles_by_space) + 1

    @property
    def spaces_left(self) -> int:
        """How many spaces the elephant may still travel in a solo game."""
        return LAPS * len(self.tiles_by_space) - self.travelled

    def queue_first(self, *tasks: Task) -> None:
        self.tasks = tasks + self.tasks
