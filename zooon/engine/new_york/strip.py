"""Where the elephant can go."""

from typing import NamedTuple

from ..core.message import Message
from ..core.refusal import Refusal
from .moves import FREE, Steps
from .refusals import Code, Verdict
from .shapes import fits
from .state import LONG_MARKER, State, Zoo

_NO_ROOM: Verdict = Refusal(
    "no-room", Message("You have no room for any animal: no house is free.")
)
_NO_ANIMAL: Verdict = Refusal(
    "no-animal", Message("You have no animal to spare for a new enclosure.")
)


class Stop(NamedTuple):
    """A space that the elephant can reach, and the move that takes it there."""

    # The number of steps in the move, not counting empty bays. In solo the value may instead be
    # FREE, which is the move that goes to the next animal space and spends no marker.
    steps: Steps
    # The number of spaces from the elephant, including empty bays.
    distance: int


def space_at(state: State, distance: int) -> int:
    """The index of the space that is `distance` spaces ahead of the elephant."""
    return (state.travelled + distance) % len(state.tiles_by_space)


def marker_for(steps: int) -> int:
    """The solo marker that a move of this many steps spends."""
    return min(steps, LONG_MARKER)


def in_reach(state: State) -> list[Stop]:
    """The stops that the elephant can reach, whether or not the player could act there."""
    strip, is_solo = state.setup.components.strip, state.setup.is_solo
    farthest = min(len(strip) - 1, state.spaces_left) if is_solo else len(strip)
    ahead: list[Stop] = []
    for distance in range(1, farthest + 1):
        space = space_at(state, distance)
        # An empty bay is not a step.
        if strip[space].animals or state.tiles_by_space[space]:
            ahead.append(Stop(len(ahead) + 1, distance))
            if not is_solo and len(ahead) == state.setup.reach:
                break
    if not is_solo:
        return ahead
    free_move_distance = next(
        distance for _, distance in ahead if strip[space_at(state, distance)].animals
    )
    if strip[state.elephant].animals or state.tiles_by_space[state.elephant]:
        ahead.insert(0, Stop(0, 0))
    stops_with_marker_left = [
        stop for stop in ahead if marker_for(int(stop.steps)) in state.markers
    ]
    return [Stop(FREE, free_move_distance), *stops_with_marker_left]


def _check_stop(state: State, stop: Stop) -> Verdict:
    """Return a refusal if the current player could not act on the stop's space, or else None."""
    zoo, space = state.zoo, space_at(state, stop.distance)
    tiles = state.tiles_by_space[space]
    # A stop is never an empty bay, so a stop with no tiles is an animal space.
    if not tiles:
        return None if can_take_animal(zoo) else _NO_ROOM
    has_animal_to_spare = zoo.houses or any(pen.has_pair for pen in zoo.pens)
    if not has_animal_to_spare:
        return _NO_ANIMAL
    if not fits(tiles[0], zoo.free):
        reason = Message("The top tile of bay {bay} does not fit your board.", bay=space + 1)
        return Refusal("no-fit", reason)
    return None


def can_take_animal(zoo: Zoo) -> bool:
    # A full enclosure is emptied immediately, so every enclosure has room for one more animal.
    return zoo.has_free_house or bool(zoo.pens)


def stops(state: State) -> list[Stop]:
    """The legal stops, which are those in reach where the player can act.

    If the player can act nowhere, any animal space in reach is a legal stop, but gives no animal.
    """
    reachable = in_reach(state)
    actionable = [stop for stop in reachable if _check_stop(state, stop) is None]
    return actionable or [
        stop for stop in reachable if not state.tiles_by_space[space_at(state, stop.distance)]
    ]


def check_steps(state: State, steps: Steps) -> Verdict:
    for stop in in_reach(state):
        if stop.steps == steps:
            return None if stop in stops(state) else _check_stop(state, stop)
    return _out_of_reach(state, steps)


def _out_of_reach(state: State, steps: Steps) -> Refusal[Code]:
    if not state.setup.is_solo or not isinstance(steps, int):
        reason = Message("The elephant moves 1 to {reach} steps.", reach=state.setup.reach)
    elif marker_for(steps) not in state.markers:
        spent = Message("The marker for a move of {steps} is spent.", steps=steps)
        return Refusal("marker-spent", spent)
    elif steps == 0:
        reason = Message("The elephant stands at an empty bay.")
    else:
        reason = Message(
            "The elephant may not go a whole lap at once, nor past the end of its second lap."
        )
    return Refusal("out-of-reach", reason)


def distance_of(state: State, steps: Steps) -> int:
    return next(stop.distance for stop in in_reach(state) if stop.steps == steps)


def lines_crossed(state: State, distance: int) -> list[str]:
    """The animal kind of each breeding line within `distance` spaces ahead, in order."""
    strip = state.setup.components.strip
    kinds = []
    for ahead in range(1, distance + 1):
        if kind := strip[space_at(state, ahead)].line:
            kinds.append(kind)
    return kinds
