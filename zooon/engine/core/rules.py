"""What a game must provide. Shared code goes through this, and never asks which game it has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, TypeVarTuple

from .event import Event, shared
from .generator import Rng
from .message import Message, Named
from .move import Move
from .options import Mode, Options
from .schema import Entry, Section, Stored

Fields = TypeVarTuple("Fields")


class GameState:
    __slots__ = ("events", "resigned", "round")

    # Where a move reports what it causes. A copy has None, so that a search makes no events.
    events: list[Event] | None
    round: int
    resigned: tuple[int, ...]

    @property
    def decider(self) -> int | None:
        """The seat that must decide now, or None once the game is over."""
        raise NotImplementedError

    def copy(self) -> Self:
        raise NotImplementedError

    def report(self, kind: Callable[[*Fields], Event], *fields: *Fields) -> None:
        """Add the event `kind(*fields)`, if anyone is listening."""
        if self.events is not None:
            self.events.append(shared(kind, *fields))


class Components(Protocol):
    """A game's cards or tiles."""

    @property
    def source(self) -> Stored:
        """The file they were read from, which a save carries with it."""

    @property
    def essence(self) -> object:
        """Equal for two sets that play alike."""


class Originals(NamedTuple):
    """Our own components, which an owner's may borrow from."""

    components: Components
    # What one of them is called in every language.
    names_of: Callable[[Named], list[str]]


class StudiedCard(NamedTuple):
    """A card whose strength is of interest, and the kind that it is compared with."""

    kind: str
    label: str


class Uses(NamedTuple):
    """Of cards, in one game."""

    drawn: list[str]
    # Each with the seat that played it.
    played: list[tuple[str, int]]


class Comparison(NamedTuple):
    """One key of a check. The two values are equal when the game agrees with it."""

    where: str
    expected: object
    found: object


# Covariant, so that shared code can hold any game. It only ever hands a game back its own things.
S = TypeVar("S", bound=GameState, covariant=True)
M = TypeVar("M", bound=Move, covariant=True)
C = TypeVar("C", bound=Components, covariant=True)
_State = TypeVar("_State", bound=GameState)


def _as_it_is(state: _State, *_: object) -> _State:
    return state.copy()


def _no_aims(state: GameState) -> list[tuple[str, bool]]:
    return []


def _no_subjects(state: GameState) -> dict[str, StudiedCard]:
    return {}


def _no_uses(start: GameState, events: Sequence[Event]) -> Uses:
    return Uses([], [])


def _nobody(start: GameState, events: Sequence[Event], seat: int) -> list[str]:
    return []


def _one(options: Options) -> int:
    return 1


@dataclass(frozen=True, eq=False, repr=False)
class Rules(Generic[S, M, C]):
    name: str
    title: Message
    modes: tuple[Mode, ...]
    components_file: str
    # Whether players have hands to hide from each other.
    has_secrets: bool
    position_keys: tuple[str, ...]
    # Further keys of a position, which say more of the moment than the table shows.
    moment_keys: tuple[str, ...]
    refusal_codes: tuple[str, ...]
    # The class above all of the game's own events.
    event_class: type[Event]
    # The subclass of `View` that has the facts which somebody's own bot reads.
    view_class: type[Any]

    # Our own are read with no originals.
    read_components: Callable[[Entry, Originals | None], C]
    # The state has the events of its set-up.
    start: Callable[[Options, C, Section | None], S]

    legal_moves: Callable[[S], list[M]]
    # Text to a move that may be played now. It is given the legal moves.
    parse: Callable[[S, str, Sequence[M]], M]
    # Changes the state in place, and trusts the move.
    apply: Callable[[S, M], None]
    # Ends the game as it stands, after a resignation.
    call_off: Callable[[S], None]
    scores: Callable[[S], list[int]]
    winners: Callable[[S], list[int]]

    position: Callable[[S], dict[str, Stored]]
    # A position from which the game goes on just as it would have. None if a move is under way.
    exact_position: Callable[[S], dict[str, Stored] | None]
    compare: Callable[[S, Section], list[Comparison]]
    encode: Callable[[S], dict[str, Stored]]
    decode: Callable[[Mapping[str, Stored], Options, C], S]

    # The state with all that a seat may not know blanked out.
    redact: Callable[[S, int | None], S] = _as_it_is
    # A redacted state made whole again, in keeping with the events that the seat saw.
    sample: Callable[[S, int | None, Sequence[Event], Rng], S] = _as_it_is
    # For each side goal that was in play, whether it was met.
    aims: Callable[[S], list[tuple[str, bool]]] = _no_aims
    # By name.
    subjects: Callable[[S], dict[str, StudiedCard]] = _no_subjects
    # From the state as dealt, and all that happened.
    uses: Callable[[S, Sequence[Event]], Uses] = _no_uses
    # From the same, the animals that a seat has earned for its album.
    housed: Callable[[S, Sequence[Event], int], list[str]] = _nobody
    # How many players win or lose together.
    team_size: Callable[[Options], int] = _one


AnyRules = Rules[GameState, Move, Components]
