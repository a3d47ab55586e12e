"""A whole state as JSON: its position, and what a position leaves out."""

from typing import Any

from ...core.options import Options
from ...core.schema import Entry
from ..cards import CardSet
from ..moves import VERBS
from ..setup import empty_table
from ..state import Setup, State
from . import position
from .stacks import read_project

_COUNTERS = ("seat", "visited", "round", "idle_turns", "seed")


def encode(state: State) -> dict[str, Any]:
    return {
        "position": position.write(state),
        "phase": state.phase,
        "next_project": state.next_project.name if state.next_project else "",
        **{name: getattr(state, name) for name in _COUNTERS},
    }


def decode(data: dict[str, Any], options: Options, cards: CardSet) -> State:
    state = empty_table(Setup.of(options, cards))
    position.fill(state, Entry(data["position"], "position").table(position.KEYS))
    state.phase = Entry(data["phase"], "phase").choice(VERBS, "phase")
    state.next_project = read_project(Entry(data["next_project"], "next_project"), cards)
    for name in _COUNTERS:
        setattr(state, name, data[name])
    return state
