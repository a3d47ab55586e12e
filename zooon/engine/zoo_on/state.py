"""Everything on the table and in the hands, at any point of a turn."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..core.event import Event
from ..core.generator import Rng
from ..core.rules import GameState
from .card_moves import CardMoves
from .cards import Card, Cards, CardSet, Level, Project
from .exhibit import Stack, Zoo, zoo_points
from .projects import with_rival_minimums

# "keep": the players choose their projects, before play starts.
# "refresh": a player has begun to discard for a Refresh, and has not yet refilled the hand.
# "boost": a player must make the second step of a boost.
Phase = Literal["keep", "draw", "action", "refresh", "boost", "over"]

# The number of marketplace piles. A solo level may have fewer.
MAX_PILES = 3
# The number of projects that each zoo chooses from.
PROJECTS_OFFERED = 3


@dataclass(frozen=True, slots=True)
class Setup:
    """What never changes in a game."""

    players: tuple[str, ...]
    cards: CardSet
    advanced: bool
    # The difficulty level of a solo game, or None in multiplayer.
    solo: Level | None
    # The number of zoos: one per player, or one per team.
    zoo_count: int
    pile_count: int
    goal: int
    # The points that each zoo begins with.
    head_starts: tuple[int, ...]
    # The boosts and projects that `--without` removes from the game.
    left_out: frozenset[Card | Project]
    # Each card's moves are created in advance, to speed up listing the legal moves.
    moves_by_card: dict[Card, CardMoves] = field(compare=False, repr=False)

    @property
    def deck(self) -> Cards:
        """The cards that are shuffled for a family or an advanced game. Solo has its own deck."""
        deck = self.cards.deck(boosts=self.advanced)
        return tuple(card for card in deck if card not in self.left_out) if self.left_out else deck

    @property
    def projects(self) -> list[Project]:
        return [project for project in self.cards.projects.values() if project not in self.left_out]

    def goal_after_head_start(self, zoo_index: int) -> int:
        """The points that a zoo's cards must score to reach the goal."""
        return self.goal - self.head_starts[zoo_index]

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def zoo_of(self, seat: int) -> int:
        """The index of the zoo that a seat builds.

        Teammates sit opposite each other, so with four players, seats 0 and 2 share zoo 0.
        """
        return seat % self.zoo_count

    def lowest_seat_of(self, zoo_index: int) -> int:
        """The seat of the zoo's player. For a team, it is the lower of the two seats."""
        return self.owners(zoo_index)[0]

    def owners(self, zoo_index: int) -> range:
        return range(zoo_index, len(self.players), self.zoo_count)

    def zoo_name(self, zoo_index: int) -> str:
        return " & ".join(self.players[seat] for seat in self.owners(zoo_index))


class Pending(NamedTuple):
    """A boost that awaits its second step. `rival` is the seat it is played against, if any."""

    card: Card
    rival: int | None = None


@dataclass(slots=True)
class State(GameState):
    """Everything that changes during a game.

    Piles of cards are tuples, top first. Only the lists `hands`, `zoos` and `market` are mutated in
    place, so `copy` can share everything else.
    """

    setup: Setup
    hands: list[Cards]
    zoos: list[Zoo]
    market: list[Cards]
    deck: Cards
    discard: Cards
    # How many cards are left in the enclosure pile.
    enclosures: int
    # For each seat, how many turns the player must still skip because of Maintenance cards.
    turns_to_skip: tuple[int, ...]
    # For each zoo, the project that its owners have chosen, or None.
    projects: tuple[Project | None, ...]
    # For each zoo, the projects that its owners are still choosing from.
    offers: tuple[tuple[Project, ...], ...]
    shared_project: Project | None = None
    # The face-down project that becomes `shared_project` once every zoo has its own project.
    face_down_shared_project: Project | None = None
    # The seat that begins each round.
    first_seat: int = 0
    # The seat that must decide now. Unlike `decider`, it does not become None when the game ends.
    seat: int = 0
    phase: Phase = "draw"
    pending: Pending | None = None
    round: int = 1
    # The number of turns started since a card was last added to any zoo, other than by a swap.
    idle_turns: int = 0
    # The random number generator's current state, which determines the next shuffle.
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
            self.turns_to_skip,
            self.projects,
            self.offers,
            self.shared_project,
            self.face_down_shared_project,
            self.first_seat,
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
    def own_zoo_index(self) -> int:
        """The index of the deciding player's zoo."""
        return self.seat % self.setup.zoo_count

    @property
    def zoo(self) -> Zoo:
        """The deciding player's zoo."""
        return self.zoos[self.seat % self.setup.zoo_count]

    def card(self, name: str) -> Card:
        return self.setup.cards.card_by_name[name]

    def points(self, zoo_index: int) -> int:
        return zoo_points(self.zoos[zoo_index]) + self.setup.head_starts[zoo_index]

    def project_adjusted_for_rivals(self, project: Project, zoo_index: int) -> Project:
        """The project, with a need such as "the most birds" changed to "at least N birds".

        N is the highest count in any rival's zoo, or 1 if every rival's count is 0.
        """
        if not project.depends_on_rivals:
            return project
        rival_zoos = self.zoos[:zoo_index] + self.zoos[zoo_index + 1 :]
        return with_rival_minimums(project, rival_zoos)

    def projects_of(self, zoo_index: int) -> tuple[Project, ...]:
        """A zoo's own project and the shared project, each adjusted for the zoo's rivals."""
        projects = filter(None, (self.projects[zoo_index], self.shared_project))
        return tuple([self.project_adjusted_for_rivals(each, zoo_index) for each in projects])

    def opponent_seats(self) -> list[int]:
        return [
            seat for seat in range(len(self.hands)) if self.setup.zoo_of(seat) != self.own_zoo_index
        ]

    def remove_from_hand(self, name: str) -> Card:
        """Remove the named card from the deciding player's hand, and return it."""
        card = self.setup.cards.card_by_name[name]
        hand = self.hands[self.seat]
        index = hand.index(card)
        self.hands[self.seat] = hand[:index] + hand[index + 1 :]
        return card

    def set_stack(self, zoo_index: int, stack_index: int, stack: Stack) -> None:
        """Replace one stack of a zoo. An index one past the end starts a new stack."""
        stacks = self.zoos[zoo_index]
        self.zoos[zoo_index] = (*stacks[:stack_index], stack, *stacks[stack_index + 1 :])

    def shuffled(self, cards: Cards) -> Cards:
        """Return the cards shuffled by the game's random number generator, and advance `seed`."""
        rng = Rng(self.seed)
        cards = tuple(rng.shuffled(cards))
        self.seed = rng.state
        return cards
