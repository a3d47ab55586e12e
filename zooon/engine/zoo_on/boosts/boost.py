"""The base classes for boosts, for their second steps and for their events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from ...core.event import Detail
from ...core.message import Message
from ...core.schema import Entry
from ..cards import Card, Cards
from ..events import ZooOnEvent
from ..memory import Memory
from ..moves import FinishBoost, PlayBoost
from ..places import Found, stack_label
from ..refusals import Verdict
from ..state import Setup, State

# The move types of a boost's first and second steps. They are covariant so that one dict can hold
# every boost. mypy rejects covariant parameters, hence the `type: ignore` comments below, but this
# is safe because a boost only ever receives its own type of move.
First = TypeVar("First", bound=PlayBoost, covariant=True)
Second = TypeVar("Second", bound=FinishBoost, covariant=True)

# "card-at" is a card on the table, "held" is a card in the player's hand, and "shown" is a card
# that the boost revealed for its second step.
PartKind = Literal["card-at", "stack", "player", "held", "shown"]


class Part(NamedTuple):
    """One choice that a boost's move requires, such as its target, and the prompt for it.

    A boost lists its parts in the same order as the corresponding fields of its move.
    """

    kind: PartKind
    question: Message


class BoostCard:
    """A boost's card, with its full description (`text`) and a short summary (`brief`)."""

    def __init__(self, card: Card, text: Message, brief: Message) -> None:
        self.card = card
        self.text = text
        self.brief = brief


class SecondStep(ABC, Generic[Second]):
    """A decision that is made after a boost has shown some cards."""

    move: type[Second]
    usage: ClassVar[Message]
    parts: ClassVar[tuple[Part, ...]]
    # Whether the move is a variable-length list of cards, with at most one card per part.
    is_list: ClassVar[bool] = False
    # The refusal message for any other move that is tried while this step is pending.
    reminder: ClassVar[Message]

    @abstractmethod
    def shown(self, state: State) -> Cards:
        """The cards that the boost is showing to the deciding player."""

    @abstractmethod
    def reveal(self, state: State, seen: State) -> None:
        """Turn the shown cards face up in `seen`, the deciding player's redacted state."""

    @abstractmethod
    def candidates(self, state: State) -> Iterable[Second]:
        """The possible moves, which `legal_moves` then filters with `check`."""

    @abstractmethod
    def check(self, state: State, move: Second) -> Verdict: ...  # type: ignore[misc]

    @abstractmethod
    def play(self, state: State, move: Second) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def describe(self, state: State, move: Second) -> Message:  # type: ignore[misc]
        """A sentence that tells the mover what the move would do."""

    def legal_moves(self, state: State) -> list[Second]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]


class Boost(BoostCard, ABC, Generic[First]):
    """A boost that is played for its effect. `move` is the class of the moves that play it."""

    move: type[First]
    parts: ClassVar[tuple[Part, ...]] = ()
    # Whether the last two parts may come in either order.
    pair: ClassVar[bool] = False
    # Whether the card stays on the table after it is played, instead of being discarded.
    stays: ClassVar[bool] = False
    # Whether the boost can harm a rival. `--without attacks` removes these boosts.
    is_attack: ClassVar[bool] = False
    second_step: ClassVar[SecondStep[FinishBoost] | None] = None

    def __init__(
        self,
        card: Card,
        text: Message,
        brief: Message,
        again: bool,
        unplayable: Message | None = None,
    ) -> None:
        """Define a boost. With `again`, its player takes another turn.

        `unplayable` is the refusal message for when the boost has no legal target at all.
        """
        super().__init__(card, text, brief)
        self.again = again
        self.unplayable = unplayable

    @property
    def targets_table(self) -> bool:
        """Whether the boost targets cards or stacks on the table, and so uses no hidden cards."""
        return any(part.kind in ("card-at", "stack") for part in self.parts)

    @abstractmethod
    def candidates(self, state: State) -> Iterable[First]:
        """The possible moves, which `legal_moves` then filters with `check`."""

    @abstractmethod
    def check(self, state: State, move: First) -> Verdict: ...  # type: ignore[misc]

    @abstractmethod
    def play(self, state: State, move: First) -> None:  # type: ignore[misc]
        """Carry out the effect. The card has already left the hand."""

    @abstractmethod
    def describe(self, state: State, move: First) -> Message:  # type: ignore[misc]
        """A sentence that tells the mover what the move would do."""

    def goes_again(self, state: State, move: First) -> bool:  # type: ignore[misc]
        return self.again

    def legal_moves(self, state: State) -> list[First]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]


class BoostEvent(ZooOnEvent):
    """An event that describes the effect of a boost, which `seat` played."""

    seat: int

    # Whether `sentence` names the boost, so that the log can omit the line for `Boosted`.
    names_boost: ClassVar[bool] = False

    def sentence(self, setup: Setup, reader: int | None) -> Message | None:
        """The log line for the seat `reader`, or None. Secret fields may be None for that seat."""
        return None

    def victims(self, setup: Setup) -> tuple[int, ...]:
        """The seats of the opponents whose hand, zoo or turn the boost affected."""
        return ()

    @property
    def sightings(self) -> list["Sighting"]:
        return [field for field in self.as_dict().values() if isinstance(field, Sighting)]

    def arrivals(self, setup: Setup) -> list["Sighting"]:
        """The table cards that the boost moved, each with its new location."""
        return []

    def places(self, setup: Setup) -> list[tuple[int | None, int]]:
        """The stacks and piles that the boost changed, each as a Sighting's (zoo, number)."""
        return [(sighting.zoo, sighting.number) for sighting in self.sightings]

    @property
    def cards_gained(self) -> int:
        """How many cards the boost appended to its player's hand."""
        return 0

    def remember(self, memory: Memory) -> None:
        """Update a seat's memory with what the event reveals about hidden cards."""


class Sighting(Detail):
    """A card and its location at the time of an event.

    `number` counts from 1. It is a stack of the zoo `zoo`, or a marketplace pile if `zoo` is None.
    """

    card: str
    zoo: int | None
    number: int

    @classmethod
    def of(cls, found: Found) -> Self:
        return cls(found.card.name, found.zoo, found.at + 1)

    def stored(self) -> object:
        return self.as_dict()

    @classmethod
    def restore(cls, stored: object) -> Self:
        return cls(**Entry(stored).value)

    def place(self, setup: Setup, actor: int, reader: int | None) -> Message:
        """The name of the location in the log of the seat `reader`. `actor` played the boost."""
        if self.zoo is None:
            return Message("m{number}", number=self.number)
        is_aviary = setup.cards.named[self.card].kind == "bird"
        return stack_in_log(setup, self.zoo, self.number, is_aviary, actor, reader)

    def victims(self, setup: Setup, actor: int) -> tuple[int, ...]:
        """The seats that own the card's zoo. Empty for the actor's zoo and for the marketplace."""
        if self.zoo is None or self.zoo == setup.zoo_of(actor):
            return ()
        return tuple(setup.owners(self.zoo))


def stack_in_log(
    setup: Setup, zoo: int, number: int, is_aviary: bool, actor: int, reader: int | None
) -> Message:
    """A stack's name in the log of the seat `reader`. `actor` is the seat that played the boost.

    It is `exhibit 2` in the actor's zoo, and otherwise `your exhibit 2` or `Ben's exhibit 2`.
    """
    if zoo == setup.zoo_of(actor):
        return stack_label(is_aviary, number)
    if reader in setup.owners(zoo):
        yours = Message("your aviary {number}") if is_aviary else Message("your exhibit {number}")
        return yours.fill(number=number)
    return stack_label(is_aviary, number, setup.zoo_name(zoo))
