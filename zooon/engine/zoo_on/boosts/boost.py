"""The base classes for boosts, for their second steps and for their events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from ...core.event import JsonConvertible
from ...core.message import Message
from ...core.schema import Entry
from ..cards import Card, Cards
from ..events import ZooOnEvent
from ..memory import Memory
from ..moves import FinishBoost, PlayBoost
from ..places import TableCard, stack_label
from ..refusals import Verdict
from ..state import Setup, State

# These are covariant so that `ACTION_BOOST_BY_NAME` can hold every boost. mypy then objects to
# methods with a parameter of one of these types. Each `type: ignore` below is safe, because a boost
# receives only its own type of move.
PlayBoostT = TypeVar("PlayBoostT", bound=PlayBoost, covariant=True)
FinishBoostT = TypeVar("FinishBoostT", bound=FinishBoost, covariant=True)

# "card-at" is a card on the table, "held" is a card in the player's hand, and "shown" is a card
# that the boost revealed for its second step.
ArgumentKind = Literal["card-at", "stack", "player", "held", "shown"]


class ArgumentSpec(NamedTuple):
    """One thing that the player picks for a boost's move, and the question that asks for it.

    A boost lists its arguments in the order of its move's fields.
    """

    kind: ArgumentKind
    question: Message


class BoostCard:
    """A boost's card, with its full description (`text`) and a short summary (`brief`).

    The wild cards use this class directly. The action cards use its subclass `ActionBoost`.
    """

    def __init__(self, card: Card, text: Message, brief: Message) -> None:
        self.card = card
        self.text = text
        self.brief = brief


class SecondStep(ABC, Generic[FinishBoostT]):
    """The follow-up decision that a player makes after their boost has shown them some cards."""

    move_class: type[FinishBoostT]
    # How to type the move, such as "order CARD CARD ...".
    usage: ClassVar[Message]
    argument_specs: ClassVar[tuple[ArgumentSpec, ...]]
    # If true, the picked cards all go into one list field of the move, instead of one field each.
    # The Scout's order is an example.
    picked_cards_go_in_one_field: ClassVar[bool] = False
    # While this step is pending, any other move is refused with this message.
    reminder: ClassVar[Message]

    @abstractmethod
    def shown_cards(self, state: State) -> Cards:
        """The cards that the boost is showing to the deciding player."""

    @abstractmethod
    def reveal(self, state: State, redacted_state: State) -> None:
        """Turn the shown cards face up in `redacted_state`, the state as the decider sees it."""

    @abstractmethod
    def candidates(self, state: State) -> Iterable[FinishBoostT]:
        """The moves to try, which may include illegal moves."""

    @abstractmethod
    def check(self, state: State, move: FinishBoostT) -> Verdict: ...  # type: ignore[misc]

    @abstractmethod
    def play(self, state: State, move: FinishBoostT) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def describe(self, state: State, move: FinishBoostT) -> Message:  # type: ignore[misc]
        """A sentence that tells the player what the move would do."""

    def legal_moves(self, state: State) -> list[FinishBoostT]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]


class ActionBoost(BoostCard, ABC, Generic[PlayBoostT]):
    """An action card. `move_class` is the class of the moves that play the card."""

    move_class: type[PlayBoostT]
    argument_specs: ClassVar[tuple[ArgumentSpec, ...]] = ()
    # Whether the last two arguments are interchangeable, like the two cards of a swap.
    last_two_arguments_are_unordered: ClassVar[bool] = False
    # Whether the card stays on the table after it is played, instead of being discarded.
    stays_on_table: ClassVar[bool] = False
    # Whether the boost can harm a rival. `--without attacks` removes these boosts.
    is_attack: ClassVar[bool] = False
    second_step: ClassVar[SecondStep[FinishBoost] | None] = None

    def __init__(
        self,
        card: Card,
        text: Message,
        brief: Message,
        always_goes_again: bool,
        no_target_message: Message | None = None,
    ) -> None:
        """If the boost has no legal target at all, it is refused with `no_target_message`."""
        super().__init__(card, text, brief)
        self.always_goes_again = always_goes_again
        self.no_target_message = no_target_message

    @property
    def targets_card_or_stack_on_table(self) -> bool:
        """Whether the player picks a card or a stack on the table.

        Such a boost involves no hidden card, so its effect can be predicted from a view.
        """
        return any(spec.kind in ("card-at", "stack") for spec in self.argument_specs)

    @abstractmethod
    def candidates(self, state: State) -> Iterable[PlayBoostT]:
        """The moves to try, which may include illegal moves."""

    @abstractmethod
    def check(self, state: State, move: PlayBoostT) -> Verdict: ...  # type: ignore[misc]

    @abstractmethod
    def play(self, state: State, move: PlayBoostT) -> None:  # type: ignore[misc]
        """Carry out the effect. The card has already left the hand."""

    @abstractmethod
    def describe(self, state: State, move: PlayBoostT) -> Message:  # type: ignore[misc]
        """A sentence that tells the player what the move would do."""

    def goes_again(self, state: State, move: PlayBoostT) -> bool:  # type: ignore[misc]
        return self.always_goes_again

    def legal_moves(self, state: State) -> list[PlayBoostT]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]


class BoostEvent(ZooOnEvent):
    """The effect of a boost that `seat` played."""

    seat: int

    # True if `sentence()` already says which boost was played, so the log needs no line for that.
    is_boost_named_in_sentence: ClassVar[bool] = False

    def sentence(self, setup: Setup, reader: int | None) -> Message | None:
        """The log line that seat `reader` sees, if any. Fields hidden from `reader` are None."""
        return None

    def victims(self, setup: Setup) -> tuple[int, ...]:
        """The seats of the opponents whose hand, zoo or turn the boost affected."""
        return ()

    @property
    def affected_cards(self) -> list["Sighting"]:
        """The cards on the table that the boost affected, where they lay before it was played."""
        return [field for field in self.as_dict().values() if isinstance(field, Sighting)]

    def arrivals(self, setup: Setup) -> list["Sighting"]:
        """The cards on the table that the boost moved, each with its new location."""
        return []

    def changed_places(self, setup: Setup) -> list[tuple[int | None, int]]:
        """The stacks and marketplace piles that the boost changed, each as (zoo, number).

        The zoo is None for a pile. The number of a stack or a pile counts from 1.
        """
        return [(sighting.zoo, sighting.number) for sighting in self.affected_cards]

    @property
    def cards_gained(self) -> int:
        """How many cards the boost appended to its player's hand."""
        return 0

    def update_memory(self, memory: Memory) -> None:
        """Update a seat's memory with what the event reveals about hidden cards."""


class Sighting(JsonConvertible):
    """A face-up card on the table, and where the card lay at the time of an event.

    `number` counts from 1. It identifies a stack in `zoo`, or a marketplace pile if `zoo` is None.
    """

    card: str
    zoo: int | None
    number: int

    @classmethod
    def of(cls, found: TableCard) -> Self:
        return cls(found.card.name, found.zoo, found.stack_or_pile_index + 1)

    def to_json(self) -> object:
        return self.as_dict()

    @classmethod
    def from_json(cls, stored: object) -> Self:
        return cls(**Entry(stored).value)

    def place_name(self, setup: Setup, actor: int, reader: int | None) -> Message:
        """The stack's or pile's name in the log of seat `reader`. Seat `actor` played the boost."""
        if self.zoo is None:
            return Message("m{number}", number=self.number)
        is_aviary = setup.cards.card_by_name[self.card].kind == "bird"
        return stack_name_for_reader(setup, self.zoo, self.number, is_aviary, actor, reader)

    def victims(self, setup: Setup, actor: int) -> tuple[int, ...]:
        """The seats that own the card's zoo. Empty for the actor's zoo and for the marketplace."""
        if self.zoo is None or self.zoo == setup.zoo_of(actor):
            return ()
        return tuple(setup.owners(self.zoo))


def stack_name_for_reader(
    setup: Setup, zoo: int, number: int, is_aviary: bool, actor: int, reader: int | None
) -> Message:
    """A stack's name, as seat `reader` sees it in the log. Seat `actor` played the boost.

    The name is `exhibit 2` in the actor's zoo, and otherwise `your exhibit 2` or `Ben's exhibit 2`.
    """
    if zoo == setup.zoo_of(actor):
        return stack_label(is_aviary, number)
    if reader in setup.owners(zoo):
        template = (
            Message("your aviary {number}") if is_aviary else Message("your exhibit {number}")
        )
        return template.fill(number=number)
    return stack_label(is_aviary, number, setup.zoo_name(zoo))
