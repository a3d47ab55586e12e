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

# In `keep` a project is chosen. `boost` is the second step of a boost that has one.
Phase = Literal["keep", "draw", "action", "refresh", "boost", "over"]

# The piles of the marketplace. A solo level may have fewer.
PILES = 3
# The projects that each zoo chooses from.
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
    # The points that each zoo begins with.
    head_starts: tuple[int, ...]
    left_out: frozenset[Card | Project]
    moves: dict[Card, CardMoves] = field(compare=False, repr=False)

    @property
    def deck(self) -> Cards:
        """The cards that are shuffled for a family or an advanced game. Solo has its own deck."""
        deck = self.cards.deck(boosts=self.advanced)
        return tuple(card for card in deck if card not in self.left_out) if self.left_out else deck

    @property
    def projects(self) -> list[Project]:
        return [project for project in self.cards.projects.values() if project not in self.left_out]

    def points_to_goal(self, zoo: int) -> int:
        """What a zoo's cards must be worth, for it to reach the goal."""
        return self.goal - self.head_starts[zoo]

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def zoo_of(self, seat: int) -> int:
        """The zoo that a seat builds, which has the number of its first owner's seat.

        Teammates sit opposite each other.
        """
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
    """A game at one moment.

    Piles of cards are tuples, top first. Only the three lists are changed in place.
    """

    setup: Setup
    hands: list[Cards]
    zoos: list[Zoo]
    market: list[Cards]
    deck: Cards
    discard: Cards
    # How many cards are left in the enclosure pile.
    enclosures: int
    # The turns that each seat has yet to lose to Maintenance.
    skips: tuple[int, ...]
    # The project that each zoo has kept, and those that it is still choosing from.
    projects: tuple[Project | None, ...]
    offers: tuple[tuple[Project, ...], ...]
    shared_project: Project | None = None
    # The top of the project pile, to be turned up once everyone has chosen.
    next_project: Project | None = None
    # The seat that begins each round, and the seat that is deciding.
    first: int = 0
    seat: int = 0
    phase: Phase = "draw"
    pending: Pending | None = None
    round: int = 1
    # Turns in a row in which no zoo grew.
    idle_turns: int = 0
    # The state of the generator, for the next shuffle.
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

    def against_rivals(self, project: Project, zoo: int) -> Project:
        """What a project asks of a zoo, given what its rivals have just now."""
        return against(project, (stacks for other, stacks in enumerate(self.zoos) if other != zoo))

    def projects_of(self, zoo: int) -> tuple[Project, ...]:
        """A zoo's own project and the shared one, as they stand."""
        both = filter(None, (self.projects[zoo], self.shared_project))
        return tuple([self.against_rivals(project, zoo) for project in both])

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
        """Replace one stack of a zoo. An index one past the end starts a new stack."""
        stacks = self.zoos[zoo]
        self.zoos[zoo] = (*stacks[:index], stack, *stacks[index + 1 :])

    def shuffled(self, cards: Cards) -> Cards:
        """Shuffle cards with the game's own generator, which moves `seed` on."""
        rng = Rng(self.seed)
        cards = tuple(rng.shuffled(cards))
        self.seed = rng.state
        return cards
