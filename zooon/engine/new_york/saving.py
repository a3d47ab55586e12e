"""Converts a New York Zoo state to and from JSON, for save files."""

from collections.abc import Mapping

from ..core.options import GameOptions
from ..core.schema import Entry, Stored
from .components import TileSet
from .notation import position
from .setup import empty_table
from .state import Setup, State, Task


def encode(state: State) -> dict[str, Stored]:
    return {
        "position": position.write(state),
        "tasks": [
            [task.job, task.seat, task.animal_kind, list(task.pen_indexes)] for task in state.tasks
        ],
        "travelled": state.travelled,
        "round": state.round,
        "resigned": list(state.resigned),
    }


def decode(data: Mapping[str, Stored], options: GameOptions, components: TileSet) -> State:
    state = empty_table(Setup.of(options, components))
    allowed_keys = position.MAIN_KEYS + position.EXTRA_KEYS
    position_section = Entry(data["position"], "position").section(allowed_keys)
    position.load_unchecked(state, position_section)
    state.tasks = tuple(
        Task(job, seat, animal_kind, tuple(pens)) for job, seat, animal_kind, pens in data["tasks"]
    )
    state.travelled, state.round = data["travelled"], data["round"]
    state.resigned = tuple(data.get("resigned", ()))
    return state
