"""Reads and writes the positions of New York Zoo."""

import re
from collections import Counter

from ...core import common_position_keys
from ...core.message import Message
from ...core.rules import Comparison
from ...core.schema import Entry, Section, Stored
from ...core.text import quote
from ..components import largest_first, read_animal_entry, read_shape_entry
from ..shapes import in_grid, mask_of, read_cell, shape_of, write_cells, write_shape
from ..state import FOUR_PLUS_MARKER, LAPS, Pen, State, Zoo

# The keys of a position that describe the zoos, the action strip, the supply and who is next.
MAIN_KEYS = (
    "turn",
    "elephant",
    "lap",
    "bays",
    "houses",
    "pens",
    "free",
    "attractions",
    "markers",
    "tiles",
)
# The other keys of a position: the round, who has resigned, and the phase of an unfinished turn.
EXTRA_KEYS = (*common_position_keys.KEYS, "phase")
_UNKNOWN_BAY_ERROR = Message("unknown bay {word}.")


def write(state: State) -> dict[str, Stored]:
    setup = state.setup
    zoo_by_player = dict(zip(setup.players, state.zoos, strict=True))
    position: dict[str, Stored] = {
        "turn": None if state.decider is None else setup.players[state.decider],
        "elephant": state.elephant + 1,
        "bays": {
            number: _write_shapes(state.tiles_by_space[int(number) - 1])
            for number in _bay_numbers(state)
        },
        "houses": {name: " ".join(zoo.animals_in_houses) for name, zoo in zoo_by_player.items()},
        "pens": {name: [*map(_write_pen, zoo.pens)] for name, zoo in zoo_by_player.items()},
        "free": {name: write_cells(zoo.free) for name, zoo in zoo_by_player.items()},
        "attractions": _write_shapes(state.attractions),
    }
    if setup.is_solo:
        position |= {"lap": state.lap, "markers": list(state.markers)}
    if setup.short:
        position["tiles"] = {name: _write_shapes(zoo.tiles) for name, zoo in zoo_by_player.items()}
    is_mid_turn = state.tasks and state.tasks[0].job not in ("start", "move")
    if is_mid_turn:
        # A position does not store pending tasks, so play cannot continue from the middle of a
        # turn. Add the "phase" key so that `load` rejects this position.
        position["phase"] = state.tasks[0].job
    return position | common_position_keys.write_resigned(state, setup.players)


def write_resumable(state: State) -> dict[str, Stored] | None:
    """Like `write`, but with the round too, so that the position loads back to exactly this state.

    Returns None if a turn is under way or the game is over.
    """
    position = write(state)
    if state.is_over or "phase" in position:
        return None
    return position | {"round": state.round}


def load_unchecked(state: State, given: Section) -> None:
    """Copy the given values into the state, without checking that the position is legal."""
    players, spaces_per_lap = state.setup.players, len(state.tiles_by_space)
    lap = given.get("lap", 1).integer_between(1, LAPS + 1)
    space_number = given.get("elephant", 1).integer_between(1, spaces_per_lap)
    state.travelled = (lap - 1) * spaces_per_lap + space_number - 1
    tiles_by_space = list(state.tiles_by_space)
    for number, entry in given.get("bays", {}).section(_bay_numbers(state), _UNKNOWN_BAY_ERROR):
        tiles_by_space[int(number) - 1] = _read_enclosure_shapes(entry, state)
    state.tiles_by_space = tuple(tiles_by_space)
    if "attractions" in given:
        state.attractions = largest_first(
            *map(read_shape_entry, given["attractions"].list_entries())
        )
    if "markers" in given:
        markers = (
            item.integer_between(0, FOUR_PLUS_MARKER) for item in given["markers"].list_entries()
        )
        state.markers = tuple(sorted(markers))

    for seat, entry in given.entries_by_seat("houses", players).items():
        houses = tuple(read_animal_entry(entry.with_value(word)) for word in entry.words())
        state.zoos[seat] = state.zoos[seat]._replace(animals_in_houses=houses)
    for seat, entry in given.entries_by_seat("pens", players).items():
        zoo = state.zoos[seat]._replace(pens=(), free=state.zoos[seat].board.all_cells)
        for item in entry.list_entries():
            pen = _read_pen(item, zoo)
            zoo = zoo.with_pen(len(zoo.pens), pen)._replace(free=zoo.free & ~pen.cells)
        state.zoos[seat] = zoo
    for seat, entry in given.entries_by_seat("free", players).items():
        state.zoos[seat] = state.zoos[seat]._replace(free=_read_cell_mask(entry, state.zoos[seat]))
    for seat, entry in given.entries_by_seat("tiles", players).items():
        state.zoos[seat] = state.zoos[seat]._replace(tiles=_read_enclosure_shapes(entry, state))


def load(state: State, given: Section) -> int:
    """Copy a position into the state, and return the seat to move. Raises on invalid input."""
    setup = state.setup
    for key in ("lap", "markers"):
        if key in given and not setup.is_solo:
            raise given[key].error(Message("only a solo game has this."))
    if "phase" in given:
        raise given["phase"].error(common_position_keys.MID_MOVE_POSITION_ERROR)
    load_unchecked(state, given)
    common_position_keys.load(state, given, setup.players)
    if setup.is_solo and state.spaces_left <= 0:
        raise given["lap"].error(Message("the game ends as lap 3 begins."))
    if not state.markers or len(set(state.markers)) < len(state.markers):
        raise given["markers"].error(Message("list one to five different markers."))
    excess_attractions = Counter(state.attractions) - Counter(setup.components.attractions)
    if excess_attractions:
        # In the message, "X" is the single-cell attraction, which never runs out and so is not in
        # the supply.
        raise given["attractions"].error(
            Message("the supply does not have all of these. Leave out X.")
        )
    for name, zoo in zip(setup.players, state.zoos, strict=True):
        if problem := _zoo_problem(zoo, state):
            raise given.entry.error(problem.fill(player=name))
    turn_entry = given.get("turn", None)
    return 0 if turn_entry.value is None else turn_entry.seat(setup.players)


def _zoo_problem(zoo: Zoo, state: State) -> Message | None:
    """What is wrong with a zoo, if anything. The caller fills in `{player}`."""
    # No cell may be both free and in a pen, or in two pens.
    listed_cells = zoo.free
    for number, pen in enumerate(zoo.pens, 1):
        if shape_of(pen.cells) not in state.setup.components.enclosures:
            return Message(
                "{player}'s zoo has enclosure {pen} in a shape that no tile has.", pen=number
            )
        if pen.animal_count >= pen.size:
            return Message("{player}'s zoo has enclosure {pen} full.", pen=number)
        if listed_cells & pen.cells:
            return Message(
                "{player}'s zoo uses {cells} twice.", cells=write_cells(listed_cells & pen.cells)
            )
        listed_cells |= pen.cells
    if len(zoo.animals_in_houses) > zoo.board.house_count:
        return Message("{player}'s zoo has only {houses} houses.", houses=zoo.board.house_count)
    if zoo.tiles and not state.setup.short:
        return Message("{player}'s zoo has starting tiles, and this is not a short game.")
    return None if zoo.free else Message("{player}'s zoo is covered already.")


def compare(state: State, expected: Section) -> list[Comparison]:
    """Pair each expected value with the state's actual value.

    The expected values are loaded into a copy of the state, so both sides are formatted alike.
    """
    expected_state = state.copy()
    load_unchecked(expected_state, expected)
    comparisons: list[Comparison] = []
    for key, entry in expected:
        if key in ("houses", "pens", "free", "tiles"):
            for seat, item in expected.entries_by_seat(key, state.setup.players).items():
                expected_part = _comparable_part(expected_state.zoos[seat], key)
                actual_part = _comparable_part(state.zoos[seat], key)
                comparisons.append(Comparison(item.where, expected_part, actual_part))
        elif key == "bays":
            for number, item in entry.section(_bay_numbers(state), _UNKNOWN_BAY_ERROR):
                space_index = int(number) - 1
                comparisons.append(
                    Comparison(
                        item.where,
                        _write_shapes(expected_state.tiles_by_space[space_index]),
                        _write_shapes(state.tiles_by_space[space_index]),
                    )
                )
        elif key == "attractions":
            comparisons.append(
                Comparison(
                    entry.where,
                    _write_shapes(expected_state.attractions),
                    _write_shapes(state.attractions),
                )
            )
        elif key == "markers":
            comparisons.append(
                Comparison(entry.where, list(expected_state.markers), list(state.markers))
            )
        else:
            actual_number = state.lap if key == "lap" else state.elephant + 1
            comparisons.append(Comparison(key, entry.integer(), actual_number))
    return comparisons


def _comparable_part(zoo: Zoo, key: str) -> object:
    """The written form of one part of a zoo, with the houses and tiles in a fixed order."""
    return {
        "houses": " ".join(sorted(zoo.animals_in_houses)),
        "pens": [*map(_write_pen, zoo.pens)],
        "free": write_cells(zoo.free),
        "tiles": _write_shapes(largest_first(*zoo.tiles)),
    }[key]


def _bay_numbers(state: State) -> list[str]:
    """The numbers, counted from 1, of the spaces of the action strip that are bays."""
    return [
        str(n) for n, space in enumerate(state.setup.components.strip, 1) if space.bay_tile_sizes
    ]


def _write_shapes(shapes: tuple[int, ...]) -> list[str]:
    return [write_shape(shape) for shape in shapes]


def _read_enclosure_shapes(entry: Entry, state: State) -> tuple[int, ...]:
    for item in entry.list_entries():
        if read_shape_entry(item) not in state.setup.components.enclosures:
            raise item.error(
                Message("no enclosure has the shape {shape}.", shape=quote(item.value))
            )
    return tuple(map(read_shape_entry, entry.list_entries()))


def _read_cell_mask(entry: Entry, zoo: Zoo) -> int:
    mask = 0
    for word in entry.words():
        point = read_cell(word)
        if not point or not in_grid(point) or not mask_of([point]) & zoo.board.all_cells & ~mask:
            raise entry.error(
                Message("{word} is not a cell to build on, or is named twice.", word=quote(word))
            )
        mask |= mask_of([point])
    return mask


def _write_pen(pen: Pen) -> str:
    return write_cells(pen.cells) + (f": {pen.animal_count} {pen.kind}" if pen.kind else "")


def _read_pen(entry: Entry, zoo: Zoo) -> Pen:
    match = re.fullmatch(r"([^:]+)(?:: ?([0-9]{1,3}) (\S+))?", " ".join(entry.words()))
    if not match:
        raise entry.error(Message('write an enclosure as "a6 b6 c6 d6" or "a6 b6 c6 d6: 2 fox".'))
    cell_names, count_text, animal_name = match.groups()
    cells = _read_cell_mask(entry.with_value(cell_names), zoo)
    animal_count = int(count_text or 0)
    kind = read_animal_entry(entry.with_value(animal_name)) if animal_name else None
    return Pen(cells, kind if animal_count else None, animal_count)
