"""The interface that each game implements, so that shared code need not know which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, TypeVarTuple

from .event import Event, cached_event
from .generator import Rng
from .message import Message, Named
from .move import Move
from .options import GameOptions, Mode
from .schema import Entry, Section, Stored

Fields = TypeVarTuple("Fields")


class GameState:
    """The part of a game's state that shared code may read. Each game has a subclass."""

    __slots__ = ("events", "resigned", "round")

    # The list that `report` appends events to, or None to discard them. A copy of the state has
    # None, so that a bot's search does not spend time creating events.
    events: list[Event] | None
    round: int
    # The seats that have resigned.
    resigned: tuple[int, ...]

    @property
    def decider(self) -> int | None:
        """The seat that must decide now, or None once the game is over."""
        raise NotImplementedError

    def copy(self) -> Self:
        raise NotImplementedError

    def report(self, event_class: Callable[[*Fields], Event], *fields: *Fields) -> None:
        """Append the event `event_class(*fields)` to `events`, unless `events` is None."""
        if self.events is not None:
            self.events.append(cached_event(event_class, *fields))


class Components(Protocol):
    """A game's set of cards or tiles."""

    @property
    def source(self) -> Stored:
        """The parsed contents of the file that the set was read from. A save stores a copy."""

    @property
    def gameplay_key(self) -> object:
        """A value for comparing sets: two sets with equal keys play identically."""


class BuiltInSet(NamedTuple):
    """The built-in components, from which a custom set can take pictures and other details."""

    components: Components
    # Returns a built-in card's name in every language.
    names_in_all_languages: Callable[[Named], list[str]]


class CardForStatistics(NamedTuple):
    """A card in the report of `zooon simulate`, which compares cards of the same `kind`."""

    kind: str
    label: str


class CardUsage(NamedTuple):
    """The names of the cards that were drawn and played in one game."""

    drawn: list[str]
    # Each name is paired with the seat that played the card.
    played: list[tuple[str, int]]


class Comparison(NamedTuple):
    """The expected and the actual value of one key in a check. The two must be equal to pass."""

    # The path of the key in the check, such as `scores.Ann`.
    where: str
    expected: object
    found: object


# S, M and C are covariant, so that `AnyRules` can refer to either game's rules. That is safe
# because shared code never passes one game's states, moves or components to the other game.
S = TypeVar("S", bound=GameState, covariant=True)
M = TypeVar("M", bound=Move, covariant=True)
C = TypeVar("C", bound=Components, covariant=True)
_State = TypeVar("_State", bound=GameState)


def _unchanged_copy(state: _State, *_: object) -> _State:
    return state.copy()


def _no_side_goals(state: GameState) -> list[tuple[str, bool]]:
    return []


def _no_reported_cards(state: GameState) -> dict[str, CardForStatistics]:
    return {}


def _no_card_usage(start: GameState, events: Sequence[Event]) -> CardUsage:
    return CardUsage([], [])


def _no_animals(start: GameState, events: Sequence[Event], seat: int) -> list[str]:
    return []


def _team_size_of_one(options: GameOptions) -> int:
    return 1


@dataclass(frozen=True, eq=False, repr=False)
class Rules(Generic[S, M, C]):
    """One game's rules, as data and functions over its state (S), moves (M) and components (C)."""

    name: str
    title: Message
    modes: tuple[Mode, ...]
    # The file in data/ with the built-in cards or tiles.
    components_file: str
    # Whether players have hands to hide from each other.
    has_secrets: bool
    # The keys of a position that describe the table, such as `hands`.
    main_position_keys: tuple[str, ...]
    # The keys of a position that a rule check tests by plain equality, such as `round`.
    extra_position_keys: tuple[str, ...]
    refusal_codes: tuple[str, ...]
    # The base class of this game's events.
    event_class: type[Event]
    # This game's subclass of `View`, with the public properties that custom bots read.
    view_class: type[Any]

    # Reads a set of cards or tiles. The second argument is None when reading the built-in set.
    read_components: Callable[[Entry, BuiltInSet | None], C]
    # Deals a new game, or lays out a position if the third argument gives one. The returned state's
    # `events` lists what happened before the first move.
    start: Callable[[GameOptions, C, Section | None], S]

    legal_moves: Callable[[S], list[M]]
    # Parses text as a legal move, or raises. The third argument lists the legal moves.
    parse: Callable[[S, str, Sequence[M]], M]
    # Plays a move by changing the state in place. It does not check that the move is legal.
    apply: Callable[[S, M], None]
    end_by_resignation: Callable[[S], None]
    scores: Callable[[S], list[int]]
    winners: Callable[[S], list[int]]

    position_of: Callable[[S], dict[str, Stored]]
    # Like `position_of`, but with enough detail to continue the game identically.
    # Returns None partway through an action made of several moves, and after the game.
    resumable_position_or_none: Callable[[S], dict[str, Stored] | None]
    # Pairs each value expected by a rule check with the actual value in the state.
    compare: Callable[[S, Section], list[Comparison]]
    # Converts the whole state to JSON values for a save. `decode` is the reverse.
    encode: Callable[[S], dict[str, Stored]]
    decode: Callable[[Mapping[str, Stored], GameOptions, C], S]

    # Copies the state, leaving out what the seat cannot see. A seat of None is a spectator.
    redact: Callable[[S, int | None], S] = _unchanged_copy
    # Deals a redacted state's hidden cards at random. The deal fits the events that the seat saw.
    sample: Callable[[S, int | None, Sequence[Event], Rng], S] = _unchanged_copy
    # The name of each side goal in play (Zoo On's projects), and whether it was met.
    side_goals: Callable[[S], list[tuple[str, bool]]] = _no_side_goals
    # The cards that `zooon simulate` reports on, keyed by name.
    cards_for_statistics: Callable[[S], dict[str, CardForStatistics]] = _no_reported_cards
    # Lists the cards that were drawn and played, given the starting state and all the events.
    card_usage: Callable[[S, Sequence[Event]], CardUsage] = _no_card_usage
    # The animals that moved into a seat's zoo, for the player's album. It takes the starting state,
    # all the events, and the seat.
    housed_animals: Callable[[S, Sequence[Event], int], list[str]] = _no_animals
    # How many players win or lose together.
    team_size: Callable[[GameOptions], int] = _team_size_of_one


AnyRules = Rules[GameState, Move, Components]
