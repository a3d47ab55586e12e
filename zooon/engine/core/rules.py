"""What a game must provide. Shared code goes through this, and never asks which game it has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from .event import Event
from .generator import Rng
from .notation import Move
from .options import Options
from .schema import Entry, Table


class State(Protocol):
    # What the last move caused. A copy starts with none.
    events: list[Event]
    round: int

    @property
    def decider(self) -> int | None:
        """The seat that must decide now, or None once the game is over."""

    def copy(self) -> Self: ...


class Components(Protocol):
    """A game's cards or tiles."""

    @property
    def source(self) -> dict[str, Any]:
        """The file they were read from, which a save carries with it."""


S = TypeVar("S", bound=State)


def _as_it_is(state: S, *_: object) -> S:
    return state.copy()


def _no_aims(state: State) -> list[tuple[str, bool]]:
    return []


@dataclass(frozen=True, eq=False)
class Rules(Generic[S]):
    name: str
    title: str
    components_file: str
    # Whether players have hands to hide from each other.
    has_secrets: bool
    position_keys: tuple[str, ...]

    read_components: Callable[[Entry], Components]
    start: Callable[[Options, Any, Table | None], S]

    legal_moves: Callable[[S], list[Move]]
    # Text to a move that may be played now. It is given the legal moves.
    parse: Callable[[S, str, Sequence[Move]], Move]
    # Changes the state in place, and trusts the move.
    apply: Callable[[S, Move], None]
    scores: Callable[[S], list[int]]
    winners: Callable[[S], list[int]]

    position: Callable[[S], dict[str, Any]]
    # For each position key given: where, what it expects and what stands, equal when they agree.
    compare: Callable[[S, Table], list[tuple[str, object, object]]]
    encode: Callable[[S], dict[str, Any]]
    decode: Callable[[dict[str, Any], Options, Any], S]

    # The state with all that a seat may not know blanked out.
    redact: Callable[[S, int | None], S] = _as_it_is
    # A redacted state made whole again, in keeping with the events that the seat saw.
    sample: Callable[[S, int | None, Sequence[Event], Rng], S] = _as_it_is
    # For each aim that was in play, such as a project, whether it was met.
    aims: Callable[[S], list[tuple[str, bool]]] = _no_aims
