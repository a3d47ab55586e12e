"""Where the elephant can go."""

from typing import NamedTuple

from ..core.errors import IllegalMove
from .shapes import fits
from .state import LONG_MARKER, State, Zoo

FREE = "free"


class Stop(NamedTuple):
    # What the move is called: a number of steps, or `free`.
    steps: int | str
    # Spaces from the elephant, empty bays included.
    distance: int


def space_at(state: State, distance: int) -> int:
    return (state.travelled + distance) % len(state.bays)


def marker_for(steps: int) -> int:
    return min(steps, LONG_MARKER)


def in_reach(state: State) -> list[Stop]:
    strip, is_solo = state.setup.components.strip, state.setup.is_solo
    farthest = min(len(strip) - 1, state.spaces_left) if is_solo else len(strip)
    ahead: list[Stop] = []
    for distance in range(1, farthest + 1):
        space = space_at(state, distance)
        if strip[space].animals or state.bays[space]:
            ahead.append(Stop(len(ahead) + 1, distance))
            if not is_solo and len(ahead) == state.setup.reach:
                break
    if not is_solo:
        return ahead
    if strip[state.elephant].animals or state.bays[state.elephant]:
        ahead.insert(0, Stop(0, 0))
    free = next(d for _, d in ahead if d and strip[space_at(state, d)].animals)
    paid = [stop for stop in ahead if marker_for(int(stop.steps)) in state.markers]
    return [Stop(FREE, free), *paid]


def objection(state: State, stop: Stop) -> IllegalMove | None:
    """Why the player on turn could not act on that space."""
    zoo, space = state.zoo, space_at(state, stop.distance)
    if not state.bays[space]:
        if can_take_animal(zoo):
            return None
        return IllegalMove("You have no room for any animal: no house is free.", "no-room")
    if not (zoo.houses or any(pen.has_pair for pen in zoo.pens)):
        return IllegalMove("You have no animal to spare for a new enclosure.", "no-animal")
    if not fits(state.bays[space][0], zoo.free):
        return IllegalMove(f"The top tile of bay {space + 1} does not fit your board.", "no-fit")
    return None


def can_take_animal(zoo: Zoo) -> bool:
    # An enclosure is never left full, so any one has room for some kind.
    return zoo.has_free_house or bool(zoo.pens)


def stops(state: State) -> list[Stop]:
    """The legal stops. With none, any animal space in reach will do, and nothing is taken."""
    reach = in_reach(state)
    useful = [stop for stop in reach if objection(state, stop) is None]
    return useful or [stop for stop in reach if not state.bays[space_at(state, stop.distance)]]


def lines_crossed(state: State, distance: int) -> list[str]:
    strip = state.setup.components.strip
    return [kind for d in range(1, distance + 1) if (kind := strip[space_at(state, d)].line)]
