"""A whole state as JSON: its position, and what a position leaves out."""

from typing import Any

from ...core.options import Options
from ...core.schema import Entry
from ..components import Components
from ..setup import empty_table
from ..state import Setup, State, Task
from . import position


def encode(state: State) -> dict[str, Any]:
    return {
        "position": position.write(state),
        "tasks": [[task.job, task.seat, task.kind, list(task.pens)] for task in state.tasks],
        "travelled": state.travelled,
        "round": state.round,
    }


def decode(data: dict[str, Any], options: Options, components: Components) -> State:
    state = empty_table(Setup.of(options, components))
    position.fill(state, Entry(data["position"], "position").table(position.KEYS))
    state.tasks = tuple(
        Task(job, seat, kind, tuple(pens)) for job, seat, kind, pens in data["tasks"]
    )
    state.travelled, state.round = data["travelled"], data["round"]
    return state
