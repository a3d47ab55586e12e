"""What one seat may see of the table, and what that seat remembers."""

from collections.abc import Iterable

from ..core.event import Event
from .boosts import pending_second_step
from .boosts.boost import BoostEvent
from .cards import FACE_DOWN, Project
from .memory import Memory
from .state import State

FACE_DOWN_PROJECT = Project("?", 0, ())


def redact(state: State, seat: int | None) -> State:
    """Copy the state, turning face down every card that `seat` may not see. None is a spectator."""
    redacted_state = state.copy()
    redacted_state.hands = [
        hand if owner_seat == seat else (FACE_DOWN,) * len(hand)
        for owner_seat, hand in enumerate(state.hands)
    ]
    redacted_state.deck = (FACE_DOWN,) * len(state.deck)
    # In solo, the discard pile holds the burned cards, which are secret.
    if state.setup.solo:
        redacted_state.discard = (FACE_DOWN,) * len(state.discard)
    # A pending boost, such as the Scout, can show hidden cards to its player.
    if state.pending and seat == state.seat:
        pending_second_step(state).reveal(state, redacted_state)
    own_zoo_index = None if seat is None else state.setup.zoo_of(seat)
    redacted_state.offers = tuple(
        offers if zoo_index == own_zoo_index else (FACE_DOWN_PROJECT,) * len(offers)
        for zoo_index, offers in enumerate(state.offers)
    )
    if state.face_down_shared_project is not None:
        redacted_state.face_down_shared_project = FACE_DOWN_PROJECT
    # Hide the seed, since it could be used to predict the next shuffle.
    redacted_state.seed = 0
    return redacted_state


def memory_from_events(seat: int | None, events: Iterable[Event]) -> Memory:
    """Build a seat's `Memory` from the events, which must already be redacted for that seat."""
    memory = Memory(seat)
    for event in events:
        if isinstance(event, BoostEvent):
            event.update_memory(memory)
        else:
            memory.see(event)
    return memory
