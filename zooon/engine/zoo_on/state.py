"""Everything on the table and in the hands, at any point of a turn."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..core.event import Event
from ..core.generator import Rng
from ..core.rules import GameState
from .card_moves import CardMoves
from .cards import Card, Cards, CardSet, Level, Project
from .exhibit import Stack, Zoo, zoo_points
from .projects import against

# `boost` is the second step of a boost that has one.
Phase = Literal["keep", "draw", "action", "refresh", "boost", "over"]

PILES = 3
OFFERS = 3


@dataclass(frozen=True, slots=True)
class Setup:
    """What never changes in a game."""

    players: tuple[str, ...]
    cards: CardSet
    advanced: bool
    solo: Level | None
    zoos: int
    piles: int
    goal: int
    # By zoo.
    head_starts: tuple[int, ...]
    left_out: frozenset[Card | Project]
    moves: dict[Card, CardMoves] = field(compare=False, repr=False)

    @property
    def deck(self) -> Cards:
        """Of any mode but solo."""
        deck = self.cards.deck(boosts=self.advanced)
        return tuple(card for card in deck if card not in self.left_out) if self.left_out else deck

    @property
    def projects(self) -> list[Project]:
        return [each for each in self.cards.projects.values() if each not in self.left_out]

    def to_score(self, zoo: int) -> int:
        """What a zoo's cards must be worth, for it to reach the goal."""
        return self.goal - self.head_starts[zoo]

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def zoo_of(self, seat: int) -> int:
        """Teammates sit opposite each other. A zoo's number is its first owner's seat."""
        return seat % self.zoos

    def owners(self, zoo: int) -> range:
        return range(zoo, len(self.players), self.zoos)

    def zoo_name(self, zoo: int) -> str:
        return " & ".join(self.players[seat] for seat in self.owners(zoo))


class Pending(NamedTuple):
    """A boost that waits for its second step, and the seat that it was played on."""

    card: Card
    rival: int | None = None


@dataclass(slots=True)
class State(GameState):
    """Piles of cards are tuples, top first. Only the three lists are changed in place."""

    setup: Setup
    hands: list[Cards]
    zoos: list[Zoo]
    market: list[Cards]
    deck: Cards
    discard: Cards
    enclosures: int
    skips: tuple[int, ...]
    projects: tuple[Project | None, ...]
    offers: tuple[tuple[Project, ...], ...]
    shared_project: Project | None = None
    # The top of the project pile, to be turned up once everyone has chosen.
    next_project: Project | None = None
    first: int = 0
    seat: int = 0
    phase: Phase = "draw"
    pending: Pending | None = None
    round: int = 1
    # Turns in a row in which no zoo grew.
    idle_turns: int = 0
    seed: int = 0
    resigned: tuple[int, ...] = ()
    events: list[Event] | None = field(default=None, compare=False)

    def copy(self) -> "State":
        return State(
            self.setup,
            self.hands.copy(),
            self.zoos.copy(),
            self.market.copy(),
            self.deck,
            self.discard,
            self.enclosures,
            self.skips,
            self.projects,
            self.offers,
            self.shared_project,
            self.next_project,
            self.first,
            self.seat,
            self.phase,
            self.pending,
            self.round,
            self.idle_turns,
            self.seed,
            self.resigned,
        )

    @property
    def decider(self) -> int | None:
        return None if self.phase == "over" else self.seat

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def own(self) -> int:
        """The number of the zoo that the deciding player builds."""
        return self.seat % self.setup.zoos

    @property
    def zoo(self) -> Zoo:
        return self.zoos[self.seat % self.setup.zoos]

    def card(self, name: str) -> Card:
        return self.setup.cards.named[name]

    def points(self, zoo: int) -> int:
        return zoo_points(self.zoos[zoo]) + self.setup.head_starts[zoo]

    def as_it_stands(self, project: Project, zoo: int) -> Project:
        """What a project asks of a zoo, given what its rivals have just now."""
        return against(project, (stacks for at, stacks in enumerate(self.zoos) if at != zoo))

    def projects_of(self, zoo: int) -> tuple[Project, ...]:
        """A zoo's own project and the shared one, as they stand."""
        both = filter(None, (self.projects[zoo], self.shared_project))
        return tuple([self.as_it_stands(project, zoo) for project in both])

    def opponents(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if self.setup.zoo_of(seat) != self.own]

    def spend(self, name: str) -> Card:
        """Take a card out of the deciding player's hand."""
        card = self.setup.cards.named[name]
        hand = self.hands[self.seat]
        at = hand.index(card)
        self.hands[self.seat] = hand[:at] + hand[at + 1 :]
        return card

    def set_stack(self, zoo: int, index: int, stack: Stack) -> None:
        """An index one past the end starts a new stack."""
        stacks = self.zoos[zoo]
        self.zoos[zoo] = (*stacks[:index], stack, *stacks[index + 1 :])

    def shuffled(self, cards: Cards) -> Cards:
        rng = Rng(self.seed)
        cards = tuple(rng.shuffled(cards))
        self.seed = rng.state
        return cards
