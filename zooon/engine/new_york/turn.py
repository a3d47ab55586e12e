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
from .state import MARKERS, Pen, State, Task, Zoo


def apply(state: State, move: NewYorkMove) -> None:
    task = state.tasks[0]
    state.tasks = state.tasks[1:]
    match move:
        case Take():
            _take(state, task, move.animal, move.home)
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
                # This task asks the player to place a starting tile in the short game. It needs no
                # decision here, because the player has no tiles left or has one that does not fit.
                _discard_tiles_that_do_not_fit(state, task)
            case "take":
                # This task needs no decision here, because the player has no room for any animal.
                state.report(TookNothing, task.seat)
            case "empty":
                _empty_if_full(state, task)
            case "line":
                state.report(CrossedLine, task.animal_kind)
            case "line-end" if any(not zoo.free for zoo in state.zoos):
                _end_game(state, "covered")
            case "turn-end":
                _end_turn(state, task)


def _needs_decision(state: State, task: Task) -> bool:
    """Whether the task needs a decision from its player in the current state."""
    zoo = state.zoos[task.seat]
    match task.job:
        case "move" | "place" | "stock":
            return True
        case "start":  # Placing a starting tile in the short game.
            return bool(zoo.tiles) and all(fits(tile, zoo.free) for tile in zoo.tiles)
        case "take":
            return strip.can_take_animal(zoo)
        case "attraction":
            return zoo.free != 0
        case "second" | "add" | "keep" | "breed" | "bonus":
            return bool(optional_moves(zoo, task))
    return False


def _move_elephant(state: State, task: Task, steps: Steps) -> None:
    seat, player_count = task.seat, len(state.zoos)
    distance = strip.distance_of(state, steps)
    breeding = []
    for kind in strip.lines_crossed(state, distance):
        breed_tasks = [Task("breed", (seat + n) % player_count, kind) for n in range(player_count)]
        breeding += [Task("line", seat, kind), *breed_tasks, Task("line-end", seat)]
    if state.setup.is_solo and isinstance(steps, int):
        spent_marker = strip.marker_for(steps)
        state.markers = (
            tuple(marker for marker in state.markers if marker != spent_marker) or MARKERS
        )
    state.travelled += distance
    action = Task("place" if state.tiles_by_space[state.elephant] else "take", seat)
    state.do_next(action, *breeding, Task("turn-end", seat))
    state.report(Moved, seat, steps, state.elephant + 1)


def _place_tile(state: State, task: Task, cells: Cells) -> None:
    seat = task.seat
    scores_before = running_scores(state)
    zoo = state.zoos[seat]
    zoo = zoo._replace(free=zoo.free ^ cells.mask)
    if task.job == "attraction":
        # One-cell attractions are unlimited, so they are not tracked in the supply.
        if cells.mask.bit_count() > 1:
            state.attractions = _without(state.attractions, shape_of(cells.mask))
        state.report(BuiltAttraction, seat, cells)
    else:
        zoo = zoo.with_pen(len(zoo.pens), Pen(cells.mask))
        state.report(BuiltEnclosure, seat, cells, len(zoo.pens))
    if task.job == "start":
        zoo = zoo._replace(tiles=_without(zoo.tiles, shape_of(cells.mask)))
        state.do_next(task)
    elif task.job == "place":
        tiles, space = state.tiles_by_space, state.elephant
        state.tiles_by_space = (*tiles[:space], tiles[space][1:], *tiles[space + 1 :])
        state.do_next(Task("stock", seat))
    state.zoos[seat] = zoo
    state.report(Scored, seat, state.round, running_scores(state), scores_before)
    if not zoo.free and not _is_breeding(state):
        _end_game(state, "covered")


def _is_breeding(state: State) -> bool:
    """Whether the players are in the middle of breeding for a line that the elephant crossed."""
    # The breeding tasks for each line are queued between a "line" task and a "line-end" task.
    boundaries = (task.job for task in state.tasks if task.job in ("line", "line-end"))
    return next(boundaries, None) == "line-end"


def _without(shapes: tuple[int, ...], shape: int) -> tuple[int, ...]:
    index = shapes.index(shape)
    return shapes[:index] + shapes[index + 1 :]


def _stock(state: State, task: Task, kind: str, sources: tuple[HouseOrPen, ...]) -> None:
    zoo = state.zoos[task.seat]
    for source in sources:
        if isinstance(source, PenAt):
            zoo = _out_of_pen(zoo, source.index, kind)
        else:
            zoo = zoo.out_of_house(kind)
    state.zoos[task.seat] = zoo.into_pen(len(zoo.pens) - 1, kind, len(sources))
    state.report(Stocked, task.seat, kind, len(sources), len(zoo.pens))


def _out_of_pen(zoo: Zoo, index: int, kind: str) -> Zoo:
    """Return a copy of the zoo with one animal removed from an enclosure."""
    return zoo.into_pen(index, kind, count=-1)


def _take(state: State, task: Task, kind: str, destination: HouseOrPen) -> None:
    seat = task.seat
    shown = state.setup.components.strip[state.elephant].animals
    if task.job == "take" and kind in shown:
        other = shown[1] if kind == shown[0] else shown[0]
        state.do_next(Task("second", seat, other))
    if isinstance(destination, PenAt):
        _put_in_pens(state, seat, {destination.index: kind})
        state.report(Took, seat, kind, destination.index + 1)
    else:
        state.zoos[seat] = state.zoos[seat].into_house(kind)
        state.report(Took, seat, kind, None)


def _breed(state: State, task: Task, pens: tuple[PenAt, ...]) -> None:
    seat = task.seat
    births = {pen.index: str(state.zoos[seat].pens[pen.index].kind) for pen in pens}
    if task.job == "breed" and state.setup.has_bonus_breeding:
        state.do_next(Task("bonus", seat, pens=tuple(births)))
    _put_in_pens(state, seat, births)
    for index, kind in births.items():
        state.report(Born, seat, kind, index + 1)


def _put_in_pens(state: State, seat: int, arrivals: dict[int, str]) -> None:
    """Put new animals into enclosures. `arrivals` maps an enclosure's index to a kind of animal.

    Each of these enclosures gets one animal and two tasks. The "add" task offers to add another
    animal from a house. The "empty" task empties the enclosure if it is full. All the "add" tasks
    come before the first "empty" task.
    """
    for index, kind in arrivals.items():
        state.zoos[seat] = state.zoos[seat].into_pen(index, kind)
    add_tasks = [Task("add", seat, kind, (index,)) for index, kind in arrivals.items()]
    state.do_next(*add_tasks, *(add_task._replace(job="empty") for add_task in add_tasks))


def _add_from_house(state: State, task: Task) -> None:
    zoo = state.zoos[task.seat].out_of_house(task.animal_kind)
    state.zoos[task.seat] = zoo.into_pen(task.pens[0], task.animal_kind)
    state.report(Added, task.seat, task.animal_kind, task.pens[0] + 1)


def _keep_in_house(state: State, task: Task) -> None:
    state.zoos[task.seat] = state.zoos[task.seat].into_house(task.animal_kind)
    state.report(Kept, task.seat, task.animal_kind)


def _discard_tiles_that_do_not_fit(state: State, task: Task) -> None:
    """Discard the player's starting tiles that no longer fit, and queue the task again."""
    zoo = state.zoos[task.seat]
    if zoo.tiles:
        fitting = tuple(tile for tile in zoo.tiles if fits(tile, zoo.free))
        state.zoos[task.seat] = zoo._replace(tiles=fitting)
        state.report(SetAside, task.seat, len(zoo.tiles) - len(fitting))
        state.do_next(task)


def _empty_if_full(state: State, task: Task) -> None:
    zoo, index = state.zoos[task.seat], task.pens[0]
    if zoo.pens[index].is_full:
        state.zoos[task.seat] = zoo.with_pen(index, Pen(zoo.pens[index].cells))
        state.do_next(task._replace(job="keep"), Task("attraction", task.seat))
        state.report(Filled, task.seat, index + 1)


def _end_turn(state: State, task: Task) -> None:
    state.report(TurnEnded, task.seat, False)  # The player does not go again.
    if state.setup.is_solo and not state.spaces_left:
        _end_game(state, "laps")
        return
    seat = (task.seat + 1) % len(state.zoos)
    if seat == 0:
        state.round += 1
    state.do_next(Task("move", seat))


def end_by_resignation(state: State) -> None:
    """End the game because of a resignation."""
    _end_game(state, "resigned")


def _end_game(state: State, why: Ending) -> None:
    state.tasks = ()
    state.report(Ended, why, state.round)
