"""The public view of New York Zoo, for custom bots. Its interface is stable across releases."""

from typing import NamedTuple

from ..core.game import View
from .moves import Cells, MoveElephant, Steps
from .shapes import write_shape
from .state import Pen, State, Zoo
from .strip import distance_of, space_at


class TileFacts(NamedTuple):
    shape: str
    size: int


class EnclosureFacts(NamedTuple):
    cells: tuple[str, ...]
    # The kind of animal in the enclosure, or None if the enclosure is empty.
    animal: str | None
    # The number of animals in the enclosure.
    animals: int


class BoardFacts(NamedTuple):
    # The cells that no tile covers.
    free: tuple[str, ...]
    enclosures: tuple[EnclosureFacts, ...]
    # The cells that attractions cover.
    attractions: tuple[str, ...]
    # The starting tiles of a short game that are still to be placed.
    tiles: tuple[TileFacts, ...]


class SpaceFacts(NamedTuple):
    number: int
    # The two kinds of animal that an animal space shows. Empty for a bay.
    animals: tuple[str, ...]
    tiles: tuple[TileFacts, ...]
    # The kind of animal that breeds when the elephant crosses the line before this space, if any.
    line: str | None


def _tiles(shapes: tuple[int, ...]) -> tuple[TileFacts, ...]:
    return tuple(TileFacts(write_shape(shape), shape.bit_count()) for shape in shapes)


def _enclosure(pen: Pen) -> EnclosureFacts:
    return EnclosureFacts(Cells(pen.cells).names, pen.kind, pen.animal_count)


def _board(zoo: Zoo) -> BoardFacts:
    attractions = zoo.board.buildable_cells & ~zoo.free & ~sum(pen.cells for pen in zoo.pens)
    enclosures = tuple(map(_enclosure, zoo.pens))
    return BoardFacts(
        Cells(zoo.free).names, enclosures, Cells(attractions).names, _tiles(zoo.tiles)
    )


def _houses(zoo: Zoo) -> tuple[str | None, ...]:
    empty = zoo.board.houses - len(zoo.houses)
    return zoo.houses + (None,) * empty


class NewYorkView(View[State]):
    __slots__ = ()

    @property
    def phase(self) -> str:
        return self.state.tasks[0].job if self.state.tasks else "over"

    @property
    def boards(self) -> dict[str, BoardFacts]:
        return dict(zip(self.players, map(_board, self.state.zoos), strict=True))

    @property
    def houses(self) -> dict[str, tuple[str | None, ...]]:
        return dict(zip(self.players, map(_houses, self.state.zoos), strict=True))

    @property
    def strip(self) -> tuple[SpaceFacts, ...]:
        return tuple(map(self._space, range(len(self.state.tiles_by_space))))

    @property
    def elephant(self) -> int:
        """The number of the elephant's space, counting from 1."""
        return self.state.elephant + 1

    @property
    def attractions(self) -> tuple[TileFacts, ...]:
        return _tiles(self.state.attractions)

    @property
    def markers(self) -> tuple[int, ...]:
        """The solo range markers that have not been spent."""
        return self.state.markers if self.state.setup.is_solo else ()

    @property
    def spaces_left(self) -> int | None:
        return self.state.spaces_left if self.state.setup.is_solo else None

    def space_after(self, steps: Steps) -> SpaceFacts:
        """The space that the legal move `move <steps>` would reach. Empty bays are not steps."""
        move = self.parse(f"{MoveElephant.verb} {steps}")
        assert isinstance(move, MoveElephant)
        return self._space(space_at(self.state, distance_of(self.state, move.steps)))

    def _space(self, index: int) -> SpaceFacts:
        space = self.state.setup.components.strip[index]
        return SpaceFacts(
            index + 1, space.animals, _tiles(self.state.tiles_by_space[index]), space.line
        )
