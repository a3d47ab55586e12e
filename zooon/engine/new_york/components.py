"""The boards, the tiles and the action strip."""

from dataclasses import dataclass
from typing import NamedTuple

from ..core.message import Message
from ..core.rules import BuiltInSet
from ..core.schema import Entry, Stored
from ..core.text import quote
from .options import BOARD
from .shapes import COLUMN_LETTERS, ROWS, mask_of, read_shape

ANIMALS = ("meerkat", "flamingo", "kangaroo", "penguin", "fox")


class Board(NamedTuple):
    columns: int
    # The bit mask of all the cells that the player must cover.
    all_cells: int
    house_count: int
    # The animals that start in the houses.
    animals: tuple[str, ...]


class Space(NamedTuple):
    """A space of the action strip. An animal space shows two animals, and a bay holds tiles."""

    animals: tuple[str, ...]
    # The sizes of the tiles that a bay starts with, top first.
    bay_tile_sizes: tuple[int, ...]
    # The animal of the breeding line just before this space, or None if there is no line.
    breeding_kind: str | None


@dataclass(frozen=True, eq=False)
class TileSet:
    """All the game's components. Each tile is stored as the bit mask of its shape."""

    enclosures: tuple[int, ...]
    attractions: tuple[int, ...]
    strip: tuple[Space, ...]
    # The boards in seat order, keyed by a player count ("2") or a solo board's name ("large").
    boards: dict[str, tuple[Board, ...]]
    # The contents of the file that the set was read from.
    source: Stored

    @property
    def gameplay_key(self) -> object:
        """A value for comparing tile sets. Two sets with equal keys play identically."""
        return self.source


def read_tile_set(source: Entry, built_in_set: BuiltInSet | None) -> TileSet:
    """Read a tile set from its file.

    `built_in_set` is unused. It supplies built-in names and pictures, and tiles need neither.
    """
    file_section = source.section(("enclosures", "attractions", "strip", "boards"))
    boards_section = file_section["boards"].section((*BOARD.choices, "2", "3", "4", "5"))
    return TileSet(
        enclosures=tuple(sorted(map(read_shape_entry, file_section["enclosures"].list_entries()))),
        attractions=largest_first(
            *map(read_shape_entry, file_section["attractions"].list_entries())
        ),
        strip=tuple(map(_read_space, file_section["strip"].list_entries())),
        boards={
            name: tuple(map(_read_board, board_list.list_entries()))
            for name, board_list in boards_section
        },
        source=source.value,
    )


def largest_first(*shapes: int) -> tuple[int, ...]:
    return tuple(sorted(shapes, key=lambda shape: (-shape.bit_count(), shape)))


def read_shape_entry(entry: Entry) -> int:
    shape = read_shape("".join(entry.words()))
    if shape is None:
        raise entry.error(
            Message('{text} is not a shape such as "XXX/.X.".', text=quote(entry.value))
        )
    return shape


def read_animal_entry(entry: Entry) -> str:
    return entry.known_name(ANIMALS, Message("unknown animal {word}."))


def _read_animals(entry: Entry) -> tuple[str, ...]:
    return tuple(map(read_animal_entry, entry.list_entries()))


def _read_space(entry: Entry) -> Space:
    section = entry.section(("animals", "bay", "breed"))
    bay_tile_sizes = tuple(item.integer() for item in section.get("bay", []).list_entries())
    breeding_kind = read_animal_entry(section["breed"]) if "breed" in section else None
    return Space(_read_animals(section.get("animals", [])), bay_tile_sizes, breeding_kind)


def _read_board(entry: Entry) -> Board:
    section = entry.section(("columns", "corner", "houses", "animals"))
    column_count = section["columns"].integer_between(1, len(COLUMN_LETTERS) - 1)
    # The houses fill the top left corner. The file lists only the rows that the corner reaches.
    corner_widths = [item.integer() for item in section["corner"].list_entries()] + [0] * ROWS
    all_cells = mask_of(
        (row, column) for row in range(ROWS) for column in range(corner_widths[row], column_count)
    )
    return Board(
        column_count,
        all_cells,
        section["houses"].integer(),
        _read_animals(section["animals"]),
    )
