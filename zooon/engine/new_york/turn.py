"""Applying a move, and then running the automatic tasks up to the next decision."""

from ..core.event import Scored, TurnEnded
from . import strip
from .events import (
    Added,
    Born,
    BuiltAttraction,
    BuiltEnclosure,
    CrossedLine,
    Ended,
    Ending,
    Filled,
    Kept,
    Moved,
    Passed,
    SetAside,
    Stocked,
    Took,
    TookNothing,
)
from .legal import optional_moves
from .moves import (
    Add,
    Breed,
    Cells,
    HouseOrPen,
    Keep,
    MoveElephant,
    NewYorkMove,
    Pass,
    PenAt,
    PlaceTile,
    Steps,
    Stock,
    Take,
)
from .scoring import running_scores
from .shapes import fits, shape_of
from .state import MARKERS, Pen, State, Task


def apply(state: State, move: NewYorkMove) -> None:
    task = state.tasks[0]
    state.tasks = state.tasks[1:]
    match move:
        case Take(animal, destination):
            _take(state, task, animal, destination)
        case PlaceTile():
            _place_tile(state, task, move.cells)
        case Stock():
            _stock(state, task, move.animal, move.sources)
        case Pass():
            state.report(Passed, task.seat)
        case MoveElephant():
            _move_elephant(state, task, move.steps)
        case Breed():
            _breed(state, task, move.pens)
        case Add():
            _add_from_house(state, task)
        case Keep():
            _keep_in_house(state, task)
    run_automatic_tasks(state)


def run_automatic_tasks(state: State) -> None:
    """Run or skip queued tasks until one needs a player's decision, or the game ends."""
    while state.tasks:
        task = state.tasks[0]
        if _needs_decision(state, task):
            return
        state.tasks = state.tasks[1:]
        match task.job:
            case "start":
                # This is reached only if a starting tile no longer fits, or none is left to place.
                _set_aside_tiles_that_do_not_fit(state, task)
            case "take":
                # This is reached only if the player has no room for any animal.
                state.report(TookNothing, task.seat)
            case "empty":  # Emptying a full pen.
                _empty_if_full(state, task)
            case "line":  # Starting the breeding for a line that the elephant crossed.
                state.report(CrossedLine, task.animal_kind)
            case "line-end" if any(zoo.is_covered for zoo in state.zoos):
                # All zoos have finished breeding for this line, so a covered board ends the game.
                _end_game(state, "covered")
            case "turn-end":
                _end_turn(state, task)


def _needs_decision(state: State, task: Task) -> bool:
    zoo = state.zoos[task.seat]
    match task.job:
        case "move" | "place" | "stock":
            return True
        case "start":  # Placing a starting tile in the short game.
            return bool(zoo.tiles) and all(fits(tile, zoo.free) for tile in zoo.tiles)
        case "take":
            return strip.can_take_animal(zoo)
        case "attraction":
            return not zoo.is_covered
        case "second" | "add" | "keep" | "breed" | "bonus":
            # These jobs are optional, such as taking a second animal, adding an animal from a house
            # to a pen, or breeding a bonus animal.
            return bool(optional_moves(zoo, task))
    return False


def _move_elephant(state: State, task: Task, steps: Steps) -> None:
    seat, player_count = task.seat, len(state.zoos)
    distance = strip.distance_of(state, steps)
    crossing_tasks = []
    for kind in strip.breeding_kinds_crossed(state, distance):
        breed_tasks = [Task("breed", (seat + n) % player_count, kind) for n in range(player_count)]
        crossing_tasks += [Task("line", seat, kind), *breed_tasks, Task("line-end", seat)]
    # In solo, a move by a number of steps spends a range marker. A move to the next animal space
    # has no number, and spends none.
    if state.setup.is_solo and isinstance(steps, int):
        spent_marker = strip.marker_for(steps)
        unspent_markers = tuple(marker for marker in state.markers if marker != spent_marker)
        state.markers = unspent_markers or MARKERS
    # This moves the elephant, since `state.elephant` is computed from `travelled`.
    state.travelled += distance
    action_task = Task("place" if state.tiles_by_space[state.elephant] else "take", seat)
    state.queue_first(action_task, *crossing_tasks, Task("turn-end", seat))
    state.report(Moved, seat, steps, state.elephant + 1)


def _place_tile(state: State, task: Task, cells: Cells) -> None:
    seat = task.seat
    scores_before = running_scores(state)
    zoo = state.zoos[seat]
    zoo = zoo._replace(free=zoo.free ^ cells.mask)
    if task.job == "attraction":
        # One-cell attractions are unlimited, so they are not tracked in the supply.
        if cells.mask.bit_count() > 1:
            state.attractions = _without_one(state.attractions, shape_of(cells.mask))
        state.report(BuiltAttraction, seat, cells)
    else:
        zoo = zoo.with_pen(len(zoo.pens), Pen(cells.mask))
        state.report(BuiltEnclosure, seat, cells, len(zoo.pens))
    if task.job == "start":
        zoo = zoo._replace(tiles=_without_one(zoo.tiles, shape_of(cells.mask)))
        state.queue_first(task)  # The task repeats for each starting tile.
    elif task.job == "place":
        tiles_by_space = list(state.tiles_by_space)
        tiles_by_space[state.elephant] = tiles_by_space[state.elephant][1:]
        state.tiles_by_space = tuple(tiles_by_space)
        state.queue_first(Task("stock", seat))
    state.zoos[seat] = zoo
    state.report(Scored, seat, state.round, running_scores(state), scores_before)
    if zoo.is_covered and not _is_breeding(state):
        _end_game(state, "covered")


def _is_breeding(state: State) -> bool:
    """Whether the players are in the middle of breeding for a line that the elephant crossed."""
    # During breeding, the "line" task has already run, but its "line-end" task is still queued.
    boundaries = (task.job for task in state.tasks if task.job in ("line", "line-end"))
    return next(boundaries, None) == "line-end"


def _without_one(shapes: tuple[int, ...], shape: int) -> tuple[int, ...]:
    index = shapes.index(shape)
    return shapes[:index] + shapes[index + 1 :]


def _stock(state: State, task: Task, kind: str, sources: tuple[HouseOrPen, ...]) -> None:
    zoo = state.zoos[task.seat]
    for source in sources:
        if isinstance(source, PenAt):
            zoo = zoo.with_animal_removed_from_pen(source.index, kind)
        else:
            zoo = zoo.with_animal_removed_from_house(kind)
    state.zoos[task.seat] = zoo.with_animals_added_to_pen(len(zoo.pens) - 1, kind, len(sources))
    state.report(Stocked, task.seat, kind, len(sources), len(zoo.pens))


def _take(state: State, task: Task, kind: str, destination: HouseOrPen) -> None:
    seat = task.seat
    shown_kinds = state.elephant_space_animals
    if task.job == "take" and kind in shown_kinds:
        other_kind = shown_kinds[1] if kind == shown_kinds[0] else shown_kinds[0]
        state.queue_first(Task("second", seat, other_kind))
    if isinstance(destination, PenAt):
        _put_in_pens(state, seat, {destination.index: kind})
        state.report(Took, seat, kind, destination.index + 1)
    else:
        state.zoos[seat] = state.zoos[seat].with_animal_added_to_house(kind)
        state.report(Took, seat, kind, None)


def _breed(state: State, task: Task, pens: tuple[PenAt, ...]) -> None:
    seat = task.seat
    kind_by_pen_index = {pen.index: str(state.zoos[seat].pens[pen.index].kind) for pen in pens}
    if task.job == "breed" and state.setup.has_bonus_breeding:
        # The bonus birth must be in a pen other than these.
        state.queue_first(Task("bonus", seat, pen_indexes=tuple(kind_by_pen_index)))
    _put_in_pens(state, seat, kind_by_pen_index)
    for index, kind in kind_by_pen_index.items():
        state.report(Born, seat, kind, index + 1)


def _put_in_pens(state: State, seat: int, kind_by_pen_index: dict[int, str]) -> None:
    """Put one new animal in each pen. Queue tasks to add from a house, then to empty full pens."""
    for index, kind in kind_by_pen_index.items():
        state.zoos[seat] = state.zoos[seat].with_animals_added_to_pen(index, kind)
    add_tasks = [Task("add", seat, kind, (index,)) for index, kind in kind_by_pen_index.items()]
    emptying_tasks = [add_task._replace(job="empty") for add_task in add_tasks]
    state.queue_first(*add_tasks, *emptying_tasks)


def _add_from_house(state: State, task: Task) -> None:
    zoo = state.zoos[task.seat].with_animal_removed_from_house(task.animal_kind)
    state.zoos[task.seat] = zoo.with_animals_added_to_pen(task.pen_indexes[0], task.animal_kind)
    state.report(Added, task.seat, task.animal_kind, task.pen_indexes[0] + 1)


def _keep_in_house(state: State, task: Task) -> None:
    state.zoos[task.seat] = state.zoos[task.seat].with_animal_added_to_house(task.animal_kind)
    state.report(Kept, task.seat, task.animal_kind)


def _set_aside_tiles_that_do_not_fit(state: State, task: Task) -> None:
    """Set aside the player's starting tiles that no longer fit, and queue the task again."""
    zoo = state.zoos[task.seat]
    if zoo.tiles:
        fitting_tiles = tuple(tile for tile in zoo.tiles if fits(tile, zoo.free))
        state.zoos[task.seat] = zoo._replace(tiles=fitting_tiles)
        state.report(SetAside, task.seat, len(zoo.tiles) - len(fitting_tiles))
        state.queue_first(task)


def _empty_if_full(state: State, task: Task) -> None:
    zoo, index = state.zoos[task.seat], task.pen_indexes[0]
    if zoo.pens[index].is_full:
        state.zoos[task.seat] = zoo.with_pen(index, Pen(zoo.pens[index].cells))
        state.queue_first(task._replace(job="keep"), Task("attraction", task.seat))
        state.report(Filled, task.seat, index + 1)


def _end_turn(state: State, task: Task) -> None:
    goes_again = False
    state.report(TurnEnded, task.seat, goes_again)
    if state.setup.is_solo and not state.spaces_left:
        _end_game(state, "laps")
        return
    next_seat = (task.seat + 1) % len(state.zoos)
    if next_seat == 0:
        state.round += 1
    state.queue_first(Task("move", next_seat))


def end_by_resignation(state: State) -> None:
    _end_game(state, "resigned")


def _end_game(state: State, why: Ending) -> None:
    state.tasks = ()
    state.report(Ended, why, state.round)
