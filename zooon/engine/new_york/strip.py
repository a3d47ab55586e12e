"""Where the elephant can go on the action strip of New York Zoo."""

from typing import NamedTuple

from ..core.message import Message
from ..core.refusal import Refusal
from .moves import TO_NEXT_ANIMAL_SPACE, Steps
from .refusals import Code, Verdict
from .shapes import fits
from .state import FOUR_PLUS_MARKER, State, Zoo

_NO_ROOM: Verdict = Refusal(
    "no-room", Message("You have no room for any animal: no house is free.")
)
_NO_ANIMAL: Verdict = Refusal(
    "no-animal", Message("You have no animal to spare for a new enclosure.")
)


class Stop(NamedTuple):
    """A space that the elephant can reach, and the move that takes it there."""

    # The number of steps. An empty bay is not a step.
    # For the solo move that spends no range marker, the value is TO_NEXT_ANIMAL_SPACE instead.
    steps: Steps
    # The number of spaces from the elephant, including empty bays.
    distance: int


def space_at(state: State, distance: int) -> int:
    """The index of the space that is `distance` spaces ahead of the elephant."""
    return (state.travelled + distance) % len(state.tiles_by_space)


def marker_for(steps: int) -> int:
    """The range marker needed to move this many steps in solo."""
    return min(steps, FOUR_PLUS_MARKER)


def stops_in_reach(state: State) -> list[Stop]:
    """The stops that the elephant can reach, whether or not the player could act there."""
    strip, is_solo = state.setup.components.strip, state.setup.is_solo
    # In solo, a move must be shorter than a whole lap, and must not pass the end of the second lap.
    max_distance = min(len(strip) - 1, state.spaces_left) if is_solo else len(strip)
    reachable_stops: list[Stop] = []
    for distance in range(1, max_distance + 1):
        space_index = space_at(state, distance)
        is_empty_bay = not (strip[space_index].animals or state.tiles_by_space[space_index])
        if is_empty_bay:
            continue
        steps = len(reachable_stops) + 1
        reachable_stops.append(Stop(steps, distance))
        if not is_solo and steps == state.setup.elephant_reach:
            break
    if not is_solo:
        return reachable_stops
    distance_to_animal_space = next(
        stop.distance for stop in reachable_stops if strip[space_at(state, stop.distance)].animals
    )
    # In solo, a move of 0 steps acts on the elephant's space again, unless that is an empty bay.
    is_at_empty_bay = not (strip[state.elephant].animals or state.tiles_by_space[state.elephant])
    if not is_at_empty_bay:
        reachable_stops.insert(0, Stop(steps=0, distance=0))
    stops_with_unspent_marker = [
        stop for stop in reachable_stops if marker_for(int(stop.steps)) in state.markers
    ]
    return [Stop(TO_NEXT_ANIMAL_SPACE, distance_to_animal_space), *stops_with_unspent_marker]


def _check_stop(state: State, stop: Stop) -> Verdict:
    """Return a refusal if the current player could not act on the stop's space, or else None."""
    zoo, space_index = state.zoo, space_at(state, stop.distance)
    tiles = state.tiles_by_space[space_index]
    # A stop is never an empty bay, so a stop with no tiles is an animal space.
    if not tiles:
        return None if can_take_animal(zoo) else _NO_ROOM
    # A new enclosure needs an animal from an occupied house or from another enclosure.
    has_animal_to_spare = zoo.animals_in_houses or any(pen.has_pair for pen in zoo.pens)
    if not has_animal_to_spare:
        return _NO_ANIMAL
    if not fits(tiles[0], zoo.free):
        reason = Message("The top tile of bay {bay} does not fit your board.", bay=space_index + 1)
        return Refusal("no-fit", reason)
    return None


def can_take_animal(zoo: Zoo) -> bool:
    # A full enclosure is emptied immediately, so every enclosure has room for one more animal. The
    # player may take an animal of any kind, so any enclosure will do.
    return zoo.has_free_house or bool(zoo.pens)


def legal_stops(state: State) -> list[Stop]:
    """The legal stops, which are those in reach where the player can act.

    If the player can act nowhere, any animal space in reach is a legal stop, but gives no animal.
    """
    reachable_stops = stops_in_reach(state)
    stops_with_action = [stop for stop in reachable_stops if _check_stop(state, stop) is None]
    if stops_with_action:
        return stops_with_action
    # The stops with no tiles are the animal spaces.
    return [
        stop for stop in reachable_stops if not state.tiles_by_space[space_at(state, stop.distance)]
    ]


def check_steps(state: State, steps: Steps) -> Verdict:
    """Return a refusal if this move of the elephant is illegal, or else None."""
    for stop in stops_in_reach(state):
        if stop.steps == steps:
            return None if stop in legal_stops(state) else _check_stop(state, stop)
    return _out_of_reach_refusal(state, steps)


def _out_of_reach_refusal(state: State, steps: Steps) -> Refusal[Code]:
    """Explain why no stop in reach has this value of `steps`."""
    if not state.setup.is_solo or not isinstance(steps, int):
        reason = Message("The elephant moves 1 to {reach} steps.", reach=state.setup.elephant_reach)
    elif marker_for(steps) not in state.markers:
        reason = Message("The marker for a move of {steps} is spent.", steps=steps)
        return Refusal("marker-spent", reason)
    elif steps == 0:
        reason = Message("The elephant stands at an empty bay.")
    else:
        reason = Message(
            "The elephant may not go a whole lap at once, nor past the end of its second lap."
        )
    return Refusal("out-of-reach", reason)


def distance_of(state: State, steps: Steps) -> int:
    """How many spaces a move of `steps` covers, including empty bays. The move must be in reach."""
    return next(stop.distance for stop in stops_in_reach(state) if stop.steps == steps)


def breeding_kinds_crossed(state: State, distance: int) -> list[str]:
    """The animal kind of each breeding line within `distance` spaces ahead, in order."""
    strip = state.setup.components.strip
    kinds = []
    for spaces_ahead in range(1, distance + 1):
        if kind := strip[space_at(state, spaces_ahead)].breeding_kind:
            kinds.append(kind)
    return kinds
