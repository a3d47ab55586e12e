"""Custom bots see a New York Zoo game through this view. Its interface is stable."""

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
    # The tiles in a bay, with the top tile first. Empty for an animal space.
    tiles: tuple[TileFacts, ...]
    # The kind of animal on the breeding line just before this space, or None if there is no line.
    line: str | None


def _facts_of_tiles(shape_masks: tuple[int, ...]) -> tuple[TileFacts, ...]:
    return tuple(TileFacts(write_shape(mask), mask.bit_count()) for mask in shape_masks)


def _enclosure_facts(pen: Pen) -> EnclosureFacts:
    return EnclosureFacts(Cells(pen.cells).names, pen.kind, pen.animal_count)


def _board_facts(zoo: Zoo) -> BoardFacts:
    enclosure_mask = sum(pen.cells for pen in zoo.pens)
    attraction_mask = zoo.board.all_cells & ~zoo.free & ~enclosure_mask
    enclosures = tuple(map(_enclosure_facts, zoo.pens))
    return BoardFacts(
        Cells(zoo.free).names, enclosures, Cells(attraction_mask).names, _facts_of_tiles(zoo.tiles)
    )


def _animal_in_each_house(zoo: Zoo) -> tuple[str | None, ...]:
    empty_house_count = zoo.board.house_count - len(zoo.animals_in_houses)
    return zoo.animals_in_houses + (None,) * empty_house_count


class NewYorkView(View[State]):
    __slots__ = ()

    @property
    def phase(self) -> str:
        return self.state.tasks[0].job if self.state.tasks else "over"

    @property
    def boards(self) -> dict[str, BoardFacts]:
        return dict(zip(self.players, map(_board_facts, self.state.zoos), strict=True))

    @property
    def houses(self) -> dict[str, tuple[str | None, ...]]:
        return dict(zip(self.players, map(_animal_in_each_house, self.state.zoos), strict=True))

    @property
    def strip(self) -> tuple[SpaceFacts, ...]:
        return tuple(map(self._space_facts, range(len(self.state.tiles_by_space))))

    @property
    def elephant(self) -> int:
        """The number of the elephant's space, counting from 1."""
        return self.state.elephant + 1

    @property
    def attractions(self) -> tuple[TileFacts, ...]:
        """The attraction tiles that are still available to place."""
        return _facts_of_tiles(self.state.attractions)

    @property
    def markers(self) -> tuple[int, ...]:
        """The solo range markers that have not been spent."""
        return self.state.markers if self.state.setup.is_solo else ()

    @property
    def spaces_left(self) -> int | None:
        return self.state.spaces_left if self.state.setup.is_solo else None

    def space_after(self, steps: Steps) -> SpaceFacts:
        """The space where the elephant would stop after `steps` steps. The move must be legal."""
        move = self.parse(f"{MoveElephant.verb} {steps}")
        assert isinstance(move, MoveElephant)
        return self._space_facts(space_at(self.state, distance_of(self.state, move.steps)))

    def _space_facts(self, index: int) -> SpaceFacts:
        space = self.state.setup.components.strip[index]
        return SpaceFacts(
            index + 1,
            space.animals,
            _facts_of_tiles(self.state.tiles_by_space[index]),
            space.breeding_kind,
        )
