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
    """The part of a game's state that shared code may read. Each game has a subclass."""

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
    def gameplay_key(self) -> object:
        """A value that is equal for two sets that play alike."""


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
    """The names of the cards that were drawn and played in one game."""

    drawn: list[str]
    # Each name is paired with the seat that played the card.
    played: list[tuple[str, int]]


class Comparison(NamedTuple):
    """One key of a check. The two values are equal when the game agrees with it."""

    where: str
    expected: object
    found: object


# These are covariant, so that shared code can hold any game. That is safe, since it only ever
# hands a game back its own things.
S = TypeVar("S", bound=GameState, covariant=True)
M = TypeVar("M", bound=Move, covariant=True)
C = TypeVar("C", bound=Components, covariant=True)
_State = TypeVar("_State", bound=GameState)


def _plain_copy(state: _State, *_: object) -> _State:
    return state.copy()


def _no_side_goals(state: GameState) -> list[tuple[str, bool]]:
    return []


def _no_subjects(state: GameState) -> dict[str, StudiedCard]:
    return {}


def _no_uses(start: GameState, events: Sequence[Event]) -> Uses:
    return Uses([], [])


def _no_animals(start: GameState, events: Sequence[Event], seat: int) -> list[str]:
    return []


def _no_teams(options: Options) -> int:
    return 1


@dataclass(frozen=True, eq=False, repr=False)
class Rules(Generic[S, M, C]):
    """One game's rules, as facts and functions over its state (S), moves (M) and components (C)."""

    name: str
    title: Message
    modes: tuple[Mode, ...]
    # The file in data/ that has our own cards or tiles.
    components_file: str
    # Whether players have hands to hide from each other.
    has_secrets: bool
    # The keys of a position, which is a table as a check or a puzzle lays it out.
    position_keys: tuple[str, ...]
    # Further keys of a position, which say more of the moment than the table shows.
    moment_keys: tuple[str, ...]
    refusal_codes: tuple[str, ...]
    # The class above all of the game's own events.
    event_class: type[Event]
    # The subclass of `View` that has the facts which somebody's own bot reads.
    view_class: type[Any]

    # Reads a set of cards or tiles. The originals are None when the set is our own.
    read_components: Callable[[Entry, Originals | None], C]
    # Deals a game, or lays out the given position. The state has the events of its set-up.
    start: Callable[[Options, C, Section | None], S]

    legal_moves: Callable[[S], list[M]]
    # Reads text as a move that may be played now. It is given the legal moves.
    parse: Callable[[S, str, Sequence[M]], M]
    # Changes the state in place, and trusts the move.
    apply: Callable[[S, M], None]
    # Ends the game as it stands, after a resignation.
    end_by_resignation: Callable[[S], None]
    scores: Callable[[S], list[int]]
    winners: Callable[[S], list[int]]

    position: Callable[[S], dict[str, Stored]]
    # A position from which the game goes on just as it would have. None if a move is under way.
    exact_position: Callable[[S], dict[str, Stored] | None]
    # Sets what a check expects beside what the state has.
    compare: Callable[[S, Section], list[Comparison]]
    # These two write and read the whole state, for a save.
    encode: Callable[[S], dict[str, Stored]]
    decode: Callable[[Mapping[str, Stored], Options, C], S]

    # The state with all that a seat may not know blanked out.
    redact: Callable[[S, int | None], S] = _plain_copy
    # A redacted state made whole again, in keeping with the events that the seat saw.
    sample: Callable[[S, int | None, Sequence[Event], Rng], S] = _plain_copy
    # For each side goal that was in play, whether it was met.
    side_goals: Callable[[S], list[tuple[str, bool]]] = _no_side_goals
    # The cards whose strength a simulation measures, under their names.
    subjects: Callable[[S], dict[str, StudiedCard]] = _no_subjects
    # The cards drawn and played, given the state as dealt and every event since.
    uses: Callable[[S, Sequence[Event]], Uses] = _no_uses
    # The animals that a seat has earned for its album, given the state as dealt and every event.
    housed: Callable[[S, Sequence[Event], int], list[str]] = _no_animals
    # How many players win or lose together.
    team_size: Callable[[Options], int] = _no_teams


AnyRules = Rules[GameState, Move, Components]
