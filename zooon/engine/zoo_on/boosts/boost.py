"""What a boost declares: its text, its targets, its effect, and any second step."""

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

# The moves of a boost's two steps. They are covariant, so that one table can hold every boost.
# That is safe because each boost is only ever handed its own moves.
First = TypeVar("First", bound=PlayBoost, covariant=True)
Second = TypeVar("Second", bound=FinishBoost, covariant=True)

# A card on the table, a stack, a player, a card in hand, or one that a second step shows.
PartKind = Literal["card-at", "stack", "player", "held", "shown"]


class Part(NamedTuple):
    """One thing that a player must pick. The parts of a move are in the order of its fields."""

    kind: PartKind
    question: Message


class BoostCard:
    """A boost's card, with what it does in a sentence (`text`) and in a few words (`brief`)."""

    def __init__(self, card: Card, text: Message, brief: Message) -> None:
        self.card = card
        self.text = text
        self.brief = brief


class SecondStep(ABC, Generic[Second]):
    """A decision that is made after a boost has shown some cards."""

    move: type[Second]
    usage: ClassVar[Message]
    parts: ClassVar[tuple[Part, ...]]
    # Whether the move is a list of cards, which may be shorter than its parts.
    is_list: ClassVar[bool] = False
    # What to say to any other move.
    reminder: ClassVar[Message]

    @abstractmethod
    def shown(self, state: State) -> Cards:
        """The cards that the boost is showing to the deciding player."""

    @abstractmethod
    def reveal(self, state: State, seen: State) -> None:
        """Turn the shown cards face up in the deciding player's view."""

    @abstractmethod
    def candidates(self, state: State) -> Iterable[Second]:
        """The moves worth checking."""

    @abstractmethod
    def check(self, state: State, move: Second) -> Verdict: ...  # type: ignore[misc]

    @abstractmethod
    def play(self, state: State, move: Second) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def describe(self, state: State, move: Second) -> Message:  # type: ignore[misc]
        """What the move would do, said to the mover."""

    def legal_moves(self, state: State) -> list[Second]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]


class Boost(BoostCard, ABC, Generic[First]):
    """A boost that is played for its effect. `move` is the class of the moves that play it."""

    move: type[First]
    parts: ClassVar[tuple[Part, ...]] = ()
    # Whether the last two parts may come in either order.
    pair: ClassVar[bool] = False
    # Whether the card stays on the table, and not in the discard pile.
    stays: ClassVar[bool] = False
    # Whether it takes from a rival, or hinders one.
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

        `unplayable` says what the boost needs, for when it has no legal target at all.
        """
        super().__init__(card, text, brief)
        self.again = again
        self.unplayable = unplayable

    @property
    def targets_table(self) -> bool:
        """Whether it targets cards or stacks on the table, so that its effect is in plain sight."""
        return any(part.kind in ("card-at", "stack") for part in self.parts)

    @abstractmethod
    def candidates(self, state: State) -> Iterable[First]:
        """The moves worth checking."""

    @abstractmethod
    def check(self, state: State, move: First) -> Verdict: ...  # type: ignore[misc]

    @abstractmethod
    def play(self, state: State, move: First) -> None:  # type: ignore[misc]
        """Carry out the effect. The card has already left the hand."""

    @abstractmethod
    def describe(self, state: State, move: First) -> Message:  # type: ignore[misc]
        """What the move would do, said to the mover."""

    def goes_again(self, state: State, move: First) -> bool:  # type: ignore[misc]
        return self.again

    def legal_moves(self, state: State) -> list[First]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]


class BoostEvent(ZooOnEvent):
    """What a boost did."""

    seat: int

    # Whether its sentence says which boost was played.
    names_boost: ClassVar[bool] = False

    def sentence(self, setup: Setup, reader: int | None) -> Message | None:
        """The line for the log of the seat `reader`, who may not have seen the secret fields."""
        return None

    def victims(self, setup: Setup) -> tuple[int, ...]:
        """The seats that it was done to."""
        return ()

    @property
    def sightings(self) -> list["Sighting"]:
        return [field for field in self.as_dict().values() if isinstance(field, Sighting)]

    def arrivals(self, setup: Setup) -> list["Sighting"]:
        """The cards that it moved, each where it came to lie."""
        return []

    def places(self, setup: Setup) -> list[tuple[int | None, int]]:
        """The stacks and piles that it changed, as a Sighting counts them."""
        return [(sighting.zoo, sighting.number) for sighting in self.sightings]

    @property
    def cards_gained(self) -> int:
        """How many cards it put at the end of its seat's hand."""
        return 0

    def remember(self, memory: Memory) -> None:
        """Add to a seat's memory what the event tells about hidden cards."""


class Sighting(Detail):
    """A card where it lay: on a stack of a zoo, or on a pile if `zoo` is None.

    `number` is the stack's or the pile's, and counts from 1.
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
        """What the log of the seat `reader` calls the place."""
        if self.zoo is None:
            return Message("m{number}", number=self.number)
        is_aviary = setup.cards.named[self.card].kind == "bird"
        return stack_in_log(setup, self.zoo, self.number, is_aviary, actor, reader)

    def victims(self, setup: Setup, actor: int) -> tuple[int, ...]:
        """The owners of the zoo that the card lay in, unless that is the actor's own."""
        if self.zoo is None or self.zoo == setup.zoo_of(actor):
            return ()
        return tuple(setup.owners(self.zoo))


def stack_in_log(
    setup: Setup, zoo: int, number: int, is_aviary: bool, actor: int, reader: int | None
) -> Message:
    """`exhibit 2` in the actor's own zoo, and else `your exhibit 2` or `Ben's exhibit 2`."""
    if zoo == setup.zoo_of(actor):
        return stack_label(is_aviary, number)
    if reader in setup.owners(zoo):
        yours = Message("your aviary {number}") if is_aviary else Message("your exhibit {number}")
        return yours.fill(number=number)
    return stack_label(is_aviary, number, setup.zoo_name(zoo))
