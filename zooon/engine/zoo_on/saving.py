"""Converting a state to and from JSON.

The JSON holds a position, plus the fields of the state that a position omits.
"""

from collections.abc import Mapping

from ..core.options import GameOptions
from ..core.schema import Entry, Stored
from .boosts import ACTION_BOOST_BY_NAME
from .cards import CardSet
from .notation import position
from .notation.stacks import read_project
from .setup import empty_table, setup_of
from .state import Pending, State


def encode(state: State) -> dict[str, Stored]:
    return {
        "position": position.write(state),
        # The phase is saved separately, because a position cannot hold the phase "over".
        "phase": position.phase_name(state),
        "next_project": state.face_down_shared_project.name
        if state.face_down_shared_project
        else "",
        "seat": state.seat,
        # While a Visitor awaits its second step, the seat that it was played against.
        "visited": state.pending.rival if state.pending else None,
        "round": state.round,
        "idle_turns": state.idle_turns,
        # The seed is stored as a string, because many JSON tools round 64-bit integers.
        "seed": str(state.seed),
        "resigned": list(state.resigned),
    }


def decode(data: Mapping[str, Stored], options: GameOptions, card_set: CardSet) -> State:
    state = empty_table(setup_of(options, card_set))
    position_entry = Entry(data["position"], "position")
    position.load_unchecked(state, position_entry.section(position.MAIN_KEYS + position.EXTRA_KEYS))
    # `known_name` is called only to raise an error if the phase is unknown.
    Entry(data["phase"], "phase").known_name((*position.PHASES, "over"), position.UNKNOWN_PHASE)
    # While a boost awaits its second step, the saved phase is the name of that boost.
    if boost := ACTION_BOOST_BY_NAME.get(data["phase"]):
        state.phase = "boost"
        state.pending = Pending(boost.card, rival=data["visited"])
    else:
        state.phase = data["phase"]
    state.face_down_shared_project = read_project(
        Entry(data["next_project"], "next_project"), card_set
    )
    state.seat = data["seat"]
    state.round = data["round"]
    state.idle_turns = data["idle_turns"]
    state.seed = int(data["seed"])
    state.resigned = tuple(data.get("resigned", ()))
    return state
